#pragma once

#include <QRectF>

#include "app/analysis/demands.h"
#include "ui/models/theme.h"

namespace roofline::ui {

// What crosses from one level of the hierarchy to the next. The last leads to the arithmetic.
struct TrafficArrow {
  Unit unit = Unit::Dram;
  std::optional<Demand> demand;  // Empty when it is not known.
  bool refuted = false;          // Its estimate needs longer than the kernel took.
  double bytes = 0;
  double busy = 0;  // The share of the kernel's time that it needs.
  bool binds = false;
};

// From DRAM inward. Empty for a run on the CPU.
std::vector<TrafficArrow> trafficArrows(const Evidence& evidence);

void paintTraffic(QPainter& painter, const QRectF& area, const Evidence& evidence,
                  const Theme& theme);

}  // namespace roofline::ui
