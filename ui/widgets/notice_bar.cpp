#include "ui/widgets/notice_bar.h"

#include <algorithm>

#include "ui/models/words.h"

namespace roofline::ui {
namespace {

// More would push the charts off the screen, so the older ones wait behind these.
constexpr std::size_t mostShown = 4;

}  // namespace

NoticeBar::NoticeBar()
    : button_(makeButton("noticeAction", {}, this, [this] {
        dismiss();
        // The action may replace itself.
        const auto action = action_;
        action();
      })) {
  setRole(button_, "primary");
  button_->hide();
  text_->setObjectName("notice");
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QPushButton* close = makeButton("closeNotice", "×", this, [this] { dismiss(); });
  close->setAccessibleName(say("Close"));
  close->setProperty("role", "flat");
  QBoxLayout* row = makeRow({text_, button_, close});
  row->setContentsMargins(12, 2, 4, 2);
  row->setStretch(0, 1);
  setLayout(row);
  expiry_.setSingleShot(true);
  connect(&expiry_, &QTimer::timeout, this, [this] { display({}); });
  hide();
}

void NoticeBar::display(const Notice& notice) {
  if (notice.ofLink) std::erase(problems_, std::exchange(lastOfLink_, notice.message));
  if (!notice.problem) {
    news_ = notice.message;
    expiry_.stop();
    if (notice.brief) expiry_.start(std::chrono::seconds(4));
  } else if (!notice.message.empty()) {
    std::erase(problems_, notice.message);
    problems_.push_back(notice.message);
    news_ = {};  // Such as "Connecting…", which the problem has overtaken.
  }
  refresh();
}

void NoticeBar::offer(const QString& title, std::function<void()> action) {
  action_ = std::move(action);
  button_->setText(title);
  button_->setVisible(!title.isEmpty());
}

void NoticeBar::dismiss() {
  problems_.resize(problems_.size() - std::min(problems_.size(), mostShown));
  display({});
}

void NoticeBar::refresh() {
  QStringList lines;
  const std::size_t waiting = problems_.size() - std::min(problems_.size(), mostShown);
  if (waiting > 0) lines << say("Earlier errors: %1. Close this notice to see them.", waiting);
  for (std::size_t i = waiting; i < problems_.size(); ++i) lines << words(problems_[i]).left(600);
  if (!news_.empty()) lines << words(news_).left(600);
  text_->setText(lines.join('\n'));
  setRole(this, problems_.empty() ? "newsBar" : "problemBar");
  setVisible(!lines.isEmpty());
}

}  // namespace roofline::ui
