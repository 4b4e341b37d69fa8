#include "app/engine/profile/metric_set.h"

#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

std::size_t passesOf(MetricSet& metrics) {
  return cupti::call(cuptiProfilerHostGetNumOfPasses,
                     CUPTI_PARAMS(CUpti_Profiler_Host_GetNumOfPasses_Params,
                                  .configImageSize = metrics.config.size(),
                                  .pConfigImage = metrics.config.data()))
      .numOfPasses;
}

TEST(MetricSet, MetricsSharePassesAndAnUnknownOneCostsOnlyItself) {
  std::vector<const char*> wanted(metric::all.begin(), metric::all.end());
  MetricSet all("GH100", {}, wanted);
  EXPECT_EQ(all.names.size(), wanted.size() + 1);
  EXPECT_LE(passesOf(all), 9);
  wanted.insert(wanted.begin() + 2, "no__such_metric.sum");
  MetricSet rest("GH100", {}, wanted);
  EXPECT_EQ(rest.names, all.names);
  EXPECT_EQ(passesOf(rest), passesOf(all));
}

}  // namespace
}  // namespace roofline::test
