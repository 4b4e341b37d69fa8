#include "app/engine/cli/program_batch.h"

#include "app/base/child_process.h"

namespace roofline {

Done profileWhole(ProgramService& service, const Request& request, const Supervisor::Sink& sink,
                  const std::function<void(const Result&)>& afterKernel) {
  const auto perform = [&](const Request& each, const Supervisor::Sink& take) {
    const auto show = [](const std::string& text) {
      if (errorStreamIsTerminal()) fmt::print(stderr, "\r\x1b[K{}", text);
    };
    Done done = service.perform(each, [&](const Record& record) {
      show(belongsInFile(record) ? "" : nameOf(std::get<Progress>(record).phase));
      if (belongsInFile(record)) take(record);
    });
    show("");
    return done;
  };
  std::vector<Result> results;
  Done done = perform(request, [&](const Record& record) {
    if (const auto* result = std::get_if<Result>(&record)) return results.push_back(*result);
    sink(record);
  });
  for (Result& result : results) {
    const auto ask = [&](Task task) {
      return Request{
          .task = task, .device = result.device, .settings = result.settings, .result = result.id};
    };
    if (needsHazardCheck(result))
      perform(ask(Task::Hazards), [&](const Record& record) {
        applyHazardCheck(result, std::get<Hazards>(record).check);
      });
    sink(result);
    if (const Done traced = result.measurement ? perform(ask(Task::Trace), sink) : Done{};
        traced.status != Status::Ok)
      fmt::print(stderr, "No trace for {}: {}\n", result.settings.kernel, traced.message.text());
    afterKernel(result);
  }
  return done;
}

}  // namespace roofline
