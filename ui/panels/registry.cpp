#include "ui/panels/registry.h"

#include "ui/panels/device_panel.h"
#include "ui/panels/memory_panel.h"
#include "ui/panels/program_panel.h"
#include "ui/panels/results_panel.h"
#include "ui/panels/source_panel.h"
#include "ui/panels/why_panel.h"

namespace roofline::ui {
namespace {

template <typename Kind>
Panel* make(ViewContext& context) {
  return new Kind(context);
}

}  // namespace

const std::vector<PanelSpec>& panelSpecs() {
  using enum Placement;
  static const std::vector<PanelSpec> specs{
      {"results", phrase("Results"), UnderCharts, make<ResultsPanel>},
      {"why", phrase("Why"), InPlaceOfCharts, make<WhyPanel>},
      {"memory", phrase("Memory"), InPlaceOfCharts, make<MemoryPanel>},
      {"source", phrase("Source"), BesideRoofline, make<SourcePanel>},
      {"device", phrase("Device"), InPlaceOfCharts, make<DevicePanel>},
      {"program", phrase("Program"), BesideRoofline, make<ProgramPanel>}};
  return specs;
}

}  // namespace roofline::ui
