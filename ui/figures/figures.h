#pragma once

#include "app/lessons/view/bars.h"
#include "ui/charts/figure.h"
#include "ui/models/scene.h"

// The product's charts, each as a function of the scene.
namespace roofline::ui {

// For work with no FLOPs, bandwidth against the memory roofs.
Figure rooflineFigure(const Scene& scene);
// The selected result once for each level of memory, by the counters or else by the trace.
Figure levelsFigure(const Scene& scene);
// Time, throughput, end to end or the sweep, as the scene's options say.
Figure barsFigure(const Scene& scene);
Figure endToEndFigure(const Scene& scene);
Figure sweepFigure(const Scene& scene);
// The bars for the program in view: one launch of each kernel, or its whole time end to end.
Figure programFigure(const Scene& scene);
// The time that each resource alone would need, against the measured time.
Figure demandsFigure(const Scene& scene);

// Parts that they share.
Figure emptyFigure(const QString& title, const QString& why);
Figure comparisonFigure(const Scene& scene, const QString& title,
                        const std::vector<const Result*>& results, bool asTime);
// A result's bar is named by `labels`, in their order, unless its row has a label.
Bars barsOf(const Scene& scene, const view::BarChart& chart, QStringList labels = {});
// Takes bars in milliseconds, and changes to microseconds when they are all short.
void fitTimeAxis(Bars& bars, Message title);
// Names the GPUs and the method under an export, and each result in full.
void stamp(Figure& figure, const Scene& scene, const std::vector<const Result*>& results);
QStringList stampOf(const Scene& scene, const std::vector<const Result*>& results);
void noteLeftOut(Figure& figure, const Scene::Drawn& drawn);

}  // namespace roofline::ui
