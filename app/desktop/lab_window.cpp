#include "app/desktop/lab_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <algorithm>

#include "ui/export/report_pack.h"
#include "ui/export/write_file.h"
#include "ui/model/labels.h"
#include "ui/model/lesson_text.h"

namespace roofline::desktop {

using ui::qs;
using ui::say;

namespace {

constexpr const char* allCards = "*";

}  // namespace

LabWindow::LabWindow(const Options& options)
    : options_(options),
      preferences_(options.dataFolder),
      history_(workspace_, options.dataFolder),
      drafts_(options.dataFolder + "/kernels"),
      dispatcher_(workspace_, options.patience) {
  setWindowTitle("Roofline Lab");
  setWindowIcon(QIcon(":/icons/roofline-lab.png"));
  resize(1280, 720);
  const QString language = preferences_.value("language").toString();
  ui::setLanguage(language.isEmpty()
                      ? ui::systemLanguage()
                      : (language == "zh" ? ui::Language::Chinese : ui::Language::English));
  applyTheme();
  buildView();
  connect(&history_, &History::notice, this, &LabWindow::notify);
  connect(&drafts_, &Drafts::notice, this, &LabWindow::notify);
  connect(&workspace_, &ui::Workspace::changed, this, &LabWindow::followSelection);
  connect(&dispatcher_, &Dispatcher::activityChanged, this, &LabWindow::followSelection,
          Qt::QueuedConnection);
  connect(&dispatcher_, &Dispatcher::notice, this, &LabWindow::notify);

  if (const std::string card = history_.restore(); !card.empty()) workspace_.showCard(card);
  for (const auto& file : options.files) openResults(file);
  const std::string opened = options.files.isEmpty() ? "" : workspace_.cardId();
  useLocalEngine();
  if (!opened.empty()) {
    dispatcher_.holdCard();
    workspace_.showCard(opened);
  }
  listCards();
}

// The view goes first, because it refers to the members.
LabWindow::~LabWindow() {
  delete takeCentralWidget();
}

void LabWindow::buildView() {
  ui::LabView* old = std::exchange(view_, new ui::LabView(workspace_));
  ui::ControlsPanel& controls = view_->controls();
  if (old != nullptr) controls.setSettings(old->controls().settings());
  editing_ = new Editing(dispatcher_, *view_, drafts_);
  addCommands(*this);

  connect(&controls, &ui::ControlsPanel::runRequested, this, &LabWindow::runSettings);
  connect(&controls, &ui::ControlsPanel::sweepRequested, this, &LabWindow::sweep);
  connect(&controls, &ui::ControlsPanel::stopRequested, &dispatcher_, &Dispatcher::stop);
  connect(editing_, &Editing::runRequested, &controls, &ui::ControlsPanel::run);
  connect(editing_, &Editing::notice, this, &LabWindow::notify);
  connect(view_, &ui::LabView::picked, this, &LabWindow::pick);
  connect(view_, &ui::LabView::pageChanged, this,
          [this] { dispatcher_.setShowingBanks(view_->page() == ui::PageId::Banks); });
  connect(&view_->lesson(), &ui::LessonPanel::stepStarted, this, &LabWindow::startStep);
  connect(&view_->lesson(), &ui::LessonPanel::forwardRequested, this, [this] { advance(1); });
  connect(&view_->lesson(), &ui::LessonPanel::closed, this,
          [this] { workspace_.setSpotlight({}); });
  connect(&view_->cardBox(), &QComboBox::activated, this,
          [this] { chooseCard(view_->cardBox().currentData().toString()); });
  connect(&dispatcher_, &Dispatcher::cardsChanged, view_, [this] { listCards(); });
  connect(&dispatcher_, &Dispatcher::activityChanged, view_, [this] {
    view_->controls().setActivity(dispatcher_.activity());
    view_->lesson().setBusy(dispatcher_.activity().busy);
  });
  connect(&dispatcher_, &Dispatcher::runStarted, view_, [this](const Settings& settings) {
    if (settings == view_->controls().settings()) return;
    view_->controls().setSettings(settings);
    editing_->sourceFor(settings);
  });

  if (old != nullptr) {
    for (const Message& problem : old->notices().problems()) notify({problem, true});
    view_->lesson().setPlace(old->lesson().place());
    view_->showPage(old->page());
    if (old->source().editing())
      view_->source().showEditor(old->source().kernel(), old->source().text(),
                                 old->source().file());
  }
  setCentralWidget(view_);
  view_->setPresenting(presenting_);
}

void LabWindow::notify(const ui::Notice& notice) {
  view_->notices().display(notice);
}

bool LabWindow::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Refusal& refusal) {
    notify({refusal.message(), true});
    return false;
  }
}

void LabWindow::remember(const QString& key, const QVariant& value) {
  attempt([&] { preferences_.setValue(key, value); });
}

void LabWindow::listCards() {
  QComboBox& box = view_->cardBox();
  box.clear();
  std::map<std::string, Device> devices{
      {dispatcher_.recordedDevice().id, dispatcher_.recordedDevice()}};
  for (const auto& [id, card] : workspace_.store().cards()) devices[id] = card.device;
  for (const auto& [id, device] : devices) {
    const QString live =
        dispatcher_.host().isEmpty() ? say("live") : say("live on %1", dispatcher_.host().left(30));
    QString title =
        qs(device.name).left(48) + " · " +
        (dispatcher_.isLive(id)
             ? live
             : (device.recorded || !device.owner.empty() ? ui::originTitle(device) : say("saved")));
    if (box.findText(title) >= 0) title += " · " + qs(id).left(4);
    box.insertItem(dispatcher_.isLive(id) ? 0 : box.count(), title, qs(id));
  }
  if (workspace_.store().cards().size() > 1) box.addItem(say("Compare all cards"), allCards);
  box.setCurrentIndex(
      box.findData(workspace_.options().allCards ? allCards : qs(workspace_.cardId())));
  if (const Card* card = workspace_.scene().card) view_->controls().setDevice(card->device);
  followSelection();
}

// The selection also moves with no click on a result: after Stop, a removal or a change of card.
// At rest, the controls and the source are always those of the result shown.
void LabWindow::followSelection() {
  const Result* selected = workspace_.scene().selected;
  if (selected == nullptr || dispatcher_.activity().busy || workspace_.concealed() ||
      !workspace_.absence().empty())
    return;
  // Only on a difference, since a size may be half typed.
  if (selected->settings != view_->controls().settings())
    view_->controls().setSettings(selected->settings);
  if (!view_->source().editing() || view_->source().kernel() != selected->settings.kernel)
    editing_->follow(*selected);
}

void LabWindow::chooseCard(const QString& id) {
  ui::ViewOptions options = workspace_.options();
  options.allCards = id == allCards;
  workspace_.setOptions(options);
  if (!options.allCards) dispatcher_.showCard(id.toStdString());
}

void LabWindow::openResults(const QString& path) {
  attempt([&] {
    const auto file = QFileInfo(path).filesystemFilePath();
    const FileContents contents = readResults(file);
    const std::string card = workspace_.open(file, contents.records);
    notify({damageIn(contents), true});
    if (card.empty()) return;
    if (card != workspace_.cardId() && !workspace_.options().allCards &&
        !workspace_.scene().results.empty()) {
      notify({phrase(
          "%1 is from another card, which is shown now. The GPU list has the results that you "
          "were looking at, and “Compare all cards”.",
          QFileInfo(path).fileName())});
    }
    dispatcher_.showCard(card);
  });
}

void LabWindow::saveResults(const QString& path) {
  attempt([&] {
    // A new file in its place would get none of the results that arrive later.
    if (history_.holds(QFileInfo(path))) {
      throw Refusal(phrase("Results are added to %1 as they arrive. Choose another file.", path));
    }
    ui::writeFile(path, QByteArray::fromStdString(encodeAll(workspace_.store().records())));
    notify({.message = phrase("Saved %1.", path), .brief = true});
  });
}

void LabWindow::saveReportPack(const QString& folder) {
  attempt([&] {
    ui::writeReportPack(folder, workspace_.scene(), [this](const Result& result) {
      return result.owner.empty() || dispatcher_.trusts(result.source.value());
    });
    notify({.message = phrase("Saved %1.", folder), .brief = true});
  });
}

void LabWindow::pick(const std::string& resultId) {
  const Result* result = workspace_.store().find(resultId);
  if (result == nullptr) return;
  if (dispatcher_.activity().busy) dispatcher_.stop();
  workspace_.select(resultId);
  view_->controls().setSettings(result->settings);
  editing_->follow(*result);
}

void LabWindow::run(const std::vector<Settings>& runs, const std::optional<std::string>& source) {
  if (predicting_) workspace_.setConcealed(true);
  dispatcher_.run(runs, source);
}

void LabWindow::runSettings(const Settings& settings) {
  if (!attempt([&] { editing_->prepareToRun(settings); })) return;
  // A sweep's chart would not show a run that lies outside it.
  const auto& sweep = workspace_.scene().sweep;
  if (workspace_.options().bars == ui::BarMode::Sweep &&
      (!sweep || std::ranges::count(sweep->runs, settings) == 0)) {
    ui::ViewOptions options = workspace_.options();
    options.bars = ui::BarMode::Time;
    workspace_.setOptions(options);
  }
  run({settings}, editing_->sourceFor(settings));
  editing_->rebuild();
}

void LabWindow::sweep(const Settings& settings, const std::string& control) {
  if (control != "kernel" && !attempt([&] { editing_->prepareToRun(settings); })) return;
  ui::Sweep plan = ui::sweepOf(settings, control);
  if (control != "kernel") plan.source = editing_->sourceFor(settings);
  if (control == "kernel" && workspace_.scene().card != nullptr)
    ui::dropUnavailable(plan, workspace_.scene().card->device);
  ui::ViewOptions options = workspace_.options();
  options.bars = ui::BarMode::Sweep;
  workspace_.setOptions(options);
  run(plan.runs, plan.source);
  workspace_.setSweep(plan);
}

void LabWindow::startStep(const LessonStep& step) {
  workspace_.setConcealed(false);
  workspace_.setOptions(ui::viewOptionsFor(step));
  view_->showPage(fromName<ui::PageId>(step.page).value());
  std::vector<Settings> runs;
  runs.reserve(step.runs.size());
  for (const auto& each : step.runs) runs.push_back(each.settings);
  workspace_.setSpotlight(runs);
  if (!runs.empty()) view_->source().showStep(runs.back().kernel);
  run(runs, {});
}

void LabWindow::advance(int steps) {
  if (steps > 0 && workspace_.concealed()) return workspace_.setConcealed(false);
  if (view_->lesson().place()) return view_->lesson().move(steps);
  view_->controls().advanceKernel(steps);
}

void LabWindow::setPredicting(bool predicting) {
  predicting_ = predicting;
  if (!predicting) workspace_.setConcealed(false);
}

void LabWindow::setLanguage(ui::Language language) {
  remember("language", language == ui::Language::Chinese ? "zh" : "en");
  ui::setLanguage(language);
  ui::LabView* old = view_;
  takeCentralWidget();
  buildView();
  dispatcher_.disconnect(old);
  old->deleteLater();
  listCards();
}

void LabWindow::setDark(bool dark) {
  remember("dark", dark);
  applyTheme();
}

void LabWindow::setPresenting(bool presenting) {
  presenting_ = presenting;
  if (presenting) notify({});
  view_->setPresenting(presenting);
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
  applyTheme();
}

void LabWindow::closeEvent(QCloseEvent* event) {
  const bool resultsSaved = history_.flush();
  if ((drafts_.flush() && resultsSaved) || !closeAnyway_.hasExpired()) return;
  event->ignore();
  closeAnyway_.setRemainingTime(std::chrono::minutes(1));
  notify(
      {phrase("Some results or edits are not saved, since %1 cannot be written. Make room there, "
              "or keep them elsewhere. Closing again loses them.",
              options_.dataFolder),
       true});
}

void LabWindow::resizeEvent(QResizeEvent* event) {
  QMainWindow::resizeEvent(event);
  applyTheme();
}

// Type grows with the screen, so that a projector shows the same picture at any resolution.
void LabWindow::applyTheme() {
  const int fontPixels = presenting_ ? std::max(14, std::min(height() / 38, width() / 67))
                                     : std::clamp(std::min(height() / 70, width() / 120), 13, 16);
  const auto theme = ui::Theme::make(preferences_.value("dark").toBool(), fontPixels);
  if (!styleSheet().isEmpty() && theme.dark == workspace_.theme().dark &&
      fontPixels == workspace_.theme().fontPixels)
    return;
  QApplication::setPalette(theme.palette());
  setStyleSheet(theme.styleSheet());
  workspace_.setTheme(theme);
}

}  // namespace roofline::desktop
