#pragma once

#include "ui/pages/page.h"

class QAction;
class QTableView;

namespace roofline::ui {

class ResultsModel;

// Every result, newest first. Rows can be renamed, hidden, removed and pinned as the baseline.
class ResultsPage : public Page {
  Q_OBJECT

 public:
  explicit ResultsPage(Workspace& workspace);

 signals:
  void picked(const std::string& resultId);

 private:
  void refresh() override;
  void addActions();
  std::vector<const Result*> chosen() const;
  void toggle(bool Mark::*flag);

  ResultsModel* model_;
  QTableView* view_;
  QAction* undo_ = nullptr;
  bool following_ = false;  // The view's selection is being set from the workspace.
};

}  // namespace roofline::ui
