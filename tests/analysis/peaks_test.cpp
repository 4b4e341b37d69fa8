#include "app/analysis/demands.h"
#include "app/analysis/device_facts.h"
#include "app/analysis/roofline.h"
#include "app/base/format.h"
#include "app/catalog/catalog.h"
#include "app/lessons/lesson.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(Peaks, GiveEveryRowOfTheCardsTable) {
  const auto rows = readTable("cards.csv");
  ASSERT_EQ(rows.size(), referenceCards().size());
  for (const auto& row : rows) {
    SCOPED_TRACE(row.at("name"));
    const auto card = std::ranges::find(referenceCards(), row.at("name"), &Device::name);
    ASSERT_NE(card, referenceCards().end());
    EXPECT_NEAR(theoreticalPeak(*card, Resource::Fp32).value() / 1000,
                std::stod(row.at("fp32_tflops")), 0.0051);
    EXPECT_NEAR(theoreticalPeak(*card, Resource::Fp64).value() / 1000,
                std::stod(row.at("fp64_tflops")), 0.00051);
    const auto bandwidth = theoreticalPeak(*card, Resource::Dram);
    EXPECT_EQ(bandwidth ? fmt::format("{:.1f}", *bandwidth) : "", row.at("gbps"));
  }
}

TEST(Peaks, DevicePageShowsTheH100sFormulas) {
  std::string page;
  for (const auto& fact : deviceFacts({h100(), {}})) page += fact.value.text() + '\n';
  EXPECT_TRUE(contains(page, "2 × 128 FMAs × 132 SMs × 1,980 MHz = 66.9 TFLOPS"));
  EXPECT_TRUE(contains(page, "2 × 2,619 MHz × 5,120 bits / 8 = 3,352.3 GB/s"));
  EXPECT_TRUE(contains(page, "= 19.96 FLOP/byte"));
}

TEST(Peaks, AnUnknownCardGetsOnlyMeasuredRoofs) {
  Card card{h100(), {}};
  card.device.computeCapability = "14.0";
  EXPECT_FALSE(roofOf(card, Resource::Fp32));
  EXPECT_FALSE(roofFractionOf(*okResult(defaultSettings("matmul/naive"), 3).measurement, card,
                              Traffic::Minimum));
  card.measured = {"h100", {{Resource::Fp32, 50'000}}, 0.003};
  EXPECT_TRUE(roofOf(card, Resource::Fp32)->measured);
}

TEST(Peaks, CutDownCardsAreKnownByName) {
  const auto rate = [](const char* name, const char* capability, Resource resource) {
    return ratePerSmClock({.name = name, .computeCapability = capability}, resource).value_or(0);
  };
  EXPECT_EQ(rate("NVIDIA GeForce GTX 1650", "7.5", Resource::Tensor16), 0);
  EXPECT_EQ(rate("NVIDIA GeForce RTX 4090", "8.9", Resource::Tensor16), 256);
  EXPECT_EQ(rate("NVIDIA H20", "9.0", Resource::Tensor16), 0);
  EXPECT_EQ(rate("NVIDIA H800", "9.0", Resource::Fp64), 0);
  EXPECT_EQ(rate("NVIDIA H200", "9.0", Resource::Tensor16), 2048);
}

// A card whose probe reached this share of its table's rate, at this share of its reported clock.
Card measuredAt(const Device& device, Resource resource, double share, double clockShare) {
  return {device, MeasuredRoofs{
                      device.id,
                      {{resource, theoreticalPeak(device, resource).value() * share * clockShare}},
                      0.003,
                      {{resource, static_cast<int>(device.smClockKhz * clockShare)}}}};
}

TEST(Peaks, HalfRateTensorCoresGetNoDoubledRoof) {
  for (const char* name : {"NVIDIA L40", "NVIDIA L20", "NVIDIA A10G"})
    EXPECT_FALSE(ratePerSmClock({.name = name, .computeCapability = "8.9"}, Resource::Tensor16))
        << name;
  Device card = cardOf("8.9");
  card.name = "NVIDIA L40S";
  EXPECT_TRUE(needsMeasuredRoofs(card, Dtype::Bf16));
  EXPECT_FALSE(needsMeasuredRoofs(card, Dtype::Fp32));
  for (const double clockShare : {0.5, 1.0, 1.2}) {
    EXPECT_TRUE(roofOf(measuredAt(card, Resource::Tensor16, 0.49, clockShare), Resource::Tensor16)
                    ->measured);
    EXPECT_FALSE(roofOf(measuredAt(card, Resource::Tensor16, 0.7, clockShare), Resource::Tensor16)
                     ->measured);
  }
}

TEST(Peaks, TheL1PipeHasTheRateThatWasMeasured) {
  const Device t4 = cardOf("7.5");
  EXPECT_FALSE(roofOf(measuredAt(t4, Resource::L1, 0.98, 0.6), Resource::L1)->measured);
  // Twice as wide as the table says, and measured at 60% of the clock that the kernel ran at.
  const Card wide = measuredAt(t4, Resource::L1, 2, 0.6);
  EXPECT_NEAR(measuredPerSmClock(wide, Resource::L1).value(), 128, 0.01);
  const Measurement measured = *okResult(defaultSettings("matmul/tiled"), 10, t4).measurement;
  const Profile profile{.lines = {{.counts = {{Count::MemoryPipe, 40 * 1'590'000}}}}};
  EXPECT_NEAR(demandsOf({measured, wide, nullptr, nullptr, &profile}).millisecondsOf(Unit::L1), 1,
              0.001);
  std::string page;
  for (const auto& fact : deviceFacts(wide)) page += fact.value.text() + '\n';
  EXPECT_TRUE(contains(page, "at 954 MHz (128 bytes per SM and clock)"));
  EXPECT_TRUE(contains(page, "which the measured roof rules out"));
}

TEST(Roofline, AnOutputThatFitsInL2IsMarked) {
  const auto caveats = [](const char* kernel, const Device& card) {
    return sentences(caveatsOf(*okResult(defaultSettings(kernel), 5, card).measurement, {card, {}}))
        .text();
  };
  EXPECT_TRUE(
      contains(caveats("vector-add/scalar", cardOf("8.9")), "Its output of 67.1 MB fits in L2"));
  EXPECT_EQ(caveats("vector-add/scalar", cardOf("9.0")), "");
  EXPECT_EQ(caveats("reduce/cub", cardOf("8.9")), "");
}

TEST(Defaults, FillAnSmOnceAndFitTheCard) {
  for (const auto& [capability, shuffle, wide] :
       {std::tuple("7.5", "4", "2"), std::tuple("8.6", "4", "2"), std::tuple("9.0", "8", "4")}) {
    const auto blocks = [card = cardOf(capability)](const char* kernel) {
      return onStep(defaultSettings(kernel), kernel, card).params.at("blocks_per_sm");
    };
    EXPECT_EQ(blocks("reduce/shuffle"), shuffle);
    EXPECT_EQ(blocks("reduce/wide"), wide);
    EXPECT_EQ(blocks("reduce/two-pass"), wide);
    EXPECT_EQ(blocks("reduce/grid-stride"), "1");
  }
  Device small = cardOf("7.5");
  small.memoryBytes = 3'900'000'000;
  for (const Experiment& experiment : experiments()) {
    const Settings usual = defaultSettings(experiment.name + '/' + experiment.defaultStep);
    EXPECT_EQ(withDefaultSizeFitted(usual, small), usual);
  }
  small.memoryBytes = 2LL << 30;
  EXPECT_EQ(fittedTo(builtInLessons().at(11), small).steps.front().runs.front().settings.size,
            Size{1 << 24});
  const Settings chosen = sized("reduce/cub", {1 << 29});
  EXPECT_EQ(withDefaultSizeFitted(chosen, small), chosen);
}

TEST(Roofline, CountsTheCoursesIntensities) {
  const Measurement naive =
      *okResult({"matmul/naive", Dtype::Fp32, Size(3, 1024)}, 0.4164).measurement;
  EXPECT_NEAR(naive.gflops(), 5157, 1);
  EXPECT_NEAR(naive.flops() / *bytesCounted(naive, Traffic::Minimum), 170.7, 0.05);
  EXPECT_NEAR(naive.flops() / *bytesCounted(naive, Traffic::Requested), 0.25, 0.001);
  EXPECT_EQ(roofFractionOf(naive, {h100(), {}}, Traffic::Requested)->roof.resource, Resource::L1);
}

TEST(Roofline, TheRoofFollowsTheUnitNotTheType) {
  const auto unit = [](const char* kernel, Dtype dtype) {
    return makePlan({kernel, dtype, Size(3, 64)}, h100()).work.mainUnit();
  };
  EXPECT_EQ(unit("matmul/naive", Dtype::Fp16), Resource::Fp32);
  EXPECT_EQ(unit("matmul/cublas", Dtype::Fp16), Resource::Tensor16);
  EXPECT_EQ(unit("matmul/cublas", Dtype::Fp64), Resource::Tensor64);
  EXPECT_EQ(unit("matmul/cublas", Dtype::Fp32), Resource::Fp32);
}

TEST(Roofline, APointAboveItsRoofStaysThereWithTheReason) {
  const Measurement quick = *okResult(defaultSettings("vector-add/wide"), 0.05).measurement;
  EXPECT_NEAR(roofFractionOf(quick, {h100(), {}}, Traffic::Minimum)->fraction, 1.2, 0.01);
  EXPECT_TRUE(contains(caveatsOf(quick, {h100(), {}}).at(0).text(), "Above the roof"));
}

}  // namespace
}  // namespace roofline::test
