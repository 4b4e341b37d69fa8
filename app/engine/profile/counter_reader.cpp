#include "app/engine/profile/counter_reader.h"

#include <deque>

#include "app/engine/cuda/buffers.h"
#include "app/engine/cuda/executable.h"
#include "app/engine/host/toolkit_search.h"
#include "app/engine/profile/metric_set.h"
#include "app/model/counters.h"

namespace roofline {
namespace {

using cupti::call;

MetricSet metricsOf(int ordinal) {
  loadLibrary(counterLibrary);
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

std::vector<std::uint8_t> collect(MetricSet& metrics, std::size_t mostKernels, const Action& reset,
                                  const Action& launch) {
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
                        .maxNumRangeTreeNodes = static_cast<std::uint32_t>(mostKernels)))
          .counterDataSize);
  call(cuptiRangeProfilerCounterDataImageInitialize,
       CUPTI_PARAMS(CUpti_RangeProfiler_CounterDataImage_Initialize_Params,
                    .pRangeProfilerObject = profiler, .counterDataSize = data.size(),
                    .pCounterData = data.data()));
  cupti::runPasses(std::move(owned), metrics.config, data, mostKernels, reset, launch);
  return data;
}

}  // namespace

std::vector<Metrics> readCounters(const std::vector<Plan>& plans, const Device& device,
                                  const GpuTimer& timer, const ProgressCallback& report) {
  if (plans.front().onCpu()) throw Error(phrase("A run on the CPU has no GPU counters."));
  report(Phase::Profiling);
  static std::map<int, MetricSet> byOrdinal;
  const int ordinal = currentOrdinal();
  if (!byOrdinal.contains(ordinal)) byOrdinal.emplace(ordinal, metricsOf(ordinal));
  MetricSet& metrics = byOrdinal.at(ordinal);

  report(Phase::Profiling);
  std::deque<DeviceBuffers> buffers;
  std::vector<Executable> runs;
  std::size_t kernels = 0;  // With a flush between each run and the next.
  for (const Plan& plan : plans) {
    report(Phase::Profiling);
    if (buffers.empty() || !buffers.back().areThoseOf(plan)) buffers.emplace_back(plan.buffers);
    runs.emplace_back(plan, device, buffers.back().addresses());
    if (plan.baseline) runs.back()();  // A library loads its kernels on the first call.
    kernels +=
        (plan.baseline ? mostLaunches : plan.program.launches.size()) + (kernels > 0 ? 1 : 0);
  }
  const auto reset = [&] {
    report(Phase::Profiling);
    for (const DeviceBuffers& each : buffers) each.poison();
    timer.flushL2();
    check(cudaDeviceSynchronize(), "running the kernel");
  };
  const auto data = collect(metrics, kernels, reset, [&] {
    for (const Executable& run : runs) {
      if (&run != runs.data()) timer.flushL2();
      run();
    }
  });

  const std::size_t seen = MetricSet::kernelsIn(data);
  if (plans.size() == 1) return {metrics.evaluate(data, 0, seen)};
  if (seen != kernels) throw Error(phrase("CUPTI saw %1 kernels run, and not %2.", seen, kernels));
  std::vector<Metrics> all;
  std::size_t first = 0;
  for (const Plan& plan : plans) {
    all.push_back(metrics.evaluate(data, first, plan.program.launches.size()));
    first += plan.program.launches.size() + 1;
  }
  return all;
}

}  // namespace roofline
