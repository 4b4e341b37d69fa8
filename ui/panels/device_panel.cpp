#include "ui/panels/device_panel.h"

#include <QTimer>
#include <algorithm>

#include "app/analysis/device_facts.h"
#include "ui/export/export.h"
#include "ui/models/tables.h"
#include "ui/models/words.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

DevicePanel::DevicePanel(ViewContext& context) : Panel(context) {
  table_->setObjectName("deviceTable");
  QPushButton* copy = makeButton("copyDevice", say("Copy the table"), this, [&context] {
    if (context.scene().card != nullptr) copyToClipboard(context.scene(), Exhibit::Device);
  });
  again_ = makeButton("measureRoofs", say("Measure the roofs again"), this,
                      [&context] { context.session().background().measureRoofsAgain(); });
  setScrolling(makeColumn(
      {wrap(makeRow({makeLabel("strong", say("The card, its peaks and its measured roofs"), false),
                     nullptr, again_, copy})),
       table_, nullptr},
      10, 4));
}

void DevicePanel::refresh() {
  session::Session& session = context().session();
  const std::string& card = session.view().cardId;
  again_->setVisible(session.cards().isLive(card) && session.cards().whyUnusable(card).empty());
  Table table = deviceTable(context().scene());
  // The formulas come first, because a projector shows only the top of the page.
  for (const Origin origin : {Origin::Measured, Origin::Derived}) {
    std::stable_partition(table.rows.begin(), table.rows.end(), [&](const auto& row) {
      return row.back().text == words(originName(origin));
    });
  }
  table_->display(table);
  // Once the table has its place.
  QTimer::singleShot(0, this, &DevicePanel::endAtARow);
}

// A slide ends with a whole row.
void DevicePanel::endAtARow() {
  const int bottom = height() - table_->viewport()->mapTo(this, QPoint()).y();
  const int row = context().theme().projected ? table_->rowAt(bottom) : -1;
  layout()->setContentsMargins(0, 0, 0, row > 0 ? bottom - table_->rowViewportPosition(row) : 0);
}

}  // namespace roofline::ui
