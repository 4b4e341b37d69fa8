#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStandardItemModel>

#include "ui/models/words.h"

namespace roofline::ui {

namespace {

QVariant cellData(const Cell& cell, int role) {
  if (role == Qt::DisplayRole) return cell.text;
  if (role == Qt::ToolTipRole) return asTooltip(cell.tooltip);
  if (role != Qt::TextAlignmentRole) return {};
  return static_cast<int>((cell.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

void applyTableLook(QTableView& view) {
  view.verticalHeader()->hide();
  view.horizontalHeader()->setHighlightSections(false);
  view.horizontalHeader()->setStretchLastSection(true);
  view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  view.setSelectionBehavior(QAbstractItemView::SelectRows);
  view.setShowGrid(false);
  view.setWordWrap(false);
  view.setTabKeyNavigation(false);
  view.setFrameShape(QFrame::NoFrame);
}

}  // namespace

TableView::TableView() {
  applyTableLook(*this);
  setModel(new QStandardItemModel(this));
  setEditTriggers(NoEditTriggers);
  setSelectionMode(NoSelection);
  setFocusPolicy(Qt::NoFocus);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void TableView::display(const Table& table) {
  auto* items = static_cast<QStandardItemModel*>(model());
  items->clear();
  // Results' labels are long, so a heading takes a line for each of its parts.
  items->setHorizontalHeaderLabels(QStringList(table.headings).replaceInStrings(say(", "), "\n"));
  for (const auto& row : table.rows) {
    QList<QStandardItem*> cells;
    for (const auto& cell : row) {
      auto* item = new QStandardItem;
      for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::TextAlignmentRole})
        item->setData(cellData(cell, role), role);
      cells << item;
    }
    items->appendRow(cells);
  }
  for (int column = 0; !table.rows.empty() && column < items->columnCount(); ++column) {
    items->setHeaderData(column, Qt::Horizontal,
                         cellData(table.rows.front().at(column), Qt::TextAlignmentRole),
                         Qt::TextAlignmentRole);
  }
  fit();
}

void TableView::fit() {
  setWordWrap(false);
  verticalHeader()->setMinimumSectionSize(1);
  verticalHeader()->setDefaultSectionSize(fontInfo().pixelSize() * 7 / 4);
  resizeColumnsToContents();
  // A table that is a little too wide wraps its longest texts, and does not scroll.
  QHeaderView& header = *horizontalHeader();
  int widest = 0;
  for (int column = 0; column < header.count(); ++column)
    widest = sizeHintForColumn(column) > sizeHintForColumn(widest) ? column : widest;
  int excess = -width();
  for (int column = 0; column < header.count(); ++column)
    excess += std::max(sizeHintForColumn(column), header.sectionSizeHint(column));
  const bool wraps = header.count() > 0 && excess > 0 && excess < 0.6 * sizeHintForColumn(widest);
  setWordWrap(wraps);
  if (wraps) setColumnWidth(widest, sizeHintForColumn(widest) - excess - 2);
  for (int row = 0; row < model()->rowCount(); ++row) {
    // Qt's own hint leaves out the style sheet's padding.
    const QRect room(0, 0, columnWidth(widest) - fontInfo().pixelSize() - 8, 0);
    const int needed = wraps ? fontMetrics()
                                       .boundingRect(room, Qt::TextWordWrap,
                                                     model()->index(row, widest).data().toString())
                                       .height() +
                                   4
                             : 0;
    setRowHeight(row, std::max(verticalHeader()->defaultSectionSize(), needed));
  }
  const bool scrolls = horizontalHeader()->length() > width();
  setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                 (scrolls ? horizontalScrollBar()->sizeHint().height() : 0) + 2);
}

void TableView::changeEvent(QEvent* event) {
  QTableView::changeEvent(event);
  if (event->type() == QEvent::FontChange && model() != nullptr) fit();
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) fit();
}

}  // namespace roofline::ui
