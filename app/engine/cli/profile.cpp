#include <algorithm>

#include "app/analysis/verdict.h"
#include "app/base/words.h"
#include "app/catalog/user_program.h"
#include "app/engine/cli/batch.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/output.h"
#include "app/engine/cli/program_batch.h"

namespace roofline {
namespace {

UserProgram programOf(const CommandLine& line) {
  std::vector<std::string> flags;
  for (const std::string& text : line.nvccFlags)
    std::ranges::copy(splitWords(text), std::back_inserter(flags));
  std::vector<std::string> names = line.files;
  std::vector<std::string> arguments = line.arguments;
  // As in "profile python3 train.py", and "profile -- python3 train.py".
  if (names.empty() || !isSourceFile(names.front())) {
    names.insert(names.end(), arguments.begin(), arguments.end());
    if (names.empty()) throw Error(phrase("Name the program's source files, or a command."));
    arguments.assign(names.begin() + 1, names.end());
    names.resize(1);
  }
  UserProgram program =
      gatherProgram(names, flags, arguments, std::filesystem::current_path()).program;

  program.timeLimitSeconds = line.programSeconds;
  return program;
}

}  // namespace

int profileProgram(const CommandLine& line) {
  Request request{.task = Task::Program, .program = programOf(line), .measureRoofs = true};
  Output output(line);
  Supervisor supervisor(line.supervision);
  const auto [devices, whyNone] = supervisor.findDevices();
  const auto sink = [&](const Record& record) { output.add(record); };
  if (!devices.empty()) {
    const Device& device = chooseDevice(devices, line.deviceIndex);
    request.device = device.id;
    sink(device);
  }
  bool foundHazard = false;
  ProgramService service(supervisor, devices);
  service.readInput = [] { return waitingInput(1 << 20); };
  const Done done = profileWhole(service, request, sink, [&](const Result& result) {
    foundHazard = foundHazard || result.check == CheckStatus::Failed;
    if (result.measurement) sink(summaryOf(result.id, evidenceOf(output.store(), result)));
  });
  if (done.status == Status::Refused)
    throw Error(output.store().runs().empty() ? done.message : whyNone);
  return done.status != Status::Ok || foundHazard ? 1 : 0;
}

}  // namespace roofline
