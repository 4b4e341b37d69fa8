#include "app/analysis/peaks.h"

#include <algorithm>
#include <regex>

namespace roofline {
namespace {

// Per SM and clock, in the order of Resource; tensor rates are dense with FP32 accumulation.
// 0 is absent or unconfirmed.
struct Architecture {
  int number;
  int fp32, fp64, tensor16, tensor64;
  int l1Bytes;
  bool geForceHalvesTensor;
};

constexpr std::array<Architecture, 12> architectures{{
    {70, 64, 32, 512, 0, 128, false},
    {75, 64, 2, 512, 0, 64, true},
    {80, 64, 32, 1024, 64, 128, false},
    {86, 128, 2, 512, 0, 128, true},
    {87, 128, 2, 0, 0, 128, false},
    {89, 128, 2, 512, 0, 128, true},
    {90, 128, 64, 2048, 128, 128, false},
    {100, 128, 64, 4096, 64, 128, false},
    {103, 128, 2, 4096, 0, 128, false},
    {110, 128, 2, 0, 0, 128, false},
    {120, 128, 2, 512, 0, 128, true},
    {121, 128, 2, 512, 0, 128, true},
}};

// No attribute reveals missing or cut-down units, so these cards are known by name.
bool lacksTensorCores(const Device& device) {
  static const std::regex names(R"(GTX 16|MX\d|\bT(400|500|550|600|1000|1200|2000)\b)");
  return architectureOf(device) == 75 && std::regex_search(device.name, names);
}

bool isCutDown(const Device& device, Resource resource) {
  static const std::regex slowTensor(R"(\b(H20|L40|L20|A10G)\b)");
  static const std::regex slowFp64(R"(\b(H20|H800)\b)");
  return std::regex_search(device.name, resource == Resource::Tensor16 ? slowTensor : slowFp64);
}

int tableRate(const Architecture& row, const Device& device, Resource resource) {
  switch (resource) {
    case Resource::Fp32:
      return row.fp32;
    case Resource::Fp64:
      return isCutDown(device, resource) ? 0 : row.fp64;
    case Resource::Tensor64:
      return isCutDown(device, resource) ? 0 : row.tensor64;
    case Resource::Tensor16:
      if (lacksTensorCores(device) || isCutDown(device, resource)) return 0;
      return row.geForceHalvesTensor && device.name.find("GeForce") != std::string::npos
                 ? row.tensor16 / 2
                 : row.tensor16;
    case Resource::L1:
      return row.l1Bytes;
    default:
      return 0;
  }
}

const Architecture* rowFor(const Device& device) {
  const auto row = std::ranges::find(architectures, architectureOf(device), &Architecture::number);
  return row == architectures.end() ? nullptr : &*row;
}

bool followsSmClock(Resource resource) {
  return resource != Resource::Dram && resource != Resource::L2;
}

// GFLOPS or GB/s for each FMA or byte that one SM does per clock.
double scaleOf(const Device& device, Resource resource, int clockKhz) {
  return (isArithmetic(resource) ? 2.0 : 1.0) * device.smCount * clockKhz / 1e6;
}

}  // namespace

std::optional<int> ratePerSmClock(const Device& device, Resource resource) {
  const Architecture* row = rowFor(device);
  const int rate = row != nullptr ? tableRate(*row, device, resource) : 0;
  return rate > 0 ? std::optional(rate) : std::nullopt;
}

bool hasUnit(const Device& device, Resource resource) {
  if (resource == Resource::Tensor16) return !lacksTensorCores(device);
  const Architecture* row = rowFor(device);
  return resource != Resource::Tensor64 || (row != nullptr && row->tensor64 > 0);
}

std::optional<double> theoreticalPeak(const Device& device, Resource resource) {
  if (device.enteredPeaks.contains(resource)) return device.enteredPeaks.at(resource);
  double peak = 0;
  if (resource == Resource::Dram) {
    // Integrated parts report a wrong memory clock, or none.
    if (!device.integrated) peak = 2.0 * device.memoryClockKhz * device.memoryBusBits / 8 / 1e6;
  } else if (const auto rate = ratePerSmClock(device, resource)) {
    peak = *rate * scaleOf(device, resource, device.smClockKhz);
  }
  return peak > 0 ? std::optional(peak) : std::nullopt;
}

std::optional<double> measuredPerSmClock(const Card& card, Resource resource) {
  const auto rate = card.measuredRate(resource);
  const auto clock = card.measuredClockKhz(resource);
  if (!rate || !clock || !followsSmClock(resource) || card.device.smCount == 0) return std::nullopt;
  return *rate / scaleOf(card.device, resource, *clock);
}

std::optional<double> peakOf(const Card& card, Resource resource) {
  const auto assumed = ratePerSmClock(card.device, resource);
  if (const auto measured = measuredPerSmClock(card, resource); assumed && measured) {
    // A unit of half the width cannot pass a half, and a whole one is well over it. The loop of
    // shared loads comes much nearer to its peak than cuBLAS does.
    const double least = resource == Resource::L1 ? 0.85 : 0.52;
    constexpr double most = 1.15;
    if (*measured < least * *assumed || *measured > most * *assumed) return std::nullopt;
  }
  return theoreticalPeak(card.device, resource);
}

bool needsMeasuredRoofs(const Device& device, Dtype dtype) {
  if (!theoreticalPeak(device, Resource::Fp64) || !theoreticalPeak(device, Resource::Dram))
    return true;
  if (bytesOf(dtype) != 2 || !hasUnit(device, Resource::Tensor16)) return false;
  // Where GeForce cards have half the rate, so do some others.
  return !ratePerSmClock(device, Resource::Tensor16) || rowFor(device)->geForceHalvesTensor;
}

std::optional<Roof> roofOf(const Card& card, Resource resource, int productsPerFlop) {
  const auto peak = peakOf(card, resource);
  const auto rate = peak ? peak : card.measuredRate(resource);
  if (!rate) return std::nullopt;
  return Roof{resource, *rate / productsPerFlop, !peak, productsPerFlop};
}

std::optional<int> clockKhzOf(const Roof& roof, const Card& card) {
  if (!followsSmClock(roof.resource)) return std::nullopt;
  if (roof.measured) return card.measuredClockKhz(roof.resource);
  return card.device.smClockKhz > 0 ? std::optional(card.device.smClockKhz) : std::nullopt;
}

}  // namespace roofline
