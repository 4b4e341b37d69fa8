#include "benchmarks/tuning/trials.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "app/engine/compile/compiler.h"
#include "app/engine/cuda/executable.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/measure/checker.h"
#include "app/records/codec.h"

namespace roofline::tuning {
namespace {

// Launches that differ only in whether a last kernel adds parts can share the longer one's code.
class Codes {
 public:
  void want(const Program& program) {
    Program& kept = programs_[keyOf(program)];
    if (program.launches.size() > kept.launches.size()) kept = program;
  }

  void compileAll(int architecture) {
    std::vector<const Program*> all;
    for (const auto& entry : programs_) all.push_back(&entry.second);
#pragma omp parallel for schedule(dynamic)
    for (const Program* program : all) {
      const auto code = compile(*program, architecture);
#pragma omp critical
      codes_[keyOf(*program)] = code;
    }
    fmt::print(stderr, "Compiled {} programs.\n", all.size());
  }

  const std::shared_ptr<const CompiledProgram>& of(const Program& program) const {
    return codes_.at(keyOf(program));
  }

 private:
  static std::string keyOf(const Program& program) {
    std::string key = program.source.path;
    for (const Launch& launch : program.launches) {
      if (!launch.kernel.starts_with("add")) key += launch.instantiation();
    }
    return key;
  }

  std::map<std::string, Program> programs_;
  std::map<std::string, std::shared_ptr<const CompiledProgram>> codes_;
};

// The first trial's buffers, and the largest of each further one.
std::vector<Buffer> buffersFor(const std::vector<Trial>& trials) {
  std::vector<Buffer> all;
  for (const Trial& trial : trials) {
    for (const Buffer& buffer : trial.plan.buffers) {
      const auto found = std::ranges::find(all, buffer.name, &Buffer::name);
      if (found == all.end()) {
        all.push_back(buffer);
      } else {
        found->count = std::max(found->count, buffer.count);
      }
    }
  }
  return all;
}

// A short run varies more, and costs less to repeat.
double medianUs(const GpuTimer& timer, const Action& run) {
  std::vector samples{timer.timeCold(run)};
  while (samples.size() < (samples[0] < 0.1 ? 5 : (samples[0] < 1 ? 3 : 1)))
    samples.push_back(timer.timeCold(run));
  return 1e3 * summarize(samples).median;
}

}  // namespace

void runTrials(const std::vector<Settings>& problems, const Lister& list, const Device& device,
               double budgetMs) {
  std::vector<std::vector<Trial>> trials(problems.size());
#pragma omp parallel for schedule(dynamic)
  for (std::size_t i = 0; i < problems.size(); ++i) trials[i] = list(problems[i]);
  Codes codes;
  for (const auto& ofProblem : trials) {
    for (const Trial& trial : ofProblem) {
      if (!trial.plan.baseline) codes.want(trial.plan.program);
    }
  }
  codes.compileAll(architectureOf(device));

  fmt::print("{}\n", encode(device));
  const GpuTimer timer(device);
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const DeviceBuffers buffers(buffersFor(trials[i]));
    const Checker checker(buffers, trials[i].front().plan.check.value().reference, device, [] {});
    auto start = std::chrono::steady_clock::now();
    for (const auto& [label, plan] : trials[i]) {
      const std::string name = fmt::format("{} {} {}", nameOf(problems[i].dtype),
                                           fmt::join(problems[i].size, "x"), label);
      const Executable run = plan.baseline
                                 ? Executable(plan, device, buffers.addresses())
                                 : Executable(plan, codes.of(plan.program), buffers.addresses());
      check(cudaMemsetAsync(buffers.output().array.data, 0xFF, buffers.output().bytes()),
            "resetting the output");
      run();
      check(cudaDeviceSynchronize(), name.c_str());
      const bool right = checker.compareOutput(plan.check.value().tolerance).count == 0;
      if (!right) fmt::print(stderr, "Wrong: {}\n", name);
      const double us = medianUs(timer, std::cref(run));
      if (right || plan.baseline) fmt::print("{} {:.2f}\n", name, us);
      if (plan.baseline) start = std::chrono::steady_clock::now();  // The library may have to load.
      if (millisecondsSince(start) > budgetMs) break;
    }
    std::fflush(stdout);
  }
}

}  // namespace roofline::tuning
