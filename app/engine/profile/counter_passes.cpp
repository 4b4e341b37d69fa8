#include "app/engine/profile/cupti_support.h"

namespace roofline::cupti {

void runPasses(RangeProfiler profiler, const std::vector<std::uint8_t>& config,
               std::vector<std::uint8_t>& data, std::size_t mostKernels, const Action& reset,
               const Action& launch) {
  call(cuptiRangeProfilerSetConfig,
       CUPTI_PARAMS(CUpti_RangeProfiler_SetConfig_Params, .pRangeProfilerObject = profiler.get(),
                    .configSize = config.size(), .pConfig = config.data(),
                    .counterDataImageSize = data.size(), .pCounterDataImage = data.data(),
                    .range = CUPTI_AutoRange, .replayMode = CUPTI_UserReplay,
                    .maxRangesPerPass = mostKernels, .numNestingLevels = 1, .minNestingLevel = 1,
                    .targetNestingLevel = 1));
  for (bool finished = false; !finished;) {
    reset();
    call(cuptiRangeProfilerStart,
         CUPTI_PARAMS(CUpti_RangeProfiler_Start_Params, .pRangeProfilerObject = profiler.get()));
    launch();
    finished = call(cuptiRangeProfilerStop, CUPTI_PARAMS(CUpti_RangeProfiler_Stop_Params,
                                                         .pRangeProfilerObject = profiler.get()))
                   .isAllPassSubmitted != 0;
  }
  roofline::check(cudaDeviceSynchronize(), "running the kernel");
  call(cuptiRangeProfilerDecodeData,
       CUPTI_PARAMS(CUpti_RangeProfiler_DecodeData_Params, .pRangeProfilerObject = profiler.get()));
}

}  // namespace roofline::cupti
