// The bundled recording against the kernels as they are now, and against our separate harness.
#include "app/analysis/roofline.h"
#include "app/analysis/verdict.h"
#include "app/catalog/catalog.h"
#include "app/catalog/sources.h"
#include "app/lessons/lesson.h"
#include "app/lessons/recorded_runs.h"
#include "app/records/results_file.h"
#include "app/records/snapshot.h"
#include "tests/support/recorded.h"

namespace roofline::test {
namespace {

TEST(Recording, IsUpToDate) {
  ASSERT_EQ(recording().cards().size(), 1);
  EXPECT_TRUE(card().device.recorded);
  EXPECT_TRUE(contains(card().device.name, "H100"));
  std::size_t runs = 0;
  for (const Experiment& experiment : experiments()) {
    for (const RecordedRun& run : recordedRuns(experiment, card().device)) {
      const Result* result = findRecorded(recording(), card().device, run);
      ASSERT_TRUE(result != nullptr && !run.lacksProfile(recording(), *result) &&
                  !run.lacksCounters(recording(), *result))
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
        const RecordedRun whole{run.settings, /*profiled=*/true};
        const Result* result = findRecorded(recording(), card().device, whole);
        ASSERT_NE(result, nullptr);
        EXPECT_FALSE(whole.lacksProfile(recording(), *result) ||
                     whole.lacksCounters(recording(), *result));
        // A library is not counted, so only a roof that it reaches can explain its time.
        const bool forComparison =
            stepNamed(run.settings.kernel).runner == Runner::Vendor && &run != &step.runs.back();
        if (result->measurement->onGpu() && !forComparison) {
          EXPECT_NE(judge(evidenceOf(recording(), *result)).limit, Limit::Unknown);
        }
      }
    }
  }
}

TEST(Recording, HasEveryMistakeOfTheLessons) {
  const ResultStore store =
      storeOf(readResults(projectFile("resources/recordings/h100/mistakes.jsonl")).records);
  ASSERT_EQ(recordedMistakes().size(), store.current().size());
  for (const Request& mistake : recordedMistakes()) {
    const Result* result = findMistake(store, card().device, mistake);
    ASSERT_NE(result, nullptr)
        << "Run on an H100: roofline-engine record -o resources/recordings/h100";
    EXPECT_EQ(result->hazards->found.at(0).kind, HazardKind::Race);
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

}  // namespace
}  // namespace roofline::test
