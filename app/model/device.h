#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "app/base/names.h"

namespace roofline {

// The parts of a GPU that have a peak rate: GFLOPS for the first four, GB/s for the rest.
enum class Resource { Fp32, Fp64, Tensor16, Tensor64, Dram, L2, L1 };
template <>
struct Names<Resource> {
  static constexpr std::array values{"fp32", "fp64", "tensor16", "tensor64", "dram", "l2", "l1"};
};
inline constexpr std::array allResources{Resource::Fp32,     Resource::Fp64, Resource::Tensor16,
                                         Resource::Tensor64, Resource::Dram, Resource::L2,
                                         Resource::L1};
constexpr bool isArithmetic(Resource resource) {
  return resource < Resource::Dram;
}

// The device query. Fields after `integrated` are 0 or empty when a file does not give them.
struct Device {
  std::string id;
  std::string name;
  std::string computeCapability;  // "9.0"
  int smCount = 0;
  int smClockKhz = 0;
  int memoryClockKhz = 0;
  int memoryBusBits = 0;
  std::int64_t l2Bytes = 0;
  bool integrated = false;

  bool recorded = false;  // Its results come from a recording, not from the user's own runs.
  bool entered = false;   // The user typed in the card and its results.
  std::map<Resource, double> enteredPeaks;  // They stand in for the attributes.
  bool watchdog = false;
  int ordinal = 0;  // What the engine's --gpu calls it.
  std::int64_t memoryBytes = 0;
  int warpSize = 0;
  int threadsPerBlock = 0;
  int threadsPerSm = 0;
  int blocksPerSm = 0;
  int registersPerSm = 0;
  int registersPerBlock = 0;
  int sharedPerBlock = 0;
  int sharedPerBlockOptIn = 0;
  int sharedPerSm = 0;
  std::string cudaVersion;
  std::string hostCpu;
  std::string owner;  // The opened file that describes it, unless this user has the card too.

  bool operator==(const Device&) const = default;
};

// 9.0 is 90 and 12.1 is 121; 0 when the text is no compute capability.
int architectureOf(const Device& device);

// What micro-benchmarks reached on one card.
struct MeasuredRoofs {
  std::string device;
  std::map<Resource, double> rates;
  double launchFloorMs = 0;  // An empty kernel, timed like any other.

  bool operator==(const MeasuredRoofs&) const = default;
};

// A card with what is known of its limits.
struct Card {
  Device device;
  std::optional<MeasuredRoofs> measured;

  std::optional<double> measuredRate(Resource resource) const;
};

}  // namespace roofline
