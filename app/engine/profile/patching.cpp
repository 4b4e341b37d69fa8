#include "app/engine/profile/patching.h"

#include <dlfcn.h>

#include <set>

#include "app/engine/host/remedies.h"
#include "app/engine/host/toolkit_search.h"
#include "app/engine/profile/tracer.h"

// We may not distribute the library, so it is loaded from the user's toolkit.
#define SANITIZER(name) reinterpret_cast<decltype(&(name))>(sanitizerFunction(#name))

namespace roofline {

// Each *_patch.cu as a fat binary.
const std::map<std::string, std::string_view>& embeddedPatches();

namespace {

// Unset in a process that stands in for one in which CUDA did not start; empty when the API works.
std::optional<Message> subscriptionError;

[[noreturn]] void reportFailure(const char* cause) {
  throw SanitizerUnavailable(
      sentences({phrase("CUDA's Sanitizer API cannot trace on this system (%1).", cause),
                 traceRemedy(Host())}));
}

void* sanitizerFunction(const char* name) {
  static void* library = loadLibrary(sanitizerLibrary);
  void* function = ::dlsym(library, name);
  if (function == nullptr) reportFailure(name);
  return function;
}

void checkSanitizer(SanitizerResult status) {
  if (status == SANITIZER_SUCCESS) return;
  const char* name = nullptr;
  if (SANITIZER(sanitizerGetResultString)(status, &name) != SANITIZER_SUCCESS)
    name = "unknown error";
  reportFailure(name);
}

void loadPatches() {
  // Copies, because the driver needs an image aligned.
  static const std::map<std::string, std::string> images(embeddedPatches().begin(),
                                                         embeddedPatches().end());
  static std::set<CUcontext> loaded;
  if (loaded.contains(currentContext())) return;
  for (const auto& image : images)
    checkSanitizer(SANITIZER(sanitizerAddPatches)(image.second.data(), currentContext()));
  loaded.insert(currentContext());
}

}  // namespace

void reportSilentPatch() {
  reportFailure("no callbacks");
}

void enableTracing() try {
  // Subscribed for the life of the process. A failure is reported by the first patch.
  Sanitizer_SubscriberHandle subscriber = nullptr;
  checkSanitizer(SANITIZER(sanitizerSubscribe)(
      &subscriber, [](void*, Sanitizer_CallbackDomain, Sanitizer_CallbackId, const void*) {},
      nullptr));
  subscriptionError.emplace();
} catch (const Error& error) {
  subscriptionError = error.message();
}

PatchedLaunch::PatchedLaunch(const Plan& plan, std::size_t index, const Device& device,
                             const Addresses& addresses, bool optimised)
    : launch_(plan.program.launches.at(index)),
      index_(index),
      plain_(plan, device, addresses),
      patched_(plan, device, addresses, optimised),
      lines_(module().compiled().cubin, symbol(), plan.program.source) {}

void PatchedLaunch::patch(const Callbacks& callbacks, void* data) {
  if (!subscriptionError) reportFailure("CUDA does not start with it");
  if (!subscriptionError->empty()) throw SanitizerUnavailable(*subscriptionError);
  loadPatches();
  for (const auto& [instruction, callback] : callbacks)
    checkSanitizer(SANITIZER(sanitizerPatchInstructions)(instruction, module().handle(), callback));
  checkSanitizer(SANITIZER(sanitizerPatchModule)(module().handle()));
  checkSanitizer(SANITIZER(sanitizerGetFunctionPcAndSize)(module().handle(), symbol().c_str(),
                                                          &code_.entry, &code_.bytes));
  checkSanitizer(SANITIZER(sanitizerSetCallbackData)(kernel().function(), data));
}

}  // namespace roofline
