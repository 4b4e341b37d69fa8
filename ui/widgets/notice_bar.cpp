#include "ui/widgets/notice_bar.h"

#include "ui/words.h"

namespace roofline::ui {

NoticeBar::NoticeBar() {
  text_->setObjectName("notice");
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QPushButton* close = makeButton("closeNotice", "×", this, [this] { display({}); });
  close->setAccessibleName(say("Close"));
  close->setProperty("role", "flat");
  QBoxLayout* row = makeRow({text_, close});
  row->setContentsMargins(12, 2, 4, 2);
  row->setStretch(0, 1);
  setLayout(row);
  expiry_.setSingleShot(true);
  connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
  hide();
}

void NoticeBar::display(const Notice& notice) {
  text_->setText(words(notice.message).left(600));
  setRole(this, notice.problem ? "problemBar" : "newsBar");
  expiry_.stop();
  if (notice.brief) expiry_.start(std::chrono::seconds(4));
  setVisible(!notice.message.empty());
}

}  // namespace roofline::ui
