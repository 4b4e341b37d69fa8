#include "kernels/matmul/host/tile_rule.h"

#include <random>

#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

Size randomSize(std::mt19937& random) {
  Size size(3);
  for (auto& extent : size) extent = 1 + random() % (1 << random() % 17);
  return size;
}

double argumentOf(const Launch& launch, const std::string& name) {
  return std::ranges::find(launch.arguments, name, &Argument::name)->value;
}

const Launch& productOf(const Plan& plan) {
  return *std::ranges::find(plan.program.launches, "matmul", &Launch::kernel);
}

TEST(TileRule, TheBestStepTakesAnySizeOnEveryCard) {
  std::mt19937 random(18);
  for (const char* capability : {"7.0", "7.5", "8.0", "8.6", "8.9", "9.0", "12.0"}) {
    const Device card = cardOf(capability);
    for (int trial = 0; trial < 40; ++trial) {
      const Settings problem{"matmul/cublas", allDtypes.at(trial % 4), randomSize(random)};
      const Settings best =
          onStep(problem, "matmul/" + experimentNamed("matmul").bestStep(problem, card));
      EXPECT_EQ(whyUnavailable(best, card).text(), "") << capability << settingsKey(best);
    }
  }
}

TEST(TileRule, SplitsCoverKOnceAndHaveRoomForTheirParts) {
  std::mt19937 random(19);
  for (int trial = 0; trial < 200; ++trial) {
    const Settings settings =
        sized("matmul/split-k", randomSize(random), {{"splits", trial % 3 == 0 ? "4" : "auto"}},
              allDtypes.at(trial % 4));
    SCOPED_TRACE(settingsKey(settings));
    const Plan plan = makePlan(settings, h100());
    const Launch& launch = productOf(plan);
    const double parts = argumentOf(launch, "jobs") - argumentOf(launch, "WHOLE");
    ASSERT_EQ(parts > 0, plan.program.launches.back().kernel == "addTiles");
    if (parts == 0) continue;
    const double splits = parts / argumentOf(launch, "cut"), depth = argumentOf(launch, "depth");
    EXPECT_GE(splits * depth, settings.size[2]);
    EXPECT_LT((splits - 1) * depth, settings.size[2]);
    const Size tile = parseSize(plan.chosen.at("shape"), 2);
    EXPECT_EQ(plan.buffer("parts").count, parts * launch.clusterBlocks * tile[0] * tile[1]);
  }
}

TEST(TileRule, FollowsTheProblemAndTheCard) {
  const auto blocks = [](const Size& size, Dtype dtype, const Device& card) {
    return productOf(makePlan(sized("matmul/split-k", size, {}, dtype), card)).grid.x;
  };
  Device small = h100();
  small.smCount = 16;
  for (const Dtype dtype : allDtypes) {
    // With one large tile per block, these would leave most SMs idle.
    EXPECT_GE(blocks({1024, 1024, 1024}, dtype, h100()), 96);
    EXPECT_GE(blocks({256, 256, 16384}, dtype, h100()), 96);
    EXPECT_LT(blocks({256, 256, 16384}, dtype, small), blocks({256, 256, 16384}, dtype, h100()));
  }
  const auto best = [](const Size& size) {
    return experimentNamed("matmul").bestStep({"", Dtype::Fp32, size}, h100());
  };
  EXPECT_EQ(best({1, 4096, 4096}), "few-rows");
  EXPECT_EQ(best({4096, 1, 4096}), "few-columns");
  EXPECT_EQ(best({4096, 4096, 4096}), "split-k");
}

TEST(TileRule, ReportsOnlyWhatItChose) {
  const auto chosen = [](const char* step, const Size& size, const Params& params) {
    return makePlan(sized(step, size, params, Dtype::Bf16), h100()).chosen;
  };
  EXPECT_EQ(chosen("matmul/fitted", {512, 512, 512}, {{"shape", "64x64"}}), Params{});
  EXPECT_TRUE(chosen("matmul/fitted", {512, 512, 512}, {}).contains("shape"));
  EXPECT_EQ(chosen("matmul/edges", {4001, 4001, 4001}, {}).at("edges"), "padded");
  EXPECT_EQ(chosen("matmul/edges", {8, 8191, 8192}, {}).at("edges"), "in-place");
  // One step of K cannot be cut into four.
  EXPECT_EQ(chosen("matmul/split-k", {512, 512, 8}, {{"splits", "4"}}).at("splits"), "1");
}

TEST(TileRule, TransposeAndSumHaveABestStepAtAnySize) {
  std::mt19937 random(20);
  for (int trial = 0; trial < 200; ++trial) {
    const Experiment& experiment = experimentNamed(trial % 5 == 0 ? "reduce" : "transpose");
    Settings settings{"", allDtypes.at(trial % 4), randomSize(random)};
    settings.size.resize(experiment.extents.size());
    settings = onStep(settings, experiment.name + "/" + experiment.bestStep(settings, h100()));
    EXPECT_EQ(whyUnavailable(settings, h100()).text(), "") << settingsKey(settings);
  }
}

}  // namespace
}  // namespace roofline::test
