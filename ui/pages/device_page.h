#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/table_view.h"

namespace roofline::ui {

// The device query beside the peaks that follow from it and the roofs that were measured.
class DevicePage : public Page {
 public:
  explicit DevicePage(Workspace& workspace);

 private:
  void refresh() override;

  TableView* table_ = new TableView;
};

}  // namespace roofline::ui
