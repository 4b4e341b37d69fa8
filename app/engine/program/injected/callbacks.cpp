// The library's entry, and what it does at the program's CUDA calls.

#include <cupti.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <span>
#include <string_view>

#include "app/engine/program/injected/watcher.h"

namespace roofline::injected {
namespace {

using Place = Allocation::Place;
using Handler = void (*)(const CUpti_CallbackData&);

// Never destroyed, since a program may call CUDA from its own destructors.
Watcher* watcher = nullptr;
std::array<std::array<Handler, 1024>, 2> handlers{};  // The driver's, then the runtime's.

// The variants of a call all start with the same parameters.
template <typename Parameters>
Parameters& parametersOf(const CUpti_CallbackData& data) {
  return *static_cast<Parameters*>(const_cast<void*>(data.functionParams));
}

bool entering(const CUpti_CallbackData& data) {
  return data.callbackSite == CUPTI_API_ENTER;
}

int resultOf(const CUpti_CallbackData& data) {
  return *static_cast<int*>(data.functionReturnValue);
}

bool succeeded(const CUpti_CallbackData& data) {
  return !entering(data) && resultOf(data) == 0;
}

// In the second run each allocation grows a little. Otherwise the end of one could be the start of
// the next, and an address there would not say which it means.
void spaceOut(const CUpti_CallbackData& data, std::size_t& amount, std::size_t extra) {
  if (!entering(data)) return;
  *data.correlationData = amount;
  if (watcher->capturing() && amount > 0) amount += extra;
}

template <Place place>
void onAllocate(const CUpti_CallbackData& data) {
  auto& call = parametersOf<cuMemAlloc_v2_params>(data);
  spaceOut(data, call.bytesize, place == Place::Host ? 0 : 256);
  if (succeeded(data) && *data.correlationData > 0)
    watcher->allocations.add({*call.dptr, *data.correlationData, place});
}

void onAllocatePitched(const CUpti_CallbackData& data) {
  auto& call = parametersOf<cuMemAllocPitch_v2_params>(data);
  spaceOut(data, call.Height, 1);
  if (succeeded(data) && *data.correlationData > 0)
    watcher->allocations.add({*call.dptr, *call.pPitch * *data.correlationData});
}

void onRegister(const CUpti_CallbackData& data) {
  const auto& call = parametersOf<cuMemHostRegister_v2_params>(data);
  if (succeeded(data))
    watcher->allocations.add({reinterpret_cast<std::uint64_t>(call.p), call.bytesize, Place::Host});
}

void onFree(const CUpti_CallbackData& data) {
  if (entering(data)) watcher->allocations.remove(parametersOf<cuMemFree_v2_params>(data).dptr);
}

void onReset(const CUpti_CallbackData& data) {
  if (!entering(data)) return;
  watcher->allocations.clear();
  watcher->graphs.clear();
}

exchange::Shape shapeOf(const auto& launch) {
  return {{launch.gridDimX, launch.gridDimY, launch.gridDimZ},
          {launch.blockDimX, launch.blockDimY, launch.blockDimZ},
          launch.sharedMemBytes};
}

// Work that goes into a graph runs only when that is launched.
bool goesIntoGraph(CUstream stream, const CUpti_CallbackData& data) {
  if (watcher->streamCaptures == 0) return false;
  if (stream == nullptr && std::string_view(data.functionName).ends_with("_ptsz"))
    stream = CU_STREAM_PER_THREAD;
  CUstreamCaptureStatus status{};
  return tryDriver("cuStreamIsCapturing", stream, &status) != CUDA_SUCCESS ||
         status != CU_STREAM_CAPTURE_STATUS_NONE;
}

// A capture must come before the launch. Logging waits until after it, so that it adds nothing to
// the time between the program's own events.
bool isMomentToLook(const CUpti_CallbackData& data) {
  return entering(data) == watcher->capturing();
}

void launch(Call call, CUstream stream, const CUpti_CallbackData& data) {
  call.kernel = watcher->find(data.symbolName);
  if (call.kernel == nullptr ||
      (call.arguments == nullptr && !call.kernel->parameterBytes.empty()) ||
      goesIntoGraph(stream, data))
    return;
  watcher->onLaunch(call, data.correlationId, [](const Allocations&, const auto& look) { look(); });
}

template <bool cooperative>
void onLaunch(const CUpti_CallbackData& data) {
  const auto& call = parametersOf<cuLaunchCooperativeKernel_params>(data);
  if (isMomentToLook(data))
    launch({nullptr, call.f, shapeOf(call), call.kernelParams, cooperative}, call.hStream, data);
}

void onLaunchWithAttributes(const CUpti_CallbackData& data) {
  if (!isMomentToLook(data)) return;
  const auto& parameters = parametersOf<cuLaunchKernelEx_params>(data);
  const CUlaunchConfig& config = *parameters.config;
  Call call{nullptr, parameters.f, shapeOf(config), parameters.kernelParams};
  for (const CUlaunchAttribute& attribute : std::span(config.attrs, config.numAttrs)) {
    if (attribute.id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
      call.cooperative = attribute.value.cooperative != 0;
    if (attribute.id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) call.clustered = true;
  }
  launch(call, config.hStream, data);
}

void onBeginCapture(const CUpti_CallbackData& data) {
  watcher->streamCaptures += static_cast<int>(succeeded(data));
}

void onEndCapture(const CUpti_CallbackData& data) {
  watcher->streamCaptures -= static_cast<int>(succeeded(data));
}

void copyGraph(CUgraphExec runnable, CUgraph graph) {
  watcher->graphs.erase(runnable);
  watcher->graphs.try_emplace(runnable, graph,
                              [](const char* symbol) { return watcher->find(symbol); });
}

void onInstantiate(const CUpti_CallbackData& data) {
  const auto& call = parametersOf<cuGraphInstantiateWithFlags_params>(data);
  if (succeeded(data)) copyGraph(*call.phGraphExec, call.hGraph);
}

void onUpdate(const CUpti_CallbackData& data) {
  const auto& call = parametersOf<cuGraphExecUpdate_v2_params>(data);
  if (succeeded(data)) copyGraph(call.hGraphExec, call.hGraph);
}

// Our copy would no longer be what runs.
void onGraphChanged(const CUpti_CallbackData& data) {
  if (entering(data)) watcher->graphs.erase(parametersOf<cuGraphLaunch_params>(data).hGraph);
}

void onGraphLaunch(const CUpti_CallbackData& data) {
  const auto found = watcher->graphs.find(parametersOf<cuGraphLaunch_params>(data).hGraph);
  if (!isMomentToLook(data) || found == watcher->graphs.end()) return;
  const Graph& graph = found->second;
  for (const Graph::KernelNode& kernel : graph.kernels()) {
    watcher->onLaunch(kernel.call, data.correlationId,
                      [&](const Allocations& memory, const auto& look) {
                        graph.upTo(kernel.node, memory, look);
                      });
  }
}

// The program may never look at the error.
void onRuntimeCall(const CUpti_CallbackData& data) {
  static int left = 16;
  if (entering(data) || succeeded(data) || watcher->log() == nullptr || left == 0) return;
  --left;
  watcher->log()->add({.kind = exchange::EventKind::Failure,
                       .call = data.correlationId,
                       .value = static_cast<std::uint64_t>(resultOf(data))},
                      data.functionName);
  watcher->log()->flush();
}

Handler driverHandler(std::string_view name) {
  if (name.starts_with("cuGraphExec") && name.find("SetParams") != std::string_view::npos)
    return onGraphChanged;
  if (name.starts_with("cuGraphInstantiate")) return onInstantiate;
  if (name.starts_with("cuStreamBeginCapture")) return onBeginCapture;
  if (name.ends_with("_ptsz")) name.remove_suffix(5);
  static const std::map<std::string_view, Handler> byName{
      {"cuMemAlloc_v2", onAllocate<Place::Device>},
      {"cuMemAllocAsync", onAllocate<Place::Device>},
      {"cuMemAllocFromPoolAsync", onAllocate<Place::Device>},
      {"cuMemAllocManaged", onAllocate<Place::Managed>},
      {"cuMemAllocHost_v2", onAllocate<Place::Host>},
      {"cuMemHostAlloc", onAllocate<Place::Host>},
      {"cuMemAllocPitch_v2", onAllocatePitched},
      {"cuMemHostRegister_v2", onRegister},
      {"cuMemFree_v2", onFree},
      {"cuMemFreeAsync", onFree},
      {"cuMemFreeHost", onFree},
      {"cuMemHostUnregister", onFree},
      {"cuDevicePrimaryCtxReset", onReset},
      {"cuDevicePrimaryCtxReset_v2", onReset},
      {"cuLaunchKernel", onLaunch<false>},
      {"cuLaunchCooperativeKernel", onLaunch<true>},
      {"cuLaunchKernelEx", onLaunchWithAttributes},
      {"cuStreamEndCapture", onEndCapture},
      {"cuGraphExecUpdate", onUpdate},
      {"cuGraphExecUpdate_v2", onUpdate},
      {"cuGraphExecDestroy", onGraphChanged},
      {"cuGraphNodeSetEnabled", onGraphChanged},
      {"cuGraphLaunch", onGraphLaunch}};
  const auto found = byName.find(name);
  return found != byName.end() ? found->second : nullptr;
}

// Libraries try other calls to see whether they fail.
Handler runtimeHandler(std::string_view name) {
  for (const char* part : {"Launch", "Memcpy", "Memset", "Malloc", "Synchronize", "cudaFree_"}) {
    if (name.find(part) != std::string_view::npos) return onRuntimeCall;
  }
  return nullptr;
}

void CUPTIAPI dispatch(void* /*own*/, CUpti_CallbackDomain domain, CUpti_CallbackId id,
                       const void* data) {
  static std::mutex mutex;
  thread_local bool inside = false;
  if (inside) return;
  const std::scoped_lock lock(mutex);
  inside = true;
  try {
    handlers.at(static_cast<int>(domain == CUPTI_CB_DOMAIN_RUNTIME_API))
        .at(id)(*static_cast<const CUpti_CallbackData*>(data));
  } catch (const std::exception&) {
    // The program goes on. The engine finds those launches missing, and says so.
  }
  inside = false;
}

void subscribe() {
  CUpti_SubscriberHandle subscriber = nullptr;
  if (cuptiSubscribe(&subscriber, dispatch, nullptr) != CUPTI_SUCCESS) return;
  for (const bool runtime : {false, true}) {
    const auto domain = runtime ? CUPTI_CB_DOMAIN_RUNTIME_API : CUPTI_CB_DOMAIN_DRIVER_API;
    auto& table = handlers.at(static_cast<int>(runtime));
    for (std::uint32_t id = 1; id < table.size(); ++id) {
      const char* name = nullptr;
      if (cuptiGetCallbackName(domain, id, &name) != CUPTI_SUCCESS || name == nullptr) continue;
      table.at(id) = runtime ? runtimeHandler(name) : driverHandler(name);
      if (table.at(id) != nullptr &&
          cuptiEnableCallback(1, subscriber, domain, id) != CUPTI_SUCCESS)
        table.at(id) = nullptr;
    }
  }
}

}  // namespace
}  // namespace roofline::injected

// The driver calls this as it starts, in the library that CUDA_INJECTION64_PATH names.
extern "C" int InitializeInjection() try {
  using namespace roofline::injected;
  const char* folder = std::getenv(roofline::exchange::folderVariable);
  if (folder == nullptr || watcher != nullptr) return 1;
  watcher = new Watcher(folder);
  // As on a terminal, so that a crash loses no line that was printed.
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::setvbuf(stdout, nullptr, _IOLBF, 0));
  subscribe();
  if (watcher->log() != nullptr) recordActivity(*watcher->log());
  return 1;
} catch (const std::exception&) {
  return 0;
}
