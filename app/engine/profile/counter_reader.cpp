#include "app/engine/profile/counter_reader.h"

#include "app/engine/cuda/buffers.h"
#include "app/engine/cuda/executable.h"
#include "app/engine/profile/metric_set.h"
#include "app/model/counters.h"

namespace roofline {
namespace {

using cupti::call;
using cupti::mostKernels;

MetricSet metricsOf(int ordinal) {
  call(cuptiProfilerInitialize, CUPTI_PARAMS(CUpti_Profiler_Initialize_Params));
  const char* chip =
      call(cuptiDeviceGetChipName, CUPTI_PARAMS(CUpti_Device_GetChipName_Params,
                                                .deviceIndex = static_cast<std::size_t>(ordinal)))
          .pChipName;
  auto query =
      call(cuptiProfilerGetCounterAvailability,
           CUPTI_PARAMS(CUpti_Profiler_GetCounterAvailability_Params, .ctx = currentContext()));
  std::vector<std::uint8_t> availability(query.counterAvailabilityImageSize);
  query.pCounterAvailabilityImage = availability.data();
  call(cuptiProfilerGetCounterAvailability, query);
  return {chip, availability, {metric::all.begin(), metric::all.end()}};
}

std::vector<std::uint8_t> collect(MetricSet& metrics, const Action& reset, const Action& launch) {
  cupti::RangeProfiler owned(
      call(cuptiRangeProfilerEnable,
           CUPTI_PARAMS(CUpti_RangeProfiler_Enable_Params, .ctx = currentContext()))
          .pRangeProfilerObject);
  CUpti_RangeProfiler_Object* profiler = owned.get();
  std::vector<std::uint8_t> data(
      call(cuptiRangeProfilerGetCounterDataSize,
           CUPTI_PARAMS(CUpti_RangeProfiler_GetCounterDataSize_Params,
                        .pRangeProfilerObject = profiler, .pMetricNames = metrics.names.data(),
                        .numMetrics = metrics.names.size(), .maxNumOfRanges = mostKernels,
                        .maxNumRangeTreeNodes = mostKernels))
          .counterDataSize);
  call(cuptiRangeProfilerCounterDataImageInitialize,
       CUPTI_PARAMS(CUpti_RangeProfiler_CounterDataImage_Initialize_Params,
                    .pRangeProfilerObject = profiler, .counterDataSize = data.size(),
                    .pCounterData = data.data()));
  cupti::runPasses(std::move(owned), metrics.config, data, reset, launch);
  return data;
}

}  // namespace

std::map<std::string, double> readCounters(const Plan& plan, const Device& device,
                                           const GpuTimer& timer, const ProgressCallback& report) {
  if (plan.onCpu()) throw Error(phrase("A run on the CPU has no GPU counters."));
  report(Phase::Profiling);
  static std::map<int, MetricSet> byOrdinal;
  const int ordinal = currentOrdinal();
  if (!byOrdinal.contains(ordinal)) byOrdinal.emplace(ordinal, metricsOf(ordinal));
  MetricSet& metrics = byOrdinal.at(ordinal);

  report(Phase::Profiling);
  const DeviceBuffers buffers(plan.buffers);
  const Action launch = Executable(plan, device, buffers.addresses());
  launch();  // A library loads its kernels on the first call.
  const auto reset = [&] {
    report(Phase::Profiling);
    buffers.poison();
    timer.flushL2();
    check(cudaDeviceSynchronize(), "running the kernel");
  };
  return metrics.evaluate(collect(metrics, reset, launch));
}

}  // namespace roofline
