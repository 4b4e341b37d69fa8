// NVRTC needs no GPU, so every variant is compiled here for the cards that the course meets.
#include <set>

#include "app/engine/build_report.h"
#include "app/engine/gpu/arithmetic_unit.h"
#include "app/engine/gpu/job.h"
#include "app/engine/gpu/signature.h"
#include "app/engine/gpu/source_lines.h"
#include "kernels/catalog.h"
#include "kernels/edited_source.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

class Architecture : public testing::TestWithParam<const char*> {};

TEST_P(Architecture, CompilesEveryVariantWithoutWarnings) {
  Device device = h100();
  device.computeCapability = GetParam();
  if (architectureOf(device) != 90)
    device.sharedPerBlockOptIn = (architectureOf(device) == 75 ? 64 : 99) << 10;
  std::set<std::string> compiled;
  for (const Settings& settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner != Runner::Nvrtc ||
        !whyUnavailable(settings, device).empty())
      continue;
    const Plan plan = makePlan(settings, device);
    const CompileUnit unit = unitOfStep(settings, plan);
    const std::string& name = unit.instantiation;
    if (!compiled.insert(settings.kernel + name).second) continue;
    const CompiledKernel kernel = compile(unit, architectureOf(device));
    EXPECT_EQ(refusalOf([&] { checkSignature(kernel, settings, plan); }), "");
    EXPECT_FALSE(kernel.cubin.empty());
    if (plan.flops > 0) {
      EXPECT_EQ(arithmeticUnitOf(kernel.ptx, settings.dtype), plan.unit) << settings.kernel << name;
    }
    EXPECT_FALSE(contains(kernel.log, "warning")) << settings.kernel << name << kernel.log;
  }
  EXPECT_GT(compiled.size(), 250);
}

INSTANTIATE_TEST_SUITE_P(Engine, Architecture, testing::Values("7.5", "8.6", "9.0", "12.0"),
                         [](const auto& entry) { return "sm_" + replaced(entry.param, ".", ""); });

Request editOf(const std::string& kernel, const std::string& source) {
  return {.task = Task::Compile,
          .settings = defaultSettings(kernel),
          .source = source,
          .computeCapability = "9.0"};
}

TEST(Build, StartersAndCopiesCompile) {
  for (const auto& experiment : experiments()) {
    const std::string kernel = experiment.name + "/" + experiment.defaultStep;
    for (const auto& source : {starterFor(kernel), copyForEditing(kernel)}) {
      const Build build = buildReport(editOf(kernel, source));
      EXPECT_TRUE(contains(build.log, "registers"));
      EXPECT_TRUE(contains(build.ptx, experiment.entry));
    }
  }
}

TEST(Build, ErrorNamesItsLine) {
  const std::string source =
      replaced(sourceOf("vector-add/scalar").text, "a[i] + b[i]", "a[i] + oops");
  EXPECT_TRUE(contains(refusalOf([&] { buildReport(editOf("vector-add/scalar", source)); }),
                       "edited.cu(8): error"));
}

TEST(Build, PastedTextCompilesLikeCleanText) {
  const std::string clean = sourceOf("matmul/naive").text;
  const std::string pasted = "\xEF\xBB\xBF" +
                             replaced(replaced(clean, "\n", "\r\n"), "  ", "\u00A0\u00A0") +
                             "// 每个线程算一个元素\r\n";
  EXPECT_EQ(buildReport(editOf("matmul/naive", pasted)).ptx,
            buildReport(editOf("matmul/naive", clean)).ptx);
}

std::string buildErrorOf(const Settings& settings, const std::string& source) {
  return refusalOf(
      [&] { buildReport({.settings = settings, .source = source, .computeCapability = "9.0"}); });
}

TEST(Build, KernelsFromTutorialsCompile) {
  for (const char* name :
       {"plain-kernel", "whole-program", "cooperative-groups", "usual-headers", "async-copy"})
    EXPECT_EQ(buildErrorOf(defaultSettings("vector-add/scalar"), sampleKernel(name)), "") << name;
  EXPECT_EQ(
      buildErrorOf(sized("vector-add/scalar", {99}, {}, Dtype::Fp16), sampleKernel("cuda-half")),
      "");
  EXPECT_EQ(buildErrorOf(defaultSettings("reduce/sequential"), sampleKernel("cub-block")), "");
}

TEST(Build, NamesThatNvccKnowsNeedNoInclude) {
  const std::string source = R"(
    template <typename T> __global__ void add(const T* a, const T* b, T* c, uint n) {
      const int64_t i = min(threadIdx.x, INT_MAX);
      if (i < n && a != NULL) c[i] = T(fminf(float(a[i] + b[i]), INFINITY) + __half2float(__half(M_PI)));
    })";
  for (const Dtype dtype : allDtypes)
    EXPECT_EQ(buildErrorOf(sized("vector-add/scalar", {99}, {}, dtype), source), "")
        << nameOf(dtype);
  EXPECT_EQ(buildErrorOf(defaultSettings("vector-add/scalar"),
                         "typedef short half; typedef unsigned long uint64_t;\n" +
                             sampleKernel("plain-kernel")),
            "");
}

TEST(Build, ASignatureThatDoesNotFitShowsBoth) {
  EXPECT_EQ(buildErrorOf(defaultSettings("matmul/naive"), sampleKernel("extra-arguments")),
            "The kernel takes (const float*, const float*, float*, int, int, int, float, float), "
            "but this step "
            "passes (const float* A, const float* B, float* C, int M, int N, int K).");
  for (const char* name : {"float-total", "a-sum-for-each-block"}) {
    EXPECT_TRUE(contains(
        buildErrorOf(sized("reduce/sequential", {99}, {}, Dtype::Fp32), sampleKernel(name)),
        "total must be double*, not float*. total is one value"));
  }
  const std::string plain = sampleKernel("plain-kernel");
  EXPECT_TRUE(contains(buildErrorOf(sized("vector-add/scalar", {99}, {}, Dtype::Fp64), plain),
                       "a must be const double*"));
  const std::string narrow = replaced(plain, "long long n", "int n");
  EXPECT_EQ(buildErrorOf(sized("vector-add/scalar", {99}), narrow), "");
  EXPECT_TRUE(contains(buildErrorOf(sized("vector-add/scalar", {1LL << 31}), narrow),
                       "N must be long long, not int"));
  EXPECT_TRUE(contains(
      buildErrorOf(defaultSettings("matmul/naive"),
                   "__global__ void sgemm(int M, int N, int K, float* A, float* B, float* C) {}"),
      "A must be const float*, not int"));
}

TEST(Build, AnErrorThatNvccWouldNotGiveHasAHint) {
  const std::string plain = sampleKernel("plain-kernel");
  for (const auto& [source, hint] : std::vector<std::pair<std::string, const char*>>{
           {"float one() { return 1; }\n" + replaced(plain, "b[at]", "one()"),
            "one is a host function"},
           {"#include \"book.h\"\n" + plain, "delete its #include"},
           {"struct S { void f() {} };\n" + plain, "Delete the host code"},
           {"", "No __global__ function"}}) {
    EXPECT_TRUE(contains(buildErrorOf(defaultSettings("vector-add/scalar"), source), hint));
  }
}

TEST(Build, SassOnAFullDiskSaysWhyItIsMissing) {
  Request request = editOf("vector-add/scalar", sampleKernel("plain-kernel"));
  request.disassemble = true;
  const FullDisk full(100);
  EXPECT_TRUE(contains(refusalOf([&] { buildReport(request); }), "Cannot write"));
}

TEST(Build, AnEditIsHeldAgainstTheUnitThatItUses) {
  const auto unitOf = [](const char* step, Dtype dtype, const std::string& source) {
    Request request = editOf(step, source);
    request.settings.dtype = dtype;
    return Job(request, h100()).unit();
  };
  const auto storing = [](const std::string& value) {
    return replaced(starterFor("matmul/naive"), "T(0)", "T(" + value + ")");
  };
  const auto multiplying = [](const std::string& shapeAndTypes) {
    return replaced(starterFor("matmul/naive"), "C[row * N + col] = T(0);",
                    R"({ float d[4]; asm("mma.sync.aligned.)" + shapeAndTypes +
                        R"(.f32 {%0,%1,%2,%3}, {%4,%4}, {%4}, {%5,%5,%5,%5};" : "=f"(d[0]),
                        "=f"(d[1]), "=f"(d[2]), "=f"(d[3]) : "r"(K), "f"(0.f)); *C = T(d[0]); })");
  };
  EXPECT_EQ(unitOf("matmul/wmma", Dtype::Fp16, storing("float(*A) * float(*B)")), Resource::Fp32);
  EXPECT_EQ(unitOf("matmul/dmma", Dtype::Fp64, storing("*A * *B")), Resource::Fp64);
  EXPECT_EQ(unitOf("matmul/tiled", Dtype::Fp32, storing("double(*A) * *B + 0.1")), Resource::Fp64);
  EXPECT_EQ(unitOf("matmul/tiled", Dtype::Fp16, multiplying("m16n8k8.row.col.f32.f16.f16")),
            Resource::Tensor16);
  EXPECT_EQ(unitOf("matmul/tiled", Dtype::Fp32, multiplying("m16n8k4.row.col.f32.tf32.tf32")),
            std::nullopt);
}

std::set<int> linesOf(const SourceFile& source, const char* name, int architecture = 90) {
  const SourceLines table(compile({source, name}, architecture), source);
  std::set<int> lines;
  for (std::uint64_t offset = 0; offset < 1024; offset += 16) lines.insert(table.lineAt(offset));
  return lines;
}

TEST(Build, InstructionsMapToTheLinesOfTheLatestEdit) {
  const std::string text = sourceOf("vector-add/scalar").text;
  for (const int architecture : {75, 86, 90, 120}) {
    EXPECT_EQ(linesOf({"edited.cu", text}, "vectorAdd<Half>", architecture),
              (std::set{6, 7, 8, 9}));
  }
  EXPECT_EQ(linesOf({"edited.cu", "\n\n" + text}, "vectorAdd<Half>"), (std::set{8, 9, 10, 11}));
  const std::string other = "__global__ void other(long long* x) { *x = threadIndex(); }\n";
  EXPECT_EQ(
      linesOf({"edited.cu", text + other + replaced(other, "other", "zebra")}, "vectorAdd<Half>"),
      (std::set{6, 7, 8, 9}));
}

TEST(Build, InstructionsMapToLinesFromTheRootFolderToo) {
  const auto before = std::filesystem::current_path();
  std::filesystem::current_path("/");
  EXPECT_EQ(linesOf(sourceOf("vector-add/scalar"), "vectorAdd<Half>"), (std::set{6, 7, 8, 9}));
  std::filesystem::current_path(before);
}

TEST(Build, HeadersInTheWorkingFolderAreNotUsed) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch / "kernels");
  scratch.write("kernels/common.cuh", "#error not the built-in header");
  const auto before = std::filesystem::current_path();
  std::filesystem::current_path(scratch / "");
  EXPECT_EQ(refusalOf([] {
              compile({sourceOf("vector-add/scalar"), "vectorAdd<float>"}, 90);
            }),
            "");
  std::filesystem::current_path(before);
}

}  // namespace
}  // namespace roofline::test
