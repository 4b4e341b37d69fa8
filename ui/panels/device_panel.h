#pragma once

#include <QPushButton>

#include "ui/panels/panel.h"
#include "ui/widgets/table_view.h"

namespace roofline::ui {

// The device query beside the peaks that follow from it and the roofs that were measured.
class DevicePanel : public Panel {
 public:
  explicit DevicePanel(ViewContext& context);

 private:
  void refresh() override;
  void endAtARow();

  QPushButton* again_ = nullptr;
  TableView* table_ = new TableView;
};

}  // namespace roofline::ui
