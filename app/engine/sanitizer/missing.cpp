// Built in place of this folder's other files when the toolkit has no Sanitizer API.
#include "app/engine/sanitizer/hazard_check.h"
#include "app/engine/sanitizer/tracer.h"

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

Trace traceKernel(const Job& /*job*/, const Report& /*report*/) {
  throw SanitizerUnavailable(notBuilt());
}

HazardCheck checkHazards(const Job& /*job*/, double /*limitMs*/, const Report& /*report*/) {
  return {.message = notBuilt()};
}

}  // namespace roofline
