// Counts and verdicts, on the evidence in the bundled recording.
#include "app/analysis/verdict.h"

#include "app/analysis/comparison.h"
#include "tests/support/recorded.h"

namespace roofline::test {
namespace {

// With counters, and without.
std::array<Evidence, 2> bothWays(const Result& result) {
  const Evidence all = evidenceOf(recording(), result);
  return {all, {all.measured, all.card, nullptr, all.trace, all.profile}};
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
           {recorded("reduce/grid-stride"), Limit::FewBlocks},
           {recorded("reduce/atomic"), Limit::Atomics},
           {recorded("vector-add/scalar", {}, "1024"), Limit::Launch},
           {recorded("matmul/pipelined"), Limit::Arithmetic}}) {
    for (const Evidence& evidence : bothWays(result)) {
      EXPECT_EQ(judge(evidence).limit, limit)
          << settingsKey(result.settings) << judge(evidence).finding.text();
    }
  }
}

// Those that have both a profile and counters.
std::vector<const Result*> fullyProfiled() {
  std::vector<const Result*> results = recording().current();
  std::erase_if(results, [](const Result* result) {
    return recording().profile(result->id) == nullptr ||
           recording().counters(result->id) == nullptr;
  });
  EXPECT_GT(results.size(), 200);
  return results;
}

TEST(Verdict, WithNoTraceItRarelyChanges) {
  int changed = 0;
  int lost = 0;
  const auto results = fullyProfiled();
  for (const Result* result : results) {
    const Evidence all = evidenceOf(recording(), *result);
    if (!all.trace->untraced.empty()) continue;
    const Limit limit = judge({all.measured, all.card, nullptr, nullptr, all.profile}).limit;
    if (limit != judge(all).limit) ++(limit == Limit::Unknown ? lost : changed);
    // Wide loads take several wavefronts, which the counts alone must not overlook.
    if (result->settings.kernel == "matmul/naive" || result->settings.kernel == "matmul/tiled") {
      EXPECT_NE(limit, Limit::Latency) << settingsKey(result->settings);
    }
  }
  EXPECT_LE(changed, 5);
  EXPECT_LE(lost, 5);
}

TEST(Counts, FlopsAreTheDeclaredOnesWhereAStepDoesJustThose) {
  for (const Result* result : fullyProfiled()) {
    const Evidence evidence = evidenceOf(recording(), *result);
    const double counted = evidence.profile->flops() / evidence.measured.passesPerLaunch /
                           evidence.measured.work.productsPerFlop;
    // Every lane of a warp adds in a shuffle tree, and that is more than the textbook's one
    // addition.
    const bool shuffles =
        std::ranges::count(evidence.profile->opcodes, "SHFL", &OpcodeCount::opcode) > 0 &&
        result->settings.experiment() == "reduce";
    const Settings& settings = result->settings;
    double declared = evidence.measured.flops();
    // A tile that is higher than the matrix multiplies rows of zeros too.
    if (settings.kernel == "matmul/pipelined")
      declared *= std::max(1.0, 128.0 / static_cast<double>(settings.size[0]));
    // Each lane of few-columns ends each of its sums with a tree of five additions.
    if (settings.kernel == "matmul/few-columns")
      declared *= 1 + 5.0 * evidence.measured.occupancy->blockThreads /
                          (2.0 * static_cast<double>(settings.size[2]));
    EXPECT_NEAR(counted, declared, (shuffles ? 0.05 : 0.02) * declared) << settingsKey(settings);
  }
}

TEST(Counts, InstructionsAreCloseToTheHardwares) {
  double close = 0;
  const auto results = fullyProfiled();
  for (const Result* result : results) {
    const Evidence evidence = evidenceOf(recording(), *result);
    const double ratio =
        *evidence.counted(Count::Instructions) / *evidence.counter(metric::instructions);
    EXPECT_NEAR(ratio, 1, 0.2) << settingsKey(result->settings);
    close += std::abs(ratio - 1) <= 0.1 ? 1 : 0;
  }
  EXPECT_GE(close / results.size(), 0.95);
}

TEST(Verdict, IsBorneOutByTheCountersAndDoesNotDependOnThem) {
  using enum Limit;
  for (const Result* result : fullyProfiled()) {
    SCOPED_TRACE(settingsKey(result->settings));
    const auto [with, without] = bothWays(*result);
    EXPECT_EQ(summaryOf(result->id, with), summaryOf(result->id, without));
    const Limit limit = judge(with).limit;
    const double memory = *with.counter(metric::memoryThroughput);
    const double sm = *with.counter(metric::smThroughput);
    const double dram = *with.counter(metric::dramThroughput);
    const double busiest = std::max(memory, sm);
    std::optional<double> named;
    if (limit == Dram) named = dram;
    if (limit == L1 || limit == L2 || limit == BankConflicts || limit == Uncoalesced)
      named = memory;
    if (limit == Arithmetic || limit == Instructions || limit == Division) named = sm;
    // The counter runs lower for these tensor cores: cuBLAS reads 69 at 84% of their measured roof.
    const double least = with.measured.work.mainUnit() == Resource::Tensor16 ? 50 : 55;
    // Two units are often about equally busy.
    EXPECT_TRUE(named ? *named >= std::max(least, busiest - 15) : limit != Unknown && busiest < 75)
        << nameOf(limit);
  }
}

TEST(Verdict, AWhatIfForetellsThePaddedStep) {
  for (const auto& [kernel, padding] :
       {std::pair("matmul/tiled-transposed", "b"), std::pair("transpose/tiled", "on")}) {
    const Evidence evidence = evidenceOf(recording(), recorded(kernel));
    const WhatIf* whatIf = evidence.timedWhatIf(Limit::BankConflicts);
    ASSERT_NE(whatIf, nullptr);
    EXPECT_NEAR(
        whatIf->medianMs / recorded(kernel, {{"padding", padding}}).measurement->time.median, 1,
        0.05);
    EXPECT_TRUE(contains(judge(evidence).advice.text(), "Pad each row of the array"));
  }
}

TEST(Verdict, AShareOverAHundredPercentIsNoEvidence) {
  const Evidence real = evidenceOf(recording(), recorded("matmul/tiled"));
  Trace trace = *real.trace;
  for (AccessGroup& group : trace.groups) group.wavefronts *= 3;
  const Evidence wrong{real.measured, real.card, nullptr, &trace, real.profile};
  EXPECT_EQ(demandsOf(wrong).millisecondsOf(Unit::L1), 0);
  EXPECT_EQ(judge(wrong).limit, Limit::Unknown);
  EXPECT_TRUE(contains(judge(wrong).finding.text(), "that evidence is wrong"));
}

TEST(Verdict, LoadsAreJudgedAtTheClockThatTheCardRanAt) {
  const Evidence real = evidenceOf(recording(), recorded("matmul/tiled"));
  Card faster = real.card;
  faster.device.smClockKhz *= 2;
  const Evidence throttled{real.measured, faster, nullptr, real.trace, real.profile};
  EXPECT_EQ(summaryOf("", throttled), summaryOf("", real));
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
      const Demand top = std::ranges::max(demandsOf(evidence).possible, {}, &Demand::milliseconds);
      EXPECT_EQ(top.resource, Resource::L1);
      EXPECT_NEAR(top.milliseconds / evidence.measured.time.median, 1, 0.2) << row.at("name");
    }
  }
}

TEST(Verdict, PaddingSplitsWideLoadsIntoNarrowOnes) {
  std::map<std::string, double> change;
  for (const OpcodeChange& each :
       changedInstructions(evidenceOf(recording(), recorded("matmul/tiled")),
                           evidenceOf(recording(), recorded("matmul/tiled", {{"padding", "on"}}))))
    change[each.opcode] = each.after - each.before;
  EXPECT_EQ(change.at("LDS.128"), -std::pow(2048, 3) / 32 / 4);
  EXPECT_EQ(change.at("LDS"), std::pow(2048, 3) / 32);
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
