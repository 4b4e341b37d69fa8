#include "kernels/catalog.h"

#include <bit>

#include "app/lesson/lesson.h"
#include "kernels/native/cpu_types.h"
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
  const Plan plan = makePlan({"matmul/naive", Dtype::Fp64, {1 << 21, 1 << 11, 1 << 12}}, h100());
  EXPECT_EQ(plan.flops, 0x1p45);
  EXPECT_EQ(plan.minimumBytes(Dtype::Fp64), 8 * (0x1p33 + 0x1p23 + 0x1p32));
  EXPECT_LE(plan.grid.y, 65535);
  EXPECT_GE(plan.grid.y * plan.grid.z * plan.block.y, 1 << 21);
}

TEST(Catalog, PipelinesFitASmallerCardsSharedMemory) {
  Device laptop = h100();
  laptop.computeCapability = "8.6";
  laptop.sharedPerBlockOptIn = 99 << 10;
  Settings settings = defaultSettings("matmul/mma");
  settings.dtype = Dtype::Fp16;
  EXPECT_LE(makePlan(settings, laptop).sharedBytes, 99 << 10);
}

TEST(CpuTypes, EveryFiniteHalfSurvivesWidening) {
  for (unsigned bits = 0; bits < 0x10000; ++bits) {
    if ((bits & 0x7c00) == 0x7c00) continue;
    const auto half = std::bit_cast<cpu::Half>(static_cast<std::uint16_t>(bits));
    ASSERT_EQ(cpu::Half(static_cast<float>(half)).bits, bits);
  }
  EXPECT_EQ(cpu::Half(1.0F + 0x1p-11F).bits, 0x3c00);  // A tie goes to the even neighbour.
  EXPECT_EQ(cpu::Half(1.0F + 0x3p-11F).bits, 0x3c02);
}

TEST(Lessons, AllTwelveAreInBothLanguages) {
  ASSERT_EQ(builtInLessons().size(), 12);
  for (const auto& lesson : builtInLessons()) {
    for (const auto& step : lesson.steps) {
      EXPECT_NE(step.question.chinese, "");
      EXPECT_EQ(placeholdersIn(step.explanation.chinese).size(),
                placeholdersIn(step.explanation.english).size())
          << step.question.english;
    }
  }
}

TEST(Lessons, AMistakeIsReportedWithItsPlace) {
  const std::string good = R"({"title": "T", "steps": [
    {"question": "Q", "runs": {"a": {"kernel": "matmul/tiled", "tile": 16, "size": "1K"}}, "explanation": "{a.time}"}]})";
  EXPECT_EQ(parseLesson("\xEF\xBB\xBF" + replaced(good, "\n", "\r\n"), "mine")
                .steps.at(0)
                .runs.at(0)
                .settings.size,
            Size(3, 1024));
  for (const auto& [from, to, place] : std::vector<std::array<const char*, 3>>{
           {"16", "64", "step 1: run “a”: Tile 64"},
           {"a.time", "b.time", "step 1: {b.time}"},
           {"a.time", "a.tim", "“tim” is not one of"},
           {"\"Q\",", "\"Q\"", "line 2"},
           {R"("runs": {)", R"("runs": {"a": {"kernel": "matmul/naive"}, )",
            "step 1: “runs”: “a” is given twice"},
           {R"("tile": 16)", R"("tile": 16, "tile": 8)", "run “a”: “tile” is given twice"},
           {"question", "launch", "step 1: “launch” is not one of"},
           {"\"tile\"", "\"source\"", "no parameter “source”"}}) {
    const std::string bad = replaced(good, from, to);
    EXPECT_TRUE(contains(refusalOf([&] { parseLesson(bad, "mine"); }), place));
  }
}

TEST(Lessons, GbkIsNamed) {
  EXPECT_TRUE(contains(
      refusalOf([] { readLesson(projectFile("tests/data/files/lesson-gbk.json")); }), "GBK"));
}

}  // namespace
}  // namespace roofline::test
