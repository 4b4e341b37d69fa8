#include "app/session/editor.h"

#include "app/base/hash.h"
#include "app/base/text_file.h"
#include "app/catalog/diagnostics.h"
#include "app/catalog/edited_source.h"
#include "app/session/session.h"
#include "app/session/text.h"

namespace roofline::session {

Editor::Editor(Session& session, RunQueue& queue, const QDir& draftsFolder)
    : session_(session), queue_(queue), drafts_(draftsFolder) {
  connect(&drafts_, &Drafts::notice, &session, &Session::notice);
  connect(&session, &Session::settingsChanged, this, &Editor::rebuild);
  connect(&session.program(), &OpenProgram::changed, this, &Editor::noteOutdatedEdits);
  connect(&session, &Session::selectionChanged, this, &Editor::followSelection);
  afterRun_.setSingleShot(true);
  connect(&afterRun_, &QTimer::timeout, this, &Editor::compile);
  connect(&queue, &RunQueue::finished, this, [this](const Job& job, const Answer& answer) {
    const Request& request = job.request;
    const bool current = request.settings.program.empty()
                             ? request.settings == session_.settings() &&
                                   request.source.has_value() == editing() &&
                                   session_.scene().program == nullptr
                             : view().mode == SourceView::Mode::Captured;
    if (request.task != Task::Compile || !current) return;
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
  if (const ProgramRun* run = session_.scene().program) return viewOfProgram(*run);
  const Result* result = session_.currentResult();
  if (result != nullptr && result->source)
    return {Foreign, result->settings.kernel, qs(*result->source)};
  if (result != nullptr && result->settings.kernel != kernel())
    return {None, result->settings.kernel};
  return {Step, kernel(), qs(sourceOf(kernel()).text)};
}

std::string Editor::draftNameOf(const std::string& path) const {
  const SentFile* file = session_.program().file(path);
  return file != nullptr ? "program/" + fingerprint(path + file->text) : "";
}

SourceView Editor::viewOfProgram(const ProgramRun& run) const {
  using enum SourceView::Mode;
  const OpenProgram& program = session_.program();
  const Result* result = session_.scene().selected;
  if (result == nullptr) {
    const auto diagnostics = diagnosticsIn(run.buildLog);
    const auto error = std::ranges::find_if(diagnostics, [&](const Diagnostic& each) {
      return each.isError && program.file(each.file) != nullptr;
    });
    if (!program.owns(&run) || error == diagnostics.end()) return {None};
    return {Shown, {}, qs(program.file(error->file)->text), {}, error->file};
  }
  const std::string& path = result->inProgram.value().file;
  if (!result->source) return {None, result->settings.kernel};
  if (!program.canReplay(*result))
    return {Shown, result->settings.kernel, qs(*result->source), {}, path};
  const auto typed = typed_.find(draftNameOf(path));
  return {Captured,
          result->settings.kernel,
          typed != typed_.end() ? typed->second : qs(*result->source),
          {},
          path};
}

void Editor::noteOutdatedEdits() {
  std::erase_if(unsaved_, [&](const auto& entry) {
    const SentFile* file = session_.program().file(entry.first);
    if (file == nullptr || draftNameOf(entry.first) == entry.second) return false;
    if (typed_.at(entry.second) != qs(file->text))
      emit session_.notice(
          {phrase("%1 was saved elsewhere. Your edit of its earlier version is kept in %2.",
                  entry.first, drafts_.pathOf(entry.second)),
           true});
    return true;
  });
}

void Editor::followSelection() {
  const Result* result = session_.scene().selected;
  if (result == nullptr || !result->inProgram) return;
  shape_.clear();
  const std::string name =
      session_.program().canReplay(*result) ? draftNameOf(result->inProgram->file) : "";
  if (const auto draft = name.empty() || typed_.contains(name) ? std::nullopt : drafts_.load(name))
    typed_[name] = *draft;
  rebuild();
}

Params Editor::shape() const {
  Params params = shape_;
  if (const Result* result = session_.scene().selected)
    params.insert(result->settings.params.begin(), result->settings.params.end());
  return params;
}

void Editor::setShape(const std::string& name, const QString& value) {
  shape_[name] = value.trimmed().isEmpty() && name == "shared" ? "0" : value.toStdString();
}

void Editor::revert() {
  const std::string path = view().path;
  const SentFile* file = session_.program().file(path);
  if (file == nullptr || !drafts_.setAside(draftNameOf(path))) return;
  type(qs(file->text));
  emit changed();
}

void Editor::saveToFile() {
  const SourceView shown = view();
  const std::string name = draftNameOf(shown.path);
  const SentFile* file = session_.program().file(shown.path);
  const QString before = file != nullptr ? qs(file->text) : QString();
  // The draft takes the text that the file had, which is then not lost either.
  if (session_.attempt([&] { session_.program().save(shown.path, shown.text.toStdString()); }))
    drafts_.save(name, typed_[name] = before);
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
  if (const SourceView shown = view();
      shown.mode == SourceView::Mode::Captured && shown.text != text) {
    drafts_.save(draftNameOf(shown.path), typed_[draftNameOf(shown.path)] = text);
    unsaved_[shown.path] = draftNameOf(shown.path);
    if (text == qs(session_.program().file(shown.path)->text)) unsaved_.erase(shown.path);
  }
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
  if (const Result* result = session_.scene().selected;
      !edit_ && session_.scene().program != nullptr) {
    // The errors of an edit come with its result.
    if (listing_ && result != nullptr && session_.program().canReplay(*result)) {
      queue_.compile(
          {.task = Task::Compile,
           .settings = result->settings,
           .source = view().text.toStdString(),
           .result = result->id,
           .computeCapability = session_.scene().cardOf(*result).device.computeCapability,
           .disassemble = true});
    }
    return;
  }
  // Text past the limit is refused when it is run, and would not fit in a request.
  if (card == nullptr || (edit_ ? edit_->text.size() > qsizetype{maxSourceBytes} : !listing_))
    return;
  queue_.compile({.task = Task::Compile,
                  .settings = session_.settings(),
                  .source = edit_ ? std::optional(edit_->text.toStdString()) : std::nullopt,
                  .computeCapability = card->device.computeCapability,
                  .card = card->device,
                  .disassemble = listing_});
}

}  // namespace roofline::session
