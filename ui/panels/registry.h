#pragma once

#include "ui/panels/panel.h"

namespace roofline::ui {

// Where a panel stands. Where the window has height for both, the charts are above each.
enum class Placement {
  UnderCharts,  // Always, and out of sight on a projector.
  InPlaceOfCharts,
  BesideRoofline
};

struct PanelSpec {
  const char* name;  // As a lesson calls it.
  Message title;
  Placement placement;
  Panel* (*make)(ViewContext& context);
};

// The one list of panels. The tabs, the number keys and the layout follow from it.
const std::vector<PanelSpec>& panelSpecs();

}  // namespace roofline::ui
