#pragma once

#include "app/analysis/roofline.h"
#include "app/base/json.h"
#include "app/lessons/lesson.h"
#include "app/model/result_store.h"

// The parts of what `show` prints. All text is plain.
namespace roofline::show {

using Results = std::vector<const Result*>;

using Table = std::vector<std::vector<std::string>>;

// Results of one card that are shown together.
struct Section {
  const ResultStore& store;
  const Card& card;
  const LessonStep& step;  // Outside a lesson, the default one.
  Results results;
  const ProgramRun* program = nullptr;

  // Only these may have a point.
  Results measured() const;
  // A number that its bars and its point share.
  std::ptrdiff_t styleOf(const Result& result) const;
  // The latest result of one of the step's runs, or null.
  const Result* resultOf(const Settings& settings) const;
};

// From then on, text is in Chinese. Throws Error for a file with no translations.
void loadTranslations(const std::string& path);
std::string words(const Message& message);
std::string words(const LessonText& text);
template <typename... Args>
std::string say(const char* pattern, const Args&... args) {
  return words(phrase(pattern, args...));
}

std::string cardTitle(const Device& device);
// "measured", "recorded" or "entered".
std::string originOf(const Device& device);
std::string experimentTitle(const Settings& settings);
std::string problemLabel(const Settings& settings);
// The same, with every parameter.
std::string settingsLabel(const Settings& settings);
// Names only what differs among the section's results.
std::string labelOf(const Section& section, const Result& result);
// "DRAM 3,352.3 GB/s (derived)"
std::string roofLabel(const Roof& roof, const Card& card);
std::string roofFractionLabel(const RoofFraction& ofRoof);
// The label, with short forms of what puts its time in doubt.
std::string markedLabel(const Section& section, const Result& result);
// The card, whose the numbers are, and their date.
std::string stampOf(const Section& section);

// Its figures and verdict, or only the reason that it has none.
Json describe(const Section& section, const Result& result);
// The device query or the counters, for a step that is about them.
Table tableOf(const Section& section);
// The step's explanation, with the section's numbers.
std::string answerOf(const Section& section);
std::vector<Json> barCharts(const Section& section);
// Empty when no result has a point.
std::optional<Json> rooflineChart(const Section& section);

}  // namespace roofline::show
