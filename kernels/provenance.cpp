#include "kernels/provenance.h"

#include "kernels/catalog.h"
#include "kernels/edited_source.h"

namespace roofline {

SourceFile sourceToRun(const Request& request) {
  const std::string& kernel = request.settings.kernel;
  return request.source ? editedSource(kernel, *request.source) : sourceOf(kernel);
}

Result newResult(const Request& request) {
  Result result = newResult(request.device, request.settings);
  result.source = request.source;
  try {
    result.sourceHash = sourceHash(sourceToRun(request));
  } catch (const Refusal&) {
    // The run is refused for the same reason, and says so.
  }
  return result;
}

std::optional<std::string> sourceBehind(const Result& result) {
  if (findStep(result.settings.kernel) == nullptr) return std::nullopt;
  if (result.source) return result.source;
  const SourceFile own = sourceOf(result.settings.kernel);
  return sourceHash(own) == result.sourceHash ? std::optional(own.text) : std::nullopt;
}

}  // namespace roofline
