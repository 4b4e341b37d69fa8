#include "ui/pages/device_page.h"

#include <algorithm>

#include "app/core/device_facts.h"
#include "ui/export/export.h"
#include "ui/tables/tables.h"
#include "ui/widgets/parts.h"
#include "ui/words.h"

namespace roofline::ui {

DevicePage::DevicePage(Workspace& workspace) : Page(workspace) {
  table_->setObjectName("deviceTable");
  QPushButton* copy = makeButton("copyDevice", say("Copy the table"), this, [&workspace] {
    if (workspace.scene().card != nullptr) copyToClipboard(workspace.scene(), Subject::Device);
  });
  setScrolling(makeColumn(
      {wrap(makeRow({makeLabel("strong", say("The card, its peaks and its measured roofs"), false),
                     nullptr, copy})),
       table_, nullptr},
      10, 4));
}

void DevicePage::refresh() {
  Table table = deviceTable(workspace().scene());
  // The formulas come first, because a projector shows only the top of the page.
  std::stable_partition(table.rows.begin(), table.rows.end(), [](const auto& row) {
    return row.back().text == words(originName(Origin::Derived));
  });
  table_->display(table);
}

}  // namespace roofline::ui
