// From a kernel's source to its verdict, with no counters.
#include "app/analysis/verdict.h"

#include "app/records/results_file.h"
#include "tests/engine/gpu/gpu_test.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

class Verdicts : public SupervisedTest {
 protected:
  Evidence profile(Request request) {
    store_.add(device);
    request.device = device.id;
    if (!store_.card(device.id).measured) store_.add(ask<MeasuredRoofs>(Task::Roofs, {}));
    const Result result = askForAll<Result>(request).at(0);
    if (!result.measurement) throw std::runtime_error(result.message.text());
    store_.add(result);
    request.task = Task::Trace;
    request.result = result.id;
    done = perform(request, [&](const Record& record) { store_.add(record); });
    EXPECT_EQ(done.status, Status::Ok) << done.message.text();
    return evidenceOf(store_, *store_.find(result.id));
  }

  Evidence profileVectorAdd(const std::string& body, const std::string& launch = {},
                            std::int64_t size = 1 << 24) {
    return profile(
        {.settings = sized("vector-add/scalar", {size}),
         .source = launch +
                   "\n__global__ void vectorAdd(const float* a, const float* b, float* c, long "
                   "long n) {\n"
                   "  const long long i = blockIdx.x * 1LL * blockDim.x + threadIdx.x;\n" +
                   body + "\n}\n"});
  }

 private:
  ResultStore store_;
};

// Prints the figures for docs/method.md.
TEST_F(Verdicts, TheCasesAreNamedAndTheirTwinsForetold) {
  int right = 0;
  std::vector<double> errors;
  const auto cases = verdictCases();
  for (const VerdictCase& each : cases) {
    const Evidence evidence = profile(each.request);
    const Limit limit = judge(evidence).limit;
    const bool isRight = std::ranges::count(each.right, limit) > 0;
    right += isRight ? 1 : 0;
    fmt::print("{:22} {:18} {}", each.file, nameOf(limit), isRight ? "right" : "MISSED");
    if (const WhatIf* whatIf = evidence.timedWhatIf(limit);
        whatIf != nullptr && isRight && each.twin) {
      const double twinMs =
          run(each.twin->settings, each.twin->source).measurement.value().time.median;
      errors.push_back(std::abs(whatIf->medianMs / twinMs - 1));
      fmt::print(", what-if {:+.0f}% from its twin", 100 * (whatIf->medianMs / twinMs - 1));
    }
    fmt::print("\n");
  }
  fmt::print("{} of {} right; median error {:.0f}%\n", right, cases.size(),
             100 * summarize(errors).median);
  // The cases were built on Hopper, and other cards meet other limits in some.
  EXPECT_GE(right, (architectureOf(device) == 90 ? 0.9 : 0.6) * cases.size());
}

TEST_F(Verdicts, TheCommandLineEndsARunWithItsVerdict) {
  const Scratch scratch;
  const Outcome outcome = shell(scratch, "roofline-engine run transpose/tiled --trace --json");
  ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
  const auto verdict = std::get<VerdictSummary>(parseResults(outcome.out, "output").records.back());
  const auto conflicts = std::ranges::find(verdict.whatIfs, Limit::BankConflicts, &WhatIf::cause);
  ASSERT_NE(conflicts, verdict.whatIfs.end());
  EXPECT_EQ(conflicts->lines.front(), lineOf(sourceOf("transpose/tiled").text, "= tile[tx]"));
}

TEST_F(Verdicts, IdleBlocksAreNotScaledUp) {
  const Evidence evidence = profile(
      {.settings = defaultSettings("vector-add/scalar"), .source = sampleKernel("idle-blocks")});
  EXPECT_EQ(evidence.traced(&AccessGroup::cost, Space::Global, Direction::Load), 1 << 22);
  EXPECT_EQ(evidence.counted(Count::Fp32Flops), 1 << 24);
  EXPECT_EQ(evidence.measured.work.requestedBytes, 12 << 24) << "an edit gets every Roofline";
}

TEST_F(Verdicts, PaddingIsNotAdvisedForAConflictInsideARow) {
  const std::string source = sampleKernel("conflict-inside-a-row");
  for (const char* padding : {"off", "b"}) {
    const Verdict verdict = judge(
        profile({.settings = sized("matmul/tiled", {4096, 4096, 4096}, {{"padding", padding}}),
                 .source = source}));
    EXPECT_EQ(verdict.line, lineOf(source, "sums[i][j] +="));
    EXPECT_TRUE(contains(verdict.advice.text(), "Padding cannot help"));
  }
}

TEST_F(Verdicts, TablesInMemoryLoadL1) {
  const std::string source = sampleKernel("pixel-from-tables");
  const Verdict verdict = judge(profile(
      {.settings = sized("pixel/grid-1d", {2448, 2048}, {}, Dtype::Fp64), .source = source}));
  if (ratePerSmClock(device, Resource::Fp64) < 32) {
    EXPECT_EQ(verdict.limit, Limit::Arithmetic);
  } else {
    EXPECT_EQ(std::pair(verdict.limit, verdict.line),
              std::pair(Limit::L1, lineOf(source, "return c[0]")));
  }
}

TEST_F(Verdicts, APathThatOneBlockTakesIsTraced) {
  const Evidence evidence = profileVectorAdd(
      "  c[i] = a[i] + b[i];\n  if (blockIdx.x == 40001) c[i] += 0 * a[threadIdx.x * 64];");
  const auto rare = std::ranges::find_if(evidence.trace->groups, [](const AccessGroup& group) {
    return group.line == 5 && group.array == "a";
  });
  ASSERT_NE(rare, evidence.trace->groups.end());
  EXPECT_EQ(std::pair(rare->executed, rare->cost), std::pair(8.0, 256.0));
}

TEST_F(Verdicts, ALongBlockIsTracedInPart) {
  const Evidence evidence =
      profileVectorAdd("  for (long long j = i; j < n; j += 32) c[j] = a[j] + b[j];",
                       "// block: 32\n// grid: 1", 1 << 23);
  EXPECT_TRUE(evidence.trace->partial);
  EXPECT_NEAR(*evidence.traced(&AccessGroup::cost, Space::Global) / (3 << 20), 1, 0.01);
  EXPECT_EQ(judge(evidence).limit, Limit::FewBlocks);
}

TEST_F(Verdicts, BlocksThatWaitForOneAnotherAllStayResident) {
  // A barrier across the grid, which gives up after a second or two.
  const Evidence evidence =
      profileVectorAdd(R"(
  if (threadIdx.x == 0) {
    const unsigned goal = (atomicAdd(&arrived, 1) / gridDim.x + 1) * gridDim.x;
    for (auto t = clock64(); *(volatile unsigned*)&arrived < goal && clock64() - t < 3e9;) {}
  }
  __syncthreads();
  for (long long j = i; j < n; j += gridDim.x * blockDim.x) c[j] = a[j] + b[j];)",
                       fmt::format("// block: 256\n// grid: SMS * {}\n__device__ unsigned arrived;",
                                   device.threadsPerSm / 256),
                       1 << 18);
  EXPECT_EQ(evidence.counted(Count::Fp32Flops), 1 << 18);
  EXPECT_FALSE(evidence.profile->halfOccupancyMs);
}

TEST_F(Verdicts, LocalMemoryIsTraced) {
  const Evidence evidence = profileVectorAdd(
      "  float own[32];\n  for (int j = 0; j < 32; ++j) own[(j + n) % 32] = a[i];\n  c[i] = own[n "
      "/ 3 % 32] + b[i];");
  EXPECT_EQ(evidence.traced(&AccessGroup::executed, Space::Local, Direction::Store), 1 << 24);
  EXPECT_EQ(evidence.counted(Count::LocalBytes), 33.0 * 4 * (1 << 24));
}

TEST_F(Verdicts, AWhatIfThatTakesOtherBranchesIsDropped) {
  const Evidence evidence = profileVectorAdd(
      "  const float x = a[i];\n  c[i] = x + b[i];\n  if (3.0f / (x + 5) > 1) c[i] = b[n - 1 - "
      "i];");
  EXPECT_EQ(evidence.profile->whatIf(Limit::Division)->outcome, WhatIf::Outcome::ChangedFlow);
}

TEST_F(Verdicts, AWhatIfThatLoopsOnOrFaultsCostsNothing) {
  // With a product in place of the quotient, the first takes far too long and the second leaves its
  // buffer.
  for (const char* statement :
       {"for (auto t = clock64(); x / (x + 9) > 1 && clock64() - t < 25e6;) sum += 1;",
        "sum += 0 * a[(long long)(x / (x + 9)) << 34];"}) {
    const Evidence evidence = profileVectorAdd(
        std::string("  const float x = a[i] + 2;\n  float sum = a[i] + b[i];\n  ") + statement +
        "\n  __syncthreads();\n  c[i] = sum;");
    ASSERT_NE(evidence.profile, nullptr);
    EXPECT_EQ(evidence.profile->whatIf(Limit::Division)->outcome, WhatIf::Outcome::Failed);
    EXPECT_NE(evidence.timedWhatIf(Limit::Barriers), nullptr);
    EXPECT_GT(evidence.counted(Count::Instructions), 0);
  }
}

}  // namespace
}  // namespace roofline::test
