// Built in place of the tracer and the hazard check when the toolkit has no Sanitizer API.
#include "app/engine/profile/hazard_check.h"
#include "app/engine/profile/tracer.h"

namespace roofline {
namespace {

Message notBuilt() {
  return phrase(
      "This engine was built without CUDA's Sanitizer API, which tracing needs. It comes with the "
      "full CUDA Toolkit, as cuda-sanitizer-api on conda-forge, and as nvidia-cuda-sanitizer-api "
      "for pip. Install one and build again.");
}

}  // namespace

void enableTracing() {}

LaunchTrace traceLaunch(const Workbench& /*bench*/, std::size_t /*launch*/,
                        const LaunchCounts& /*counts*/) {
  throw SanitizerUnavailable(notBuilt());
}

HazardCheck checkHazards(const Plan& /*plan*/, const Device& /*device*/, double /*limitMs*/,
                         const ProgressCallback& /*report*/) {
  return {.message = notBuilt()};
}

}  // namespace roofline
