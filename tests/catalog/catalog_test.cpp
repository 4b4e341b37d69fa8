#include "app/catalog/catalog.h"

#include <bit>
#include <random>

#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

std::string why(Settings settings, const Params& params = {}, const Device& device = h100()) {
  settings.params = defaultSettings(settings.kernel).params;
  for (const auto& [name, value] : params) settings.params[name] = value;
  return whyUnavailable(settings, device).text();
}

TEST(Catalog, HasTheFixedNames) {
  for (const char* kernel : {"matmul/naive", "matmul/tiled", "matmul/tiled-transposed",
                             "matmul/cublas", "transpose/tiled", "transpose/cublas",
                             "vector-add/cub", "reduce/cub", "pixel/cpu-serial"}) {
    EXPECT_NE(findStep(kernel), nullptr) << kernel;
  }
}

TEST(Catalog, RefusesWithTheConstraintNamed) {
  Device turing = h100();
  turing.computeCapability = "7.5";
  EXPECT_TRUE(contains(why(defaultSettings("matmul/tiled"), {{"tile", "64"}}), "4,096 threads"));
  EXPECT_TRUE(contains(why(defaultSettings("transpose/tiled"), {{"padding", "a"}}), "off, on"));
  EXPECT_TRUE(contains(why({"matmul/mma", Dtype::Fp16, {64, 63, 64}}), "multiples of 8"));
  EXPECT_TRUE(contains(why({"matmul/wgmma", Dtype::Fp16, Size(3, 64)}, {}, turing), "9.0"));
  EXPECT_TRUE(contains(why({"transpose/cublas", Dtype::Fp16, {8, 8}}), "no transpose for fp16"));
  EXPECT_TRUE(contains(why({"reduce/atomic", Dtype::Fp32, {1 << 28}}), "cannot sum"));
  EXPECT_EQ(why({"reduce/atomic", Dtype::Fp64, {1 << 28}}), "");
}

TEST(Catalog, CountsPast2To31) {
  const Plan plan =
      makePlan({"matmul/warp-tiled", Dtype::Fp64, {1 << 24, 1 << 11, 1 << 12}}, h100());
  EXPECT_EQ(plan.work.totalFlops(), 0x1p48);
  EXPECT_EQ(plan.work.bytes, 8 * (0x1p36 + 0x1p23 + 0x1p35));
  const Dim3& grid = plan.program.launches.at(0).grid;
  EXPECT_LE(grid.y, 65535);
  EXPECT_GE(grid.y * grid.z * 128, 1 << 24);
}

TEST(Catalog, ACourseStepRefusesAGridThatIsTooTall) {
  EXPECT_EQ(why({"matmul/naive", Dtype::Fp32, {65535 * 16, 8, 8}}), "");
  EXPECT_TRUE(contains(why({"matmul/naive", Dtype::Fp32, {65535 * 16 + 1, 8, 8}}), "65,535"));
  EXPECT_TRUE(contains(why({"matmul/naive", Dtype::Fp32, Size(3, 1 << 30)}), "2^48"));
}

TEST(Catalog, CourseStepsStandAlone) {
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      if (step.runner != Runner::Nvrtc) continue;
      const SourceFile source = sourceOf(experiment.name + '/' + step.name);
      EXPECT_TRUE(contains(source.text, "void launch("));
      if (contains(source.path, "/advanced/")) continue;
      EXPECT_TRUE(contains(source.text, "<<<"));
      EXPECT_TRUE(headersOf(source).empty()) << source.path;
    }
  }
}

TEST(Catalog, ASumsRunIncludesAllThatItNeeds) {
  for (const Step& step : experimentNamed("reduce").steps) {
    if (step.runner != Runner::Nvrtc) continue;
    const Program program = makePlan(defaultSettings("reduce/" + step.name), h100()).program;
    EXPECT_EQ(program.memsets.size() + program.launches.size(), step.name == "one-launch" ? 1 : 2)
        << step.name;
    EXPECT_EQ(program.memsets.empty(), !contains(program.source.text, "atomicAdd")) << step.name;
  }
}

TEST(Catalog, TheMatmulReferenceCoversEveryTermInShortLaunches) {
  std::mt19937 random(13);
  for (int trial = 0; trial < 300; ++trial) {
    Size size(3);
    for (auto& extent : size) extent = 1 + random() % (1 << random() % 19);
    const Reference reference =
        makePlan({"matmul/cublas", Dtype::Fp32, size}, h100()).check->reference;
    const Launch& launch = reference.program.launches.at(0);
    const auto terms = launch.grid.y * static_cast<std::int64_t>(launch.arguments.at(6).value);
    EXPECT_GE(terms * reference.parts, size[2]);
    EXPECT_LT(terms * (reference.parts - 1), size[2]);
    EXPECT_LE(launch.grid.y, 65535);
    EXPECT_LE(terms * size[0] * size[1], std::max(size[0] * size[1], std::int64_t{1} << 31));
  }
}

TEST(Catalog, PipelinesFitASmallerCardsSharedMemory) {
  Device laptop = h100();
  laptop.computeCapability = "8.6";
  laptop.sharedPerBlockOptIn = 99 << 10;
  Settings settings = defaultSettings("matmul/mma");
  settings.dtype = Dtype::Fp16;
  EXPECT_LE(makePlan(settings, laptop).program.launches.at(0).sharedBytes, 99 << 10);
}

}  // namespace
}  // namespace roofline::test
