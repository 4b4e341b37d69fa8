// NVRTC needs no GPU.
#include "app/base/format.h"
#include "app/catalog/catalog.h"
#include "app/catalog/edited_source.h"
#include "app/catalog/source_outline.h"
#include "app/engine/compile/arithmetic_unit.h"
#include "app/engine/compile/build_report.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/compile/signature.h"
#include "app/engine/compile/source_lines.h"
#include "kernels/matmul/host/tile_rule.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

Request editOf(const std::string& kernel, const std::string& source) {
  return {.task = Task::Compile,
          .settings = defaultSettings(kernel),
          .source = source,
          .computeCapability = "9.0"};
}

Build buildReport(const Request& request) {
  return roofline::buildReport(makePlan(request.settings, h100(), request.source), h100(),
                               request.disassemble);
}

// Each with its launch function, which the engine only reads.
TEST(Build, EveryStepCompilesWithNvccAsItStands) {
  const Scratch scratch;
  if (shell(scratch, "nvcc --version").exitCode != 0) GTEST_SKIP() << "No nvcc.";
  std::string all = "#include <cuda.h>\n#include <mma.h>\n";
  int count = 0;
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      if (step.runner != Runner::Nvrtc) continue;
      Settings settings = defaultSettings(experiment.name + '/' + step.name);
      for (const Dtype dtype : allDtypes) {
        if (!whyUnavailable(settings, h100()).empty()) settings.dtype = dtype;
      }
      const SourceFile source = sourceOf(settings.kernel);
      // The launch's types are the product's, and any numbers do.
      const auto launches = makePlan(settings, h100()).program.launches;
      auto arguments = launches.at(0).templateArguments.value_or(std::vector<std::string>{"float"});
      const auto parameters = outlineOf(source.text).launchFunctions.at(0).templateParameters;
      if (contains(source.text, "tiles.cuh") && arguments.size() == 2)
        arguments.insert(arguments.begin() + 1, "float");
      arguments.resize(parameters.size(), "1");
      for (const auto& header : headersOf(source)) {
        if (contains(header.first, "/advanced/"))
          all += fmt::format("#include \"{}\"\n", header.first);
      }
      all += fmt::format(
          "namespace step{} {{\n#include \"kernels/{}\"\nauto* used = launch<{}>;\n}}\n", ++count,
          source.path, join(arguments, ", "));
    }
  }
  scratch.write("all.cu", all);
  const Outcome outcome = shell(scratch,
                                "nvcc -std=c++17 -c -gencode=arch=compute_90a,code=compute_90a "
                                "--Werror all-warnings all.cu -I'" +
                                    projectFile("").string() + "'");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
}

// The launch function is given these numbers by the host's rule, which must agree with the Tile.
TEST(Build, TheRuleKnowsEachTilesThreadsAndSharedMemory) {
  std::string source =
      "#include \"kernels/matmul/advanced/tiles.cuh\"\n__global__ void nothing() {}\n";
  std::size_t count = 0;
  for (const Dtype dtype : {Dtype::Fp32, Dtype::Fp64, Dtype::Bf16}) {
    const Settings settings = sized("matmul/split-k", {5000, 5000, 8}, {}, dtype);
    for (const auto& tiling : matmul::tilingsOf({settings, cardOf("9.0")}, {.splits = 1})) {
      const Launch launch = planVariant(settings, cardOf("9.0"), [&](PlanBuilder& builder) {
                              planTiling(builder, tiling);
                            }).program.launches.at(0);
      source += fmt::format("static_assert({0}::THREADS == {1} && {0}::SHARED_BYTES == {2});\n",
                            launch.templateArguments->back(), launch.block.x, launch.sharedBytes);
      ++count;
    }
  }
  EXPECT_GT(count, 100);
  EXPECT_EQ(errorOf([&] {
              compile({.source = {"tiles.cu", source}, .launches = {{"nothing"}}}, 90);
            }),
            "");
}

TEST(Build, TheReleasedStartersStillCompileInEveryType) {
  for (const char* name : {"vector-add", "matmul", "reduce", "transpose", "pixel"}) {
    for (const Dtype dtype : allDtypes) {
      Request request = editOf(std::string(name) + '/' + experimentNamed(name).defaultStep,
                               sampleKernel(fmt::format("released-{}-starter", name)));
      request.settings.dtype = dtype;
      EXPECT_EQ(errorOf([&] { buildReport(request); }), "") << name << nameOf(dtype);
    }
  }
}

TEST(Build, StartersAndCopiesCompile) {
  for (const auto& experiment : experiments()) {
    const std::string kernel = experiment.name + "/" + experiment.defaultStep;
    for (const auto& source : {starterFor(kernel), sourceOf(kernel).text}) {
      const Build build = buildReport(editOf(kernel, source));
      EXPECT_TRUE(contains(build.log, "registers"));
      EXPECT_TRUE(contains(build.ptx, ".entry"));
    }
  }
}

TEST(Build, ErrorNamesItsLine) {
  const std::string source =
      replaced(sourceOf("vector-add/scalar").text, "a[i] + b[i]", "a[i] + oops");
  EXPECT_TRUE(contains(errorOf([&] { buildReport(editOf("vector-add/scalar", source)); }),
                       fmt::format("edited.cu({}): error", lineOf(source, "oops"))));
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
  return errorOf(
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
            "but the launch "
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
  EXPECT_TRUE(contains(errorOf([&] { buildReport(request); }), "Cannot write"));
}

TEST(Build, AnEditIsHeldAgainstTheUnitThatItUses) {
  const auto unitOf = [](const char* step, Dtype dtype, const std::string& source) {
    Request request = editOf(step, source);
    request.settings.dtype = dtype;
    return arithmeticUnitOf(buildReport(request).ptx, dtype);
  };
  const auto storing = [](const std::string& value) {
    return replaced(starterFor("matmul/naive"), "T(sum)", "T(" + value + ")");
  };
  const auto multiplying = [](const std::string& shapeAndTypes) {
    return replaced(starterFor("matmul/naive"), "C[row * N + col] = T(sum);",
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

Program programOf(const SourceFile& source) {
  return {.source = source, .launches = {{.kernel = "vectorAdd<Half>"}}};
}

std::set<int> linesOf(const SourceFile& source, int architecture = 90) {
  const auto compiled = compile(programOf(source), architecture);
  const SourceLines table(compiled->cubin, compiled->kernels.at(0).symbol, source);
  std::set<int> lines;
  for (std::uint64_t offset = 0; offset < 1024; offset += 16) lines.insert(table.lineAt(offset));
  return lines;
}

TEST(Build, InstructionsMapToTheLinesOfTheLatestEdit) {
  const std::string text = sampleKernel("released-scalar");
  for (const int architecture : {75, 86, 90, 120}) {
    EXPECT_EQ(linesOf({"edited.cu", text}, architecture), (std::set{6, 7, 8, 9}));
  }
  EXPECT_EQ(linesOf({"edited.cu", "\n\n" + text}), (std::set{8, 9, 10, 11}));
  const std::string other = "__global__ void other(long long* x) { *x = threadIndex(); }\n";
  EXPECT_EQ(linesOf({"edited.cu", text + other + replaced(other, "other", "zebra")}),
            (std::set{6, 7, 8, 9}));
}

TEST(Build, InstructionsMapToLinesFromTheRootFolderToo) {
  const auto before = std::filesystem::current_path();
  std::filesystem::current_path("/");
  EXPECT_EQ(linesOf({"root.cu", sampleKernel("released-scalar")}), (std::set{6, 7, 8, 9}));
  std::filesystem::current_path(before);
}

TEST(Build, HeadersInTheWorkingFolderAreNotUsed) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch / "kernels");
  scratch.write("kernels/common.cuh", "#error not the built-in header");
  const auto before = std::filesystem::current_path();
  std::filesystem::current_path(scratch / "");
  EXPECT_EQ(errorOf([] {
              compile(programOf({"folder.cu", sampleKernel("released-scalar")}), 90);
            }),
            "");
  std::filesystem::current_path(before);
}

}  // namespace
}  // namespace roofline::test
