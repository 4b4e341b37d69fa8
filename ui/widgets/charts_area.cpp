#include "ui/widgets/charts_area.h"

#include <QCheckBox>

#include "app/lessons/lesson.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui {

ChartsArea::ChartsArea(ViewContext& context)
    : context_(context),
      mode_(new Segments("barMode",
                         {say("Time"), say("Throughput"), say("End to end"), say("Sweep")})),
      pinned_(new QCheckBox(say("Pinned"))) {
  bars_->setObjectName("barsChart");
  roofline_->setObjectName("rooflineChart");
  pinned_->setObjectName("pinned");
  traffic_->addItems({say("Minimum bytes"), say("Requested bytes")});
  overlay_->addItem(say("Overlay a card…"));
  for (const auto& card : referenceCards()) overlay_->addItem(cardTitle(card), qs(card.id));

  switchRows_ = {wrap(makeRow({mode_, nullptr, pinned_}, 5)),
                 wrap(makeRow({traffic_, nullptr, overlay_}, 5))};
  QBoxLayout* row = makeRow({});
  for (const auto& [switches, chart] :
       {std::pair(switchRows_[0], bars_), std::pair(switchRows_[1], roofline_)}) {
    QFrame* panel = makePanel();
    panel->setLayout(makeColumn({switches, chart}, 3, 0));
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    row->addWidget(panel, chart == bars_ ? 9 : 11);
    connect(chart, &ChartView::picked, &context.session(), &session::Session::pick);
  }
  setLayout(row);

  connect(mode_, &Segments::picked, this,
          [this](int index) { applySwitches(static_cast<BarMode>(index)); });
  connect(pinned_, &QCheckBox::clicked, this, [this] { applySwitches(); });
  for (QComboBox* box : {traffic_, overlay_})
    connect(box, &QComboBox::activated, this, [this] { applySwitches(); });
  connect(&context, &ViewContext::changed, this, &ChartsArea::refresh);
}

void ChartsArea::applySwitches(std::optional<BarMode> mode) {
  ViewOptions options = context_.session().view().options;
  options.bars = mode.value_or(options.bars);
  options.pinnedCopies = pinned_->isChecked();
  options.traffic = static_cast<Traffic>(traffic_->currentIndex());
  options.overlay.reset();
  if (overlay_->currentIndex() > 0)
    options.overlay = referenceCards().at(overlay_->currentIndex() - 1);
  context_.session().setOptions(options);
}

void ChartsArea::setPresenting(bool presenting) {
  for (QWidget* switches : switchRows_) switches->setVisible(!presenting);
  roofline_->setGliding(presenting);
}

void ChartsArea::setBarsVisible(bool visible) {
  bars_->parentWidget()->setVisible(visible);
}

void ChartsArea::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refresh();
}

void ChartsArea::refresh() {
  if (!isVisible()) return;
  const Scene& scene = context_.scene();
  mode_->setCurrent(static_cast<int>(scene.options.bars));
  pinned_->setVisible(scene.options.bars == BarMode::EndToEnd && scene.program == nullptr);
  pinned_->setChecked(scene.options.pinnedCopies);
  traffic_->setCurrentIndex(static_cast<int>(scene.options.traffic));
  overlay_->setCurrentIndex(
      scene.options.overlay ? overlay_->findData(qs(scene.options.overlay->id)) : 0);
  bars_->display(barsFigure(scene), context_.theme());
  Figure roofline = rooflineFigure(scene);
  roofline.title.clear();  // Its axes say what it is, and it needs the height.
  roofline_->display(std::move(roofline), context_.theme());
}

}  // namespace roofline::ui
