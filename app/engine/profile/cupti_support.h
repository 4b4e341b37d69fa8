#pragma once

#include <cupti_profiler_host.h>
#include <cupti_range_profiler.h>
#include <cupti_target.h>

#include <vector>

#include "app/base/error.h"
#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/driver.h"
#include "app/engine/host/remedies.h"

// Every CUPTI call takes one struct that starts with its own size.
#define CUPTI_PARAMS(Type, ...)                   \
  Type {                                          \
    .structSize = Type##_STRUCT_SIZE, __VA_ARGS__ \
  }

namespace roofline::cupti {

inline void check(CUptiResult status) {
  if (status == CUPTI_SUCCESS) return;
  if (status == CUPTI_ERROR_INSUFFICIENT_PRIVILEGES) {
    throw Error(sentences(
        {phrase("The driver lets only administrators read GPU counters (ERR_NVGPUCTRPERM)."),
         counterRemedy(Host())}));
  }
  const char* name = nullptr;
  if (cuptiGetResultString(status, &name) != CUPTI_SUCCESS) name = "unknown error";
  const Host host;
  // Windows refuses them with other errors too.
  throw Error(sentences(
      {phrase("The counters could not be read (%1).", name),
       host.kind() == Host::Kind::Wsl
           ? counterRemedy(host)
           : phrase(
                 "Another profiler may be using this GPU, or a virtual machine may hide them.")}));
}

template <typename Params>
Params call(CUptiResult (*function)(Params*), Params params) {
  check(function(&params));
  return params;
}

inline CUptiResult releaseProfiler(CUpti_RangeProfiler_Object* profiler) {
  auto params = CUPTI_PARAMS(CUpti_RangeProfiler_Disable_Params, .pRangeProfilerObject = profiler);
  return cuptiRangeProfilerDisable(&params);
}

using RangeProfiler = Owned<CUpti_RangeProfiler_Object*, releaseProfiler>;

// Fills the counter data image, and ends the profiler. Each pass is a launch of our own after
// `reset`, so that every one starts from the same state.
void runPasses(RangeProfiler profiler, const std::vector<std::uint8_t>& config,
               std::vector<std::uint8_t>& data, std::size_t mostKernels, const Action& reset,
               const Action& launch);

}  // namespace roofline::cupti
