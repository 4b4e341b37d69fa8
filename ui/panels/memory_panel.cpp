#include "ui/panels/memory_panel.h"

#include <QPainter>
#include <QSlider>

#include "app/catalog/identity.h"
#include "ui/figures/bank_picture.h"
#include "ui/figures/traffic_picture.h"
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

QSlider* makeSlider(const char* name, const QString& title) {
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setObjectName(name);
  slider->setAccessibleName(title);
  slider->setFocusPolicy(Qt::TabFocus);
  slider->setPageStep(1);
  return slider;
}

}  // namespace

// It keeps what does not move as an image, so that a frame only adds the data in flight.
class MemoryPanel::Picture : public QWidget {
 public:
  explicit Picture(const MemoryPanel& page) : page_(page) {
    setObjectName("memoryPicture");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  }

  void redraw() {
    stale_ = true;
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(stale_, false) || still_.size() != pixels) drawStill(pixels);
    QPainter painter(this);
    painter.drawPixmap(0, 0, still_);
    paintFlights(painter, flights_, page_.player_.progress());
  }

 private:
  void drawStill(QSize pixels) {
    const Scene& scene = page_.context().scene();
    const Theme& theme = page_.context().theme();
    if (still_.size() != pixels) still_ = QPixmap(pixels);
    still_.setDevicePixelRatio(devicePixelRatioF());
    still_.fill(theme.panel);
    flights_.clear();
    QPainter painter(&still_);
    // With no clip, Qt hands each thin line to its thread pool, which takes several times as long.
    painter.setClipRect(rect());
    if (page_.view() == MemoryView::Warp) {
      const BankChoice choice = page_.choice();
      paintBankPanels(painter, rect(), bankPanels(scene, choice.group.value_or(0)), choice.repeat,
                      theme);
    } else if (page_.view() == MemoryView::Traffic) {
      if (scene.measured() != nullptr)
        paintTraffic(painter, rect(), evidenceOf(*scene.store, *scene.measured()), theme);
    } else if (const BlockPicture* block = page_.player_.picture()) {
      flights_ = block->paint(painter, rect(), page_.player_.moment(), theme);
    }
  }

  const MemoryPanel& page_;
  QPixmap still_;
  bool stale_ = true;
  std::vector<Flight> flights_;
};

MemoryPanel::MemoryPanel(ViewContext& context)
    : Panel(context),
      views_(new Segments("memoryViews", {say("Block"), say("Warp"), say("Traffic")})),
      back_(makeButton("stepBack", "‹", this, [this] { step(-1); })),
      play_(makeButton("play", {}, this, [this] { togglePlaying(); })),
      forward_(makeButton("stepForward", "›", this, [this] { step(1); })),
      position_(makeSlider("walkStep", say("The block's step"))),
      repeat_(makeSlider("repeat", say("Which repeat of the access"))),
      showLine_(makeButton("showLine", say("Show in the source"), this,
                           [this] {
                             const auto group = choice().group;
                             if (!group) return;
                             const int line =
                                 selectedTrace(this->context().scene())->groups.at(*group).line;
                             session().showPanel("source");
                             emit session().editor().lineRequested(line);
                           })),
      picture_(new Picture(*this)) {
  missing_->setObjectName("traceMissing");
  missing_->setAlignment(Qt::AlignCenter);
  missing_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  code_->setObjectName("accessLine");
  back_->setAccessibleName(say("One step back"));
  forward_->setAccessibleName(say("One step forward"));
  for (QPushButton* button : {back_, play_, forward_}) setRole(button, "segment");
  QBoxLayout* controls =
      makeRow({views_, back_, play_, forward_, position_, access_, repeatText_, repeat_, spacer_});
  for (QWidget* wide : std::initializer_list<QWidget*>{position_, access_, spacer_})
    controls->setStretchFactor(wide, 3);
  controls->setStretchFactor(repeat_, 1);
  QBoxLayout* line = makeRow({code_, showLine_});
  line->setStretch(0, 1);
  codeRow_ = wrap(line);
  QBoxLayout* column = makeColumn({wrap(controls), codeRow_, picture_, totals_, missing_}, 8, 5);
  column->setStretchFactor(picture_, 1);
  // The page takes whatever room it gets, and drops what does not fit.
  column->setSizeConstraint(QLayout::SetNoConstraint);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setLayout(column);
  connectControls();
}

void MemoryPanel::connectControls() {
  connect(views_, &Segments::picked, this,
          [this](int index) { setView(static_cast<MemoryView>(index)); });
  connect(access_, &QComboBox::activated, this, [this] {
    preferredAccess_ = access_->currentData().toString();
    showAccess();
  });
  connect(repeat_, &QSlider::valueChanged, this, &MemoryPanel::showAccess);
  connect(position_, &QSlider::valueChanged, &player_, &WalkPlayer::goTo);
  connect(&player_, &WalkPlayer::changed, this, &MemoryPanel::showMoment);
  connect(&player_, &WalkPlayer::moved, picture_, qOverload<>(&QWidget::update));
}

void MemoryPanel::setView(MemoryView view) {
  ViewOptions options = context().scene().options;
  options.memory = view;
  session().setOptions(options);
}

void MemoryPanel::nextView() {
  setView(view() == MemoryView::Traffic ? MemoryView::Block
                                        : static_cast<MemoryView>(static_cast<int>(view()) + 1));
}

void MemoryPanel::togglePlaying() {
  if (view() == MemoryView::Block) player_.setPlaying(!player_.isPlaying());
}

void MemoryPanel::step(int by) {
  if (view() == MemoryView::Block) return player_.goTo(player_.moment().step + by);
  const int count = access_->count();
  if (view() != MemoryView::Warp || count == 0) return;
  access_->setCurrentIndex(((access_->currentIndex() + by) % count + count) % count);
  emit access_->activated(access_->currentIndex());
}

void MemoryPanel::hideEvent(QHideEvent* event) {
  Panel::hideEvent(event);
  session().background().setWantsTwin(wantsTwin_ = false);
  player_.setInSight(false);
  wasInSight_ = false;
}

void MemoryPanel::resizeEvent(QResizeEvent* event) {
  Panel::resizeEvent(event);
  showControls();
}

BankChoice MemoryPanel::choice() const {
  const Trace* trace = selectedTrace(context().scene());
  if (trace == nullptr || trace->result != listedResult_ || access_->currentIndex() < 0 ||
      access_->currentIndex() >= std::ssize(trace->groups))
    return {};
  BankChoice chosen{access_->currentIndex(), static_cast<std::size_t>(repeat_->value())};
  if (!player_.isPlaying()) chosen.step = player_.moment().step;
  return chosen;
}

QString MemoryPanel::whyEmpty() const {
  const Scene& scene = context().scene();
  if (view() == MemoryView::Traffic && scene.measured() != nullptr)
    return scene.measured()->measurement.value().onGpu()
               ? QString()
               : say("This picture needs a result from a GPU.");
  const Trace* trace = selectedTrace(scene);
  if (trace == nullptr) return whyMissing(Task::Trace);
  const Message why = view() == MemoryView::Block ? whyNoWalk(*trace) : whyNoAccesses(*trace);
  return why.empty() ? QString() : words(why);
}

void MemoryPanel::refresh() {
  if (const bool wanted = view() == MemoryView::Warp; std::exchange(wantsTwin_, wanted) != wanted)
    session().background().setWantsTwin(wanted);
  const Trace* trace = selectedTrace(context().scene());
  views_->setCurrent(static_cast<int>(view()));
  showText(missing_, whyEmpty());
  player_.setWalk(trace != nullptr && trace->walk && whyNoWalk(*trace).empty() ? &*trace->walk
                                                                               : nullptr);
  const bool inSight = isVisible() && view() == MemoryView::Block;
  if (!std::exchange(wasInSight_, inSight) && inSight) {
    player_.goTo(0);
    player_.setPlaying(true);
  }
  player_.setInSight(inSight);
  if (trace != nullptr) listAccesses(*trace);
  showAccess();
  showMoment();
  showControls();
}

void MemoryPanel::listAccesses(const Trace& trace) {
  const Scene& scene = context().scene();
  if (std::exchange(listedArray_, scene.options.array) != listedArray_) preferredAccess_.clear();
  if (std::exchange(listedResult_, trace.result) != trace.result) {
    access_->clear();
    for (const auto& group : trace.groups) {
      const std::string tile = group.space == Space::Shared ? tileOf(trace, group).name : "";
      const QString title = accessTitle(group) + (tile.empty() ? "" : " · " + qs(tile));
      access_->addItem(title + " · " + say("%1 bytes per lane", group.width), title);
    }
  }
  if (access_->currentData() != preferredAccess_ || preferredAccess_.isEmpty()) {
    const int preferred = access_->findData(preferredAccess_);
    access_->setCurrentIndex(preferred >= 0 ? preferred : static_cast<int>(firstShownGroup(scene)));
  }
  totals_->setText(
      say("The grid's totals are derived from a sample of its blocks (%1).", trace.blocksTraced) +
      (trace.partial ? ' ' + say("The blocks were long, so only their start was traced.")
                     : QString()));
}

void MemoryPanel::showAccess() {
  const auto index = choice().group;
  if (!index) return;
  const Scene& scene = context().scene();
  const AccessGroup& group = selectedTrace(scene)->groups.at(*index);
  repeat_->setMaximum(static_cast<int>(group.repeats.size()) - 1);

  repeatText_->setText(
      say("Repeat %1 of the first %2", repeat_->value() + 1, group.repeats.size()));
  code_->setText(sourceLine(*scene.measured(), group.line));
  showLine_->setEnabled(!code_->text().isEmpty());
  showControls();
  picture_->redraw();
}

void MemoryPanel::showMoment() {
  const QSignalBlocker quiet(position_);
  if (const BlockPicture* block = player_.picture())
    position_->setMaximum(block->walk().steps() - 1);
  position_->setValue(player_.moment().step);
  play_->setText(player_.isPlaying() ? say("Pause") : say("Play"));
  picture_->redraw();
}

void MemoryPanel::showControls() {
  const bool drawn = missing_->text().isEmpty();
  const bool block = drawn && view() == MemoryView::Block;
  const bool warp = drawn && view() == MemoryView::Warp;
  const double em = context().theme().em();
  const bool roomy = height() >= 32 * em && width() >= 50 * em;
  picture_->setVisible(drawn);
  for (QWidget* control : std::initializer_list<QWidget*>{back_, play_, forward_, position_})
    control->setVisible(block);
  access_->setVisible(warp);
  for (QWidget* extra : std::initializer_list<QWidget*>{codeRow_, totals_})
    extra->setVisible(warp && roomy);
  for (QWidget* extra : std::initializer_list<QWidget*>{repeatText_, repeat_})
    extra->setVisible(warp && roomy && width() >= 66 * em && repeat_->maximum() > 0);
  spacer_->setVisible(!block && !warp);
  play_->setMinimumWidth(qRound(4.6 * em));
}

}  // namespace roofline::ui
