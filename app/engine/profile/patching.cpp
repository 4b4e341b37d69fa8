#include "app/engine/profile/patching.h"

#include <set>

#include "app/engine/profile/tracer.h"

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

PatchedLaunch::PatchedLaunch(const Plan& plan, std::size_t index, const Device& device,
                             const Addresses& addresses, bool optimised)
    : launch_(plan.program.launches.at(index)),
      index_(index),
      plain_(plan, device, addresses),
      patched_(plan, device, addresses, optimised),
      lines_(module().compiled().cubin, symbol(), plan.program.source) {}

void PatchedLaunch::patch(const Callbacks& callbacks, void* data) {
  check(subscription);
  loadPatches();
  for (const auto& [instruction, callback] : callbacks)
    check(sanitizerPatchInstructions(instruction, module().handle(), callback));
  check(sanitizerPatchModule(module().handle()));
  check(sanitizerGetFunctionPcAndSize(module().handle(), symbol().c_str(), &code_.entry,
                                      &code_.bytes));
  check(sanitizerSetCallbackData(kernel().function(), data));
}

}  // namespace roofline
