#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "app/base/message.h"
#include "app/model/resource.h"

namespace roofline {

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
  bool exclusive = false;  // It admits one process at a time.
  bool spills = false;     // Under WSL2, an allocation that does not fit goes to host memory.
  Message unusable;        // Why its engine cannot run anything on it.
  int ordinal = 0;         // What the engine's --gpu calls it.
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
  double launchFloorMs = 0;             // An empty kernel, timed like any other.
  std::map<Resource, int> smClocksKhz;  // At which each rate was reached; older files have none.

  bool operator==(const MeasuredRoofs&) const = default;
};

// A card with what is known of its limits.
struct Card {
  Device device;
  std::optional<MeasuredRoofs> measured;

  std::optional<double> measuredRate(Resource resource) const;
  std::optional<int> measuredClockKhz(Resource resource) const;
};

}  // namespace roofline
