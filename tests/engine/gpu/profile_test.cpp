#include "app/analysis/roofline.h"
#include "app/catalog/sources.h"
#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

using Profiling = SupervisedTest;

double conflictsOf(const Trace& trace) {
  return trace.total(&AccessGroup::cost, Space::Shared) -
         trace.total(&AccessGroup::idealCost, Space::Shared);
}

TEST_F(Profiling, TraceFindsTheConflictAndItsLine) {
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

TEST_F(Profiling, SwizzledEditIsConflictFree) {
  const Settings settings = sized("transpose/tiled", {256, 256});
  std::string source =
      replaced(sourceOf(settings.kernel).text, "tile[ty + i][tx]", "tile[ty + i][tx ^ (ty + i)]");
  source = replaced(source, "tile[tx][ty + i]", "tile[tx][(ty + i) ^ tx]");
  EXPECT_EQ(run(settings, source).status, Status::Ok);
  const auto trace = ask<Trace>(Task::Trace, settings, source);
  ASSERT_EQ(done.status, Status::Ok) << done.message.text();
  EXPECT_GT(trace.sharedLoadWavefronts, 0);
  EXPECT_EQ(conflictsOf(trace), 0);
}

TEST_F(Profiling, TraceAgreesWithCountersAtTheEdgesToo) {
  for (const Settings& settings : {sized("matmul/tiled-transposed", {1000, 900, 300}),
                                   sized("reduce/interleaved", {1'000'003})}) {
    const auto trace = ask<Trace>(Task::Trace, settings);
    ASSERT_EQ(done.status, Status::Ok) << done.message.text();
    const auto counters = ask<Counters>(Task::Counters, settings);
    if (done.status != Status::Ok) {
      // The one error that is the machine's doing.
      EXPECT_TRUE(contains(done.message.text(), "ERR_NVGPUCTRPERM"));
      continue;
    }
    EXPECT_NEAR(trace.sharedLoadWavefronts / counters.metrics.at(metric::sharedLoadWavefronts), 1,
                0.05);
  }
}

TEST_F(Profiling, CountersThatSharePassesAreThoseOfEachAlone) {
  Request request{.task = Task::Counters,
                  .device = device.id,
                  .settings = sized("reduce/interleaved", {1 << 26}),
                  .result = "reduce/interleaved"};
  for (const char* kernel : {"reduce/two-pass", "reduce/shuffle"})
    request.more.push_back({.settings = sized(kernel, {1 << 26}), .result = kernel});
  const auto together = askForAll<Counters>(request);
  if (done.status != Status::Ok) {
    EXPECT_TRUE(contains(done.message.text(), "ERR_NVGPUCTRPERM"));
    return;
  }
  ASSERT_EQ(together.size(), 3);
  for (const Counters& counters : together) {
    const auto alone = ask<Counters>(Task::Counters, sized(counters.result, {1 << 26}));
    EXPECT_EQ(counters.find(metric::sharedLoads), alone.find(metric::sharedLoads));
    EXPECT_NEAR(counters.metrics.at(metric::l2Bytes) / alone.metrics.at(metric::l2Bytes), 1, 0.03);
  }
}

TEST_F(Profiling, OccupancyNamesWhatBinds) {
  const Result result = run(sized("matmul/float4", {256, 256, 256}));
  ASSERT_TRUE(result.measurement && result.measurement->occupancy);
  EXPECT_EQ(bindingLimits(*result.measurement->occupancy), std::vector{phrase("registers")});
}

TEST_F(Profiling, ASumInTwoLaunchesIsTimedTracedAndCheckedInBoth) {
  const Settings settings = sized("reduce/two-pass", {1 << 24});
  const Result result = run(settings);
  ASSERT_TRUE(result.verified()) << result.message.text();
  ASSERT_EQ(result.measurement->launches.size(), 2);
  EXPECT_EQ(result.measurement->launches[1].name, "sumPartials");
  EXPECT_GT(result.measurement->occupancy->gridBlocks, 1);
  EXPECT_EQ(run(sized("reduce/wide", {1 << 24})).measurement->launches.at(0).name,
            "cudaMemsetAsync");

  std::set<std::string> written;
  for (const AccessGroup& group : ask<Trace>(Task::Trace, settings).groups) {
    if (group.space == Space::Global && group.direction == Direction::Store)
      written.insert(group.array);
  }
  EXPECT_EQ(written, (std::set<std::string>{"partial", "total"}));

  const std::string source = sourceOf(settings.kernel).text;
  EXPECT_EQ(run(settings, replaced(source, "total, blocks);", "total, blocks - 1);")).status,
            Status::Wrong);
  const auto found = ask<Hazards>(Task::Hazards, settings,
                                  replaced(source, "sum += partial[i];", "sum += partial[i - 1];"))
                         .check.found;
  ASSERT_FALSE(found.empty());
  EXPECT_TRUE(contains(found.front().message.text(), "before the start of partial"));
}

}  // namespace
}  // namespace roofline::test
