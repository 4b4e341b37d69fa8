#include "app/engine/cuda/devices.h"

#include <fstream>

#include "app/engine/cuda/cuda_support.h"
#include "app/model/result.h"

namespace roofline {
namespace {

std::string hostCpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    const auto colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return {};
}

Device queryDevice(int ordinal) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, ordinal), "querying the device");
  const auto attribute = [&](cudaDeviceAttr which) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, ordinal), "querying the device");
    return value;
  };
  return {.id = fingerprint({properties.uuid.bytes, sizeof properties.uuid.bytes}),
          .name = properties.name,
          .computeCapability = fmt::format("{}.{}", properties.major, properties.minor),
          .smCount = properties.multiProcessorCount,
          .smClockKhz = attribute(cudaDevAttrClockRate),
          .memoryClockKhz = attribute(cudaDevAttrMemoryClockRate),
          .memoryBusBits = properties.memoryBusWidth,
          .l2Bytes = properties.l2CacheSize,
          .integrated = properties.integrated != 0,
          .watchdog = attribute(cudaDevAttrKernelExecTimeout) != 0,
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
          .cudaVersion = fmt::format("{}.{}", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10),
          .hostCpu = hostCpuName()};
}

}  // namespace

std::vector<Device> queryDevices() {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaErrorInsufficientDriver) {
    throw Error(
        phrase("No NVIDIA driver for CUDA %1 or newer is installed.", CUDART_VERSION / 1000));
  }
  if (status == cudaErrorNoDevice) {
    throw Error(phrase("No NVIDIA GPU is visible. If there is one, check CUDA_VISIBLE_DEVICES."));
  }
  if (status != cudaSuccess) {
    throw Error(phrase("CUDA could not start: %1.", cudaGetErrorString(status)));
  }
  std::vector<Device> devices;
  devices.reserve(count);
  for (int ordinal = 0; ordinal < count; ++ordinal) devices.push_back(queryDevice(ordinal));
  return devices;
}

}  // namespace roofline
