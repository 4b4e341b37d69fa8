#pragma once

#include <QString>

#include "app/lesson/lesson.h"
#include "ui/model/scene.h"

namespace roofline::ui {

QString inUsersLanguage(const LessonText& text);

// The step's explanation with the scene's numbers in it. A number that is not there yet says so.
QString explain(const LessonStep& step, const Scene& scene);

ViewOptions viewOptionsFor(const LessonStep& step);

}  // namespace roofline::ui
