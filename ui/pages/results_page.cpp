#include "ui/pages/results_page.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolButton>
#include <algorithm>

#include "ui/model/labels.h"
#include "ui/tables/tables.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table_view.h"

namespace roofline::ui {

// Holds ids, not pointers, because a view may paint between a change and its announcement.
class ResultsModel : public QAbstractTableModel {
 public:
  ResultsModel(Workspace& workspace, QObject* parent)
      : QAbstractTableModel(parent), workspace_(workspace) {}

  void reload() {
    std::vector<std::string> ids;
    for (const Result* result : workspace_.scene().results) ids.push_back(result->id);
    std::ranges::reverse(ids);
    rows_.clear();
    if (ids == ids_) {
      if (!ids.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
      return;
    }
    beginResetModel();
    ids_ = std::move(ids);
    endResetModel();
  }

  const Result* resultAt(int row) const {
    return row >= 0 ? workspace_.scene().store->find(ids_.at(row)) : nullptr;
  }
  int rowOf(const Result* result) const {
    const auto found = result != nullptr ? std::ranges::find(ids_, result->id) : ids_.end();
    return found == ids_.end() ? -1 : static_cast<int>(found - ids_.begin());
  }

  int rowCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(ids_.size());
  }
  int columnCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(headings_.size());
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole && !rows_.empty())
      return cellData(rows_.begin()->second.at(section), role);
    return role == Qt::DisplayRole ? headings_.at(section) : QVariant();
  }
  Qt::ItemFlags flags(const QModelIndex& index) const override {
    return QAbstractTableModel::flags(index) |
           (index.column() == 0 ? Qt::ItemIsEditable : Qt::NoItemFlags);
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const Result* result = resultAt(index.row());
    if (result == nullptr) return {};
    const Scene& scene = workspace_.scene();
    if (role == Qt::ToolTipRole) return asTooltip(tooltipOf(scene, *result));
    if (role == Qt::EditRole) return qs(scene.store->markOf(*result).name);
    if (role == Qt::DecorationRole && index.column() == 0) return marker(*result);
    if (role == Qt::ForegroundRole && !result->measurement) return workspace_.theme().bad;
    if (role != Qt::DisplayRole && role != Qt::TextAlignmentRole) return {};
    auto& row = rows_[index.row()];
    if (row.empty()) {
      row = resultRow(scene, *result);
      // The columns that have these are seldom in sight.
      if (!result->measurement) row.front().text += " · " + statusTitle(scene, *result);
      if (!result->owner.empty()) row.front().text += " · " + originTitle(scene, *result);
    }
    return cellData(row.at(index.column()), role);
  }

  bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
    const Result* result = resultAt(index.row());
    if (result == nullptr) return false;
    Mark mark = workspace_.store().markOf(*result);
    mark.name = value.toString().simplified().toStdString();
    workspace_.setMark(mark);
    return true;
  }

 private:
  QPixmap marker(const Result& result) const {
    const Theme& theme = workspace_.theme();
    QPixmap picture(theme.fontPixels * 2, theme.fontPixels * 2);
    picture.setDevicePixelRatio(2);
    picture.fill(Qt::transparent);
    if (result.measurement && !workspace_.store().markOf(result).hidden) {
      QPainter painter(&picture);
      paintMarker(painter, theme, workspace_.scene().styleOf(result),
                  QPointF(0.5, 0.5) * theme.em(), theme.em() * 0.36);
    }
    return picture;
  }

  Workspace& workspace_;
  QStringList headings_ = resultHeadings();
  std::vector<std::string> ids_;
  mutable std::map<int, std::vector<Cell>> rows_;
};

ResultsPage::ResultsPage(Workspace& workspace)
    : Page(workspace), model_(new ResultsModel(workspace, this)), view_(new QTableView) {
  view_->setObjectName("resultsTable");
  view_->setModel(model_);
  applyTableLook(*view_);
  view_->horizontalHeader()->setResizeContentsPrecision(0);
  view_->verticalHeader()->setMinimumSectionSize(1);
  view_->setEditTriggers(QAbstractItemView::DoubleClicked);
  view_->setContextMenuPolicy(Qt::ActionsContextMenu);
  addActions();
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
    const auto results = chosen();
    if (!following_ && results.size() == 1) emit picked(results.front()->id);
  });
}

std::vector<const Result*> ResultsPage::chosen() const {
  std::vector<const Result*> results;
  for (const auto& index : view_->selectionModel()->selectedRows()) {
    if (const Result* result = model_->resultAt(index.row())) results.push_back(result);
  }
  return results;
}

void ResultsPage::toggle(bool Mark::*flag) {
  for (const Result* result : chosen()) {
    Mark mark = workspace().store().markOf(*result);
    mark.*flag = !(mark.*flag);
    workspace().setMark(mark);
  }
}

void ResultsPage::addActions() {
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
    workspace().remove(ids);
  };
  add("rename", say("Rename"), Qt::Key_F2,
      [this] { view_->edit(view_->currentIndex().siblingAtColumn(0)); });
  add("hide", say("Hide or show"), {}, [this] { toggle(&Mark::hidden); });
  add("baseline", say("Pin as baseline"), {}, [this] { toggle(&Mark::baseline); });
  add("remove", say("Remove"), QKeySequence::Delete, [=, this] { removeAll(chosen()); });
  add("removeAll", say("Remove all"), {}, [=, this] { removeAll(workspace().scene().results); });
  undo_ =
      add("undo", say("Undo removal"), QKeySequence::Undo, [this] { workspace().undoRemoval(); });
  buttons->addStretch();
  setLayout(makeColumn({view_, wrap(buttons)}, 4, 2));
}

void ResultsPage::refresh() {
  const QScopedValueRollback following(following_, true);
  model_->reload();
  const int row = model_->rowOf(workspace().scene().selected);
  if (row >= 0 && !view_->selectionModel()->isRowSelected(row)) {
    view_->setCurrentIndex(model_->index(row, 0));
  }
  view_->verticalHeader()->setDefaultSectionSize(view_->fontMetrics().height() * 3 / 2);
  view_->resizeColumnsToContents();
  undo_->setEnabled(workspace().canUndoRemoval());
}

}  // namespace roofline::ui
