#include <algorithm>
#include <cmath>
#include <set>

#include "app/analysis/demands.h"
#include "app/analysis/evidence.h"
#include "app/base/format.h"
#include "app/catalog/catalog.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui {
namespace {

constexpr double farLeft = 1e-12;
constexpr double farRight = 1e18;

QString roofLabel(const Roof& roof, const QString& owner) {
  const QString text =
      words(resourceName(roof.resource)) + ' ' + qs(formatRate(roof.resource, roof.rate));
  return (owner + ' ' + (roof.measured ? say("%1, measured", text) : text)).trimmed();
}

struct RoofSet {
  std::set<Resource> units;
  std::vector<Resource> memories;  // The first is the one that points are held against.
  std::optional<Resource> mainUnit;
};

// Draws one card's roofs. Those of a card other than the scene's are dashed and carry its name.
void addRoofs(Plot& plot, const Card& card, const RoofSet& wanted, bool foreign) {
  const QString owner = foreign ? cardTitle(card.device) : QString();
  const auto strokeOf = [&](bool main) {
    return foreign ? Stroke::Foreign : (main ? Stroke::Main : Stroke::Faint);
  };
  double highest = 0;
  double fastest = 0;
  for (const Resource unit : wanted.units)
    highest = std::max(highest, roofOf(card, unit).value_or(Roof{}).rate);
  for (const Resource memory : wanted.memories)
    fastest = std::max(fastest, roofOf(card, memory).value_or(Roof{}).rate);

  const auto add = [&](const Roof& roof, Stroke stroke, const QString& label) {
    if (isArithmetic(roof.resource)) {
      plot.lines.push_back({{fastest > 0 ? roof.rate / fastest : farLeft, roof.rate},
                            {farRight, roof.rate},
                            label,
                            stroke,
                            stroke == Stroke::Measured});
    } else {
      const double end = highest > 0 ? highest / roof.rate : farRight;
      plot.lines.push_back({{farLeft, farLeft * roof.rate},
                            {end, end * roof.rate},
                            label,
                            stroke,
                            stroke == Stroke::Measured ||
                                (roof.resource == Resource::Dram && wanted.memories.size() > 1)});
    }
  };
  std::vector<Resource> resources(wanted.units.begin(), wanted.units.end());
  resources.insert(resources.end(), wanted.memories.begin(), wanted.memories.end());
  for (const Resource resource : resources) {
    const auto roof = roofOf(card, resource);
    if (!roof) continue;
    const bool main = resource == wanted.mainUnit || resource == wanted.memories.front();
    add(*roof, strokeOf(main), roofLabel(*roof, owner));
    if (const auto rate = card.measuredRate(resource);
        rate && main && !foreign && !roof->measured) {
      add({resource, *rate, true}, Stroke::Measured,
          say("measured %1", formatRate(resource, *rate)));
    }
  }
  if (!wanted.mainUnit) return;
  if (const auto ridge = ridgeOf(card, *wanted.mainUnit, wanted.memories.front())) {
    plot.landmarks.push_back({{*ridge, roofOf(card, *wanted.mainUnit).value_or(Roof{}).rate},
                              say("ridge %1", formatNumber(*ridge, *ridge < 1 ? 2 : 4))});
  }
}

// Whole decades around the roofs' corners and the points, so that toggling a control moves no axis.
void fitAxes(Plot& plot, const QString& xTitle) {
  double left = 0.05;
  double right = 500;
  double bottom = 1e18;
  double top = 0;
  const auto cover = [&](QPointF at) {
    left = std::min(left, at.x() / 1.2);
    right = std::max(right, at.x() * 3);
    bottom = std::min(bottom, at.y() / 1.5);
    top = std::max(top, at.y() * 1.2);
  };
  for (const auto& point : plot.points) cover(point.at);
  for (const auto& landmark : plot.landmarks) cover(landmark.at);
  for (const auto& line : plot.lines) {
    if (line.from.y() == line.to.y()) cover({1, line.from.y()});
  }
  if (top == 0) cover({1, 100});
  plot.x = logAxis(xTitle, left, right);
  plot.y = logAxis("GFLOPS", std::min(bottom, top / 300), top);
  plot.y.high = std::max(plot.y.high, top * 2.6);  // Room for a label above the highest roof.
}

// The selected result first, then the previous one, then the newest.
void addPoints(Plot& plot, const Scene& scene, std::vector<const Result*> results,
               const std::function<QPointF(const Measurement&)>& place, Traffic traffic) {
  std::ranges::reverse(results);
  std::ranges::stable_sort(results, {}, [&](const Result* result) {
    return result == scene.selected ? 0 : (result == scene.comparable() ? 1 : 2);
  });
  const QStringList labels = distinctLabels(scene, results);
  for (qsizetype i = 0; i < labels.size(); ++i) {
    const Result& result = *results[i];
    const Measurement& measured = result.measurement.value();
    PlotPoint point{result.id, place(measured),          scene.styleOf(result),
                    labels[i], tooltipOf(scene, result), &result == scene.selected};
    if (const auto ofRoof = roofFractionOf(measured, scene.cardOf(result), traffic)) {
      point.label += " · " + qs(formatPercent(ofRoof->fraction));
      point.roof = point.at.y() / ofRoof->fraction;
    }
    if (result.inProgram && !result.inProgram->isEdit())
      point.scale = 0.7 + 1.1 * std::sqrt(result.inProgram->share);
    if (&result == scene.comparable()) plot.cameFrom = point.at;
    plot.points.push_back(point);
  }
}

// The scene's card first, then the others that have points, then the overlay.
std::vector<Card> cardsIn(const Scene& scene, const std::vector<const Result*>& results) {
  std::vector<Card> cards{*scene.card};
  const auto add = [&](const Card& card) {
    if (std::ranges::none_of(cards,
                             [&](const Card& known) { return known.device.id == card.device.id; }))
      cards.push_back(card);
  };
  for (const Result* result : results) add(scene.cardOf(*result));
  if (scene.options.overlay) add({*scene.options.overlay, {}});
  return cards;
}

void noteProgram(Figure& figure, const Scene& scene) {
  const std::vector<const Result*> results = scene.ofProgram();
  const auto pointless = std::ranges::count_if(results, [](const Result* result) {
    return !result->measurement && !result->inProgram.value().isEdit();
  });
  if (pointless < std::ssize(results))
    figure.notes << say(
        "Marker size follows the share of the kernel time. FLOPs and bytes are counted.");
  if (pointless > 0) figure.notes << say("Kernels with no point: %1.", pointless);
}

void noteAboveRoof(Figure& figure, const Scene& scene) {
  const Result* result = scene.measured();
  if (result == nullptr) return;
  const auto ofRoof =
      roofFractionOf(result->measurement.value(), scene.cardOf(*result), Traffic::Minimum);
  if (ofRoof && ofRoof->fraction > 1)
    figure.notes << words(caveatsOf(result->measurement.value(), scene.cardOf(*result)).front());
}

Figure bandwidthFigure(const Scene& scene) {
  const auto drawn = scene.drawn([](const Result& result) {
    return result.measurement.value().gflops() == 0 && result.measurement.value().onGpu();
  });
  Plot plot;
  addPoints(
      plot, scene, drawn.results,
      [](const Measurement& measured) { return QPointF(measured.bytes() / 1e6, measured.gbps()); },
      Traffic::Minimum);
  double top = 1;
  double left = 1;
  double right = 1000;
  for (const Card& card : cardsIn(scene, drawn.results)) {
    const bool foreign = card.device.id != scene.card->device.id;
    const auto roof = roofOf(card, Resource::Dram);
    if (!roof) continue;
    plot.lines.push_back({{farLeft, roof->rate},
                          {farRight, roof->rate},
                          roofLabel(*roof, foreign ? cardTitle(card.device) : ""),
                          foreign ? Stroke::Foreign : Stroke::Main});
    if (const auto rate = card.measuredRate(Resource::Dram); rate && !foreign && !roof->measured) {
      plot.lines.push_back({{farLeft, *rate},
                            {farRight, *rate},
                            say("measured %1", formatRate(Resource::Dram, *rate)),
                            Stroke::Measured,
                            true});
    }
    top = std::max(top, roof->rate);
  }
  for (const auto& point : plot.points) {
    top = std::max(top, point.at.y());
    left = std::min(left, point.at.x() / 1.2);
    right = std::max(right, point.at.x() * 3);
  }
  plot.x = logAxis(say("MB read and written"), left, right);
  plot.y = linearAxis("GB/s", top * 1.12);
  Figure figure{
      say("Bandwidth roof"), plot, {say("This work has no FLOPs, so it is shown in GB/s.")}};
  const auto withFlops = std::ranges::count_if(scene.ofProgram(), [](const Result* each) {
    return each->measurement && each->measurement->flops() > 0;
  });
  if (withFlops > 0)
    figure.notes << say("With FLOPs: %1; select one to see the Roofline.", withFlops);
  noteProgram(figure, scene);
  noteAboveRoof(figure, scene);
  noteLeftOut(figure, drawn);
  stamp(figure, scene, drawn.results);
  return figure;
}

RoofSet roofsFor(const Scene& scene, const std::vector<const Result*>& results) {
  RoofSet roofs;
  roofs.memories = scene.options.traffic == Traffic::Minimum
                       ? std::vector{Resource::Dram}
                       : std::vector{Resource::L1, Resource::Dram};
  for (const Result* result : results) {
    const auto unit = result->measurement.value().work.mainUnit();
    if (!unit) continue;
    roofs.units.insert(*unit);
    if (result == scene.selected) roofs.mainUnit = unit;
  }
  const Result* focus = scene.focus();
  if (!roofs.mainUnit)
    roofs.mainUnit =
        focus != nullptr && focus->settings.dtype == Dtype::Fp64 ? Resource::Fp64 : Resource::Fp32;
  roofs.units.insert(*roofs.mainUnit);
  if (const Experiment* experiment =
          focus != nullptr ? findExperiment(focus->settings.experiment()) : nullptr) {
    roofs.units.insert(experiment->extraRoofs.begin(), experiment->extraRoofs.end());
  }
  return roofs;
}

bool hasNoFlops(const Scene& scene, const Result& focus) {
  if (focus.inProgram) {
    const Result* shown = focus.measurement ? &focus : scene.previous;
    return shown != nullptr && shown->measurement && shown->measurement->gflops() == 0;
  }
  const std::string experiment = focus.settings.experiment();
  return std::ranges::any_of(scene.results, [&](const Result* result) {
    return result->measurement && result->measurement->gflops() == 0 &&
           result->settings.experiment() == experiment;
  });
}

}  // namespace

Figure rooflineFigure(const Scene& scene) {
  if (scene.card == nullptr) return emptyFigure(say("Roofline"), say("Looking for a GPU…"));
  if (scene.focus() != nullptr && hasNoFlops(scene, *scene.focus())) return bandwidthFigure(scene);

  const Traffic traffic = scene.options.traffic;
  std::array<int, 3> missing{};
  const auto drawn = scene.drawn([&](const Result& result) {
    const Measurement& measured = result.measurement.value();
    const std::array reasons{!measured.onGpu(), measured.gflops() == 0,
                             !bytesCounted(measured, traffic)};
    const auto reason = std::ranges::find(reasons, true);
    if (reason != reasons.end()) ++missing.at(reason - reasons.begin());
    return reason == reasons.end();
  });
  Plot plot;
  addPoints(
      plot, scene, drawn.results,
      [&](const Measurement& measured) {
        return QPointF(measured.flops() / bytesCounted(measured, traffic).value(),
                       measured.gflops());
      },
      traffic);
  const RoofSet roofs = roofsFor(scene, drawn.results);
  for (const Card& card : cardsIn(scene, drawn.results))
    addRoofs(plot, card, roofs, card.device.id != scene.card->device.id);
  fitAxes(plot, traffic == Traffic::Minimum
                    ? say("FLOP per byte, counting each input and output once")
                    : say("FLOP per byte that threads request from global memory"));

  Figure figure{say("Roofline"), plot};
  if (!roofOf(*scene.card, roofs.mainUnit.value_or(Resource::Fp32)) ||
      !roofOf(*scene.card, roofs.memories.front())) {
    figure.notes << say(
        "The device query gives no peak for this card, and none has been measured.");
  }
  if (missing[0] > 0) figure.notes << say("On the CPU, so not drawn: %1.", missing[0]);
  if (missing[1] > 0)
    figure.notes << say("With no FLOPs: %1; select one to see it in GB/s.", missing[1]);
  if (missing[2] > 0)
    figure.notes << say("Requested bytes not known, so not drawn: %1.", missing[2]);
  noteProgram(figure, scene);
  noteAboveRoof(figure, scene);
  noteLeftOut(figure, drawn);
  stamp(figure, scene, drawn.results);
  return figure;
}

Figure levelsFigure(const Scene& scene) {
  const QString title = say("Roofline by memory level");
  const Result* result = scene.measured();
  const bool hasCounters = result != nullptr && scene.store->counters(result->id) != nullptr;
  if (!hasCounters && (result == nullptr || scene.store->trace(result->id) == nullptr))
    return emptyFigure(title, say("This chart needs a trace or the counters."));
  const Evidence evidence = evidenceOf(*scene.store, *result);
  if (evidence.measured.gflops() == 0)
    return emptyFigure(title, say("This work has no FLOPs: the bars show each level."));

  const Resource unit = evidence.measured.work.mainUnit().value_or(Resource::Fp32);
  const RoofSet roofs{{unit}, {Resource::Dram, Resource::L2, Resource::L1}, unit};
  Plot plot;
  addRoofs(plot, evidence.card, roofs, false);
  std::erase_if(plot.lines, [](const PlotLine& line) { return line.stroke == Stroke::Measured; });
  plot.landmarks.clear();
  // The slopes lie too close for long labels, so their rates go under the chart.
  QStringList slopes;
  for (auto& line : plot.lines) {
    if (line.from.y() != line.to.y()) slopes << std::exchange(line.label, {});
  }
  const Demands demands = demandsOf(evidence);
  for (const Resource level : roofs.memories) {
    const double bytes =
        hasCounters ? evidence.countedBytes(level).value_or(0) : demands.bytesThrough(level);
    if (bytes < 1) continue;
    const QString name = words(resourceName(level));
    plot.points.push_back({{},
                           {evidence.measured.flops() / bytes, evidence.measured.gflops()},
                           scene.styleOf(*result),
                           name,
                           name + ' ' + qs(formatBytes(bytes))});
  }
  fitAxes(plot, hasCounters ? say("FLOP per byte counted at each level")
                            : say("FLOP per byte derived for each level"));
  Figure figure{title, plot, {say("Slopes, from the right: %1.", slopes.join(" · "))}};
  stamp(figure, scene, {result});
  return figure;
}

}  // namespace roofline::ui
