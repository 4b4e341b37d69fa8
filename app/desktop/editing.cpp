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

  poll_.setInterval(std::chrono::milliseconds(40));
  connect(&poll_, &QTimer::timeout, this, &Editing::pollFile);
  connect(&page_, &SourcePage::sourceShown, this,
          [this] { page_.file().isEmpty() ? poll_.stop() : poll_.start(); });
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
  // Text past the limit is refused when it is run, and would not fit in a request.
  if (page_.kernel() == settings.kernel && (listing || page_.editing()) &&
      page_.text().size() <= qsizetype{maxSourceBytes})
    dispatcher_.compile(settings, sourceFor(settings), /*disassemble=*/listing);
}

bool Editing::replaceDraft(const QString& text) {
  const std::string kernel = page_.kernel();
  if (!drafts_.setAside(kernel)) return false;
  page_.showEditor(kernel, text);
  drafts_.save(kernel, text);
  return true;
}

bool Editing::loadFile(const QString& path, const std::string& kernel) {
  handled_ = readText(QFileInfo(path).filesystemFilePath(), maxSourceBytes);
  const QString text = qs(editedSource(kernel, handled_).text);
  if (page_.file() == path && text == page_.text()) return false;
  page_.showEditor(kernel, text, path);
  return true;
}

void Editing::pollFile() {
  const std::string before = polled_;
  QFile file(page_.file());
  polled_ = file.open(QIODevice::ReadOnly) ? file.read(maxSourceBytes + 1).toStdString() : "";
  // Editors save in several steps, between which the file is missing, empty or cut short.
  if (polled_.empty() || polled_ != before || std::exchange(handled_, polled_) == polled_) return;
  followFile(QString(page_.file()));
}

void Editing::followFile(const QString& path) {
  try {
    if (loadFile(path, view_.controls().settings().kernel)) emit runRequested();
  } catch (const Refusal& refusal) {
    emit notice({refusal.message(), true});
  }
}

void Editing::prepareToRun(const Settings& settings) {
  if (!page_.editing() || page_.kernel() != settings.kernel) return;
  if (!page_.file().isEmpty()) loadFile(QString(page_.file()), settings.kernel);
  editedSource(settings.kernel, page_.text().toStdString());
}

}  // namespace roofline::desktop
