// Built in place of tracer.cpp when the toolkit has no Sanitizer API.
#include "app/engine/gpu/tracer.h"

namespace roofline {

void enableTracing() {}

Trace traceKernel(const Job& /*job*/, const Report& /*report*/) {
  throw Refusal(phrase(
      "This engine was built without CUDA's Sanitizer API, which tracing needs. It comes with the "
      "full CUDA Toolkit, as cuda-sanitizer-api on conda-forge, and as nvidia-cuda-sanitizer-api "
      "for pip. Install one and build again."));
}

}  // namespace roofline
