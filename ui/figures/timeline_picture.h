#pragma once

#include <QRectF>

#include "ui/models/scene.h"
#include "ui/models/theme.h"

namespace roofline::ui {

// The selected result's blocks on the SMs over time, or null.
const Timeline* timelineOf(const Scene& scene);

double timelineHeight(const Theme& theme);
// A row for each SM of the sample, stronger in colour where it holds more threads.
void paintTimeline(QPainter& painter, const QRectF& area, const Scene& scene, const Theme& theme);

}  // namespace roofline::ui
