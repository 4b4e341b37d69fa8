#include "ui/lab_view.h"

#include <QMenu>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "ui/pages/device_page.h"
#include "ui/pages/why_page.h"
#include "ui/widgets/readout.h"
#include "ui/words.h"

namespace roofline::ui {

LabView::LabView(Workspace& workspace)
    : workspace_(workspace),
      header_(wrap(makeRow({makeLabel("brand", "Roofline Lab", false), cardBox_, nullptr}, 0, 6))),
      readout_(new Readout(workspace)),
      lesson_(new LessonPanel(workspace)),
      charts_(new ChartsArea(workspace)),
      banks_(new BanksPage(workspace)),
      source_(new SourcePage(workspace)),
      pages_(new QStackedWidget),
      splitter_(new QSplitter),
      tabs_(new QTabBar) {
  cardBox_->setAccessibleName("GPU");
  auto* results = new ResultsPage(workspace);
  for (const auto& [page, title] : std::initializer_list<std::pair<QWidget*, QString>>{
           {results, say("Results")},
           {new WhyPage(workspace), say("Why")},
           {banks_, say("Banks")},
           {source_, say("Source")},
           {new DevicePage(workspace), say("Device")}}) {
    pages_->addWidget(page);
    tabs_->addTab(title);
  }
  pages_->setProperty("role", "panel");
  pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  charts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  tabs_->setObjectName("tabs");
  tabs_->setShape(QTabBar::RoundedSouth);
  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);
  splitter_->addWidget(charts_);
  splitter_->addWidget(pages_);
  splitter_->setHandleWidth(8);
  splitter_->setChildrenCollapsible(false);

  QBoxLayout* lower = makeColumn({splitter_, tabs_}, 0, 0);
  lower->setStretch(0, 1);
  QBoxLayout* main = makeColumn({lesson_, readout_, wrap(lower)});
  main->setStretch(2, 1);
  body_ = makeRow({controls_, wrap(main)});
  body_->setStretch(1, 1);
  QBoxLayout* whole = makeColumn({header_, notices_, wrap(body_)}, 8);
  whole->setStretch(2, 1);
  setLayout(whole);

  connect(results, &ResultsPage::picked, this, &LabView::picked);
  connect(charts_, &ChartsArea::picked, this, &LabView::picked);
  connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
    pages_->setCurrentIndex(index);
    arrange();
    emit pageChanged();
  });
  connect(banks_, &BanksPage::lineRequested, this, [this](int line) {
    showPage(PageId::Source);
    source_->showLine(line);
  });
  for (const auto& [key, direction] : {std::pair(Qt::Key_Up, -1), std::pair(Qt::Key_Down, 1)}) {
    scrollKeys_.push_back(
        new QShortcut(key, this, [this, direction = direction] { scrollPage(direction); }));
  }
  connect(&workspace, &Workspace::themeChanged, this, &LabView::arrange);
  arrange();
}

QMenu* LabView::addMenu(const char* name, const QString& title) {
  QPushButton* button = makeButton(name, title, this, {});
  button->setProperty("role", "flat");
  button->setMenu(new QMenu(button));
  header_->layout()->addWidget(button);
  return button->menu();
}

void LabView::addHeaderAction(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  header_->layout()->addWidget(button);
}

PageId LabView::page() const {
  return static_cast<PageId>(tabs_->currentIndex());
}

void LabView::showPage(PageId page) {
  tabs_->setCurrentIndex(static_cast<int>(page));
}

void LabView::setPresenting(bool presenting) {
  presenting_ = presenting;
  for (QShortcut* key : scrollKeys_) key->setEnabled(presenting);
  header_->setVisible(!presenting);
  tabs_->setVisible(!presenting);
  controls_->setCompact(presenting);
  charts_->setPresenting(presenting);
  body_->setDirection(presenting ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
  arrange();
}

void LabView::scrollPage(int direction) {
  for (const auto* area : splitter_->findChildren<QAbstractScrollArea*>()) {
    QScrollBar* bar = area->verticalScrollBar();
    if (bar->isVisible()) bar->setValue(bar->value() + direction * bar->pageStep() / 2);
  }
}

void LabView::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  arrange();
}

// The charts keep their place above a page when there is height for both. Otherwise the Roofline
// stands beside the source, and the other pages take the whole area.
void LabView::arrange() {
  const int em = workspace_.theme().fontPixels;
  const bool tall = !presenting_ && height() >= 66 * em;
  const bool table = page() == PageId::Results;
  const bool beside = page() == PageId::Source && !tall && !presenting_;
  controls_->setMinimumWidth(presenting_ ? 0 : 18 * em);
  controls_->setMaximumWidth(presenting_ ? QWIDGETSIZE_MAX : 18 * em);
  charts_->setVisible(table || tall || beside);
  charts_->setBarsVisible(!beside);
  pages_->setVisible(!table || !presenting_);
  splitter_->setOrientation(beside ? Qt::Horizontal : Qt::Vertical);
  splitter_->setSizes(table ? QList<int>{7000, 3000}
                            : (beside ? QList<int>{3500, 6500} : QList<int>{4300, 5700}));
}

}  // namespace roofline::ui
