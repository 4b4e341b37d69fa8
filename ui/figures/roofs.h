#pragma once

#include <vector>

#include "app/lessons/view/roofs.h"
#include "ui/figures/figures.h"

namespace roofline::ui {

// The parts that the Roofline's views share.

using view::farLeft;
using view::farRight;
using view::RoofSet;

QString roofLabel(const Roof& roof, const QString& owner);
// Those of a card other than the scene's are dashed, and carry its name if `named`.
void addRoofs(Plot& plot, const Card& card, const RoofSet& wanted, bool foreign, bool named = true);
// To the roofs' corners and the points, in steps so coarse that toggling a control moves no axis.
void fitAxes(Plot& plot, const QString& xTitle);

// The selected result first, then the previous one, then the newest. Returns them in that order.
std::vector<const Result*> addPoints(Plot& plot, const Scene& scene,
                                     std::vector<const Result*> results,
                                     const std::function<QPointF(const Result&)>& place);
// The selected point's own, unless it is a roof. `leftOf` gives the x at which one of that height
// starts.
void addCeiling(Figure& figure, const Scene& scene, const std::function<double(double)>& leftOf);
// What the chart leaves out or must qualify, and its stamp.
void annotate(Figure& figure, const Scene& scene, const Scene::Drawn& drawn);

}  // namespace roofline::ui
