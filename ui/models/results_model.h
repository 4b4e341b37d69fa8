#pragma once

#include <QAbstractItemModel>
#include <QCollator>
#include <QPixmap>
#include <QSortFilterProxyModel>
#include <unordered_map>

#include "ui/models/result_columns.h"
#include "ui/models/view_context.h"

namespace roofline::ui {

// The scene's results under their problems, newest first. It holds ids, not pointers, because a
// view may paint between a change and its announcement.
class ResultsModel : public QAbstractItemModel {
 public:
  static constexpr int sortRole = Qt::UserRole;

  ResultsModel(const ViewContext& context, QObject* parent)
      : QAbstractItemModel(parent), context_(context) {}

  // Follows the scene row by row, so that a view keeps its place.
  void update();
  // Null for a problem's row.
  const Result* resultAt(const QModelIndex& index) const;
  QModelIndex indexOf(const Result& result) const;

  QModelIndex index(int row, int column, const QModelIndex& parent) const override;
  QModelIndex parent(const QModelIndex& index) const override;
  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 private:
  // Both the groups and their ids are kept oldest first, so that a new one moves no other.
  struct Group {
    Settings problem;
    std::vector<std::string> ids;
    std::size_t place = 0;
  };

  const Group& groupAt(int row) const { return *groups_.at(groups_.size() - 1 - row); }
  QModelIndex indexOf(const Group& group) const;
  void renumber();
  void reset();
  void add(const Result& result);
  void remove(const std::string& id);
  QVariant problemData(const Group& group, int column, int role) const;
  QPixmap marker(const Result& result) const;

  const ViewContext& context_;
  QStringList headings_ = resultHeadings();
  std::unordered_map<std::string, Group> byProblem_;
  std::vector<Group*> groups_;
  std::unordered_map<std::string, Group*> byId_;
};

// Sorts the results within each problem, and the problems by their first result. An empty cell
// comes last either way.
class ResultsSorter : public QSortFilterProxyModel {
 public:
  explicit ResultsSorter(QObject* parent);

 protected:
  bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

 private:
  bool before(const QVariant& first, const QVariant& second) const;
  QVariant keyOf(const QModelIndex& index) const;

  QCollator collator_{QLocale(QLocale::English)};
};

}  // namespace roofline::ui
