#include <algorithm>

#include "app/analysis/ceiling.h"
#include "app/analysis/roofline.h"
#include "app/base/format.h"
#include "ui/figures/roofs.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

Figure bandwidthFigure(const Scene& scene) {
  const auto drawn = scene.drawn([&](const Result& result) {
    return scene.isInHand(result) && view::needsBandwidthChart(result);
  });
  Plot plot;
  addPoints(plot, scene, drawn.results, [](const Result& result) {
    return QPointF(result.measurement.value().bytes() / 1e6, result.measurement.value().gbps());
  });
  double top = 1;
  double left = plot.points.empty() ? 1 : farRight;
  double right = plot.points.empty() ? 1000 : 0;
  for (const Card& card : view::cardsIn(scene, drawn.results)) {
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
    left = std::min(left, point.at.x() / 10);
    right = std::max(right, point.at.x() * 10);
  }
  plot.x = {say("MB read and written"), true, roundDown(left), roundUp(right)};
  plot.y = linearAxis("GB/s", top * 1.12);
  Figure figure{words(view::bandwidthTitle()), plot};
  figure.hints << words(view::bandwidthHint());
  const auto withFlops = std::ranges::count_if(scene.ofProgram(), [](const Result* each) {
    return each->measurement && each->measurement->flops() > 0;
  });
  if (withFlops > 0)
    figure.notes << say("Kernels with FLOPs (%1) are not drawn. Select one to see the Roofline.",
                        withFlops);
  addCeiling(figure, scene, [](double) { return farLeft; });
  annotate(figure, scene, drawn);
  return figure;
}

bool hasNoFlops(const Scene& scene, const Result& focus) {
  if (focus.subject() == Subject::Program) {
    const Result* shown = focus.measurement ? &focus : scene.previous;
    return shown != nullptr && shown->measurement && shown->measurement->gflops() == 0;
  }
  if (focus.measurement) return focus.measurement->gflops() == 0;
  const std::string experiment = focus.settings.experiment();
  return std::ranges::any_of(scene.results, [&](const Result* result) {
    return result->measurement && result->measurement->gflops() == 0 &&
           result->settings.experiment() == experiment;
  });
}

// A share of the roof is written only where a few points of different experiments are compared.
bool showsShares(const Scene& scene, const std::vector<const Result*>& results) {
  constexpr std::size_t few = 3;
  return results.size() <= few && !scene.options.byLevel &&
         std::ranges::any_of(results, [&](const Result* other) {
           return other->settings.experiment() != results.front()->settings.experiment();
         });
}

void tieToRoofs(Plot& plot, const Scene& scene, const std::vector<const Result*>& results) {
  for (std::size_t i = 0; i < results.size(); ++i) {
    PlotPoint& point = plot.points[i];
    const Measurement& measured = results[i]->measurement.value();
    const Card& card = scene.cardOf(*results[i]);
    const Resource level = view::spotOf(scene, *results[i]).value().level;
    const auto slope = roofOf(card, level);
    const auto flat = view::flatRoofOf(measured.work).on(card);
    if (slope && flat && (point.selected || scene.options.byLevel || &card != scene.card))
      point.roof = std::min(flat->rate, slope->rate * point.at.x());
    if (scene.options.byLevel && level != view::spotOf(scene, *results.front()).value().level)
      point.label += " (" + words(resourceName(level)) + ')';
    if (const auto share = roofFractionOf(measured, card, scene.options.traffic);
        share && showsShares(scene, results))
      point.label += say(", ") + roofFractionLabel(*share);
  }
}

// Near the ridge the slopes lie close, so those with no point end below the labels there.
void shortenIdleSlopes(Plot& plot, const Scene& scene, const std::vector<const Result*>& results) {
  const double end = plot.y.high / 6;
  if (std::ranges::none_of(plot.points, [&](const PlotPoint& point) { return point.at.y() > end; }))
    return;
  for (const Resource level : {Resource::L2, Resource::Dram}) {
    const auto roof = roofOf(*scene.card, level);
    if (!roof || std::ranges::any_of(results, [&](const Result* result) {
          return view::spotOf(scene, *result).value().level == level;
        }))
      continue;
    for (PlotLine& line : plot.lines) {
      if (line.label == roofLabel(*roof, {})) line.to = {end / roof->rate, end};
    }
  }
}

// Those that can have a point, with a note on each kind that cannot.
Scene::Drawn drawnOnRoofline(const Scene& scene, Figure& figure) {
  std::array<int, 3> missing{};
  auto drawn = scene.drawn([&](const Result& result) {
    if (!scene.isInHand(result)) return false;
    const Measurement& measured = result.measurement.value();
    const std::size_t reason = !measured.onGpu() ? 0 : (measured.gflops() == 0 ? 1 : 2);
    if (reason == 2 && view::spotOf(scene, result)) return true;
    ++missing.at(reason);
    return false;
  });
  if (missing[0] > 0) figure.hints << say("Runs on the CPU (%1) are not drawn.", missing[0]);
  if (missing[1] > 0)
    figure.notes << say("Results with no FLOPs (%1) are not drawn. Select one to see it in GB/s.",
                        missing[1]);
  if (missing[2] > 0)
    figure.notes << (scene.options.byLevel
                         ? say("Results with no trace (%1) are not drawn.", missing[2])
                         : say("Results whose requested bytes are not known (%1) are not drawn.",
                               missing[2]));
  return drawn;
}

}  // namespace

Figure rooflineFigure(const Scene& scene) {
  if (scene.card == nullptr) return emptyFigure(say("Roofline"), say("Looking for a GPU…"));
  if (scene.focus() != nullptr && hasNoFlops(scene, *scene.focus())) return bandwidthFigure(scene);

  Figure figure{say("Roofline"), Plot{}};
  const Scene::Drawn drawn = drawnOnRoofline(scene, figure);
  auto& plot = std::get<Plot>(figure.content);
  const auto results = addPoints(plot, scene, drawn.results, [&](const Result& result) {
    const view::Spot spot = view::spotOf(scene, result).value();
    return QPointF(spot.x, spot.y);
  });
  tieToRoofs(plot, scene, results);
  if (const auto entry = view::overlaidEntry(scene.options, wording))
    plot.points.push_back(
        {{}, {entry->x, entry->y}, colourCount - 2, qs(entry->label), qs(entry->label)});
  const RoofSet roofs = view::roofsFor(scene, results);
  const std::vector<Card> cards = view::cardsIn(scene, results);
  const bool oneOther = cards.size() == 2;
  for (const Card& card : cards)
    addRoofs(plot, card, roofs, card.device.id != scene.card->device.id, !oneOther);
  if (oneOther)
    figure.notes << say("The dashed roofs are those of the %1.", cardTitle(cards.back().device));
  fitAxes(plot, words(view::intensityTitle(scene.options)));
  if (showsShares(scene, results)) plot.x.high *= 10;  // Those labels are long.

  const auto slope = roofOf(*scene.card, roofs.memories.front());
  if (const Message missing = view::describeMissingPeak(*scene.card, roofs); !missing.empty())
    figure.notes << words(missing);
  if (scene.options.byLevel) {
    shortenIdleSlopes(plot, scene, results);
    figure.hints << say(
        "Each kernel stands at the level of memory that it loads most. L1/shared counts 128 bytes "
        "per wavefront, which is one turn of that pipe.");
  } else if (scene.options.traffic == Traffic::Minimum) {
    figure.hints << say("Intensity counts each input and output once.");
  }
  if (const Result* result = scene.measured(); result != nullptr && result->multipliesInPieces())
    figure.hints << words(describePieces(*result));
  if (view::ceilingIn(scene, roofs))
    addCeiling(figure, scene,
               [&](double height) { return slope ? height / slope->rate : farLeft; });
  if (plot.ceiling && scene.options.roofline() == RooflineView::Classic)
    figure.notes.prepend(say("The shading knows only DRAM and arithmetic."));
  annotate(figure, scene, drawn);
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

  const view::FlatRoof unit = view::flatRoofOf(evidence.measured.work);
  RoofSet roofs{{unit}, {Resource::Dram, Resource::L2, Resource::L1}, unit};
  // The busiest level has the bold slope, and gets its label first.
  const auto busiest =
      std::ranges::find(roofs.memories, busiestLevel(evidence).value_or(Level{}).resource);
  std::rotate(roofs.memories.begin(), busiest, busiest + 1);
  Plot plot;
  addRoofs(plot, evidence.card, roofs, false);
  plot.regions.clear();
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
                           name + ' ' + qs(formatBytes(bytes)),
                           /*selected=*/level == roofs.memories.front()});
  }
  fitAxes(plot, hasCounters ? say("FLOP per byte counted at each level")
                            : say("FLOP per byte derived for each level"));
  plot.landmarks.clear();
  Figure figure{title, plot};
  stamp(figure, scene, {result});
  return figure;
}

}  // namespace roofline::ui
