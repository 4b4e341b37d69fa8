#include "ui/widgets/charts_area.h"

#include <QCheckBox>

#include "app/lessons/lesson.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui {

QStringList barModeTitles() {
  return {say("Time"), say("Throughput"), say("End to end"), say("Sweep")};
}

QStringList rooflineViewTitles() {
  return {say("Classic Roofline"), say("By memory level"), say("Requested bytes")};
}

ChartsArea::ChartsArea(ViewContext& context)
    : context_(context),
      mode_(new Segments("barMode", barModeTitles())),
      pinned_(new QCheckBox(say("Pinned"))),
      allProblems_(new QCheckBox(say("All results"))) {
  bars_->setObjectName("barsChart");
  roofline_->setObjectName("rooflineChart");
  pinned_->setObjectName("pinned");
  allProblems_->setObjectName("allProblems");
  allProblems_->setToolTip(
      say("Draws the results of other sizes, data types and experiments too."));
  traffic_->addItems(rooflineViewTitles());
  overlay_->addItem(say("Overlay…"));
  for (const auto& card : referenceCards()) overlay_->addItem(cardTitle(card), qs(card.id));

  switchRows_ = {wrap(makeRow({mode_, nullptr}, 5)),
                 wrap(makeRow({traffic_, nullptr, allProblems_, overlay_}, 5, 6))};
  QBoxLayout* row = makeRow({});
  for (const auto& [switches, chart] :
       {std::pair(switchRows_[0], bars_), std::pair(switchRows_[1], roofline_)}) {
    QFrame* panel = makePanel();
    panel->setLayout(makeColumn({switches, chart}, 3, 0));
    if (chart == bars_) panel->layout()->addWidget(pinned_);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    row->addWidget(panel, chart == bars_ ? 43 : 57);
    connect(chart, &ChartView::picked, &context.session(), &session::Session::pick);
  }
  setLayout(row);

  connect(mode_, &Segments::picked, this,
          [this](int index) { applySwitches(static_cast<BarMode>(index)); });
  for (QCheckBox* box : {pinned_, allProblems_})
    connect(box, &QCheckBox::clicked, this, [this] { applySwitches(); });
  for (QComboBox* box : {traffic_, overlay_})
    connect(box, &QComboBox::activated, this, [this] { applySwitches(); });
  connect(&context, &ViewContext::changed, this, &ChartsArea::refresh);
}

void ChartsArea::applySwitches(std::optional<BarMode> mode) {
  ViewOptions options = context_.session().view().options;
  options.bars = mode.value_or(options.bars);
  options.pinnedCopies = pinned_->isChecked();
  options.allProblems = allProblems_->isChecked();
  options.setRoofline(static_cast<session::RooflineView>(traffic_->currentIndex()));
  options.overlay.reset();
  if (overlay_->currentIndex() > 0)
    options.overlay = referenceCards().at(overlay_->currentIndex() - 1);
  context_.session().setOptions(options);
}

void ChartsArea::setPresenting(bool presenting) {
  for (QWidget* switches : switchRows_) switches->setVisible(!presenting);
}

void ChartsArea::setBarsVisible(bool visible) {
  roomForBars_ = visible;
  arrange();
}

// A slide has room for one chart with long labels, or for two with short ones.
void ChartsArea::arrange() {
  const ViewOptions& options = context_.scene().options;
  const bool projected = context_.theme().projected;
  bars_->parentWidget()->setVisible(roomForBars_ && !(projected && options.rooflineAlone &&
                                                      context_.scene().concealed.size() < 2));
  for (QWidget* extra : std::initializer_list<QWidget*>{allProblems_, overlay_})
    extra->setVisible(roomForBars_);
  const auto* bars = std::get_if<Bars>(&bars_->figure().content);
  const bool barsAlone =
      options.bars == BarMode::EndToEnd ||
      (context_.session().lesson().place() && bars != nullptr && bars->bars.size() > 4);
  roofline_->parentWidget()->setVisible(!projected || !barsAlone || options.rooflineAlone ||
                                        options.byLevel);
  static_cast<QBoxLayout*>(layout())->setStretch(1, projected ? 72 : 57);
}

void ChartsArea::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refresh();
}

void ChartsArea::refresh() {
  if (!isVisible()) return;
  const Scene& scene = context_.scene();
  mode_->setCurrent(static_cast<int>(scene.options.bars));
  pinned_->setVisible(!context_.theme().projected && scene.options.bars == BarMode::EndToEnd &&
                      scene.program == nullptr);
  pinned_->setChecked(scene.options.pinnedCopies);
  traffic_->setCurrentIndex(static_cast<int>(scene.options.roofline()));
  allProblems_->setChecked(scene.options.allProblems);
  overlay_->setCurrentIndex(
      scene.options.overlay ? overlay_->findData(qs(scene.options.overlay->id)) : 0);
  bars_->display(barsFigure(scene), context_.theme());
  arrange();
  Figure roofline = rooflineFigure(scene);
  roofline.title.clear();  // Its axes say what it is, and it needs the height.
  roofline_->display(std::move(roofline), context_.theme());
}

}  // namespace roofline::ui
