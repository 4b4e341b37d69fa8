#include "kernels/edited_source.h"

#include <random>

#include "kernels/catalog.h"
#include "kernels/compile_unit.h"
#include "kernels/launch_lines.h"
#include "kernels/source_outline.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

std::array<std::int64_t, 7> shapeOf(const Plan& plan) {
  return {plan.block.x, plan.block.y, plan.block.z,    plan.grid.x,
          plan.grid.y,  plan.grid.z,  plan.sharedBytes};
}

Plan tiledWith(const std::string& source) {
  return makeEditedPlan(defaultSettings("matmul/tiled"), h100(), source);
}

TEST(EditedSource, SetsItsOwnLaunch) {
  const Settings settings = defaultSettings("matmul/tiled");
  const Plan plan = makeEditedPlan(
      settings, h100(), "// block: TILE, 4\n//grid：N / 100，M\n// shared: TILE * BYTES");
  EXPECT_EQ(std::tuple(plan.block.volume(), plan.grid.x, plan.grid.y, plan.sharedBytes),
            std::tuple(128, 21, 2048, 128));
  EXPECT_FALSE(plan.requestedBytes);
  EXPECT_EQ(makeEditedPlan(settings, h100(), copyForEditing(settings.kernel)).block.x, 32);
  EXPECT_TRUE(
      contains(refusalOf([&] { makeEditedPlan(settings, h100(), "\n// block: 0"); }), "Line 2"));
  EXPECT_TRUE(contains(refusalOf([&] { editedSource(settings.kernel, std::string("a\0b\0", 4)); }),
                       "UTF-16"));
}

TEST(EditedSource, IsNeverCreditedWithPassesThatItMayNotMake) {
  for (const Settings& settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner != Runner::Nvrtc ||
        !whyUnavailable(settings, h100()).empty())
      continue;
    const std::string refusal = refusalOf([&] {
      EXPECT_EQ(makeEditedPlan(settings, h100(), "").passes, 1) << settingsKey(settings);
    });
    ASSERT_EQ(refusal.empty(), makePlan(settings, h100()).passes == 1) << refusal;
  }
}

TEST(EditedSource, GbkIsNamedAndNeverCompiled) {
  // The second byte of this character is a backslash, which would join the next line to the
  // comment.
  EXPECT_TRUE(contains(
      refusalOf([] { editedSource("matmul/tiled", "// \xD5\x5C\n__syncthreads();"); }), "GBK"));
}

TEST(LaunchLines, AreReadAsPeopleWriteThem) {
  for (const char* source :
       {"// Block: 16, 8", "//BLOCK : tile / 2, 8  // 128 threads", "// block: 16, 8 /* y */",
        "// block: (16, 8)", "// block: dim3(16, 8);", "// block: 16x8", "// block: 16 x 8 threads",
        "// block: ceil(31 / 2.0), 8", "// block：16，8", "// block: (8 + 8), (4 + 4)",
        "#define TILE 16\nconstexpr int rows = 8;\n// block: TILE, rows"}) {
    const Plan plan = tiledWith(source);
    EXPECT_EQ(std::pair(plan.block.x, plan.block.y), std::pair(16L, 8L)) << source;
  }
}

TEST(LaunchLines, ProseIsOnlyAComment) {
  for (const char* source :
       {"// shared: As and Bs hold one tile each", "// shared: As, Bs",
        "// Shared:", "// shared: 2 tiles of floats", "// shared: As[TILE][TILE]",
        "// shared: 两个 tile", "// Grid: one block per tile of C.", "// block: 2-D"}) {
    EXPECT_EQ(refusalOf([&] { EXPECT_EQ(shapeOf(tiledWith(source)), shapeOf(tiledWith(""))); }), "")
        << source;
  }
}

TEST(LaunchLines, AMistypedOneIsAnError) {
  for (const char* source :
       {"// grid: N / TILES", "// grid: COLS / TILES", "// block: 16 16", "// block: (16, 8",
        "// Block: 2000, 1", "// grid: N /", "// grid: N % 3", "// block: TILESZ, TILESZ",
        "// grid: N / blockDim.x"}) {
    EXPECT_TRUE(contains(refusalOf([&] { tiledWith(source); }), "Line 1")) << source;
  }
}

TEST(LaunchLines, EveryWayToRoundUpGivesTheSameGrid) {
  std::mt19937 random(12);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::int64_t tile = 1 + random() % 40;
    const std::int64_t n = trial % 2 == 0 ? 1 + random() % 200 : tile * (1 + random() % 9);
    EXPECT_EQ(
        evaluateList(
            fmt::format("N / T, (N + T - 1) / T, (T - 1 + N) / T, (N + {}) / {}, (N - 1) / T + 1, "
                        "(2 * N + 2 * T - 1) / (T * 2), (N + (T - 1)) / T",
                        tile - 1, tile),
            {{"N", n}, {"T", tile}}),
        std::vector(7, ceilDiv(n, tile)))
        << n << " / " << tile;
  }
}

TEST(LaunchLines, ACopyStatesItsStepsOwnLaunch) {
  std::mt19937 random(7);
  for (Settings settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner != Runner::Nvrtc || random() % 3 != 0) continue;
    for (auto& extent : settings.size) extent = 8 * (1 + random() % 700);
    if (!whyUnavailable(settings, h100()).empty() || makePlan(settings, h100()).passes > 1)
      continue;
    const std::string copy = copyForEditing(settings.kernel);
    ASSERT_TRUE(contains(copy, "\n// grid: " + stepNamed(settings.kernel).launch.grid + '\n'));
    ASSERT_NE(stepNamed(settings.kernel).launch.grid, "");
    ASSERT_EQ(shapeOf(makeEditedPlan(settings, h100(), copy)), shapeOf(makePlan(settings, h100())))
        << settingsKey(settings);
  }
}

TEST(EditedSource, ASumsToleranceFollowsItsOwnLaunch) {
  const auto toleranceOf = [](const char* step, const char* source) {
    return makeEditedPlan(sized(step, {1 << 28}, {}, Dtype::Fp32), h100(), source)
        .tolerance.absolute;
  };
  const char* fewBlocks = "// block: 256\n// grid: SMS";
  EXPECT_GT(toleranceOf("reduce/sequential", fewBlocks),
            100 * toleranceOf("reduce/sequential", ""));
  EXPECT_EQ(toleranceOf("reduce/sequential", fewBlocks), toleranceOf("reduce/wide", fewBlocks));
}

CompileUnit unitOf(const std::string& source, Dtype dtype = Dtype::Fp32) {
  const Settings settings = sized("matmul/tiled", {64, 64, 64}, {}, dtype);
  return unitOfEdit(settings, makePlan(settings, h100()), {"edited.cu", source});
}

TEST(CompileUnit, FindsTheKernelAndFillsInWhatItsTemplateTakes) {
  for (const auto& [head, instantiation] : std::vector<std::pair<std::string, const char*>>{
           {"__global__ void matmul", "matmul"},
           {"extern \"C\" __global__ void __launch_bounds__(256) sgemm", "sgemm"},
           {"__global__ void fill() {} static __global__ void matmul", "matmul"},
           {"template <class T> __global__ void matmul", "matmul<float>"},
           {"template <const int BLOCKSIZE> __global__ void matmul", "matmul<32>"},
           {"template <int BM = 128, int BN = (BM > 64 ? 64 : 32)> __global__ void matmul",
            "matmul<>"},
           {"template <typename T, typename S = Acc<T>> __global__ void matmul", "matmul<float>"},
           {"template <typename T, int TILE, int... REST> __global__ void matmul",
            "matmul<float, 32, 0, 0>"},
           {"// __global__ void old() {}\n#define KERNEL __global__ void\nKERNEL matmul",
            "matmul<float, 32, 0, 0>"}}) {
    EXPECT_EQ(unitOf(head + "(float* A) { f('}', \"}\"); }").instantiation, instantiation) << head;
  }
  EXPECT_EQ(unitOf("namespace a::b { __global__ void matmul() {} }").instantiation, "a::b::matmul");
  EXPECT_EQ(unitOf("template <class T> __global__ void k() {}", Dtype::Fp16).instantiation,
            "k<__half>");
  EXPECT_TRUE(contains(refusalOf([] { unitOf("__global__ void a() {} __global__ void b() {}"); }),
                       "(a, b)"));
  EXPECT_TRUE(
      contains(refusalOf([] { unitOf("template <class T, class U> __global__ void k() {}"); }),
               "<float, 32, 0, 0>"));
}

TEST(SourceOutline, BlanksOnlyHostCode) {
  const std::string kept =
      "#define D __device__\nD int f() { return 1; }\nconst int n(5);\nstatic const int m = 2;\n"
      "typedef struct { int x; } * P;\nstatic_assert(n > m);\n__constant__ float w[2] = {1, 2};\n"
      "extern __shared__ float s[];\nstruct S;\nusing U = int;\n";
  const std::string blanked =
      outlineOf(kept +
                "using std::cout; const std::string s = \"\"; struct T { T() { cudaFree(0); } "
                "};float* p;\nvoid g(const int*);\nint main() {\n  k<<<1, 1>>>();\n}")
          .deviceCode;
  EXPECT_EQ(blanked.substr(0, kept.size()), kept);
  EXPECT_EQ(replaced(blanked.substr(kept.size()), " ", ""), ";\n\n\n\n");
}

TEST(SourceOutline, OurOwnStepsHaveNoHostCode) {
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      if (step.runner != Runner::Nvrtc) continue;
      const std::string text = sourceOf(experiment.name + '/' + step.name).text;
      EXPECT_EQ(outlineOf(text).deviceCode, text);
      EXPECT_EQ(outlineOf(text).kernels.at(0).name, experiment.entry);
    }
  }
}

TEST(SourceOutline, KeepsEveryLineOfAnyText) {
  const std::vector<std::string> pieces{
      "{",          "}",        "(",       ")",         "<",           ">",          ";",
      "\n",         " ",        "\"",      "'",         "\\",          "/*",         "*/",
      "//",         "#",        "define ", "template ", "__global__ ", "namespace ", "const ",
      "constexpr ", "typedef ", "f",       "1",         "=",           ",",          "é"};
  std::mt19937 random(3);
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string text;
    for (int length = trial % 24; length > 0; --length) text += pieces[random() % pieces.size()];
    ASSERT_EQ(std::ranges::count(outlineOf(text).deviceCode, '\n'), std::ranges::count(text, '\n'))
        << text;
  }
}

}  // namespace
}  // namespace roofline::test
