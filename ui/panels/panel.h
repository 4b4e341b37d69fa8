#pragma once

#include <QWidget>

#include "ui/models/view_context.h"

namespace roofline::ui {

// A panel refreshes when the session changes, but only while it is in sight.
class Panel : public QWidget {
 public:
  explicit Panel(ViewContext& context);

 protected:
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;
  // Makes this the panel's content, in a scroll area.
  void setScrolling(QLayout* content);
  // Why the selected result lacks its trace or counters, or that they are on their way.
  QString whyMissing(Task task) const;

  ViewContext& context() const { return context_; }
  session::Session& session() const { return context_.session(); }

 private:
  ViewContext& context_;
};

}  // namespace roofline::ui
