#include "app/catalog/edited_source.h"
#include "app/engine/compile/compiler.h"
#include "tests/engine/gpu/gpu_test.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

class HazardTest : public SupervisedTest {
 protected:
  HazardCheck checkOf(const Settings& settings, const std::string& source) {
    return ask<Hazards>(Task::Hazards, settings, source).check;
  }
  void expectNone(const Settings& settings, const std::string& source) {
    const HazardCheck check = checkOf(settings, source);
    EXPECT_TRUE(check.complete) << settingsKey(settings) << check.message.text();
    for (const Hazard& hazard : check.found)
      ADD_FAILURE() << settingsKey(settings) << hazard.message.text();
  }
  // `onLines` holds a part of each line that must be named.
  void expectFound(const Settings& settings, const std::string& source, const char* words,
                   const std::vector<const char*>& onLines) {
    std::vector<int> lines;
    lines.reserve(onLines.size());
    for (const char* part : onLines) lines.push_back(lineOf(source, part));
    std::string all;
    for (const Hazard& hazard : checkOf(settings, source).found) {
      if (hazard.lines == lines && contains(hazard.message.text(), words)) return;
      all += hazard.message.text() + '\n';
    }
    ADD_FAILURE() << words << " is not among:\n" << all << done.message.text();
  }

  const Settings sum = sized("reduce/sequential", {100'003}, {}, Dtype::Fp32);
  const Settings add = sized("vector-add/scalar", {10'000'001});
};

TEST_F(HazardTest, ReadsOutsideABuffer) {
  expectFound(sum, sampleKernel("read-past-the-end"), "past the end of values", {"double mine"});
  expectFound(add, sampleKernel("read-before-guard"), "reads past the end", {"T(a[i]"});
  const std::string plain = sampleKernel("plain-kernel");
  expectFound(add, replaced(plain, "b[at]", "b[at - 1]"), "before the start of b", {"c[at]"});
  expectFound(add, replaced(plain, "b[at]", "b[at + (1LL << 40)]"), "far outside", {"c[at]"});
  expectFound(add, replaced(plain, "b[at]", "float(*(const double*)(b + at))"),
              "not a multiple of 8", {"c[at]"});
  // Whole rows past the end, whose products are never stored.
  expectFound(sized("matmul/tiled", {1000, 1024, 4096}),
              replaced(sampleKernel("unwritten-tile"), "if (r < M) left", "left"),
              "past the end of A", {"= A["});
}

TEST_F(HazardTest, Races) {
  expectFound(sized("matmul/tiled", {256, 256, 256}, {{"tile", "8"}}),
              sampleKernel("missing-barrier"), "Put a __syncthreads()",
              {"right[y][x] =", "dot +="});
  expectFound(sum, sampleKernel("race-in-last-warp"), "__syncwarp()", {"gap = 32; gap > 0"});
  expectFound(sum, replaced(sampleKernel("warp-barriers"), "group.sync();  // Between", "//"),
              "__syncwarp()", {"* started", "< gap)"});
  expectFound(sum,
              replaced(sampleKernel("shared-atomics"), "__syncthreads();  // After adding", "//"),
              "race", {"atomicAdd(&sum", "atomicAdd(total"});
  expectFound(sum, replaced(sampleKernel("warp-barriers"), "started = 1", "started = me"),
              "another writes", {"started = me"});
  expectFound(add, replaced(sampleKernel("async-copy"), "__pipeline_wait_prior(0);", ""),
              "asynchronous copy", {"left + me", "left[other]"});
}

TEST_F(HazardTest, ARaceInOneBlockOfMillionsAndInHalves) {
  const std::string source =
      replaced(sourceOf("reduce/sequential").text, "    __syncthreads();",
               "    if (blockIdx.x != 1234567 || stride != 4) __syncthreads();");
  EXPECT_EQ(checkOf(sized("reduce/sequential", {1 << 28}, {{"block", "128"}}), source).found.size(),
            1);
  expectFound(sized("transpose/tiled", {64, 64}, {}, Dtype::Fp16),
              replaced(sourceOf("transpose/tiled").text, "__syncthreads();", ""), "race",
              {"tile[ty + i][tx]", "= tile[tx]"});
}

TEST_F(HazardTest, SharedMemoryThatIsUnwrittenOrNotThere) {
  expectFound(sized("matmul/tiled", {1000, 1024, 64}), sampleKernel("unwritten-tile"),
              "uninitialised", {"dot +="});
  // An earlier block on the same SM has written the place.
  expectFound(sized("reduce/sequential", {1 << 24}),
              replaced(sampleKernel("shared-atomics"), "== 0) sum = 0",
                       "== 0 && blockIdx.x != 30000) sum = 0"),
              "uninitialised", {"atomicAdd(&sum"});
  const auto found = checkOf(defaultSettings("matmul/tiled"), sampleKernel("own-tile-size")).found;
  ASSERT_FALSE(found.empty());
  EXPECT_TRUE(contains(found.front().message.text(), "outside the block's shared memory"));
}

TEST_F(HazardTest, RightKernelsAreNotAccused) {
  for (const char* name :
       {"shared-atomics", "warp-barriers", "cub-block", "last-block", "sum-made-grid-stride"})
    expectNone(sum, sampleKernel(name));
  for (const char* name : {"usual-headers", "async-copy"}) expectNone(add, sampleKernel(name));
  expectNone(sized("pixel/grid-1d", {333, 77}), sampleKernel("pixel-from-tables"));
  expectNone(add, replaced(sampleKernel("plain-kernel"), "if (at < n)",
                           R"(if (at == 0) printf("%s %f", "a", *a); if (at < n))"));
}

TEST_F(HazardTest, AReadThatOnlyTheOptimiserMadeIsNoFault) {
  const Settings large = sized("reduce/sequential", {1 << 24});
  const std::string source = sampleKernel("tree-each-turn");
  expectNone(large, source);
  expectFound(large, replaced(source, "if (tid == 0) sum +=", "if (tid == 0 || tid == 99) sum +="),
              "race", {"partial[tid] = first", "sum +="});
  expectFound(
      large,
      replaced(source, "      __syncthreads();", "      if (blockIdx.x != 7) __syncthreads();"),
      "race", {"tid < half"});
}

TEST_F(HazardTest, ACheckThatRunsOutOfTimeSaysSoAndStillSeesTheEdges) {
  restart(30, 0.3);
  const Settings large = sized("matmul/tiled", {8190, 8192, 1024});
  const HazardCheck check = checkOf(large, sourceOf(large.kernel).text);
  EXPECT_FALSE(check.complete);
  EXPECT_TRUE(contains(check.message.text(), "was stopped after"));
  expectFound(large, replaced(sourceOf(large.kernel).text, "= row < M && tile", "= tile"),
              "past the end of A", {"const T a"});
}

TEST_F(HazardTest, RunExitsWith1OnAFinding) {
  const Scratch scratch;
  scratch.write("race.cu", sampleKernel("race-in-last-warp"));
  scratch.write("right.cu", sampleKernel("warp-barriers"));
  const Outcome race =
      shell(scratch, "roofline-engine run reduce/sequential --size 2^16 --source race.cu");
  EXPECT_EQ(race.exitCode, 1);
  EXPECT_TRUE(contains(race.out, "wrong: A race"));
  const Outcome right =
      shell(scratch, "roofline-engine run reduce/sequential --size 2^16 --source right.cu --json");
  EXPECT_EQ(right.exitCode, 0) << right.out << right.errors;
  EXPECT_TRUE(contains(right.out, R"("hazards":{"complete":true)"));
}

class EveryStep : public HazardTest, public testing::WithParamInterface<std::string> {};

TEST_P(EveryStep, HasNoHazard) {
  const std::vector<Size> ragged{{300'007}, {264, 136}, {264, 392, 200}};
  for (const Dtype dtype : allDtypes) {
    for (const auto& params : combinations(stepNamed(GetParam()))) {
      const Settings settings{GetParam(), dtype,
                              ragged.at(defaultSettings(GetParam()).size.size() - 1), params};
      if (!whyUnavailable(settings, device).empty()) continue;
      const Plan plan = makePlan(settings, device);
      if (contains(compile(plan.program, architectureOf(device))->ptx, "cp.async.bulk")) {
        EXPECT_TRUE(contains(checkOf(settings, sourceOf(GetParam()).text).message.text(),
                             "cannot follow TMA"));
      } else if (plan.passes == 1) {
        expectNone(settings, sourceOf(GetParam()).text);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Gpu, EveryStep, testing::ValuesIn(kernelsWhere([](const Step& step) {
                           return step.runner == Runner::Nvrtc;
                         })),
                         testNameOf);

}  // namespace
}  // namespace roofline::test
