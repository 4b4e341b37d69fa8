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
