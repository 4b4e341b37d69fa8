// The bundled recording against the kernels as they are now, against our separate harness, and
// as evidence for the verdicts.
#include "app/analysis/roofline.h"
#include "app/analysis/verdict.h"
#include "app/base/size_text.h"
#include "app/catalog/catalog.h"
#include "app/catalog/sources.h"
#include "app/lessons/lesson.h"
#include "app/lessons/recorded_runs.h"
#include "app/records/results_file.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

const Card& card() {
  return recording().cards().begin()->second;
}

const Result& recorded(const std::string& kernel, const Params& params = {},
                       const std::string& size = {}, std::optional<Dtype> dtype = {}) {
  Settings settings = defaultSettings(kernel);
  for (const auto& [name, value] : params) settings.params[name] = value;
  if (!size.empty()) settings.size = parseSize(size, settings.size.size());
  settings.dtype = dtype.value_or(settings.dtype);
  const Result* result = recording().latest(card().device.id, settings);
  if (result == nullptr || !result->measurement)
    throw std::runtime_error("not recorded: " + settingsKey(settings));
  return *result;
}

// The run that a row of the harness's tables stands for; null unless the kernels are the same. The
// harness's transposes and pixel kernels are written in other ways than ours.
const Result* recordedFor(const std::string& row) {
  std::istringstream stream(row);
  const std::vector<std::string> word{std::istream_iterator<std::string>(stream), {}};
  if (word[0] == "matmul" && word[2] == "naive") return &recorded("matmul/naive", {}, word[1]);
  if (word[0] == "matmul") {
    const char* padding = word[6] == "1" ? "on" : (word[8] == "1" ? "b" : "off");
    return &recorded(word[2] == "row" ? "matmul/tiled" : "matmul/tiled-transposed",
                     {{"tile", word[4]}, {"padding", padding}}, word[1]);
  }
  if (word[0] == "transpose" && word[2] == "cublas") return &recorded("transpose/cublas");
  if (word[0] == "reduce") return &recorded("reduce/grid-stride", {{"blocks_per_sm", word[3]}});
  if (word[0] == "cub") return &recorded("reduce/cub", {}, word[3], fromName<Dtype>(word[2]));
  return row == "cublas fp32 4096" ? &recorded("matmul/cublas", {}, "4096") : nullptr;
}

// With counters, and from the trace alone.
std::array<Evidence, 2> bothWays(const Result& result) {
  const Evidence all = evidenceOf(recording(), result);
  return {all, {all.measured, all.card, nullptr, all.trace}};
}

TEST(Recording, IsUpToDate) {
  ASSERT_EQ(recording().cards().size(), 1);
  EXPECT_TRUE(card().device.recorded);
  EXPECT_TRUE(contains(card().device.name, "H100"));
  std::size_t runs = 0;
  for (const Experiment& experiment : experiments()) {
    for (const RecordedRun& run : recordedRuns(experiment, card().device)) {
      ASSERT_NE(findRecorded(recording(), card().device, run), nullptr)
          << settingsKey(run.settings)
          << "\nRun on an H100: roofline-engine record -o resources/recordings/h100";
      ++runs;
    }
  }
  EXPECT_EQ(recording().current().size(), runs);
}

TEST(Recording, HasFullEvidenceForEveryRunOfEveryLesson) {
  for (const Lesson& lesson : builtInLessons()) {
    for (const LessonStep& step : lesson.steps) {
      for (const LessonRun& run : step.runs) {
        SCOPED_TRACE(settingsKey(run.settings));
        const Result* result =
            findRecorded(recording(), card().device, {run.settings, /*profiled=*/true});
        ASSERT_NE(result, nullptr);
        if (step.page == "why") {
          EXPECT_NE(judge(evidenceOf(recording(), *result)).limit, Limit::Unknown);
        }
      }
    }
  }
}

TEST(Recording, TracesPointAtLinesThatTouchMemory) {
  for (const Result* result : recording().current()) {
    const Trace* trace = recording().trace(result->id);
    const SourceFile source = sourceOf(result->settings.kernel);
    if (trace == nullptr || !result->settings.kernel.ends_with("tiled") ||
        contains(source.path, "advanced"))
      continue;
    for (const AccessGroup& group : trace->groups) {
      std::istringstream lines(source.text);
      std::string line;
      for (int number = 0; number < group.line; ++number) std::getline(lines, line);
      EXPECT_TRUE(contains(line, group.array + '[')) << settingsKey(result->settings);
    }
  }
}

TEST(Recording, AgreesWithOurSeparateHarnessInTimings) {
  int compared = 0;
  for (const auto& row : readTable("h100-timings.csv")) {
    const Result* result = recordedFor(row.at("name"));
    if (result == nullptr) continue;
    const double expected = std::stod(row.at("median_ms"));
    const double allowed =
        result->settings.kernel == "matmul/cublas" ? 0.03 : (expected < 0.05 ? 0.15 : 0.1);
    EXPECT_NEAR(result->measurement->time.median / expected, 1, allowed) << row.at("name");
    ++compared;
  }
  EXPECT_EQ(compared, 47);
}

TEST(Recording, AgreesWithOurSeparateHarnessInWavefronts) {
  for (const auto& row : readTable("h100-counters.csv")) {
    const double expected = std::stod(row.at(metric::sharedLoadWavefronts));
    if (expected == 0 || recordedFor(row.at("name")) == nullptr) continue;
    SCOPED_TRACE(row.at("name"));
    const Evidence evidence = evidenceOf(recording(), *recordedFor(row.at("name")));
    EXPECT_NEAR(*evidence.counter(metric::sharedLoadWavefronts) / expected, 1, 0.02);
    EXPECT_NEAR(evidence.trace->sharedLoadWavefronts / expected, 1, 0.02);
  }
  for (const char* tree : {"reduce/interleaved", "reduce/sequential", "reduce/grid-stride"}) {
    const Evidence evidence = evidenceOf(recording(), recorded(tree));
    EXPECT_NEAR(
        evidence.trace->sharedLoadWavefronts / *evidence.counter(metric::sharedLoadWavefronts), 1,
        0.05)
        << tree;
  }
}

TEST(Recording, MeasuredRoofsComeCloseToTheoryAndNoLargeResultPassesIt) {
  for (const auto& [resource, least] :
       {std::pair(Resource::Fp32, 0.95), std::pair(Resource::Fp64, 0.95),
        std::pair(Resource::Dram, 0.9)}) {
    EXPECT_GE(*card().measuredRate(resource) / roofOf(card(), resource)->rate, least);
  }
  for (const Result* result : recording().current()) {
    const auto& measured = result->measurement;
    if (!measured || !measured->onGpu() || measured->bytes() <= 4.0 * card().device.l2Bytes)
      continue;
    EXPECT_LE(roofFractionOf(*measured, card(), Traffic::Minimum)->fraction, 1)
        << settingsKey(result->settings);
  }
}

TEST(Verdict, NamesTheCoursesLimits) {
  for (const auto& [result, limit] : std::vector<std::pair<Result, Limit>>{
           {recorded("vector-add/scalar"), Limit::Dram},
           {recorded("matmul/naive"), Limit::L1},
           {recorded("matmul/tiled"), Limit::L1},
           {recorded("matmul/tiled", {{"padding", "on"}}), Limit::L1},
           {recorded("matmul/tiled-transposed"), Limit::BankConflicts},
           {recorded("matmul/uncoalesced"), Limit::Uncoalesced},
           {recorded("transpose/naive"), Limit::Uncoalesced},
           {recorded("reduce/grid-stride"), Limit::Latency},
           {recorded("reduce/atomic"), Limit::Atomics},
           {recorded("vector-add/scalar", {}, "1024"), Limit::Launch},
           {recorded("matmul/pipelined"), Limit::Arithmetic}}) {
    for (const Evidence& evidence : bothWays(result)) {
      EXPECT_EQ(judge(evidence).limit, limit)
          << settingsKey(result.settings) << judge(evidence).finding.text();
    }
  }
}

TEST(Verdict, CannotTellWithoutEvidence) {
  EXPECT_EQ(judge({*recorded("matmul/tiled").measurement, card()}).limit, Limit::Unknown);
  const Evidence tiny = evidenceOf(recording(), recorded("vector-add/scalar", {}, "1024"));
  const Card unmeasured{card().device, {}};
  EXPECT_EQ(judge({tiny.measured, unmeasured, tiny.counters, tiny.trace}).limit, Limit::Unknown);
}

TEST(Verdict, TheLimitAccountsForTheTimeOfEveryCourseMatmul) {
  for (const auto& row : readTable("h100-counters.csv")) {
    if (!row.at("name").starts_with("matmul")) continue;
    for (const Evidence& evidence : bothWays(*recordedFor(row.at("name")))) {
      const Demand top = std::ranges::max(demandsOf(evidence), {}, &Demand::milliseconds);
      EXPECT_EQ(top.resource, Resource::L1);
      EXPECT_NEAR(top.milliseconds / evidence.measured.time.median, 1,
                  evidence.counters != nullptr ? 0.15 : 0.2)
          << row.at("name");
    }
  }
}

TEST(Verdict, ExplainsWhatPaddingChanged) {
  for (const int way : {0, 1}) {
    const auto change = [&](const char* kernel) {
      std::string text;
      for (const auto& reason :
           explainChange(bothWays(recorded(kernel))[way],
                         bothWays(recorded(kernel, {{"padding", "on"}}))[way])) {
        text += reason.text();
      }
      return text;
    };
    EXPECT_TRUE(
        contains(change("matmul/tiled"),
                 "No bank conflict was removed.It runs more shared-memory load instructions"));
    EXPECT_TRUE(contains(change("matmul/tiled-transposed"), "Bank conflicts were removed"));
  }
}

}  // namespace
}  // namespace roofline::test
