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

// A table that is somewhat too wide wraps its widest columns, and does not scroll.
int TableView::widestAllowed(const std::vector<int>& widths) const {
  for (int cap = width() - 2; cap >= 12 * fontInfo().pixelSize(); cap -= 4) {
    int total = 0;
    for (const int each : widths) total += std::min(each, cap);
    if (total <= width() - 2) return cap;
  }
  return QWIDGETSIZE_MAX;
}

void TableView::fit() {
  const int em = fontInfo().pixelSize();
  fittedWidth_ = width();
  setWordWrap(false);
  std::vector<int> widths(model()->columnCount());
  for (int column = 0; column < std::ssize(widths); ++column)
    widths[column] =
        std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column) + em / 4);
  const int cap = widestAllowed(widths);
  setWordWrap(cap != QWIDGETSIZE_MAX);
  for (int column = 0; column < std::ssize(widths); ++column)
    setColumnWidth(column, std::min(widths[column], cap));

  verticalHeader()->setMinimumSectionSize(1);
  for (int row = 0; row < model()->rowCount(); ++row) {
    int height = em * 7 / 4;
    for (int column = 0; column < std::ssize(widths); ++column) {
      if (widths[column] <= cap) continue;
      // Qt's own hint leaves out the style sheet's padding.
      const QString text = model()->index(row, column).data().toString();
      height = std::max(
          height,
          fontMetrics().boundingRect({0, 0, cap - em - 8, 0}, Qt::TextWordWrap, text).height() + 4);
    }
    setRowHeight(row, height);
  }
  const bool scrolls = cap == QWIDGETSIZE_MAX;
  setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                 (scrolls ? horizontalScrollBar()->sizeHint().height() : 0) + 2);
}

void TableView::changeEvent(QEvent* event) {
  QTableView::changeEvent(event);
  if (event->type() == QEvent::FontChange && model() != nullptr) fit();
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  // The height decides whether the page has a scroll bar, so gaining a bar's width is no reason to
  // fit again: the two would take turns for ever.
  if (width() < fittedWidth_ || width() > fittedWidth_ + 2 * fontInfo().pixelSize()) fit();
}

}  // namespace roofline::ui
