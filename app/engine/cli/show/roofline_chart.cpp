#include <algorithm>
#include <cmath>

#include "app/base/format.h"
#include "app/engine/cli/show/section.h"

namespace roofline::show {
namespace {

class Chart {
 public:
  Chart(const Scene& scene, const Results& drawn)
      : scene_(scene), roofs_(view::roofsFor(scene, drawn)) {
    for (const Result* result : drawn) addResult(*result);
    if (const auto entry = view::overlaidEntry(scene.options, words))
      points_.push_back(place(*entry));
    for (const Card& card : view::cardsIn(scene, drawn)) addRoofs(card);
    if (const Message missing = view::describeMissingPeak(*scene.card, roofs_); !missing.empty())
      notes_.push_back(words(missing));
    addCeiling(*scene.selected);
  }

  Json json() const {
    const auto [left, right] = std::ranges::minmax(xs_);
    const auto [bottom, top] = std::ranges::minmax(ys_);
    const std::string intensity = words(view::intensityTitle(scene_.options));
    return {{"kind", "roofline"},
            {"x", {{"title", intensity}, {"range", {left / 8, right * 8}}}},
            {"y", {{"title", "GFLOPS"}, {"range", {std::min(bottom / 2, top / 25), top * 2}}}},
            {"lines", lines_},
            {"ridges", ridges_},
            {"points", points_},
            {"notes", notes_}};
  }

 private:
  // The axes grow to hold it.
  Json place(const view::Marker& marker) {
    xs_.push_back(marker.x);
    ys_.push_back(marker.y);
    return {{"label", marker.label}, {"x", marker.x}, {"y", marker.y}};
  }

  void addResult(const Result& result) {
    const view::Spot spot = view::spotOf(scene_, result).value();
    std::string label = labelOf(scene_, result) + marksOf(scene_, result);
    if (scene_.options.byLevel) label += " · " + words(resourceName(spot.level));
    points_.push_back(place({label, spot.x, spot.y}));
    points_.back()["style"] = placeOf(scene_, result);
  }

  void addRoofs(const Card& card) {
    const bool foreign = card.device.id != scene_.card->device.id;
    const std::string owner = foreign ? view::cardTitle(card.device) + ' ' : "";
    for (const view::RoofLine& line : view::roofLines(card, roofs_, foreign)) {
      const char* stroke = line.main ? "main" : "faint";
      lines_.push_back({{"label", owner + roofLabel(line.roof, card)},
                        {"stroke", foreign ? "foreign" : (line.reached ? "measured" : stroke)},
                        {"resource", nameOf(line.roof.resource)},
                        {"x", line.x},
                        {"y", line.y}});
      if (isArithmetic(line.roof.resource)) ys_.push_back(line.roof.rate);
    }
    if (const auto ridge = view::ridgeMarker(card, roofs_, words))
      ridges_.push_back(place({owner + ridge->label, ridge->x, ridge->y}));
  }

  void addCeiling(const Result& result) {
    const auto ceiling = view::ceilingIn(scene_, roofs_);
    if (!ceiling || ceiling->isRoof) return;
    const view::Spot spot = view::spotOf(scene_, result).value();
    const auto [label, x, y] = view::ceilingAbove(spot.x, spot.y, *ceiling, words);
    lines_.push_back({{"label", label},
                      {"stroke", "ceiling"},
                      {"style", placeOf(scene_, result)},
                      {"x", {x / 2, x * 2}},
                      {"y", {y, y}}});
    ys_.push_back(y);
    notes_.push_back(words(phrase("The ceiling is derived: the rate of “%1” if %2 never paused.",
                                  labelOf(scene_, result), words(ceiling->unit))));
  }

  const Scene& scene_;
  view::RoofSet roofs_;
  std::vector<double> xs_, ys_;
  std::vector<Json> lines_, ridges_, points_;
  std::vector<std::string> notes_;
};

}  // namespace

std::optional<Json> rooflineChart(Scene scene) {
  Results drawn;
  std::vector<std::string> missing;
  for (const Result* result : measuredIn(scene)) {
    if (const auto spot = view::spotOf(scene, *result); spot && std::isfinite(spot->x)) {
      drawn.push_back(result);
    } else {
      missing.push_back(labelOf(scene, *result));
    }
  }
  if (drawn.empty()) return std::nullopt;
  if (std::ranges::count(drawn, scene.selected) == 0) scene.selected = drawn.back();
  Json chart = Chart(scene, drawn).json();
  const Settings& problem = scene.selected->settings;
  const bool oneProblem = std::ranges::all_of(
      drawn, [&](const Result* each) { return problemKey(each->settings) == problemKey(problem); });
  chart["title"] =
      words(phrase("Roofline")) + (oneProblem ? " · " + view::problemLabel(problem, words) : "");
  if (!missing.empty())
    chart["notes"].push_back(words(phrase("No point here: %1.", join(missing, "; "))));
  return chart;
}

}  // namespace roofline::show
