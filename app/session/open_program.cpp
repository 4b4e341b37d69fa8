#include "app/session/open_program.h"

#include <QFileInfo>
#include <algorithm>

#include "app/analysis/program_results.h"
#include "app/base/words.h"
#include "app/session/session.h"
#include "app/session/text.h"
#include "app/session/write_file.h"

namespace roofline::session {

OpenProgram::OpenProgram(Session& session, RunQueue& queue) : session_(session), queue_(queue) {
  poll_.setInterval(std::chrono::milliseconds(80));
  connect(&poll_, &QTimer::timeout, this, &OpenProgram::poll);
  connect(&queue, &RunQueue::runArrived, this, [this](const ProgramRun& run) {
    if (!choice_ || run.name != nameOf(gathered_.program) ||
        run.version != versionOf(gathered_.program) || session_.cards().isRecording(run.device))
      return;
    runId_ = run.id;
    // After Stop, the user may have moved on.
    if (session_.activity().busy || session_.scene().selected == nullptr ||
        session_.scene().program != nullptr)
      session_.showRun(run);
  });
  connect(&queue, &RunQueue::finished, this, &OpenProgram::finish);
}

void OpenProgram::open(const ProgramChoice& choice) {
  if (!choice_ || choice_->files != choice.files) {
    lastSelectedId_.clear();
    gathered_ = {};
  }
  choice_ = choice;
  for (QString& file : choice_->files) file = QFileInfo(file).absoluteFilePath();
  poll_.start();
  run();
}

void OpenProgram::close() {
  choice_.reset();
  gathered_ = {};
  runId_.clear();
  poll_.stop();
  emit changed();
}

void OpenProgram::run() {
  const ProgramChoice& choice = choice_.value();
  std::vector<std::string> names;
  for (const QString& file : choice.files) names.push_back(file.toStdString());
  const bool gathered = session_.attempt([&] {
    GatheredProgram next = gatherProgram(names, splitWords(choice.flags.toStdString()),
                                         splitWords(choice.arguments.toStdString()),
                                         QFileInfo(choice.files.value(0)).filesystemAbsolutePath());
    if (!session_.cards().host().isEmpty()) {
      if (next.program.units.empty())
        throw Error(phrase("Only sources are sent over ssh. Open the program's .cu files."));
      next.program.folder.clear();
    }
    next.program.timeLimitSeconds = choice.timeLimitSeconds;
    gathered_ = std::move(next);
  });
  handled_ = polled_ = stamps();
  if (gathered) {
    if (const Result* selected = session_.scene().selected;
        selected != nullptr && owns(session_.store().runOf(*selected)))
      lastSelectedId_ = selected->inProgram.value().isEdit() ? selected->inProgram.value().original
                                                             : selected->id;
    runId_.clear();
    session_.profile(gathered_.program);
  }
  emit changed();
}

QString OpenProgram::pathOf(const std::string& file) const {
  return qs((gathered_.root / file).string());
}

OpenProgram::Stamps OpenProgram::stamps() const {
  QStringList paths = choice_.value().files;
  for (const SentFile& each : gathered_.program.files) paths << pathOf(each.path);
  Stamps all;
  for (const QString& path : paths)
    all[path] = {QFileInfo(path).lastModified(), QFileInfo(path).size()};
  return all;
}

// Change events get lost when a folder is made again, and never come from some shared folders.
void OpenProgram::poll() {
  const Stamps before = std::exchange(polled_, stamps());
  // Editors save in several steps, between which the file is missing, empty or cut short.
  const bool whole = std::ranges::all_of(polled_, [&](const auto& entry) {
    return entry.second.second > 0 || entry.second == handled_[entry.first];
  });
  if (polled_ == before && polled_ != handled_ && whole) run();
}

const SentFile* OpenProgram::file(const std::string& path) const {
  const auto found = std::ranges::find(gathered_.program.files, path, &SentFile::path);
  return found != gathered_.program.files.end() ? &*found : nullptr;
}

void OpenProgram::save(const std::string& path, const std::string& text) {
  const SentFile* sent = file(path);
  if (sent == nullptr || readProgramFile(gathered_.root / path) != sent->text)
    throw Error(phrase(
        "%1 has changed on the disk, so it was not overwritten. Your edit is kept as a draft.",
        path));
  writeFile(pathOf(path), QByteArray::fromStdString(text));
  run();
}

void OpenProgram::replay(const Result& result, const std::string& source, const Params& shape) {
  Launch launch;
  applyParams(shape, launch);
  Settings settings = result.settings;
  settings.params.erase("shared");
  for (const auto& [name, value] : paramsOf(launch.grid, launch.block, launch.sharedBytes))
    settings.params[name] = value;
  session_.submit(
      {{{.device = result.device, .settings = settings, .source = source, .result = result.id},
        /*awaited=*/true}});
}

void OpenProgram::finish(const Job& job, const Answer& answer) {
  if (job.request.task != Task::Program) return;
  const ProgramRun* run = session_.store().run(runId_);
  if (run == nullptr)
    return session_.showNoResult(answer.done.message.empty() ? phrase("The engine sent no answer.")
                                                             : answer.done.message);
  const Result* last = session_.store().find(lastSelectedId_);
  session_.showRun(*run, last != nullptr ? counterpartOf(*last, *run, session_.store()) : nullptr);
}

}  // namespace roofline::session
