#include "app/session/editor.h"

#include "app/base/text_file.h"
#include "app/catalog/edited_source.h"
#include "app/session/session.h"
#include "app/session/text.h"

namespace roofline::session {

Editor::Editor(Session& session, RunQueue& queue, const QDir& draftsFolder)
    : session_(session), queue_(queue), drafts_(draftsFolder) {
  connect(&drafts_, &Drafts::notice, &session, &Session::notice);
  connect(&session, &Session::settingsChanged, this, &Editor::rebuild);
  afterRun_.setSingleShot(true);
  connect(&afterRun_, &QTimer::timeout, this, &Editor::compile);
  connect(&queue, &RunQueue::finished, this, [this](const Job& job, const Answer& answer) {
    const Request& request = job.request;
    if (request.task != Task::Compile || request.settings != session_.settings() ||
        request.source.has_value() != editing())
      return;
    build_ =
        answer.done.status == Status::Ok ? answer.build : Build{answer.done.message.text(), {}, {}};
    emit buildChanged();
  });
  poll_.setInterval(std::chrono::milliseconds(40));
  connect(&poll_, &QTimer::timeout, this, &Editor::pollFile);
}

const std::string& Editor::kernel() const {
  return session_.settings().kernel;
}

SourceView Editor::view() const {
  using enum SourceView::Mode;
  if (edit_) return {Editing, kernel(), edit_->text, edit_->file};
  const Result* result = session_.currentResult();
  if (result != nullptr && result->source)
    return {Foreign, result->settings.kernel, qs(*result->source)};
  if (result != nullptr && result->settings.kernel != kernel())
    return {None, result->settings.kernel};
  return {Step, kernel(), qs(sourceOf(kernel()).text)};
}

std::optional<std::string> Editor::sourceToRun() {
  if (!edit_) return std::nullopt;
  if (const QString file = edit_->file; !file.isEmpty()) loadFile(file);
  std::string text = view().text.toStdString();
  editedSource(kernel(), text);
  return text;
}

void Editor::open(Edit edit) {
  edit.file.isEmpty() ? poll_.stop() : poll_.start();
  edit_ = std::move(edit);
  build_ = {};
  emit changed();
}

void Editor::close() {
  if (!std::exchange(edit_, std::nullopt)) return;
  poll_.stop();
  rebuild();
  emit changed();
}

void Editor::closeUnlessItHolds(const Result& result) {
  if (edit_ && (result.settings.kernel != kernel() || result.source != edit_->text.toStdString()))
    close();
}

void Editor::edit() {
  open({drafts_.load(kernel()).value_or(qs(sourceOf(kernel()).text))});
}

void Editor::type(const QString& text) {
  if (edit_ && edit_->file.isEmpty() && std::exchange(edit_->text, text) != text)
    drafts_.save(kernel(), text);
}

bool Editor::replaceDraft(const QString& text) {
  if (!drafts_.setAside(kernel())) return false;
  open({text});
  drafts_.save(kernel(), text);
  return true;
}

void Editor::startFromOriginal() {
  replaceDraft(qs(sourceOf(kernel()).text));
}

void Editor::startFromStarter() {
  replaceDraft(qs(starterFor(kernel())));
}

void Editor::adoptAndRun() {
  const SourceView shown = view();
  if (shown.kernel == kernel() && replaceDraft(shown.text)) session_.run();
}

bool Editor::loadFile(const QString& path) {
  handled_ = readText(QFileInfo(path).filesystemFilePath(), maxSourceBytes);
  const QString text = qs(editedSource(kernel(), handled_).text);
  if (edit_ && edit_->file == path && edit_->text == text) return false;
  open({text, path});
  return true;
}

void Editor::followFile(const QString& path) {
  session_.attempt([&] {
    if (loadFile(path)) session_.run();
  });
}

void Editor::pollFile() {
  const std::string before = polled_;
  QFile file(view().file);
  polled_ = file.open(QIODevice::ReadOnly) ? file.read(maxSourceBytes + 1).toStdString() : "";
  // Editors save in several steps, between which the file is missing, empty or cut short.
  if (polled_.empty() || polled_ != before || std::exchange(handled_, polled_) == polled_) return;
  followFile(file.fileName());
}

void Editor::setListing(bool listing) {
  if (!std::exchange(listing_, listing) && listing) rebuild();
}

void Editor::rebuild() {
  build_ = {};
  emit buildChanged();
  afterRun_.start(0);
}

void Editor::compile() {
  const Card* card = session_.scene().card;
  // Text past the limit is refused when it is run, and would not fit in a request.
  if (card == nullptr || (edit_ ? edit_->text.size() > qsizetype{maxSourceBytes} : !listing_))
    return;
  queue_.compile({.task = Task::Compile,
                  .settings = session_.settings(),
                  .source = edit_ ? std::optional(edit_->text.toStdString()) : std::nullopt,
                  .computeCapability = card->device.computeCapability,
                  .disassemble = listing_});
}

}  // namespace roofline::session
