#include "ui/models/source_messages.h"

#include <QRegularExpression>

#include "app/catalog/diagnostics.h"
#include "ui/models/words.h"

namespace roofline::ui {

std::vector<SourceMessage> sourceMessages(const Scene& scene, const session::SourceView& view,
                                          const Build& build) {
  using Severity = SourceMessage::Severity;
  const Result* result = scene.selected;
  const bool ofThisText = result != nullptr && view.mode != session::SourceView::Mode::Step &&
                          result->source == view.text.toStdString();
  std::vector<SourceMessage> messages;
  if (ofThisText && result->hazards) {
    for (const Hazard& hazard : result->hazards->found)
      messages.push_back({words(hazard.message), Severity::Error, hazard.lines});
  }

  QString log = qs(build.log);
  bool failed = build.ptx.empty() && !build.log.empty();
  if (scene.program != nullptr && result == nullptr) log = qs(scene.program->buildLog);
  if (scene.program != nullptr && ofThisText && result->status == Status::CompileError) {
    log = words(result->message);
    failed = true;
  }
  // Our own words on a failure, such as a signature that does not fit, come before the compiler's.
  if (failed) messages.push_back({log.section('\n', 0, 0)});
  static const QRegularExpression other(
      R"(^.*\berror\b.*:.*$|(Used \d+ registers.*|\d+ bytes stack frame.*)$)");
  for (const QString& line : log.split('\n')) {
    const auto diagnostics = diagnosticsIn(line.toStdString());
    if (!diagnostics.empty() &&
        diagnostics.front().file == (view.path.empty() ? "edited.cu" : view.path)) {
      messages.push_back({line,
                          diagnostics.front().isError ? Severity::Error : Severity::Warning,
                          {diagnostics.front().line}});
    } else if (const auto match = other.match(line); match.hasMatch()) {
      messages.push_back(
          {match.captured(), match.hasCaptured(1) ? Severity::Note : Severity::Error});
    }
  }
  if (result != nullptr && !result->printed.empty())
    messages.push_back({say("printf: %1", "\n" + result->printed).trimmed(), Severity::Printed});
  return messages;
}

}  // namespace roofline::ui
