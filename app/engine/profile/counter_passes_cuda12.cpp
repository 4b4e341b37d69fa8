// Under driver 580, the range profiler of CUDA 12.8 and 12.9 sees no kernel. Their older session
// interface does, and fills the same image; CUDA 13 deprecates it.
#include "app/engine/profile/cupti_support.h"

namespace roofline::cupti {
namespace {

void endSession(CUcontext context) {
  auto unset = CUPTI_PARAMS(CUpti_Profiler_UnsetConfig_Params, .ctx = context);
  static_cast<void>(cuptiProfilerUnsetConfig(&unset));
  auto end = CUPTI_PARAMS(CUpti_Profiler_EndSession_Params, .ctx = context);
  static_cast<void>(cuptiProfilerEndSession(&end));
}

}  // namespace

void runPasses(RangeProfiler profiler, const std::vector<std::uint8_t>& config,
               std::vector<std::uint8_t>& data, std::size_t mostKernels, const Action& reset,
               const Action& launch) {
  profiler.reset();
  std::vector<std::uint8_t> scratch(
      call(cuptiProfilerCounterDataImageCalculateScratchBufferSize,
           CUPTI_PARAMS(CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params,
                        .counterDataImageSize = data.size(), .pCounterDataImage = data.data()))
          .counterDataScratchBufferSize);
  call(cuptiProfilerCounterDataImageInitializeScratchBuffer,
       CUPTI_PARAMS(CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params,
                    .counterDataImageSize = data.size(), .pCounterDataImage = data.data(),
                    .counterDataScratchBufferSize = scratch.size(),
                    .pCounterDataScratchBuffer = scratch.data()));
  call(
      cuptiProfilerBeginSession,
      CUPTI_PARAMS(CUpti_Profiler_BeginSession_Params, .counterDataImageSize = data.size(),
                   .pCounterDataImage = data.data(), .counterDataScratchBufferSize = scratch.size(),
                   .pCounterDataScratchBuffer = scratch.data(), .range = CUPTI_AutoRange,
                   .replayMode = CUPTI_UserReplay, .maxRangesPerPass = mostKernels,
                   .maxLaunchesPerPass = mostKernels));
  const Owned<CUcontext, endSession> session(currentContext());
  call(cuptiProfilerSetConfig,
       CUPTI_PARAMS(CUpti_Profiler_SetConfig_Params, .pConfig = config.data(),
                    .configSize = config.size(), .minNestingLevel = 1, .numNestingLevels = 1,
                    .targetNestingLevel = 1));
  for (bool finished = false; !finished;) {
    reset();
    call(cuptiProfilerBeginPass, CUPTI_PARAMS(CUpti_Profiler_BeginPass_Params));
    call(cuptiProfilerEnableProfiling, CUPTI_PARAMS(CUpti_Profiler_EnableProfiling_Params));
    launch();
    call(cuptiProfilerDisableProfiling, CUPTI_PARAMS(CUpti_Profiler_DisableProfiling_Params));
    finished = call(cuptiProfilerEndPass, CUPTI_PARAMS(CUpti_Profiler_EndPass_Params))
                   .allPassesSubmitted != 0;
  }
  roofline::check(cudaDeviceSynchronize(), "running the kernel");
  call(cuptiProfilerFlushCounterData, CUPTI_PARAMS(CUpti_Profiler_FlushCounterData_Params));
}

}  // namespace roofline::cupti
