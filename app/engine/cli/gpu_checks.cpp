#include "app/engine/cli/gpu_checks.h"

#include <algorithm>

#include "app/analysis/roofline.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "app/catalog/planner.h"
#include "app/engine/cli/program_batch.h"
#include "app/engine/host/toolkit_search.h"

namespace roofline {
namespace {

// No multiple of a tile, but with rows that every step accepts.
Size awkwardSize(std::size_t extents) {
  return std::vector<Size>{{100'003}, {1000, 520}, {264, 136, 200}}.at(extents - 1);
}

}  // namespace

GpuChecks::GpuChecks(Supervisor& supervisor, const Device& device, Checklist& list)
    : supervisor_(supervisor), device_(device), list_(list) {
  store_.add(device);
}

Result GpuChecks::run(const Settings& settings) {
  Result result;
  supervisor_.perform({.device = device_.id, .settings = settings}, [&](const Record& record) {
    if (const auto* found = std::get_if<Result>(&record)) store_.add(result = *found);
  });
  return result;
}

Done GpuChecks::gather(Task task, const Result& result) {
  return supervisor_.perform(
      {.task = task, .device = device_.id, .settings = result.settings, .result = result.id},
      [&](const Record& record) { store_.add(record); });
}

bool GpuChecks::tryEachFeature() {
  Settings settings = defaultSettings("matmul/tiled-transposed");
  settings.size = {512, 512, 512};
  const Result result = run(settings);
  if (!result.measurement) {
    list_.add(Health::Failed, "Runs", result.message.text());
    return false;
  }
  list_.add(Health::Ok, "Runs", "A kernel was compiled, checked and timed.");
  supervisor_.prepare(Role::Tracer);
  supervisor_.prepare(Role::Counter);
  const Done roofs = gather(Task::Roofs, result);
  const auto dram = card().measuredRate(Resource::Dram);
  list_.add(dram ? Health::Ok : Health::Missing, "Roofs",
            dram ? fmt::format("DRAM gives {}.", formatRate(Resource::Dram, *dram))
                 : roofs.message.text());
  tryEvidence(result);
  return true;
}

void GpuChecks::tryEvidence(const Result& result) {
  const auto report = [&](const char* subject, bool works, const char* ifSo, const Message& why) {
    list_.add(works ? Health::Ok : Health::Missing, subject, works ? ifSo : why.text());
  };
  const Done traced = gather(Task::Trace, result);
  const Profile* profile = store_.profile(result.id);
  report("Verdicts", profile != nullptr && profile->flops() > 0, "Counts and what-ifs work.",
         profile != nullptr ? profile->message : traced.message);
  report("Traces", store_.trace(result.id) != nullptr, "The Memory page has real addresses.",
         sentences({phrase("The Memory page and the hazard check need them, but verdicts do not."),
                    traced.message}));
  if (store_.trace(result.id) != nullptr) {
    HazardCheck check;
    supervisor_.perform({.task = Task::Hazards, .device = device_.id, .settings = result.settings},
                        [&](const Record& record) {
                          if (const auto* hazards = std::get_if<Hazards>(&record))
                            check = hazards->check;
                        });
    report("Hazards", check.complete, "Edits are checked for races and stray accesses.",
           check.found.empty() ? check.message : check.found.front().message);
  }
  const Done counted = gather(Task::Counters, result);
  report("Counters", counted.status == Status::Ok, "The hardware counters can be read.",
         sentences({phrase("Verdicts do not need them."), counted.message}));
}

void GpuChecks::tryStep(const std::string& kernel) {
  const Settings usual = onStep(defaultSettings(kernel), kernel, device_);
  std::vector<std::string> passed;
  std::optional<Settings> large;
  std::vector<Message> reasons;
  for (const Dtype dtype : allDtypes) {
    Settings settings = usual;
    settings.dtype = dtype;
    if (const Message why = whyUnavailable(settings, device_); !why.empty()) {
      if (std::ranges::count(reasons, why) == 0) reasons.push_back(why);
      continue;
    }
    if (!large || dtype == usual.dtype) large = withDefaultSizeFitted(settings, device_);
    settings.size = awkwardSize(usual.size.size());
    if (const Result result = run(settings); !result.measurement) {
      const bool lacksHeaders = result.status == Status::CompileError && !findHeaders();
      return list_.add(
          result.status == Status::Refused || lacksHeaders ? Health::Missing : Health::Failed,
          kernel, fmt::format("In {}: {}", nameOf(dtype), result.message.text()));
    }
    passed.emplace_back(nameOf(dtype));
  }
  if (!large) return list_.add(Health::Note, kernel, sentences(reasons).text());
  std::string text = fmt::format("Right in {}.", join(passed, ", "));
  const Step& step = stepNamed(kernel);
  if (step.onCpu()) return list_.add(Health::Ok, kernel, text);

  const Result result = run(*large);
  text += fmt::format(" At {} in {}: ", formatSize(large->size), nameOf(large->dtype));
  if (!result.measurement)
    return list_.add(result.status == Status::Refused ? Health::Note : Health::Failed, kernel,
                     text + result.message.text());
  const Status traced =
      step.runner == Runner::Nvrtc ? gather(Task::Trace, result).status : Status::Ok;
  const bool broke = traced == Status::Fault || traced == Status::Timeout;
  list_.add(broke ? Health::Failed : Health::Ok, kernel,
            text + fmt::format(
                       "{} at {} MHz. {}.", formatTime(result.measurement->time.median),
                       formatCount(result.measurement->smClockKhz / 1e3),
                       broke ? "Its evidence failed"
                             : judge(evidenceOf(store_, *store_.find(result.id))).headline.text()));
}

void GpuChecks::tryEveryStep() {
  for (const Experiment& experiment : experiments()) {
    for (const Step& step : experiment.steps) tryStep(experiment.name + '/' + step.name);
  }
}

void GpuChecks::tryAProgram() {
  if (!findTool("nvcc")) return;
  const UserProgram program{.files = {{"doubling.cu", R"(
__global__ void doubling(float* x) { x[blockIdx.x * 256 + threadIdx.x] *= 2; }
int main() {
  float* x;
  cudaMalloc(&x, 4 << 20);
  doubling<<<4096, 256>>>(x);
  return cudaDeviceSynchronize();
})"}},
                            .units = {"doubling.cu"}};
  const std::vector devices{device_};
  ProgramService service(supervisor_, devices);
  Result kernel;
  const Done done = profileWhole(
      service, {.task = Task::Program, .device = device_.id, .program = program},
      [](const Record&) {}, [&](const Result& result) { kernel = result; });
  const bool counted = kernel.measurement && kernel.measurement->bytes() == 8 << 20;
  list_.add(counted ? Health::Ok : Health::Failed, "Programs",
            counted ? "A program was built and run, and its kernel was replayed and counted."
                    : sentences({done.message, kernel.message}).text());
}

}  // namespace roofline
