#include <random>

#include "app/catalog/planner.h"
#include "app/engine/cli/bench_plan.h"
#include "app/engine/cli/bench_tables.h"
#include "app/engine/cli/commands.h"

namespace roofline {
namespace {

Settings onBestStep(const Settings& problem, const Device& device) {
  const Experiment& experiment = experimentNamed(problem.experiment());
  const std::string step =
      experiment.bestStep ? experiment.bestStep(problem, device) : experiment.defaultStep;
  return onStep(problem, experiment.name + "/" + step, device);
}

class Benchmark {
 public:
  explicit Benchmark(const CommandLine& line)
      : line_(line), batch_(line.supervision, line.deviceIndex) {}

  const Device& device() const { return batch_.device(); }
  int exitCode() const { return failed_ || !timed_ ? 1 : 0; }

  void compareSpeeds(const std::vector<BenchProblem>& problems) {
    if (!problems.empty()) printSpeedHeading();
    std::vector<Settings> steps;
    steps.reserve(problems.size());
    for (const BenchProblem& problem : problems)
      steps.push_back(onBestStep(problem.settings, device()));
    batch_.compileAhead(steps);
    BenchSummary summary;
    for (std::size_t i = 0; i < problems.size(); ++i) {
      batch_.setProgress(i, problems.size());
      const Settings& ours = steps[i];
      const Contest contest = run(ours, InputData::Uniform);
      if (contest.outcome != Contest::Outcome::Skipped)
        printSpeedRow(problems[i].family, ours, contest);
      if (problems[i].inMean) summary.add(ours, contest);
    }
    summary.print();
  }

  void compareErrors(const std::vector<BenchProblem>& problems) {
    bool hasHeading = false;
    for (std::size_t i = 0; i < problems.size(); ++i) {
      batch_.setProgress(i, problems.size());
      const Settings ours = onStep(problems[i].settings, problems[i].settings.kernel, device());
      // As in “run”, a step that the user has not named is left out where it does not apply.
      if (const Message why = whyUnavailable(ours, device());
          line_.selection.kernels.empty() && !why.empty()) {
        saySkipped(ours, why.text());
        continue;
      }
      if (!std::exchange(hasHeading, true)) printErrorHeading();
      for (const InputData inputs :
           {InputData::Uniform, InputData::Wide, InputData::WidePositive}) {
        const Contest contest = run(ours, inputs);
        if (contest.outcome == Contest::Outcome::Skipped) break;
        printErrorRow(ours, inputs, contest);
      }
    }
  }

 private:
  static void saySkipped(const Settings& ours, const std::string& why) {
    fmt::print(stderr, "Skipping {} in {} at {}: {}\n", ours.kernel, nameOf(ours.dtype),
               formatSize(ours.size), why);
  }

  Contest run(const Settings& ours, InputData inputs) {
    Contest contest = runContest(batch_, ours, inputs, line_.turns);
    if (contest.outcome == Contest::Outcome::Skipped) saySkipped(ours, contest.why);
    failed_ = failed_ || contest.outcome == Contest::Outcome::Failed;
    timed_ = timed_ || contest.outcome == Contest::Outcome::Timed;
    return contest;
  }

  const CommandLine& line_;
  Batch batch_;
  bool failed_ = false;
  bool timed_ = false;
};

}  // namespace

int benchmark(const CommandLine& line) {
  const std::uint64_t seed = line.seed.value_or(std::random_device()());
  const BenchPlan plan = planBench(line.selection, seed, line.shapes);
  Benchmark bench(line);
  fmt::print("Measured on {}, CUDA {}. Each time is the median of its turns ({}).\n",
             bench.device().name, bench.device().cudaVersion, line.turns);
  if (line.selection.sizes.empty() && !plan.forSpeed.empty())
    fmt::print("The shapes are those of `--seed {} --shapes {}`. The fixed ones are in no mean.\n",
               seed, line.shapes);
  bench.compareSpeeds(plan.forSpeed);
  bench.compareErrors(plan.forError);
  return bench.exitCode();
}

}  // namespace roofline
