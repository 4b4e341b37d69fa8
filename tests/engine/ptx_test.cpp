// Counting and rewriting compiled kernels. ptxas and nvdisasm need no GPU.
#include <utility>

#include "app/catalog/catalog.h"
#include "app/catalog/source_experiments.h"
#include "app/engine/compile/signature.h"
#include "app/engine/compile/source_lines.h"
#include "app/engine/compile/toolkit.h"
#include "app/engine/ptx/instrument.h"
#include "app/engine/ptx/rewrites.h"
#include "app/engine/ptx/sass.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

struct Built {
  Plan plan;
  std::shared_ptr<const CompiledProgram> code;
  ptx::Module module;
};

Built built(const Request& request, const char* capability = "9.0") {
  Device device = h100();
  device.computeCapability = capability;
  const Plan plan = makePlan(request.settings, device, request.source);
  const auto code = compileChecked(plan, device);
  return {plan, code, {code->ptx, plan.program.source}};
}

Built builtVectorAdd(const std::string& body) {
  return built({.settings = defaultSettings("vector-add/scalar"),
                .source = "#include <cmath>\n__global__ void vectorAdd(const float* a, const "
                          "float* b, float* c, long long n) {"
                          "  const int i = threadIdx.x;\n" +
                          body + "\n}\n"});
}

testing::AssertionResult assembles(const std::string& ptx) {
  std::string cubin;
  const std::string error = errorOf([&] { cubin = assemble(ptx, [] {}); });
  if (cubin.starts_with("\177ELF")) return testing::AssertionSuccess();
  return testing::AssertionFailure() << error;
}

// Every rewrite, on every instruction that it can apply to.
std::map<std::string, std::string> rewritesOf(const Built& kernel) {
  const ptx::Module& module = kernel.module;
  std::vector<ptx::Conflict> conflicts;
  std::vector<ptx::Scatter> strided;
  std::vector<ptx::Scatter> gathered;
  for (const ptx::Instruction& each : module.instructions) {
    if (!each.is({"ld", "st", "atom", "red"})) continue;
    const int width = ptx::widthOf(each);
    if (each.has("shared")) conflicts.push_back({&each, width});
    if (!each.has("global")) continue;
    strided.push_back({&each, width, 4000LL * width, 1ULL << 46, 1 << 28});
    gathered.push_back({&each, width});
  }
  return {{"fp64", ptx::withoutFp64(module)},
          {"division", ptx::withoutDivision(module)},
          {"atomics", ptx::withoutAtomics(module)},
          {"barriers", ptx::withoutBarriers(module)},
          {"local", ptx::withoutLocalMemory(module)},
          {"conflicts", ptx::withoutConflicts(module, conflicts)},
          {"strided", ptx::withoutScatter(module, strided)},
          {"gathered", ptx::withoutScatter(module, gathered)},
          {"table", ptx::withUniformConstantLoads(module)},
          {"shared", ptx::withLittleSharedMemory(module)},
          {"registers", ptx::withBlocksPerSm(module, kernel.code->kernels[0].symbol, 256, 2)}};
}

constexpr const char* everything = R"(
  __shared__ float tile[32][32];
  float own[40];
  for (int j = 0; j < n % 40; ++j) own[j] = a[j * n] / b[i];
  tile[i][n] = exp(own[i % 40] * 2.5) + sinf(a[i]) + table[i];
  __syncthreads();
  atomicAdd(&tile[n][i], __half2float(__double2half(1.0 / b[n])));
  if (tile[i][0] < 0.1) printf("%d", atomicCAS((int*)c, i, 3));
  atomicAdd(c + 2, 1.0f);
  atomicAdd((int*)c + 3, 1);
  atomicAdd((double*)c + 2, 1.0);
  atomicAdd((double*)c, fmin(double(i), 0.5 * a[n]));
)";

TEST(Ptx, EveryRewriteKeepsTheBasicBlocksAndAssembles) {
  const Request request{
      .settings = defaultSettings("vector-add/scalar"),
      .source = "#include <cuda_fp16.h>\n#include <cstdio>\n__constant__ float table[64];\n" +
                builtVectorAdd("").plan.program.source.text};
  for (const char* capability : {"7.5", "9.0", "12.0"}) {
    Request whole = request;
    whole.source =
        replaced(request.source.value(), "threadIdx.x;", std::string("threadIdx.x;") + everything);
    const Built kernel = built(whole, capability);
    EXPECT_TRUE(assembles(ptx::withBlockTimes(kernel.module, 3))) << capability;
    for (const auto& [name, text] : rewritesOf(kernel)) {
      const ptx::Module altered(text, {});
      EXPECT_NE(text, kernel.module.text) << name;
      EXPECT_EQ(altered.blocks.size(), kernel.module.blocks.size()) << name;
      EXPECT_TRUE(assembles(ptx::withCounters(altered, true))) << name << capability;
    }
  }
}

TEST(Ptx, EveryStepCanBeCountedAndTimed) {
  std::vector<Request> requests;
  std::set<std::string> seen;
  for (const Settings& settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner == Runner::Nvrtc &&
        whyUnavailable(settings, h100()).empty() && seen.insert(settings.kernel).second)
      requests.push_back({.settings = settings});
  }
  for (const Request& request : requests) {
    const Built kernel = built(request);
    EXPECT_TRUE(assembles(ptx::withCounters(kernel.module, false))) << request.settings.kernel;
    EXPECT_TRUE(assembles(ptx::withBlockTimes(kernel.module, 1))) << request.settings.kernel;
  }
}

TEST(Ptx, WorkIsCountedOnItsLineAndADivisionIsOneFlop) {
  const Built kernel = builtVectorAdd("  const float x = a[i] * b[i] + 1;\n  c[i] = x / a[i + n];");
  const auto lines =
      ptx::countWork(kernel.module, ptx::BlockCounts(kernel.module.blocks.size(), {10, 300}));
  EXPECT_EQ(lines.at(3),
            (std::map<Count, double>{{Count::Fp32Flops, 600}, {Count::RequestedBytes, 2400}}));
  EXPECT_EQ(lines.at(4),
            (std::map<Count, double>{{Count::Fp32Flops, 300}, {Count::RequestedBytes, 2400}}));
}

TEST(Ptx, ADivisionThatLostItsLineGetsItBack) {
  const Built kernel = built({.settings = defaultSettings("pixel/grid-1d")});
  for (const ptx::Instruction& each : kernel.module.instructions) {
    if (each.is({"div"}) && !each.has("rn")) {
      EXPECT_EQ(each.sourceLine, lineOf(kernel.plan.program.source.text, "i / width"));
    }
  }
}

TEST(Ptx, TheSlowPathOfADivisionIsNotCounted) {
  const Built kernel = builtVectorAdd("  c[i] = a[i] / b[i];");
  const sass::Listing listing = sass::parse(disassemble(kernel.code->cubin, [] {}));
  ptx::CountsByLine lines;
  const auto opcodes = sass::countInstructions(listing, kernel.module, {{1, 32}}, lines);
  const auto executed = [&](const char* opcode) {
    const auto found = std::ranges::find(opcodes, opcode, &OpcodeCount::opcode);
    return found == opcodes.end() ? 0 : found->executed;
  };
  EXPECT_EQ(std::tuple(executed("LDG"), executed("MUFU"), executed("CALL"), executed("NOP")),
            std::tuple(2, 1, 0, 0));
  EXPECT_NEAR(lines[3][Count::DivisionInstructions], 10, 3);

  const SourceLines ptxLines(kernel.code->cubin, kernel.code->kernels[0].symbol);
  for (const sass::Instruction& each : listing) {
    if (each.name() == "STG") {
      EXPECT_EQ(kernel.module.atLine(ptxLines.lineAt(each.offset))->opcode, "st.global.f32");
    }
  }
}

TEST(Ptx, ALoopThatPtxasUnrollsIsCountedOncePerTurn) {
  const Built kernel = builtVectorAdd(
      "  float sum = 0;\n  for (int k = 0; k < int(n); ++k) sum += a[k] * b[k * 32 + i];\n  c[i] = "
      "sum;");
  // 1,000 turns, four at a time. The loop for the rest does not run.
  ptx::BlockCounts counts(kernel.module.blocks.size(), {1, 32});
  double turns = 250;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (kernel.module.blocks[i].loopHead) counts[i] = {turns, 32 * turns};
    if (kernel.module.blocks[i].loopHead) turns = 0;
  }
  ptx::CountsByLine lines;
  const auto opcodes = sass::countInstructions(sass::parse(disassemble(kernel.code->cubin, [] {})),
                                               kernel.module, counts, lines);
  EXPECT_EQ(std::ranges::find(opcodes, "FFMA", &OpcodeCount::opcode)->executed, 1000);
}

TEST(Ptx, OnlyCallsOfMathFunctionsAreMadeCheap) {
  const Built kernel =
      builtVectorAdd("  const float exp = a[i];\n  c[i] = std::pow(exp, 2.5) +\n    __sinf(b[i]);");
  const CheapFunctions cheap = withCheapFunctions(kernel.plan.program);
  EXPECT_EQ(cheap.calls, (std::map<int, std::set<std::string>>{{4, {"pow"}}, {5, {"__sinf"}}}));
  EXPECT_LT(ptx::Module(compile(cheap.program, 90)->ptx, {}).instructions.size(), 25);
}

TEST(Ptx, ASharedArrayHasItsDeclaredRows) {
  const Built kernel = builtVectorAdd(
      "  __shared__ float one[8][132], two[4][8][33];\n  one[n][i] = a[i];\n  two[n][n][i] = "
      "b[i];\n  __syncthreads();\n  c[i] = one[i][n] + two[i][i][n];");
  const auto rows =
      ptx::sharedArraysOf({compile(withOneRowArrays(kernel.plan.program).value(), 90)->ptx, {}});
  std::vector<std::int64_t> stored;
  for (const ptx::Instruction& each : kernel.module.instructions) {
    if (each.is({"st"}) && each.has("shared"))
      stored.push_back(rows.at(ptx::sharedArrayOf(kernel.module, each)).bytes);
  }
  EXPECT_EQ(stored, (std::vector<std::int64_t>{528, 132}));
}

}  // namespace
}  // namespace roofline::test
