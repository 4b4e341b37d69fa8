#include "app/catalog/edited_source.h"

#include <random>

#include "app/catalog/catalog.h"
#include "app/catalog/launch_lines.h"
#include "app/catalog/plan.h"
#include "app/catalog/source_outline.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

Launch tiledWith(const std::string& source) {
  return makePlan(defaultSettings("matmul/tiled"), h100(), source).program.launches.at(0);
}

TEST(EditedSource, SetsItsOwnLaunch) {
  const Settings settings = defaultSettings("matmul/tiled");
  const Launch launch = tiledWith("// block: TILE, 4\n//grid：N / 100，M\n// shared: TILE * BYTES");
  EXPECT_EQ(std::tuple(launch.block.volume(), launch.grid.x, launch.grid.y, launch.sharedBytes),
            std::tuple(128, 21, 2048, 128));
  EXPECT_FALSE(makePlan(settings, h100(), "").work.requestedBytes);
  EXPECT_EQ(tiledWith("// block: 8, 8\n" + sourceOf(settings.kernel).text).block, (Dim3{8, 8}));
  EXPECT_TRUE(contains(errorOf([&] { tiledWith("\n// block: 0"); }), "Line 2"));
  EXPECT_TRUE(contains(errorOf([&] { editedSource(settings.kernel, std::string("a\0b\0", 4)); }),
                       "UTF-16"));
}

TEST(EditedSource, ATallGridContinuesInZOnlyForAKernelThatReadsIt) {
  const Settings tall = sized("matmul/naive", {1 << 21, 8, 8});
  EXPECT_EQ(
      makePlan(tall, h100(), sampleKernel("released-matmul-starter")).program.launches.at(0).grid,
      (Dim3{1, 43691, 3}));
  EXPECT_TRUE(
      contains(errorOf([&] { makePlan(tall, h100(), starterFor(tall.kernel)); }), "65,535"));
}

TEST(EditedSource, AHeaderOfAnOlderStepIsNamed) {
  EXPECT_TRUE(contains(errorOf([] { tiledWith("#include \"kernels/matmul/quads.cuh\""); }),
                       "CHANGELOG.md"));
  EXPECT_EQ(errorOf([] { tiledWith("// #include \"kernels/matmul/quads.cuh\""); }), "");
}

TEST(EditedSource, IsNeverCreditedWithPassesThatItMayNotMake) {
  for (const Settings& settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner != Runner::Nvrtc ||
        !whyUnavailable(settings, h100()).empty())
      continue;
    const std::string error = errorOf(
        [&] { EXPECT_EQ(makePlan(settings, h100(), "").passes, 1) << settingsKey(settings); });
    ASSERT_EQ(error.empty(), makePlan(settings, h100()).passes == 1) << error;
  }
}

TEST(EditedSource, GbkIsNamedAndNeverCompiled) {
  // The second byte of this character is a backslash, which would join the next line to the
  // comment.
  EXPECT_TRUE(contains(
      errorOf([] { editedSource("matmul/tiled", "// \xD5\x5C\n__syncthreads();"); }), "GBK"));
}

TEST(LaunchLines, AreReadAsPeopleWriteThem) {
  for (const char* source :
       {"// Block: 16, 8", "//BLOCK : tile / 2, 8  // 128 threads", "// block: 16, 8 /* y */",
        "// block: (16, 8)", "// block: dim3(16, 8);", "// block: 16x8", "// block: 16 x 8 threads",
        "// block: ceil(31 / 2.0), 8", "// block：16，8", "// block: (8 + 8), (4 + 4)",
        "#define TILE 16\nconstexpr int rows = 8;\n// block: TILE, rows"}) {
    const Launch plan = tiledWith(source);
    EXPECT_EQ(std::pair(plan.block.x, plan.block.y), std::pair(16L, 8L)) << source;
  }
}

TEST(LaunchLines, ProseIsOnlyAComment) {
  for (const char* source :
       {"// shared: As and Bs hold one tile each", "// shared: As, Bs",
        "// Shared:", "// shared: 2 tiles of floats", "// shared: As[TILE][TILE]",
        "// shared: 两个 tile", "// Grid: one block per tile of C.", "// block: 2-D"}) {
    EXPECT_EQ(errorOf([&] { EXPECT_EQ(tiledWith(source), tiledWith("")); }), "") << source;
  }
}

TEST(LaunchLines, AMistypedOneIsAnError) {
  for (const char* source :
       {"// grid: N / TILES", "// grid: COLS / TILES", "// block: 16 16", "// block: (16, 8",
        "// Block: 2000, 1", "// grid: N /", "// grid: N % 3", "// block: TILESZ, TILESZ",
        "// grid: N / blockDim.x"}) {
    EXPECT_TRUE(contains(errorOf([&] { tiledWith(source); }), "Line 1")) << source;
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

TEST(EditedSource, ACopyIsLaunchedAsItsStepIsWithOrWithoutItsLaunchFunction) {
  std::mt19937 random(7);
  for (Settings settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner != Runner::Nvrtc || random() % 7 != 0) continue;
    for (auto& extent : settings.size) extent = 8 * (1 + random() % 700);
    if (!whyUnavailable(settings, h100()).empty() || makePlan(settings, h100()).passes > 1)
      continue;
    const Program step = makePlan(settings, h100()).program;
    for (const std::string& copy : {sourceOf(settings.kernel).text, step.source.text}) {
      const Program edit = makePlan(settings, h100(), copy).program;
      ASSERT_EQ(edit.launches, step.launches) << settingsKey(settings);
      ASSERT_EQ(edit.memsets, step.memsets);
    }
  }
}

TEST(EditedSource, ASumsToleranceFollowsItsOwnLaunch) {
  const auto toleranceOf = [](const char* step, const char* source) {
    return makePlan(sized(step, {1 << 28}, {}, Dtype::Fp32), h100(), source)
        .check->tolerance.absolute;
  };
  const char* fewBlocks = "// block: 256\n// grid: SMS";
  EXPECT_GT(toleranceOf("reduce/sequential", fewBlocks),
            100 * toleranceOf("reduce/sequential", ""));
  EXPECT_EQ(toleranceOf("reduce/sequential", fewBlocks), toleranceOf("reduce/wide", fewBlocks));
}

Launch unitOf(const std::string& source, Dtype dtype = Dtype::Fp32) {
  return makePlan(sized("matmul/tiled", {64, 64, 64}, {}, dtype), h100(), source)
      .program.launches.at(0);
}

TEST(EditedSource, FindsTheKernelAndFillsInWhatItsTemplateTakes) {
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
    EXPECT_EQ(unitOf(head + "(float* A) { f('}', \"}\"); }").instantiation(), instantiation)
        << head;
  }
  EXPECT_EQ(unitOf("namespace a::b { __global__ void matmul() {} }").instantiation(),
            "a::b::matmul");
  EXPECT_EQ(unitOf("template <class T> __global__ void k() {}", Dtype::Fp16).instantiation(),
            "k<__half>");
  EXPECT_TRUE(
      contains(errorOf([] { unitOf("__global__ void a() {} __global__ void b() {}"); }), "(a, b)"));
  EXPECT_TRUE(contains(
      errorOf([] { unitOf("template <class T, class U, class V> __global__ void k() {}"); }),
      "<float, float, 32, 0, 0>"));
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
