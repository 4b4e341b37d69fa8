#pragma once

#include "ui/models/results_model.h"
#include "ui/panels/panel.h"

class QAction;
class QTreeView;

namespace roofline::ui {

// Every result under its problem. Rows can be sorted, renamed, hidden, removed and pinned as the
// baseline.
class ResultsPanel : public Panel {
 public:
  explicit ResultsPanel(ViewContext& context);

 private:
  void refresh() override;
  void addActions();
  void fitColumns();
  std::vector<const Result*> chosen() const;
  void toggle(bool Mark::*flag);

  ResultsModel* model_;
  ResultsSorter* sorter_;
  QTreeView* view_;
  QAction* undo_ = nullptr;
  std::string shownId_;    // The selection that the view was last moved to.
  bool updating_ = false;  // The view is being changed from the session, not by the user.
};

}  // namespace roofline::ui
