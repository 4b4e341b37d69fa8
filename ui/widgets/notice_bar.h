#pragma once

#include <QFrame>
#include <QTimer>

#include "app/base/error.h"
#include "app/session/notice.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

using session::Notice;

// News and errors appear here, in place, and never in a dialog. News gives way to the next news; a
// problem stays until the user dismisses it.
class NoticeBar : public QFrame {
 public:
  NoticeBar();
  void display(const Notice& notice);
  const std::vector<Message>& problems() const { return problems_; }
  // A button beside the text, until the next call. With no title, there is none. Pressing it
  // closes the notices that led to it.
  void offer(const QString& title, std::function<void()> action);

 private:
  void dismiss();
  void refresh();

  std::vector<Message> problems_;  // Oldest first.
  Message news_;
  Message lastOfLink_;
  QLabel* text_ = makeLabel("plain");
  QPushButton* button_;
  std::function<void()> action_;
  QTimer expiry_;
};

}  // namespace roofline::ui
