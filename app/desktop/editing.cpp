#include "app/desktop/editing.h"

#include <QFileDialog>

#include "app/core/text_file.h"
#include "kernels/catalog.h"
#include "kernels/edited_source.h"
#include "ui/export/export.h"
#include "ui/words.h"

namespace roofline::desktop {

using ui::qs;
using ui::SourcePage;

Editing::Editing(Dispatcher& dispatcher, ui::LabView& view, const QDir& drafts)
    : QObject(&view), dispatcher_(dispatcher), view_(view), page_(view.source()), drafts_(drafts) {
  connect(&page_, &SourcePage::editRequested, this, &Editing::editCopy);
  connect(&page_, &SourcePage::resetRequested, this,
          [this] { replaceDraft(qs(copyForEditing(page_.kernel()))); });
  connect(&page_, &SourcePage::starterRequested, this,
          [this] { replaceDraft(qs(starterFor(page_.kernel()))); });
  connect(&page_, &SourcePage::adoptRequested, this, [this] {
    if (replaceDraft(page_.text())) run();
  });
  connect(&page_, &SourcePage::fileRequested, this, [this] {
    const QString path =
        QFileDialog::getOpenFileName(&view_, ui::say("Open a .cu file…"), {}, "CUDA (*.cu)");
    if (!path.isEmpty()) followFile(path);
  });
  connect(&page_, &SourcePage::closeRequested, this, [this] {
    unfollow();
    page_.showStep(view_.controls().settings().kernel);
    run();
  });
  connect(&page_, &SourcePage::runRequested, this, &Editing::run);
  connect(&page_, &SourcePage::buildRequested, this, [this] {
    const Settings settings = view_.controls().settings();
    dispatcher_.compile(settings, sourceFor(settings), /*disassemble=*/true);
  });
  connect(&page_, &SourcePage::edited, this, &Editing::saveDraft);
  connect(&dispatcher, &Dispatcher::built, &page_, &SourcePage::setBuild);

  settle_.setSingleShot(true);
  connect(&settle_, &QTimer::timeout, this, &Editing::reloadFile);
  for (const auto changed :
       {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&watcher_, changed, this, [this] { settle_.start(60); });
  }
  page_.showStep(view_.controls().settings().kernel);
}

std::optional<std::string> Editing::sourceFor(const Settings& settings) {
  if (page_.editing() && page_.kernel() == settings.kernel) return page_.text().toStdString();
  unfollow();
  page_.showStep(settings.kernel);
  return std::nullopt;
}

void Editing::follow(const Result& result) {
  const std::string& kernel = result.settings.kernel;
  if (findStep(kernel) == nullptr ||
      (page_.editing() && page_.kernel() == kernel && result.source == page_.text().toStdString()))
    return;
  unfollow();
  if (result.source) {
    page_.showForeign(kernel, qs(*result.source));
  } else {
    page_.showStep(kernel);
  }
}

void Editing::run() {
  emit runRequested();
}

QString Editing::draftPath() const {
  return drafts_.filePath(qs(page_.kernel()).replace('/', '-') + ".cu");
}

void Editing::editCopy() {
  QFile draft(draftPath());
  page_.showEditor(page_.kernel(), draft.open(QIODevice::ReadOnly)
                                       ? QString::fromUtf8(draft.readAll())
                                       : qs(copyForEditing(page_.kernel())));
}

bool Editing::replaceDraft(const QString& text) {
  QFile draft(draftPath());
  if (draft.open(QIODevice::ReadOnly)) {
    const QByteArray old = draft.readAll();
    const QString suffix = '-' + qs(fingerprint(old.toStdString())).left(8) + ".cu";
    if (!write(draftPath().chopped(3) + suffix, old)) return false;
  }
  page_.showEditor(std::string(page_.kernel()), text);
  saveDraft();
  return true;
}

void Editing::saveDraft() {
  if (file_.isEmpty()) write(draftPath(), page_.text().toUtf8());
}

bool Editing::write(const QString& path, const QByteArray& bytes) {
  try {
    drafts_.mkpath(".");  // If this fails, writing says why.
    ui::writeFile(path, bytes);
    return true;
  } catch (const Refusal& refusal) {
    emit notice({refusal.message(), true});
    return false;
  }
}

void Editing::unfollow() {
  if (std::exchange(file_, {}).isEmpty()) return;
  watcher_.removePaths(watcher_.files() + watcher_.directories());
}

void Editing::followFile(const QString& path) {
  unfollow();
  file_ = path;
  // The folder too, because many editors save by replacing the file.
  watcher_.addPath(QFileInfo(path).absolutePath());
  reloadFile();
}

void Editing::reloadFile() {
  if (file_.isEmpty()) return;
  watcher_.addPath(file_);
  try {
    const std::string kernel = view_.controls().settings().kernel;
    const QString text = qs(
        editedSource(kernel, readFile(QFileInfo(file_).filesystemFilePath(), maxSourceBytes)).text);
    if (page_.editing() && text == page_.text()) return;
    page_.showEditor(kernel, text, file_);
    run();
  } catch (const Refusal& refusal) {
    emit notice({refusal.message(), true});
  }
}

}  // namespace roofline::desktop
