#pragma once

#include "ui/charts/label_placer.h"

namespace roofline::ui {

void shadeRegion(Canvas& canvas, const Region& region);
// Beside the ridge, as low as there is room.
void labelRegion(Canvas& canvas, LabelPlacer& placer, const Region& region);

}  // namespace roofline::ui
