#include "ui/models/results_model.h"

#include <QPainter>
#include <unordered_set>

#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {

void ResultsModel::update() {
  // Past this, a view is quicker to start again.
  constexpr std::size_t mostSteps = 200;
  const auto& results = context_.scene().results;
  std::unordered_set<std::string_view> wanted;
  std::vector<const Result*> added;
  for (const Result* result : results) {
    wanted.insert(result->id);
    if (!byId_.contains(result->id)) added.push_back(result);
  }
  std::vector<std::string> removed;
  for (const auto& entry : byId_) {
    if (!wanted.contains(entry.first)) removed.push_back(entry.first);
  }
  if (added.size() + removed.size() > mostSteps) return reset();
  // Added first, so that a problem whose one result is replaced keeps its row.
  for (const Result* result : added) add(*result);
  for (const std::string& id : removed) remove(id);

  const auto refresh = [this](const QModelIndex& parent) {
    emit dataChanged(index(0, 0, parent), index(rowCount(parent) - 1, columnCount({}) - 1, parent));
  };
  for (const Group* group : groups_.size() <= mostSteps ? groups_ : std::vector<Group*>())
    refresh(indexOf(*group));
  if (!groups_.empty()) refresh({});
}

void ResultsModel::renumber() {
  for (std::size_t i = 0; i < groups_.size(); ++i) groups_[i]->place = i;
}

void ResultsModel::reset() {
  beginResetModel();
  byProblem_.clear();
  groups_.clear();
  byId_.clear();
  const auto& results = context_.scene().results;
  for (auto each = results.rbegin(); each != results.rend(); ++each) {
    const auto [entry, isNew] =
        byProblem_.try_emplace(problemKey((*each)->settings), Group{(*each)->settings});
    if (isNew) groups_.push_back(&entry->second);
    entry->second.ids.push_back((*each)->id);
    byId_[(*each)->id] = &entry->second;
  }
  std::ranges::reverse(groups_);
  for (Group* group : groups_) std::ranges::reverse(group->ids);
  renumber();
  endResetModel();
}

void ResultsModel::add(const Result& result) {
  const auto [entry, isNew] =
      byProblem_.try_emplace(problemKey(result.settings), Group{result.settings});
  Group& group = entry->second;
  if (isNew) {
    beginInsertRows({}, 0, 0);
    group.place = groups_.size();
    groups_.push_back(&group);
    endInsertRows();
  } else if (const int row = indexOf(group).row(); row > 0) {
    beginMoveRows({}, row, row, {}, 0);
    std::erase(groups_, &group);
    groups_.push_back(&group);
    renumber();
    endMoveRows();
  }
  beginInsertRows(indexOf(group), 0, 0);
  group.ids.push_back(result.id);
  byId_[result.id] = &group;
  endInsertRows();
}

void ResultsModel::remove(const std::string& id) {
  Group& group = *byId_.extract(id).mapped();
  const int row =
      static_cast<int>(std::find(group.ids.rbegin(), group.ids.rend(), id) - group.ids.rbegin());
  beginRemoveRows(indexOf(group), row, row);
  std::erase(group.ids, id);
  endRemoveRows();
  if (!group.ids.empty()) return;
  beginRemoveRows({}, indexOf(group).row(), indexOf(group).row());
  std::erase(groups_, &group);
  renumber();
  endRemoveRows();
  byProblem_.erase(problemKey(group.problem));
}

const Result* ResultsModel::resultAt(const QModelIndex& index) const {
  const auto* group = static_cast<const Group*>(index.constInternalPointer());
  return group != nullptr
             ? context_.scene().store->find(group->ids.at(group->ids.size() - 1 - index.row()))
             : nullptr;
}

QModelIndex ResultsModel::indexOf(const Group& group) const {
  return createIndex(static_cast<int>(groups_.size() - 1 - group.place), 0);
}

QModelIndex ResultsModel::indexOf(const Result& result) const {
  if (!byId_.contains(result.id)) return {};
  const Group* group = byId_.at(result.id);
  return createIndex(static_cast<int>(std::find(group->ids.rbegin(), group->ids.rend(), result.id) -
                                      group->ids.rbegin()),
                     0, group);
}

QModelIndex ResultsModel::index(int row, int column, const QModelIndex& parent) const {
  if (!hasIndex(row, column, parent)) return {};
  return createIndex(row, column, parent.isValid() ? &groupAt(parent.row()) : nullptr);
}

QModelIndex ResultsModel::parent(const QModelIndex& index) const {
  const auto* group = static_cast<const Group*>(index.constInternalPointer());
  return group != nullptr ? indexOf(*group) : QModelIndex();
}

int ResultsModel::rowCount(const QModelIndex& parent) const {
  if (!parent.isValid()) return static_cast<int>(groups_.size());
  const bool isProblem = parent.constInternalPointer() == nullptr && parent.column() == 0;
  return isProblem ? static_cast<int>(groupAt(parent.row()).ids.size()) : 0;
}

int ResultsModel::columnCount(const QModelIndex& /*parent*/) const {
  return static_cast<int>(headings_.size());
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::TextAlignmentRole)
    return static_cast<int>((isNumberColumn(section) ? Qt::AlignRight : Qt::AlignLeft) |
                            Qt::AlignVCenter);
  return role == Qt::DisplayRole ? headings_.at(section) : QVariant();
}

Qt::ItemFlags ResultsModel::flags(const QModelIndex& index) const {
  if (!index.isValid()) return {};
  if (index.constInternalPointer() == nullptr) return Qt::ItemIsEnabled;
  return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren |
         (index.column() == 0 ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant ResultsModel::problemData(const Group& group, int column, int role) const {
  if (column != 0) return {};
  if (role == Qt::FontRole) return context_.theme().font(1, /*bold=*/true);
  return role == Qt::DisplayRole || role == sortRole ? problemLabel(group.problem) : QVariant();
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (index.constInternalPointer() == nullptr)
    return problemData(groupAt(index.row()), index.column(), role);
  const Result* result = resultAt(index);
  if (result == nullptr) return {};
  const Scene& scene = context_.scene();
  if (role == Qt::ToolTipRole) return asTooltip(tooltipOf(scene, *result));
  if (role == Qt::EditRole) return qs(scene.store->markOf(*result).name);
  if (role == Qt::DecorationRole && index.column() == 0) return marker(*result);
  if (role == Qt::ForegroundRole && !result->measurement && result->status != Status::TimeOnly)
    return context_.theme().bad;
  const bool hidden = scene.store->markOf(*result).hidden;
  if (role == Qt::ForegroundRole && hidden) return context_.theme().muted;
  if (role == Qt::TextAlignmentRole) return headerData(index.column(), Qt::Horizontal, role);
  if (role != Qt::DisplayRole && role != sortRole) return {};
  Cell cell = resultCell(scene, *result, index.column());
  if (role == sortRole && cell.number) return *cell.number;
  // The columns that have these are seldom in sight.
  if (index.column() == 0 && !result->measurement) cell.text += " · " + statusTitle(scene, *result);
  if (index.column() == 0 && hidden) cell.text += " · " + say("hidden");
  if (index.column() == 0 && !result->owner.empty())
    cell.text += " · " + originTitle(scene, *result);
  return cell.text.isEmpty() ? QVariant() : cell.text;
}

bool ResultsModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
  const Result* result = resultAt(index);
  if (result == nullptr) return false;
  Mark mark = context_.session().store().markOf(*result);
  mark.name = value.toString().simplified().toStdString();
  context_.session().library().setMark(mark);
  return true;
}

QPixmap ResultsModel::marker(const Result& result) const {
  const Theme& theme = context_.theme();
  QPixmap picture(theme.fontPixels * 2, theme.fontPixels * 2);
  picture.setDevicePixelRatio(2);
  picture.fill(Qt::transparent);
  if (result.measurement && !context_.session().store().markOf(result).hidden) {
    QPainter painter(&picture);
    paintMarker(painter, theme, context_.scene().styleOf(result), QPointF(0.5, 0.5) * theme.em(),
                theme.em() * 0.36);
  }
  return picture;
}

ResultsSorter::ResultsSorter(QObject* parent) : QSortFilterProxyModel(parent) {
  setSortRole(ResultsModel::sortRole);
  collator_.setNumericMode(true);  // So that tile 8 comes before tile 16.
}

// In the order shown.
bool ResultsSorter::before(const QVariant& first, const QVariant& second) const {
  if (!first.isValid() || !second.isValid()) return first.isValid();
  const bool ascending = sortOrder() == Qt::AscendingOrder;
  const QVariant& low = ascending ? first : second;
  const QVariant& high = ascending ? second : first;
  return low.typeId() == QMetaType::Double ? low.toDouble() < high.toDouble()
                                           : collator_.compare(low.toString(), high.toString()) < 0;
}

QVariant ResultsSorter::keyOf(const QModelIndex& index) const {
  QVariant key = index.data(sortRole());
  if (key.isValid()) return key;
  const QModelIndex problem = index.siblingAtColumn(0);
  for (int row = 0; row < sourceModel()->rowCount(problem); ++row) {
    const QVariant other = sourceModel()->index(row, index.column(), problem).data(sortRole());
    if (before(other, key)) key = other;
  }
  return key;
}

// Qt turns the answer round for a descending sort.
bool ResultsSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
  return sortOrder() == Qt::AscendingOrder ? before(keyOf(left), keyOf(right))
                                           : before(keyOf(right), keyOf(left));
}

}  // namespace roofline::ui
