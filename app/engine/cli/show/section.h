#pragma once

#include "app/base/json.h"
#include "app/lessons/view/roofs.h"

// The parts of what `show` prints. All text is plain.
namespace roofline::show {

using view::Results;

// From then on, text is in Chinese. Throws Error for a file with no translations.
void loadTranslations(const std::string& path);
bool inChinese();
std::string words(const Message& message);

// A scene here has the results of one card and owner that are shown together.

// Those that may have a bar or a point.
Results measuredIn(const Scene& scene);
// A number that a result's bars and its point share.
std::ptrdiff_t placeOf(const Scene& scene, const Result& result);
// Names only what differs among the scene's results.
std::string labelOf(const Scene& scene, const Result& result);
// What puts its time in doubt, such as " (throttled)".
std::string marksOf(const Scene& scene, const Result& result);
// "DRAM 3,352.3 GB/s (derived)"
std::string roofLabel(const Roof& roof, const Card& card);

// The step's answer, charts and results. Outside a lesson, the step is the default one.
Json sectionOf(Scene scene, const LessonStep& step, std::vector<Message> notes);
std::vector<Json> barCharts(const Scene& scene, const LessonStep& step);
// Empty when no result has a point.
std::optional<Json> rooflineChart(Scene scene);

}  // namespace roofline::show
