// Kernels as students paste them: a right one runs, and a wrong one is told why.
#include "app/catalog/sources.h"
#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

class Pasted : public SupervisedTest {
 protected:
  void expectRuns(const Settings& settings, const std::string& source) {
    const Result result = run(settings, source);
    EXPECT_EQ(result.status, Status::Ok) << settingsKey(settings) << result.message.text();
  }
  std::string failureOf(const Settings& settings, const std::string& source) {
    const Result result = run(settings, source);
    EXPECT_FALSE(result.measurement);
    return result.message.text();
  }
};

TEST_F(Pasted, RightKernelsRun) {
  for (const char* name : {"plain-kernel", "whole-program", "cooperative-groups", "usual-headers"})
    expectRuns(sized("vector-add/scalar", {100'003}), sampleKernel(name));
  expectRuns(sized("vector-add/scalar", {100'003}, {}, Dtype::Fp16), sampleKernel("cuda-half"));
  expectRuns(
      sized("pixel/grid-1d", {333, 77}, {}, Dtype::Fp32),
      replaced(sampleKernel("pixel-from-tables"), "int height, T cx", "size_t height, double cx"));
}

TEST_F(Pasted, CopiesOfReleasedStepsStillRun) {
  for (const Dtype dtype : allDtypes) {
    expectRuns(sized("vector-add/scalar", {100'003}, {}, dtype), sampleKernel("released-scalar"));
    expectRuns(
        sized("matmul/tiled", {1'100'001, 9, 300}, {{"tile", "16"}, {"padding", "a"}}, dtype),
        sampleKernel("released-tiled"));
    expectRuns(sized("pixel/grid-2d", {333, 77}, {}, dtype), sampleKernel("released-grid-2d"));
    expectRuns(sized("reduce/grid-stride", {1'000'003}, {}, dtype),
               sampleKernel("released-grid-stride"));
  }
}

TEST_F(Pasted, AnEditedLaunchFunctionTakesEffect) {
  const Settings settings = sized("reduce/sequential", {100'003});
  const std::string source = sourceOf(settings.kernel).text;
  EXPECT_TRUE(contains(
      failureOf(settings, replaced(source, "cudaMemsetAsync(total, 0, sizeof(double));", "")),
      "reads total before it writes it"));
  EXPECT_TRUE(
      contains(failureOf(settings, replaced(source, "(n + BLOCK - 1) / BLOCK", "n / BLOCK")),
               "163 of the 100,003 elements are missing"));
}

TEST_F(Pasted, ARightSumPassesWithAnyLaunch) {
  for (const auto& block : stepNamed("reduce/sequential").parameter("block")->choiceNames()) {
    for (const char* name :
         {"sum-made-grid-stride", "shared-atomics", "last-block", "warp-barriers"})
      expectRuns(sized("reduce/sequential", {1 << 28}, {{"block", block}}, Dtype::Fp32),
                 sampleKernel(name));
  }
}

TEST_F(Pasted, OneLostElementAmong2To28) {
  for (const Dtype dtype : allDtypes) {
    const Settings settings = sized("reduce/grid-stride", {1 << 28}, {}, dtype);
    EXPECT_TRUE(contains(
        failureOf(settings, replaced(sourceOf(settings.kernel).text, "i < n;", "i < n - 1;")),
        " 1 of the 268,435,456 elements"));
    EXPECT_TRUE(contains(failureOf(settings, sampleKernel("drops-the-tail")),
                         " 4 of the 268,435,456 elements are missing"));
  }
  const Settings settings = sized("reduce/shuffle", {1 << 28}, {}, Dtype::Fp32);
  EXPECT_TRUE(contains(failureOf(settings, replaced(sourceOf(settings.kernel).text, "values[i]",
                                                    "values[i == 77 ? 99 : i]")),
                       "whole numbers"));
  expectRuns(settings, sourceOf(settings.kernel).text);
}

TEST_F(Pasted, TheCauseIsNamed) {
  const Settings product = sized("matmul/naive", {256, 256, 256});
  EXPECT_TRUE(contains(failureOf(product, sampleKernel("zero-times-old-output")),
                       "reads C before it writes it"));
  EXPECT_TRUE(contains(
      failureOf(sized("matmul/naive", {256, 256, 256}, {}, Dtype::Fp16), sampleKernel("half-sums")),
      "the size of fp16's rounding"));
  EXPECT_TRUE(contains(
      failureOf(sized("reduce/sequential", {1 << 20}), sampleKernel("a-sum-for-each-block")),
      "total is one value"));
  EXPECT_TRUE(contains(failureOf(defaultSettings("matmul/tiled"), sampleKernel("own-tile-size")),
                       "32 × 32 threads per block"));
  const std::string naive = sourceOf("matmul/naive").text;
  EXPECT_TRUE(contains(failureOf(sized("matmul/naive", {256, 256, 256}, {}, Dtype::Fp64),
                                 replaced(naive, "Acc sum", "float sum")),
                       "the size of fp32's rounding"));
  const Settings halves = sized("matmul/naive", {256, 256, 4096}, {}, Dtype::Fp16);
  EXPECT_TRUE(contains(failureOf(halves, replaced(naive, "sum += ", "sum = Acc(T(sum)) + ")),
                       "adds in fp16"));
  EXPECT_FALSE(contains(failureOf(halves, replaced(naive, "int k = 0", "int k = 1")), "rounding"));
  if (architectureOf(device) < 80) return;
  EXPECT_TRUE(contains(failureOf(product, sampleKernel("tf32")), "the size of TF32's rounding"));
  // A real fault is not put down to precision.
  EXPECT_FALSE(contains(
      failureOf(product, replaced(sampleKernel("tf32"), "int k = 0", "int k = 8")), "rounding"));
}

}  // namespace
}  // namespace roofline::test
