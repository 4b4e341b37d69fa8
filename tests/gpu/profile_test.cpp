#include "app/core/roofline.h"
#include "kernels/sources.h"
#include "tests/gpu/gpu_test.h"

namespace roofline::test {
namespace {

using Profile = SupervisedTest;

double conflictsOf(const Trace& trace) {
  return trace.total(&AccessGroup::cost, Space::Shared) -
         trace.total(&AccessGroup::idealCost, Space::Shared);
}

TEST_F(Profile, TraceFindsTheConflictAndItsLine) {
  const auto trace = ask<Trace>(Task::Trace, sized("transpose/tiled", {256, 256}));
  ASSERT_EQ(done.status, Status::Ok) << done.message.text();
  const auto load = std::ranges::find_if(trace.groups, [](const AccessGroup& group) {
    return group.space == Space::Shared && group.direction == Direction::Load;
  });
  ASSERT_NE(load, trace.groups.end());
  EXPECT_EQ(load->cost, 32 * load->idealCost);
  EXPECT_EQ(load->executed, 256 * 256 / 32);
  EXPECT_EQ(load->rowBytes, 128);
  EXPECT_EQ(load->line, lineOf(sourceOf("transpose/tiled").text, "= tile[tx]"));
}

TEST_F(Profile, SwizzledEditIsConflictFree) {
  const Settings settings = sized("transpose/tiled", {256, 256});
  std::string source = replaced(sourceOf(settings.kernel).text, "tile[ty + i * ROWS][tx]",
                                "tile[ty + i * ROWS][tx ^ (ty + i * ROWS)]");
  source = replaced(source, "tile[tx][ty + i * ROWS]", "tile[tx][(ty + i * ROWS) ^ tx]");
  EXPECT_EQ(run(settings, source).status, Status::Ok);
  const auto trace = ask<Trace>(Task::Trace, settings, source);
  ASSERT_EQ(done.status, Status::Ok) << done.message.text();
  EXPECT_GT(trace.sharedLoadWavefronts, 0);
  EXPECT_EQ(conflictsOf(trace), 0);
}

TEST_F(Profile, TraceAgreesWithCountersAtTheEdgesToo) {
  for (const Settings& settings : {sized("matmul/tiled-transposed", {1000, 900, 300}),
                                   sized("reduce/interleaved", {1'000'003})}) {
    const auto trace = ask<Trace>(Task::Trace, settings);
    ASSERT_EQ(done.status, Status::Ok) << done.message.text();
    const auto counters = ask<Counters>(Task::Counters, settings);
    if (done.status != Status::Ok) {
      // The one refusal that is the machine's doing.
      EXPECT_TRUE(contains(done.message.text(), "ERR_NVGPUCTRPERM"));
      continue;
    }
    EXPECT_NEAR(trace.sharedLoadWavefronts / counters.metrics.at(metric::sharedLoadWavefronts), 1,
                0.05);
  }
}

TEST_F(Profile, OccupancyNamesWhatBinds) {
  const Result result = run(sized("matmul/float4", {256, 256, 256}));
  ASSERT_TRUE(result.measurement && result.measurement->occupancy);
  EXPECT_EQ(bindingLimits(*result.measurement->occupancy), std::vector{phrase("registers")});
}

}  // namespace
}  // namespace roofline::test
