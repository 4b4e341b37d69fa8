#include "app/engine/cuda/devices.h"

#include <nvrtc.h>

#include <algorithm>

#include "app/base/error.h"
#include "app/engine/cuda/cuda_support.h"
#include "app/engine/cuda/probe_kernels.h"
#include "app/engine/host/host.h"
#include "app/engine/host/toolkit_search.h"
#include "app/model/result.h"

namespace roofline {
namespace {

int driverVersion() {
  int version = 0;
  check(cudaDriverGetVersion(&version), "asking for the driver's version");
  return version;
}

CardSupport ownSupport() {
  int count = 0;
  const bool counted = nvrtcGetNumSupportedArchs(&count) == NVRTC_SUCCESS;
  std::vector<int> compilable(count);
  if (!counted || nvrtcGetSupportedArchs(compilable.data()) != NVRTC_SUCCESS)
    throw Error(phrase("CUDA could not start: %1.", "NVRTC"));
  return {CUDART_VERSION, driverVersion(), builtArchitectures(), compilable};
}

Message whyNoDriver() {
  if (const std::string driver = driverCudaVersion(); !driver.empty()) {
    return phrase(
        "The NVIDIA driver is for CUDA %1, and this engine was built with CUDA %2. Update the "
        "driver, or build with ./run, which picks a toolkit that suits it.",
        driver, ownCudaVersion());
  }
  return sentences(
      {phrase("No NVIDIA driver for CUDA %1 or newer is installed.", CUDART_VERSION / 1000),
       Host().kind() == Host::Kind::Wsl
           ? phrase("Under WSL2, install it in Windows, and never in Linux.")
           : Message{}});
}

Device queryDevice(int ordinal, const CardSupport& support) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, ordinal), "querying the device");
  const auto attribute = [&](cudaDeviceAttr which) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, ordinal), "querying the device");
    return value;
  };
  const Host host;
  Device device{.id = fingerprint({properties.uuid.bytes, sizeof properties.uuid.bytes}),
                .name = properties.name,
                .computeCapability = fmt::format("{}.{}", properties.major, properties.minor),
                .smCount = properties.multiProcessorCount,
                .smClockKhz = attribute(cudaDevAttrClockRate),
                .memoryClockKhz = attribute(cudaDevAttrMemoryClockRate),
                .memoryBusBits = properties.memoryBusWidth,
                .l2Bytes = properties.l2CacheSize,
                .integrated = properties.integrated != 0,
                .watchdog = attribute(cudaDevAttrKernelExecTimeout) != 0,
                .exclusive = attribute(cudaDevAttrComputeMode) == cudaComputeModeExclusiveProcess,
                .spills = host.kind() == Host::Kind::Wsl,
                .ordinal = ordinal,
                .memoryBytes = static_cast<std::int64_t>(properties.totalGlobalMem),
                .warpSize = properties.warpSize,
                .threadsPerBlock = properties.maxThreadsPerBlock,
                .threadsPerSm = properties.maxThreadsPerMultiProcessor,
                .blocksPerSm = properties.maxBlocksPerMultiProcessor,
                .registersPerSm = properties.regsPerMultiprocessor,
                .registersPerBlock = properties.regsPerBlock,
                .sharedPerBlock = static_cast<int>(properties.sharedMemPerBlock),
                .sharedPerBlockOptIn = static_cast<int>(properties.sharedMemPerBlockOptin),
                .sharedPerSm = static_cast<int>(properties.sharedMemPerMultiprocessor),
                .cudaVersion = ownCudaVersion(),
                .hostCpu = host.cpuName()};
  device.unusable = attribute(cudaDevAttrComputeMode) == cudaComputeModeProhibited
                        ? phrase("An administrator has set this GPU's compute mode to PROHIBITED.")
                        : whyUnusable(device, support);
  return device;
}

}  // namespace

Message whyUnusable(const Device& device, const CardSupport& support) {
  const int card = architectureOf(device);
  if (card < 70) {
    return phrase("%1 has compute capability %2, and the kernels need 7.0 or newer.", device.name,
                  device.computeCapability);
  }
  if (std::ranges::count(support.compilable, card) == 0) {
    return card < std::ranges::min(support.compilable)
               ? phrase(
                     "CUDA %2 cannot compile for %1. Build with ./run, which picks CUDA 12.9 for "
                     "it.",
                     device.name, support.toolkit / 1000)
               : phrase("%1 is newer than this engine's CUDA Toolkit. Build with a newer one.",
                        device.name);
  }
  // Machine code serves later cards of its major version, except the Jetsons.
  const bool jetson = card == 72 || card == 87;
  const auto serves = [&](int built) {
    return built == card || (!jetson && built / 10 == card / 10 && built < card);
  };
  // A driver cannot compile the PTX of a toolkit that is newer than itself.
  if (std::ranges::any_of(support.built, serves) ||
      (support.built.back() <= card && support.driver >= support.toolkit))
    return {};
  return phrase(
      "This engine was built for other GPUs than %1. Build it on this machine, or with "
      "-DROOFLINE_GPUS=all.",
      device.name);
}

std::string driverCudaVersion() {
  const int version = driverVersion();
  return version > 0 ? fmt::format("{}.{}", version / 1000, version % 1000 / 10) : "";
}

std::vector<Device> queryDevices() {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaErrorInsufficientDriver) throw Error(whyNoDriver());
  if (status == cudaErrorNoDevice) {
    throw Error(phrase("No NVIDIA GPU is visible. If there is one, check CUDA_VISIBLE_DEVICES."));
  }
  if (status != cudaSuccess) {
    throw Error(phrase("CUDA could not start: %1.", cudaGetErrorString(status)));
  }
  std::vector<Device> devices;
  devices.reserve(count);
  for (int ordinal = 0; ordinal < count; ++ordinal)
    devices.push_back(queryDevice(ordinal, ownSupport()));
  return devices;
}

}  // namespace roofline
