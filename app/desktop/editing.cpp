#include "app/desktop/editing.h"

#include <QFileDialog>

#include "app/core/text_file.h"
#include "kernels/catalog.h"
#include "kernels/edited_source.h"
#include "ui/words.h"

namespace roofline::desktop {

using ui::qs;
using ui::SourcePage;

Editing::Editing(Dispatcher& dispatcher, ui::LabView& view, Drafts& drafts)
    : QObject(&view), dispatcher_(dispatcher), view_(view), page_(view.source()), drafts_(drafts) {
  connect(&page_, &SourcePage::editRequested, this, [this] {
    const std::string kernel = page_.kernel();
    page_.showEditor(kernel, drafts_.load(kernel).value_or(qs(copyForEditing(kernel))));
  });
  connect(&page_, &SourcePage::resetRequested, this,
          [this] { replaceDraft(qs(copyForEditing(page_.kernel()))); });
  connect(&page_, &SourcePage::starterRequested, this,
          [this] { replaceDraft(qs(starterFor(page_.kernel()))); });
  connect(&page_, &SourcePage::adoptRequested, this, [this] {
    if (replaceDraft(page_.text())) emit runRequested();
  });
  connect(&page_, &SourcePage::fileRequested, this, [this] {
    const QString path =
        QFileDialog::getOpenFileName(&view_, ui::say("Open a .cu file…"), {}, "CUDA (*.cu)");
    if (!path.isEmpty()) followFile(path);
  });
  connect(&page_, &SourcePage::closeRequested, this, [this] {
    page_.showStep(view_.controls().settings().kernel);
    emit runRequested();
  });
  connect(&page_, &SourcePage::runRequested, this, &Editing::runRequested);
  connect(&page_, &SourcePage::edited, this,
          [this] { drafts_.save(page_.kernel(), page_.text()); });

  afterRun_.setSingleShot(true);
  connect(&afterRun_, &QTimer::timeout, this, &Editing::compile);
  connect(&page_, &SourcePage::buildRequested, this, &Editing::rebuild);
  connect(&view.controls(), &ui::ControlsPanel::settingsChanged, this, &Editing::rebuild);
  connect(&dispatcher, &Dispatcher::built, this,
          [this](const Request& request, const Build& build) {
            if (request.settings == view_.controls().settings() &&
                request.source.has_value() == page_.editing())
              page_.setBuild(build);
          });

  connect(&page_, &SourcePage::sourceShown, this, &Editing::watchFile);
  settle_.setSingleShot(true);
  connect(&settle_, &QTimer::timeout, this, [this] {
    watchFile();
    if (!page_.file().isEmpty()) followFile(QString(page_.file()));
  });
  for (const auto changed :
       {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&watcher_, changed, this, [this] { settle_.start(60); });
  }
  page_.showStep(view_.controls().settings().kernel);
}

std::optional<std::string> Editing::sourceFor(const Settings& settings) {
  if (page_.editing() && page_.kernel() == settings.kernel) return page_.text().toStdString();
  page_.showStep(settings.kernel);
  return std::nullopt;
}

void Editing::follow(const Result& result) {
  const std::string& kernel = result.settings.kernel;
  if (findStep(kernel) == nullptr ||
      (page_.editing() && page_.kernel() == kernel && result.source == page_.text().toStdString()))
    return;
  if (result.source) {
    page_.showForeign(kernel, qs(*result.source));
  } else {
    page_.showStep(kernel);
  }
}

void Editing::rebuild() {
  page_.setBuild({});
  afterRun_.start(0);
}

void Editing::compile() {
  const bool listing = page_.showsCompilerOutput();
  const Settings settings = view_.controls().settings();
  if (page_.kernel() == settings.kernel && (listing || page_.editing()))
    dispatcher_.compile(settings, sourceFor(settings), /*disassemble=*/listing);
}

bool Editing::replaceDraft(const QString& text) {
  const std::string kernel = page_.kernel();
  if (!drafts_.setAside(kernel)) return false;
  page_.showEditor(kernel, text);
  drafts_.save(kernel, text);
  return true;
}

void Editing::watchFile() {
  if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
    watcher_.removePaths(watched);
  // The folder too, because many editors save by replacing the file.
  if (const QString& file = page_.file(); !file.isEmpty())
    watcher_.addPaths({file, QFileInfo(file).absolutePath()});
}

void Editing::followFile(const QString& path) {
  try {
    const std::string kernel = view_.controls().settings().kernel;
    const QString text = qs(
        editedSource(kernel, readFile(QFileInfo(path).filesystemFilePath(), maxSourceBytes)).text);
    if (page_.file() == path && text == page_.text()) return;
    page_.showEditor(kernel, text, path);
    emit runRequested();
  } catch (const Refusal& refusal) {
    emit notice({refusal.message(), true});
  }
}

}  // namespace roofline::desktop
