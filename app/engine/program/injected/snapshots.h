#pragma once

#include <cuda.h>

#include <fstream>
#include <string>
#include <unordered_map>
#include <vector>

#include "app/engine/program/injected/allocations.h"
#include "app/engine/program/injected/exchange.h"

namespace roofline::injected {

// A launch that is about to be made.
struct Call {
  const exchange::KnownKernel* kernel = nullptr;
  CUfunction function = nullptr;
  exchange::Shape shape;
  void** arguments = nullptr;
  bool cooperative = false;
  bool clustered = false;
};

// A hash of the arguments, with each address as its offset in its allocation.
std::uint64_t hashOfNumbers(const Call& call, const Allocations& allocations);

// The allocations, with the variables of the kernel's module.
Allocations withVariables(Allocations allocations, const Call& call);

// Saves GPU memory to one file, in which equal chunks stand once.
class Snapshots {
 public:
  Snapshots(const std::string& folder, const exchange::Orders& orders);

  // The GPU must be idle. Throws DriverFailed.
  exchange::Snapshot take(const Call& call, const Allocations& allocations);

 private:
  class Taker;

  const exchange::Orders& orders_;
  std::string path_;
  std::ofstream file_;
  std::uint64_t written_ = 0;
  std::unordered_map<std::size_t, std::uint64_t> byHash_;
};

}  // namespace roofline::injected
