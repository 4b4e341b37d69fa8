#include "app/engine/profile/metric_set.h"

#include "app/model/counters.h"

namespace roofline {
namespace {

using cupti::call;

constexpr const char* durationMetric = "gpu__time_duration.sum";

bool isCount(std::string_view name) {
  return name.ends_with(".sum");
}

}  // namespace

CUptiResult MetricSet::release(CUpti_Profiler_Host_Object* host) {
  auto params = CUPTI_PARAMS(CUpti_Profiler_Host_Deinitialize_Params, .pHostObject = host);
  return cuptiProfilerHostDeinitialize(&params);
}

MetricSet::MetricSet(const std::string& chip, const std::vector<std::uint8_t>& availability,
                     std::vector<const char*> wanted) {
  // Each try needs a new host object, since one that has failed fails from then on. Metrics share
  // passes only when they are added in one call.
  const auto configure = [&](std::vector<const char*> metrics) {
    host_.reset(
        call(cuptiProfilerHostInitialize,
             CUPTI_PARAMS(
                 CUpti_Profiler_Host_Initialize_Params,
                 .profilerType = CUPTI_PROFILER_TYPE_RANGE_PROFILER, .pChipName = chip.c_str(),
                 .pCounterAvailabilityImage = availability.empty() ? nullptr : availability.data()))
            .pHostObject);
    auto params =
        CUPTI_PARAMS(CUpti_Profiler_Host_ConfigAddMetrics_Params, .pHostObject = host_.get(),
                     .ppMetricNames = metrics.data(), .numMetrics = metrics.size());
    return cuptiProfilerHostConfigAddMetrics(&params) == CUPTI_SUCCESS;
  };
  wanted.insert(wanted.begin(), durationMetric);
  names = wanted;
  if (!configure(names)) {
    names.clear();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      if (configure({wanted[i]})) {
        names.push_back(wanted[i]);
      } else if (wanted[i] == std::string_view(metric::dramBytes)) {
        wanted.insert(wanted.end(), {metric::dramReadBytes, metric::dramWriteBytes});
      }
    }
    if (names.empty() || names.front() != wanted.front() || !configure(names))
      throw Error(phrase("CUPTI has no counters for this GPU."));
  }
  config.resize(
      call(cuptiProfilerHostGetConfigImageSize,
           CUPTI_PARAMS(CUpti_Profiler_Host_GetConfigImageSize_Params, .pHostObject = host_.get()))
          .configImageSize);
  call(cuptiProfilerHostGetConfigImage,
       CUPTI_PARAMS(CUpti_Profiler_Host_GetConfigImage_Params, .pHostObject = host_.get(),
                    .configImageSize = config.size(), .pConfigImage = config.data()));
}

std::size_t MetricSet::kernelsIn(const std::vector<std::uint8_t>& data) {
  return call(cuptiRangeProfilerGetCounterDataInfo,
              CUPTI_PARAMS(CUpti_RangeProfiler_GetCounterDataInfo_Params,
                           .pCounterDataImage = data.data(), .counterDataImageSize = data.size()))
      .numTotalRanges;
}

Metrics MetricSet::evaluate(const std::vector<std::uint8_t>& data, std::size_t first,
                            std::size_t count) {
  std::map<std::string, double> totals;
  for (std::size_t kernel = first; kernel < first + count; ++kernel) {
    std::vector<double> values(names.size());
    call(cuptiProfilerHostEvaluateToGpuValues,
         CUPTI_PARAMS(CUpti_Profiler_Host_EvaluateToGpuValues_Params, .pHostObject = host_.get(),
                      .pCounterDataImage = data.data(), .counterDataImageSize = data.size(),
                      .rangeIndex = kernel, .ppMetricNames = names.data(),
                      .numMetrics = names.size(), .pMetricValues = values.data()));
    for (std::size_t i = 0; i < names.size(); ++i) {
      totals[names[i]] += values[i] * (isCount(names[i]) ? 1 : values[0]);
    }
  }
  const double duration = totals[durationMetric];
  if (!(duration > 0)) throw Error(phrase("CUPTI saw no kernel run."));
  for (auto& [name, value] : totals) value /= isCount(name) ? 1 : duration;
  std::erase_if(totals, [](const auto& entry) { return !(entry.second >= 0); });
  return totals;
}

}  // namespace roofline
