#include "app/engine/sanitizer/patching.h"

#include <set>

#include "app/engine/sanitizer/tracer.h"

namespace roofline {

// Each *_patch.cu as a fat binary.
const std::map<std::string, std::string_view>& embeddedPatches();

namespace {

SanitizerResult subscription = SANITIZER_ERROR_NOT_INITIALIZED;

void loadPatches() {
  // Copies, because the driver needs an image aligned.
  static const std::map<std::string, std::string> images(embeddedPatches().begin(),
                                                         embeddedPatches().end());
  static std::set<CUcontext> loaded;
  if (loaded.contains(currentContext())) return;
  for (const auto& image : images)
    check(sanitizerAddPatches(image.second.data(), currentContext()));
  loaded.insert(currentContext());
}

}  // namespace

void check(SanitizerResult status) {
  if (status == SANITIZER_SUCCESS) return;
  const char* name = nullptr;
  if (sanitizerGetResultString(status, &name) != SANITIZER_SUCCESS) name = "unknown error";
  throw SanitizerUnavailable(
      phrase("CUDA's Sanitizer API cannot trace on this system (%1).", name));
}

void enableTracing() {
  // Subscribed for the life of the process. A failure is reported by the first patch.
  Sanitizer_SubscriberHandle subscriber = nullptr;
  subscription = sanitizerSubscribe(
      &subscriber, [](void*, Sanitizer_CallbackDomain, Sanitizer_CallbackId, const void*) {},
      nullptr);
}

CodeRange patch(const LoadedKernel& kernel, const CompiledKernel& compiled,
                const Callbacks& callbacks) {
  check(subscription);
  loadPatches();
  for (const auto& [instruction, callback] : callbacks)
    check(sanitizerPatchInstructions(instruction, kernel.module(), callback));
  check(sanitizerPatchModule(kernel.module()));
  CodeRange code;
  check(sanitizerGetFunctionPcAndSize(kernel.module(), compiled.symbol.c_str(), &code.entry,
                                      &code.bytes));
  return code;
}

}  // namespace roofline
