#pragma once

#include <QWidget>

#include "ui/model/workspace.h"

namespace roofline::ui {

// A page refreshes when the workspace changes, but only while it is in sight.
class Page : public QWidget {
 public:
  explicit Page(Workspace& workspace);

 protected:
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;
  // Makes this the page's content, in a scroll area.
  void setScrolling(QLayout* content);
  // Why the selected result lacks its trace or counters, or that they are on their way.
  QString whyMissing(Task task) const;

  Workspace& workspace() const { return workspace_; }

 private:
  Workspace& workspace_;
};

}  // namespace roofline::ui
