#include "app/engine/cli/output.h"

#include <utility>

namespace roofline {

Output::Output(const CommandLine& line) : line_(line) {
  // Results are only ever added to a file, and only to a results file.
  if (holdsSomething(line.outputFile)) readResults(line.outputFile);
}

void Output::add(const Record& record) {
  if (!std::exchange(started_, true)) {
    if (!line_.outputFile.empty()) file_.emplace(line_.outputFile);
    if (line_.json) printRecord(Hello{});
  }
  store_.add(record);
  if (file_) file_->append(record);
  if (!line_.json) {
    table_.print(record);
    return flushOutput();
  }
  if (!std::holds_alternative<ProgramRun>(record)) return printRecord(record);
  // The stream is for records, so a program's own words go to standard error.
  ProgramRun run = std::get<ProgramRun>(record);
  fmt::print(stderr, "{}{}", run.buildLog, std::exchange(run.output, {}));
  if (!run.message.empty()) fmt::print(stderr, "{}\n", run.message.text());
  printRecord(run);
}

}  // namespace roofline
