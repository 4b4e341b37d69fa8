#include "ui/figures/roofs.h"

#include <algorithm>
#include <cmath>

#include "app/analysis/ceiling.h"
#include "app/analysis/roofline.h"
#include "app/base/format.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

void noteProgram(Figure& figure, const Scene& scene) {
  const std::vector<const Result*> results = scene.ofProgram();
  const auto pointless = std::ranges::count_if(results, [](const Result* result) {
    return !result->measurement && !result->inProgram.value().isEdit();
  });
  if (pointless < std::ssize(results))
    figure.hints << say(
        "Marker size follows the share of the kernel time. FLOPs and bytes are counted.");
  if (pointless > 0) figure.notes << say("Some kernels (%1) have no point.", pointless);
}

void noteAboveRoof(Figure& figure, const Scene& scene) {
  const Result* result = scene.measured();
  if (result == nullptr) return;
  const auto ofRoof =
      roofFractionOf(result->measurement.value(), scene.cardOf(*result), Traffic::Minimum);
  if (ofRoof && ofRoof->fraction > 1)
    figure.notes << words(caveatsOf(result->measurement.value(), scene.cardOf(*result)).front());
}

void addRidge(Plot& plot, const Card& card, const RoofSet& wanted, bool foreign) {
  const auto ridge = view::ridgeMarker(card, wanted, wording);
  if (!ridge) return;
  const QPointF at(ridge->x, ridge->y);
  plot.landmarks.push_back({at, qs(ridge->label),
                            say("The ridge is the intensity at which the two roofs meet: the peak "
                                "rate divided by the bandwidth.")});
  if (foreign) return;
  constexpr double wide = 1e9;
  plot.regions = {{at / wide, at, say("memory-bound")},
                  {at, {at.x() * wide, at.y()}, say("compute-bound"), /*warm=*/true}};
}

}  // namespace

QString roofLabel(const Roof& roof, const QString& owner) {
  const QString text = qs(view::roofText(roof, wording));
  return (owner + ' ' + (roof.measured ? say("%1, measured", text) : text)).trimmed();
}

void addRoofs(Plot& plot, const Card& card, const RoofSet& wanted, bool foreign, bool named) {
  const QString owner = foreign && named ? cardTitle(card.device) : QString();
  for (const view::RoofLine& line : view::roofLines(card, wanted, foreign)) {
    const Roof& roof = line.roof;
    PlotLine drawn{{line.x[0], line.y[0]},
                   {line.x[1], line.y[1]},
                   roofLabel(roof, owner),
                   foreign ? Stroke::Foreign : (line.main ? Stroke::Main : Stroke::Faint),
                   line.reached || (roof.resource == Resource::Dram && wanted.memories.size() > 1)};
    if (line.reached) {
      drawn.label = say("measured %1", formatRate(roof.resource, roof.rate));
      drawn.stroke = Stroke::Measured;
    }
    plot.lines.push_back(drawn);
  }
  addRidge(plot, card, wanted, foreign);
}

void fitAxes(Plot& plot, const QString& xTitle) {
  double top = 0;
  for (const PlotLine& line : plot.lines) {
    if (line.from.y() == line.to.y()) top = std::max(top, line.from.y());
  }
  for (const PlotPoint& point : plot.points) top = std::max(top, point.at.y());
  if (top == 0) top = 1000;
  double bottom = top / 25;
  double left = farRight;
  double right = 0;
  const auto cover = [&](QPointF at, double roomForLabel) {
    left = std::min(left, at.x() / 2);
    right = std::max(right, at.x() * roomForLabel);
    bottom = std::min(bottom, at.y() / 1.6);
  };
  for (const PlotPoint& point : plot.points) cover(point.at, 40);
  for (const Landmark& ridge : plot.landmarks) cover(ridge.at, 30);
  for (const PlotLine& line : plot.lines) {
    if (line.from.y() == line.to.y()) bottom = std::min(bottom, line.from.y() / 2);
  }
  if (right == 0) cover({1, top}, 100);
  bottom = roundDown(bottom);
  // The main slope is seen down to the floor.
  for (const Landmark& ridge : plot.landmarks)
    left = std::min(left, ridge.at.x() * bottom / ridge.at.y());
  plot.x = {xTitle, true, roundDown(left), roundUp(right)};
  plot.y = {"GFLOPS", true, bottom, top * std::pow(top / bottom, 0.17)};
}

std::vector<const Result*> addPoints(Plot& plot, const Scene& scene,
                                     std::vector<const Result*> results,
                                     const std::function<QPointF(const Result&)>& place) {
  std::ranges::reverse(results);
  std::ranges::stable_sort(results, {}, [&](const Result* result) {
    return result == scene.selected ? 0 : (result == scene.comparable() ? 1 : 2);
  });
  const QStringList labels = distinctLabels(scene, results);
  for (qsizetype i = 0; i < labels.size(); ++i) {
    const Result& result = *results[i];
    PlotPoint point{result.id,
                    place(result),
                    scene.styleOf(result),
                    labels[i],
                    tooltipOf(scene, result),
                    &result == scene.selected};
    if (scene.cardOf(result).device.entered) point.label = say("%1 (entered)", point.label);
    if (result.inProgram && !result.inProgram->isEdit())
      point.scale = 0.7 + 1.1 * std::sqrt(result.inProgram->share);
    if (&result == scene.comparable()) plot.cameFrom = point.at;
    plot.points.push_back(point);
  }
  return results;
}

void addCeiling(Figure& figure, const Scene& scene, const std::function<double(double)>& leftOf) {
  auto& plot = std::get<Plot>(figure.content);
  if (plot.points.empty() || !plot.points.front().selected) return;
  const QPointF at = plot.points.front().at;
  const auto ceiling = ceilingOf(evidenceOf(*scene.store, *scene.selected));
  if (!ceiling) return;
  const view::Marker marker = view::ceilingAbove(at.x(), at.y(), *ceiling, wording);
  const double height = marker.y;
  const auto startOf = [&](double each) { return std::min(leftOf(each), at.x() / 1.2); };
  // It must be long enough for its name.
  const double right = at.x() > 30 * startOf(height) ? at.x() : at.x() * 25;
  const QString unit = words(ceiling->unit);
  const QString meaning =
      say("The ceiling is derived: the ringed kernel's rate if %1 never paused.", unit);
  if (ceiling->isRoof) {
    figure.hints << say("The ringed kernel's ceiling is the %1 roof itself.", unit);
    return;
  }
  plot.ceiling = {startOf(height), right, height, qs(marker.label),
                  meaning + ' ' + qs(formatNumber(height)) + ' ' + plot.y.title};
  figure.hints << meaning;
  const auto before = scene.comparable() != nullptr
                          ? ceilingOf(evidenceOf(*scene.store, *scene.comparable()))
                          : std::nullopt;
  if (before && !before->isRoof && plot.cameFrom && plot.cameFrom->x() == at.x()) {
    const double was = view::ceilingAbove(at.x(), plot.cameFrom->y(), *before, wording).y;
    plot.ceiling->before = {startOf(was), was};
  }
}

void annotate(Figure& figure, const Scene& scene, const Scene::Drawn& drawn) {
  noteProgram(figure, scene);
  noteAboveRoof(figure, scene);
  noteLeftOut(figure, drawn);
  stamp(figure, scene, drawn.results);
}

}  // namespace roofline::ui
