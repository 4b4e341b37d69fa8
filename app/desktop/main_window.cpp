#include "app/desktop/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <algorithm>

#include "ui/export/report_pack.h"

namespace roofline::desktop {

MainWindow::MainWindow(const session::Session::Options& options)
    : dataFolder_(options.dataFolder), session_(options) {
  setWindowTitle("Roofline Lab");
  setWindowIcon(QIcon(":/icons/roofline-lab.png"));
  // The frame needs room too.
  resize(QSize(1280, 720).boundedTo(screen()->availableSize() - QSize(16, 48)));
  setAcceptDrops(true);
  const session::Preferences& preferences = session_.preferences();
  restoreGeometry(QByteArray::fromBase64(preferences.value("geometry").toByteArray()));
  const QString language = preferences.value("language").toString();
  ui::setLanguage(language.isEmpty()
                      ? ui::systemLanguage()
                      : (language == "zh" ? ui::Language::Chinese : ui::Language::English));
  applyTheme();
  buildView();
  connect(&session_, &session::Session::notice, this, &MainWindow::notify);
  session_.start();
}

// The view goes first, because it refers to the members.
MainWindow::~MainWindow() {
  delete takeCentralWidget();
}

void MainWindow::buildView() {
  const std::vector<Message> problems =
      view_ != nullptr ? view_->notices().problems() : std::vector<Message>();
  delete takeCentralWidget();
  view_ = new LabView(context_);
  installActions(*this);
  // A text box would take a dropped file as its name.
  for (QWidget* widget : view_->findChildren<QWidget*>()) widget->setAcceptDrops(false);
  for (const Message& problem : problems) notify({problem, true});
  setCentralWidget(view_);
  view_->setPresenting(presenting_);
  view_->show();
}

void MainWindow::notify(const ui::Notice& notice) {
  view_->notices().display(notice);
}

void MainWindow::remember(const QString& key, const QVariant& value) {
  session_.attempt([&] { session_.preferences().setValue(key, value); });
}

void MainWindow::saveReportPack(const QString& folder) {
  session_.attempt([&] {
    const session::BackgroundWork& background = session_.background();
    const bool complete = ui::writeReportPack(
        folder, session_.wholeScene(),
        [&](const Result& result) {
          return result.owner.empty() || background.trusts(result.source);
        },
        [&](const Result& result, Task task) { return background.whyMissing(result, task); });
    notify({.message = complete
                           ? phrase("Saved %1.", folder)
                           : phrase("Saved %1. The report says what is still missing.", folder),
            .brief = complete});
  });
}

void MainWindow::setLanguage(ui::Language language) {
  remember("language", language == ui::Language::Chinese ? "zh" : "en");
  ui::setLanguage(language);
  buildView();
}

void MainWindow::setDark(bool dark) {
  remember("dark", dark);
  applyTheme();
}

void MainWindow::setPresenting(bool presenting) {
  if (presenting && !presenting_) rememberGeometry();
  presenting_ = presenting;
  if (presenting) notify({});
  // With the projector's large text, the usual layout would force the window wider than the screen.
  if (!presenting) applyTheme();
  view_->setPresenting(presenting);
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
  if (presenting) applyTheme();
}

void MainWindow::rememberGeometry() {
  remember("geometry", QString(saveGeometry().toBase64()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (session_.flush() || !closeAnyway_.hasExpired()) {
    if (!presenting_) rememberGeometry();
    return;
  }
  event->ignore();
  closeAnyway_.setRemainingTime(std::chrono::minutes(1));
  notify(
      {phrase("Some results or edits are not saved, since %1 cannot be written. Make room there, "
              "or keep them elsewhere. Closing again loses them.",
              dataFolder_),
       true});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
    event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  QStringList paths;
  for (const QUrl& url : event->mimeData()->urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  session_.openFiles(paths);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
  QMainWindow::resizeEvent(event);
  applyTheme();
}

// Type grows with the screen, so that a projector shows the same picture at any resolution.
void MainWindow::applyTheme() {
  const int fontPixels = presenting_ ? std::max(20, std::min(height() / 36, width() / 52))
                                     : std::clamp(std::min(height() / 70, width() / 120), 13, 16);
  auto theme = ui::Theme::make(session_.preferences().value("dark").toBool(), fontPixels);
  theme.projected = presenting_;
  if (!styleSheet().isEmpty() && theme.dark == context_.theme().dark &&
      fontPixels == context_.theme().fontPixels)
    return;
  QApplication::setPalette(theme.palette());
  setStyleSheet(theme.styleSheet());
  context_.setTheme(theme);
}

}  // namespace roofline::desktop
