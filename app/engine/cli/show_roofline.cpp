#include <algorithm>
#include <set>

#include "app/analysis/ceiling.h"
#include "app/analysis/program_results.h"
#include "app/base/format.h"
#include "app/engine/cli/show_parts.h"

namespace roofline::show {
namespace {

// Sloped roofs start here, and flat ones end there, outside any chart.
constexpr double farLeft = 1e-12;
constexpr double farRight = 1e12;

Json lineOf(const std::string& label, const char* stroke, std::array<double, 2> x,
            std::array<double, 2> y) {
  return {{"label", label}, {"stroke", stroke}, {"x", x}, {"y", y}};
}

// Where a result stands in the step's view.
std::optional<Level> levelOf(const Section& section, const Result& result) {
  const Measurement& measured = result.measurement.value();
  if (!measured.onGpu() || measured.flops() == 0) return std::nullopt;
  if (section.step.byLevel) return busiestLevel(evidenceOf(section.store, result));
  const bool requested = section.step.requestedBytes;
  const auto bytes = bytesCounted(measured, requested ? Traffic::Requested : Traffic::Minimum);
  if (!bytes || *bytes == 0) return std::nullopt;
  return Level{requested ? Resource::L1 : Resource::Dram, *bytes};
}

class Chart {
 public:
  Chart(const Section& section, const Results& drawn, const Result& selected)
      : section_(section),
        unit_(selected.measurement.value().work.mainUnit().value_or(Resource::Fp32)),
        memory_(levelOf(section, selected).value().resource),
        resources_{unit_, memory_, Resource::Dram} {
    if (section.step.byLevel) resources_.insert({Resource::L1, Resource::L2});
    for (const Result* result : drawn) addResult(*result);
    addRoofs(section.card, false);
    if (section.step.overlay) addRoofs({*section.step.overlay, {}}, true);
    if (section.step.entered && !section.step.runs.empty())
      addEntry(readEntry(*section.step.entered));
    addCeiling(selected);
  }

  Json json() const {
    const auto [left, right] = std::ranges::minmax(xs_);
    const auto [bottom, top] = std::ranges::minmax(ys_);
    return {{"kind", "roofline"},
            {"title", say("Roofline")},
            {"x", {{"title", intensityTitle()}, {"range", {left / 8, right * 8}}}},
            {"y", {{"title", "GFLOPS"}, {"range", {std::min(bottom / 2, top / 25), top * 2}}}},
            {"lines", lines_},
            {"ridges", ridges_},
            {"points", points_},
            {"notes", notes_}};
  }

 private:
  std::string intensityTitle() const {
    if (section_.step.byLevel) return say("Arithmetic intensity at the busiest level (FLOP/byte)");
    return section_.step.requestedBytes ? say("Arithmetic intensity of requested bytes (FLOP/byte)")
                                        : say("Arithmetic intensity (FLOP/byte)");
  }

  // The axes grow to hold it.
  Json place(const std::string& label, double x, double y) {
    xs_.push_back(x);
    ys_.push_back(y);
    return {{"label", label}, {"x", x}, {"y", y}};
  }

  void addResult(const Result& result) {
    const Measurement& measured = result.measurement.value();
    const Level level = levelOf(section_, result).value();
    std::string label = markedLabel(section_, result);
    if (section_.step.byLevel) label += " · " + words(resourceName(level.resource));
    points_.push_back(place(label, measured.flops() / level.bytes, measured.gflops()));
    points_.back()["style"] = section_.styleOf(result);
    if (const auto unit = measured.work.mainUnit()) resources_.insert(*unit);
  }

  void addEntry(const Entered& entry) {
    if (section_.step.byLevel || section_.step.requestedBytes) return;
    const Measurement& measured = entry.result.measurement.value();
    points_.push_back(place(
        say("%1 (entered)", cardTitle(entry.device) + say(", ") + formatTime(measured.time.median)),
        measured.flops() / measured.bytes(), measured.gflops()));
  }

  // A flat roof starts at the steepest slope, and a slope ends at the highest flat roof.
  void addRoof(const Card& card, const Roof& roof, const std::string& label, const char* stroke) {
    double other = 0;
    for (const Resource resource : resources_) {
      if (isArithmetic(resource) != isArithmetic(roof.resource))
        other = std::max(other, roofOf(card, resource).value_or(Roof{}).rate);
    }
    if (isArithmetic(roof.resource)) {
      const double start = other > 0 ? roof.rate / other : farLeft;
      lines_.push_back(lineOf(label, stroke, {start, farRight}, {roof.rate, roof.rate}));
      ys_.push_back(roof.rate);
    } else {
      const double end = other > 0 ? other / roof.rate : farRight;
      lines_.push_back(
          lineOf(label, stroke, {farLeft, end}, {farLeft * roof.rate, end * roof.rate}));
    }
    lines_.back()["resource"] = nameOf(roof.resource);
  }

  void addRoofs(const Card& card, bool foreign) {
    const std::string owner = foreign ? cardTitle(card.device) + ' ' : "";
    for (const Resource resource : resources_) {
      const auto roof = roofOf(card, resource);
      if (!roof) continue;
      const bool main = resource == unit_ || resource == memory_;
      const char* stroke = main ? "main" : "faint";
      addRoof(card, *roof, owner + roofLabel(*roof, card), foreign ? "foreign" : stroke);
      if (const auto rate = card.measuredRate(resource);
          rate && main && !roof->measured && !section_.step.byLevel) {
        const Roof reached{resource, *rate, true};
        addRoof(card, reached, roofLabel(reached, card), "measured");
      }
    }
    if (const auto ridge = ridgeOf(card, unit_, memory_)) {
      const std::string label =
          memory_ == Resource::Dram
              ? say("ridge %1", formatIntensity(*ridge))
              : say("%1 ridge %2", words(resourceName(memory_)), formatIntensity(*ridge));
      ridges_.push_back(place(owner + label, *ridge, roofOf(card, unit_).value().rate));
    } else if (!foreign) {
      notes_.push_back(
          say("The device query gives no peak for this card, and none has been measured."));
    }
  }

  void addCeiling(const Result& result) {
    const auto ceiling = ceilingOf(evidenceOf(section_.store, result));
    // By level, a ceiling of memory is the slope above the point.
    if (!ceiling || ceiling->isRoof || (section_.step.byLevel && ceiling->resource == memory_))
      return;
    const Measurement& measured = result.measurement.value();
    const double x = measured.flops() / levelOf(section_, result).value().bytes;
    const double height = measured.gflops() / ceiling->fraction;
    const std::string unit = words(ceiling->unit);
    lines_.push_back(lineOf(say("ceiling: %1", unit), "ceiling", {x / 2, x * 2}, {height, height}));
    lines_.back()["style"] = section_.styleOf(result);
    ys_.push_back(height);
    notes_.push_back(say("The ceiling is derived: the rate of “%1” if %2 never paused.",
                         labelOf(section_, result), unit));
  }

  const Section& section_;
  Resource unit_;
  Resource memory_;
  std::set<Resource> resources_;
  std::vector<double> xs_, ys_;
  std::vector<Json> lines_, ridges_, points_;
  std::vector<std::string> notes_;
};

}  // namespace

std::optional<Json> rooflineChart(const Section& section) {
  Results drawn;
  std::vector<std::string> missing;
  for (const Result* result : section.measured()) {
    if (levelOf(section, *result)) {
      drawn.push_back(result);
    } else {
      missing.push_back(labelOf(section, *result));
    }
  }
  if (drawn.empty()) return std::nullopt;
  const Result* selected =
      section.program != nullptr ? mainResultOf(*section.program, section.store) : nullptr;
  if (std::ranges::count(drawn, selected) == 0) selected = drawn.back();
  Json chart = Chart(section, drawn, *selected).json();
  if (std::ranges::all_of(drawn, [&](const Result* each) {
        return problemKey(each->settings) == problemKey(selected->settings);
      }))
    chart["title"] = say("Roofline") + " · " + problemLabel(selected->settings);
  if (!missing.empty()) chart["notes"].push_back(say("No point here: %1.", join(missing, "; ")));
  return chart;
}

}  // namespace roofline::show
