#pragma once

#include "app/lessons/view/labels.h"

namespace roofline::view {

struct Reader {
  Wording words = nullptr;
  bool chinese = false;
  bool waiting = false;  // A number that is missing may still come.
  // Whether a result's verdict may yet be overturned. If there is none, no verdict may.
  std::function<bool(const Result&)> verdictPending;
};

std::string inLanguage(const LessonText& text, bool chinese);

// The step's explanation with the scene's numbers in it. A number that is not there says so.
std::string answerOf(const LessonStep& step, const Scene& scene, const Reader& reader);

}  // namespace roofline::view
