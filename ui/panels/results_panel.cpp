#include "ui/panels/results_panel.h"

#include <QAction>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeView>

#include "ui/models/words.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {
namespace {

QString widthName(int column) {
  return QString("results column %1").arg(column);
}

}  // namespace

ResultsPanel::ResultsPanel(ViewContext& context)
    : Panel(context),
      model_(new ResultsModel(context, this)),
      sorter_(new ResultsSorter(this)),
      view_(new QTreeView) {
  sorter_->setSourceModel(model_);
  view_->setObjectName("resultsTree");
  view_->setModel(sorter_);
  view_->setFrameShape(QFrame::NoFrame);
  view_->setUniformRowHeights(true);
  view_->setAllColumnsShowFocus(true);
  view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  view_->setEditTriggers(QAbstractItemView::DoubleClicked);
  view_->setContextMenuPolicy(Qt::ActionsContextMenu);
  view_->setColumnHidden(problemColumn, true);
  QHeaderView* header = view_->header();
  header->setSectionsMovable(false);
  header->setResizeContentsPrecision(50);
  // A third click goes back to the newest first.
  header->setSortIndicator(-1, Qt::AscendingOrder);
  header->setSortIndicatorClearable(true);
  view_->setSortingEnabled(true);
  addActions();

  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
    if (updating_) return;
    if (const auto results = chosen(); results.size() == 1) session().pick(results.front()->id);
  });
  connect(header, &QHeaderView::sectionResized, this, [this, header](int column, int, int width) {
    // The last column only takes what room is left.
    if (!updating_ && column + 1 < header->count())
      this->context().setDraggedSize(widthName(column), width / this->context().theme().em());
  });
  connect(sorter_, &QAbstractItemModel::rowsInserted, this,
          [this](const QModelIndex& parent) { view_->expand(parent); });
  connect(sorter_, &QAbstractItemModel::modelReset, this, [this] {
    constexpr int mostOpen = 200;
    if (sorter_->rowCount() <= mostOpen) view_->expandAll();
  });
}

std::vector<const Result*> ResultsPanel::chosen() const {
  std::vector<const Result*> results;
  for (const auto& index : view_->selectionModel()->selectedRows()) {
    if (const Result* result = model_->resultAt(sorter_->mapToSource(index)))
      results.push_back(result);
  }
  return results;
}

void ResultsPanel::toggle(bool Mark::*flag) {
  for (const Result* result : chosen()) {
    Mark mark = session().store().markOf(*result);
    mark.*flag = !(mark.*flag);
    session().library().setMark(mark);
  }
}

void ResultsPanel::addActions() {
  QBoxLayout* buttons = makeRow({}, 0, 2);
  const auto add = [&](const char* name, const QString& title, const QKeySequence& key,
                       const std::function<void()>& action) {
    QAction* made = view_->addAction(title, key, this, action);
    made->setObjectName(name);
    made->setShortcutContext(Qt::WidgetShortcut);
    auto* button = new QToolButton;
    button->setDefaultAction(made);
    buttons->addWidget(button);
    return made;
  };
  const auto removeAll = [this](const std::vector<const Result*>& results) {
    std::vector<std::string> ids;
    ids.reserve(results.size());
    for (const Result* result : results) ids.push_back(result->id);
    session().remove(ids);
  };
  add("rename", say("Rename"), Qt::Key_F2,
      [this] { view_->edit(view_->currentIndex().siblingAtColumn(0)); });
  add("hide", say("Hide or show"), {}, [this] { toggle(&Mark::hidden); });
  add("baseline", say("Pin as baseline"), {}, [this] { toggle(&Mark::baseline); });
  add("remove", say("Remove"), QKeySequence::Delete, [=, this] { removeAll(chosen()); });
  add("removeAll", say("Remove all"), {}, [=, this] { removeAll(context().scene().results); });
  undo_ = add("undo", say("Undo removal"), QKeySequence::Undo, [this] { session().undoRemoval(); });
  buttons->addStretch();
  setLayout(makeColumn({view_, wrap(buttons)}, 4, 2));
}

void ResultsPanel::fitColumns() {
  for (int column = 0; column + 1 < sorter_->columnCount(); ++column) {
    if (const auto width = context().draggedSize(widthName(column))) {
      view_->setColumnWidth(column, qRound(*width * context().theme().em()));
    } else if (column != problemColumn) {
      view_->resizeColumnToContents(column);
    }
  }
}

void ResultsPanel::refresh() {
  const QScopedValueRollback updating(updating_, true);
  model_->update();
  const Result* selected = context().scene().selected;
  const std::string id = selected != nullptr ? selected->id : "";
  // Only on a change, since the user may have scrolled or chosen several rows since.
  if (std::exchange(shownId_, id) != id || (!id.empty() && chosen().empty())) {
    const QModelIndex index =
        selected != nullptr ? sorter_->mapFromSource(model_->indexOf(*selected)) : QModelIndex();
    view_->selectionModel()->setCurrentIndex(
        index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    view_->scrollTo(index);
  }
  fitColumns();
  undo_->setEnabled(session().library().canUndoRemoval());
}

}  // namespace roofline::ui
