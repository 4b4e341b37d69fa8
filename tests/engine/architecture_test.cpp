// NVRTC needs no GPU, so every variant is compiled here for the cards that the course meets.
#include <cuda_runtime_api.h>

#include <regex>
#include <set>

#include "app/engine/compile/arithmetic_unit.h"
#include "app/engine/compile/signature.h"
#include "app/engine/cuda/devices.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

// The largest number that ptxas's log has before these words.
int mostOf(const std::string& log, const std::string& words) {
  const std::regex pattern("(\\d+) " + words);
  int most = 0;
  for (std::sregex_iterator each(log.begin(), log.end(), pattern), end; each != end; ++each)
    most = std::max(most, std::stoi((*each)[1]));
  return most;
}

// What the log says of one kernel.
std::string partOf(const std::string& log, const std::string& symbol) {
  const std::size_t first = log.find("entry function '" + symbol + "'");
  return log.substr(first, log.find("entry function", first + 1) - first);
}

void expectToFit(const Launch& launch, const std::string& log, const Device& card) {
  // A warp gets its registers in units of 256, from one of four files of 16,384.
  const std::int64_t perWarp = ceilDiv(mostOf(log, "registers") * 32, 256) * 256;
  ASSERT_GT(perWarp, 0) << log;
  EXPECT_LE(ceilDiv(launch.block.volume(), 4 * 32) * perWarp, 16'384) << log;
  EXPECT_LE(launch.block.volume(), card.threadsPerSm);
  EXPECT_LE(mostOf(log, "bytes smem") + launch.sharedBytes, card.sharedPerBlockOptIn) << log;
}

class Architecture : public testing::TestWithParam<const char*> {};

TEST_P(Architecture, EveryVariantFitsTheCardOrIsRefusedWithTheReason) {
  const Device card = cardOf(GetParam());
  if (CUDART_VERSION >= 13'000 && architectureOf(card) == 70) {
    const Program naive = makePlan(defaultSettings("matmul/naive"), card).program;
    EXPECT_TRUE(contains(errorOf([&] { compile(naive, 70); }),
                         "cannot compile for compute capability 7.0"));
    return;
  }
  std::set<std::string> compiled;
  std::set<std::string> steps;
  for (const Settings& settings : everyPreset()) {
    if (stepNamed(settings.kernel).runner != Runner::Nvrtc) continue;
    SCOPED_TRACE(settingsKey(settings));
    if (const Message why = whyUnavailable(settings, card); !why.empty()) {
      static const std::regex reasons(
          "compute capability|tensor cores| only\\.|shared memory|accurately");
      EXPECT_TRUE(std::regex_search(why.text(), reasons)) << why.text();
      continue;
    }
    const Plan plan = makePlan(settings, card);
    EXPECT_FALSE(compile(plan.check->reference.program, architectureOf(card))->cubin.empty());
    steps.insert(settings.kernel);
    if (!compiled.insert(settings.kernel + plan.program.launches.at(0).instantiation()).second)
      continue;
    const CompiledProgram kernel = *compileChecked(plan, card);
    for (std::size_t i = 0; i < kernel.kernels.size(); ++i)
      expectToFit(plan.program.launches[i], partOf(kernel.log, kernel.kernels[i].symbol), card);
    if (!plan.work.flops.empty()) {
      EXPECT_EQ(arithmeticUnitOf(kernel.ptx, settings.dtype), plan.work.mainUnit());
    }
    EXPECT_FALSE(contains(kernel.log, "warning")) << kernel.log;
  }
  EXPECT_GT(compiled.size(), 250);
  EXPECT_TRUE(steps.contains("matmul/wmma"));
  EXPECT_EQ(steps.contains("matmul/pipelined"), architectureOf(card) >= 80);
  EXPECT_EQ(steps.contains("matmul/wgmma"), architectureOf(card) == 90);
}

INSTANTIATE_TEST_SUITE_P(Engine, Architecture,
                         testing::Values("7.0", "7.5", "8.0", "8.6", "8.9", "9.0", "12.0"),
                         [](const auto& entry) { return "sm_" + replaced(entry.param, ".", ""); });

TEST(CardSupport, SaysWhyABuildCannotServeACard) {
  const std::vector from75{75, 80, 86, 87, 89, 90, 100, 120};
  std::vector from50 = from75;
  from50.insert(from50.begin(), {50, 61, 70});
  const CardSupport all12{12'090, 12'040, {70, 75, 80, 87, 90, 100, 120}, from50};
  const CardSupport onlyAmpere{12'090, 12'040, {80}, from50};
  const CardSupport newDriver{13'000, 13'000, {75, 80}, from75};
  for (const auto& [capability, support, words] :
       std::vector<std::tuple<const char*, CardSupport, std::string>>{
           {"6.1", all12, "7.0 or newer"},
           {"7.0", all12, ""},
           {"8.6", all12, ""},
           {"8.7", all12, ""},
           {"12.0", all12, ""},
           {"14.0", all12, "newer than"},
           {"8.9", onlyAmpere, ""},
           {"7.5", onlyAmpere, "other GPUs"},
           {"8.7", onlyAmpere, "other GPUs"},
           {"9.0", onlyAmpere, "other GPUs"},
           {"9.0", newDriver, ""},
           {"7.0", newDriver, "CUDA 12.9"}}) {
    const std::string why =
        whyUnusable({.name = "X", .computeCapability = capability}, support).text();
    EXPECT_EQ(why.empty(), words.empty()) << capability << why;
    EXPECT_TRUE(contains(why, words));
  }
}

}  // namespace
}  // namespace roofline::test
