#include "ui/panels/memory_panel.h"

#include <QPainter>
#include <QSlider>

#include "app/base/format.h"
#include "app/catalog/identity.h"
#include "ui/figures/bank_picture.h"
#include "ui/models/labels.h"

namespace roofline::ui {
namespace {

// Empty when the text that produced the result is not at hand.
QString sourceLine(const Result& result, int line) {
  if (line == 0) return {};
  return qs(sourceBehind(result).value_or(""))
      .section('\n', line - 1, line - 1)
      .simplified()
      .left(200);
}

}  // namespace

class MemoryPanel::Picture : public QWidget {
 public:
  explicit Picture(const MemoryPanel& page) : page_(page) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const BankChoice choice = page_.choice();
    const auto panels = bankPanels(page_.context().scene(), choice.group.value_or(0));
    QPainter painter(this);
    if (!panels.empty())
      paintBankPanels(painter, rect(), panels, choice.repeat, page_.context().theme());
  }

 private:
  const MemoryPanel& page_;
};

MemoryPanel::MemoryPanel(ViewContext& context)
    : Panel(context),
      repeat_(new QSlider(Qt::Horizontal)),
      showLine_(makeButton("showLine", say("Show in the source"), this,
                           [this] {
                             const auto group = choice().group;
                             if (!group) return;
                             session().showPanel("source");
                             emit session().editor().lineRequested(trace()->groups.at(*group).line);
                           })),
      picture_(new Picture(*this)) {
  repeat_->setObjectName("repeat");
  repeat_->setPageStep(1);
  missing_->setObjectName("traceMissing");
  missing_->setAlignment(Qt::AlignCenter);
  code_->setObjectName("accessLine");
  QBoxLayout* choosers = makeRow({access_, repeatText_, repeat_});
  choosers->setStretch(0, 3);
  choosers->setStretch(2, 1);
  QBoxLayout* line = makeRow({code_, showLine_});
  line->setStretch(0, 1);
  details_ = wrap(makeColumn({wrap(choosers), wrap(line), picture_, totals_}, 0, 6));
  setScrolling(makeColumn({details_, missing_}, 10));
  connect(access_, &QComboBox::activated, this, [this] {
    preferredAccess_ = access_->currentData().toString();
    showAccess();
  });
  connect(repeat_, &QSlider::valueChanged, this, &MemoryPanel::showAccess);
}

void MemoryPanel::showEvent(QShowEvent* event) {
  Panel::showEvent(event);
  session().background().setWantsTwin(true);
}

void MemoryPanel::hideEvent(QHideEvent* event) {
  Panel::hideEvent(event);
  session().background().setWantsTwin(false);
}

const Trace* MemoryPanel::trace() const {
  const Scene& scene = context().scene();
  return scene.measured() != nullptr ? scene.store->trace(scene.measured()->id) : nullptr;
}

BankChoice MemoryPanel::choice() const {
  if (trace() == nullptr || trace()->result != listedResult_ || access_->currentIndex() < 0)
    return {};
  return {access_->currentIndex(), static_cast<std::size_t>(repeat_->value())};
}

void MemoryPanel::refresh() {
  const Trace* traced = trace();
  const bool hasAccesses = traced != nullptr && !traced->groups.empty();
  details_->setVisible(hasAccesses);
  picture_->setMinimumHeight(context().theme().fontPixels * 13);
  if (!hasAccesses) {
    return showText(missing_,
                    traced == nullptr ? whyMissing(Task::Trace)
                    : traced->untraced.empty()
                        ? say("This trace lists no accesses.")
                        : say("This kernel moves its data with %1, which has no address for each "
                              "lane and cannot be traced. The counters still show its traffic.",
                              join(traced->untraced, ", ")));
  }
  missing_->hide();
  if (std::exchange(listedResult_, traced->result) != traced->result) {
    access_->clear();
    for (const auto& group : traced->groups)
      access_->addItem(accessTitle(group) + " · " + accessCost(group), accessTitle(group));
  }
  const int preferred = access_->findData(preferredAccess_);
  if (access_->currentData() != preferredAccess_) {
    access_->setCurrentIndex(
        preferred >= 0 ? preferred : static_cast<int>(mostTellingGroup(context().scene())));
  }
  totals_->setText(say("From the addresses that the compiled kernel issued; the tile's shape is "
                       "inferred from them. Derived for the whole grid from a sample of its blocks "
                       "(%1): %2 shared-load wavefronts.",
                       traced->blocksTraced, formatLarge(traced->sharedLoadWavefronts)) +
                   (traced->partial
                        ? ' ' + say("The blocks were long, so only their start was traced.")
                        : QString()));
  showAccess();
}

void MemoryPanel::showAccess() {
  const auto index = choice().group;
  if (!index) return;
  const AccessGroup& group = trace()->groups.at(*index);
  repeat_->setMaximum(static_cast<int>(group.repeats.size()) - 1);
  repeat_->setEnabled(group.repeats.size() > 1);
  repeatText_->setText(
      say("Repeat %1 of the first %2", repeat_->value() + 1, group.repeats.size()));
  code_->setText(sourceLine(*context().scene().measured(), group.line));
  showLine_->setEnabled(!code_->text().isEmpty());
  picture_->update();
}

}  // namespace roofline::ui
