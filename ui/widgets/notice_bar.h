#pragma once

#include <QFrame>
#include <QTimer>

#include "app/core/message.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

struct Notice {
  Message message;  // Empty to take the bar away.
  bool problem = false;
  bool brief = false;  // It goes away by itself.
};

// News and errors appear here, in place, and never in a dialog.
class NoticeBar : public QFrame {
 public:
  NoticeBar();
  void display(const Notice& notice);

 private:
  QLabel* text_ = makeLabel("plain");
  QTimer expiry_;
};

}  // namespace roofline::ui
