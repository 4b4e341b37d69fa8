#include "app/desktop/lab_view.h"

#include <QAbstractScrollArea>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "ui/models/words.h"
#include "ui/widgets/card_box.h"
#include "ui/widgets/lesson_bar.h"
#include "ui/widgets/readout.h"

namespace roofline::desktop {

using namespace ui;

LabView::LabView(ViewContext& context)
    : context_(context),
      header_(wrap(makeRow(
          {makeLabel("brand", "Roofline Lab", false), makeCardBox(context), nullptr}, 0, 6))),
      controls_(new Controls(context)),
      programControls_(new ProgramControls(context)),
      charts_(new ChartsArea(context)),
      stack_(new QStackedWidget),
      splitter_(new QSplitter),
      tabs_(new QTabBar) {
  for (const PanelSpec& spec : panelSpecs()) {
    stack_->addWidget(panels_.emplace_back(spec.make(context)));
    tabs_->addTab(words(spec.title));
  }
  splitter_->setObjectName("splitter");
  stack_->setProperty("role", "panel");
  stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  charts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  tabs_->setObjectName("tabs");
  tabs_->setShape(QTabBar::RoundedSouth);
  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);
  splitter_->addWidget(charts_);
  splitter_->addWidget(stack_);
  splitter_->setHandleWidth(8);
  splitter_->setChildrenCollapsible(false);

  QBoxLayout* lower = makeColumn({splitter_, tabs_}, 0, 0);
  lower->setStretch(0, 1);
  QBoxLayout* main =
      makeColumn({new LessonBar(context, this), new Readout(context), wrap(lower)}, 0, 6);
  main->setStretch(2, 1);
  QBoxLayout* side = makeRow({controls_, programControls_, presenterButtons_}, 0, 6);
  side->setStretch(0, 1);
  side->setAlignment(presenterButtons_, Qt::AlignRight);
  body_ = makeRow({wrap(side), wrap(main)}, 0, 6);
  body_->setStretch(1, 1);
  QBoxLayout* whole = makeColumn({header_, notices_, wrap(body_)}, 8);
  whole->setStretch(2, 1);
  setLayout(whole);

  connect(tabs_, &QTabBar::currentChanged, this,
          [this](int index) { context_.session().showPanel(panelSpecs().at(index).name); });
  connect(&context.session(), &session::Session::panelChanged, this, &LabView::showPanel);
  connect(splitter_, &QSplitter::splitterMoved, this, [this] {
    const QList<int> sizes = splitter_->sizes();
    context_.setDraggedSize(splitName_, static_cast<double>(sizes[0]) / (sizes[0] + sizes[1]));
  });
  for (const auto& [key, direction] : {std::pair(Qt::Key_Up, -1), std::pair(Qt::Key_Down, 1)}) {
    scrollKeys_.push_back(
        new QShortcut(key, this, [this, direction = direction] { scrollPanel(direction); }));
  }
  connect(&context, &ViewContext::changed, this, &LabView::showControls);
  connect(&context, &ViewContext::themeChanged, this, &LabView::arrange);
  connect(&context.session(), &session::Session::setUpChanged, this, &LabView::showSetUp);
  showSetUp();
  showPanel();
}

QMenu* LabView::addMenu(const char* name, const QString& title) {
  QPushButton* button = makeButton(name, title, this, {});
  button->setProperty("role", "flat");
  button->setMenu(new QMenu(button));
  button->menu()->setTitle(title);
  header_->layout()->addWidget(button);
  return menus_.emplace_back(button->menu());
}

void LabView::addButton(QAction* action, bool forProjector) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  (forProjector ? presenterButtons_ : header_)->layout()->addWidget(button);
}

void LabView::showSetUp() {
  session::Session& session = context_.session();
  switch (session.setUp()) {
    case session::SetUp::None:
      return notices_->offer({}, {});
    case session::SetUp::Offered:
      return notices_->offer(say("Set up"), [&session] { session.startSetUp(); });
    case session::SetUp::Running:
      return notices_->offer(say("Cancel the set-up"), [&session] { session.cancelSetUp(); });
  }
}

void LabView::showPanel() {
  const auto& specs = panelSpecs();
  const int index = static_cast<int>(
      std::ranges::find(specs, context_.session().panel(), &PanelSpec::name) - specs.begin());
  const QSignalBlocker notAChoice(tabs_);
  tabs_->setCurrentIndex(index);
  stack_->setCurrentIndex(index);
  arrange();
}

void LabView::setPresenting(bool presenting) {
  presenting_ = presenting;
  for (QShortcut* key : scrollKeys_) key->setEnabled(presenting);
  header_->setVisible(!presenting);
  tabs_->setVisible(!presenting);
  presenterButtons_->setVisible(presenting);
  controls_->setCompact(presenting);
  charts_->setPresenting(presenting);
  body_->setDirection(presenting ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
  arrange();
}

void LabView::scrollPanel(int direction) {
  for (const auto* area : splitter_->findChildren<QAbstractScrollArea*>()) {
    QScrollBar* bar = area->verticalScrollBar();
    if (bar->isVisible()) bar->setValue(bar->value() + direction * bar->pageStep() / 2);
  }
}

void LabView::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  arrange();
}

void LabView::showControls() {
  const bool ofProgram = context_.session().showsProgram();
  // On a slide, the settings of one of several runs would hint at the answer.
  controls_->setVisible(!ofProgram && !(presenting_ && context_.scene().concealed.size() > 1));
  programControls_->setVisible(ofProgram && !presenting_);
}

void LabView::arrange() {
  const int em = context_.theme().fontPixels;
  const Placement placement = panelSpecs().at(stack_->currentIndex()).placement;
  const bool tall = !presenting_ && height() >= 66 * em;
  const bool under = placement == Placement::UnderCharts;
  const bool beside = placement == Placement::BesideRoofline && !tall && !presenting_;
  controls_->setMinimumWidth(presenting_ ? 0 : 18 * em);
  controls_->setMaximumWidth(presenting_ ? QWIDGETSIZE_MAX : 18 * em);
  programControls_->setFixedWidth(18 * em);
  showControls();
  charts_->setVisible(under || tall || beside);
  charts_->setBarsVisible(!beside);
  stack_->setVisible(!under || !presenting_);
  splitter_->setOrientation(beside ? Qt::Horizontal : Qt::Vertical);

  splitName_ =
      under ? "charts over results" : (beside ? "charts beside a panel" : "charts over a panel");
  const double usual = under ? 0.74 : (beside ? 0.38 : 0.43);
  const double fraction = std::min(context_.draggedSize(splitName_).value_or(usual), 0.99);
  splitter_->setSizes({qRound(fraction * 10'000), qRound((1 - fraction) * 10'000)});
}

}  // namespace roofline::desktop
