#include "app/analysis/device_facts.h"

#include "app/analysis/roofline.h"
#include "app/base/format.h"

namespace roofline {
namespace {

using Facts = std::vector<DeviceFact>;

Message verbatim(const std::string& text) {
  return phrase("%1", text);
}
std::string megahertz(double kilohertz) {
  return formatNumber(kilohertz / 1000, 5) + " MHz";
}

void addQueried(Facts& facts, const Device& device) {
  const auto text = [&](const Message& name, const std::string& value) {
    if (!value.empty())
      facts.push_back({name, verbatim(value), device.entered ? Origin::Entered : Origin::Queried});
  };
  const auto number = [&](const Message& name, auto value,
                          std::string (*format)(double) = formatCount) {
    if (value > 0) text(name, format(static_cast<double>(value)));
  };
  text(phrase("Name"), device.name);
  if (!device.unusable.empty())
    facts.push_back({phrase("Cannot be used"), device.unusable, Origin::Queried});
  text(phrase("Compute capability"), device.computeCapability);
  number(phrase("SMs"), device.smCount);
  number(phrase("Warp size"), device.warpSize);
  number(phrase("Max threads per block"), device.threadsPerBlock);
  number(phrase("Max threads per SM"), device.threadsPerSm);
  number(phrase("Blocks per SM"), device.blocksPerSm);
  number(phrase("Registers per block"), device.registersPerBlock);
  number(phrase("Registers per SM"), device.registersPerSm);
  number(phrase("Shared memory per block"), device.sharedPerBlock, formatBinaryBytes);
  number(phrase("Shared memory per block, on request"), device.sharedPerBlockOptIn,
         formatBinaryBytes);
  number(phrase("Shared memory per SM"), device.sharedPerSm, formatBinaryBytes);
  number(phrase("L2 cache"), device.l2Bytes, formatBinaryBytes);
  number(phrase("Global memory"), device.memoryBytes, formatBinaryBytes);
  number(phrase("SM clock"), device.smClockKhz, megahertz);
  number(phrase("Memory clock"), device.memoryClockKhz, megahertz);
  number(phrase("Memory bus width, in bits"), device.memoryBusBits);
  if (device.exclusive) text(phrase("Compute mode"), "EXCLUSIVE_PROCESS");
  text(phrase("CUDA Toolkit"), device.cudaVersion);
  text(phrase("Host CPU"), device.hostCpu);
}

Message peakFormula(const Card& card, Resource resource) {
  const Device& device = card.device;
  const auto peak = theoreticalPeak(device, resource);
  if (!peak) return phrase("The device query cannot give it; the measured roof stands in.");
  if (!peakOf(card, resource)) {
    return phrase(
        "Its architecture suggests %1, which the measured roof rules out. That roof stands in.",
        formatRate(resource, *peak));
  }
  const std::string result = formatRate(resource, *peak);
  if (resource == Resource::Dram) {
    return phrase("2 × %1 × %2 bits / 8 = %3", megahertz(device.memoryClockKhz),
                  formatCount(device.memoryBusBits), result);
  }
  const std::string rate = formatCount(ratePerSmClock(device, resource).value_or(0));
  const std::string clock = megahertz(device.smClockKhz);
  return resource == Resource::L1
             ? phrase("%1 bytes × %2 SMs × %3 = %4", rate, device.smCount, clock, result)
             : phrase("2 × %1 FMAs × %2 SMs × %3 = %4", rate, device.smCount, clock, result);
}

// Patterns are translated whole, so each resource has names of its own.
struct Titles {
  Resource resource;
  Message peak, measured;
};

std::vector<Titles> titles() {
  return {{Resource::Fp32, phrase("FP32 peak"), phrase("FP32, FMA loop")},
          {Resource::Fp64, phrase("FP64 peak"), phrase("FP64, FMA loop")},
          {Resource::Tensor16, phrase("16-bit tensor peak"), phrase("16-bit tensor, cuBLAS")},
          {Resource::Tensor64, phrase("FP64 tensor peak"), phrase("FP64 tensor, cuBLAS")},
          {Resource::Dram, phrase("DRAM bandwidth"), phrase("DRAM, reading")},
          {Resource::L2, {}, phrase("L2, reading")},
          {Resource::L1, phrase("L1/shared bandwidth"), phrase("Shared memory, reading")}};
}

void addDerived(Facts& facts, const Card& card) {
  for (const auto& title : titles()) {
    if (title.peak.empty()) continue;
    if (const auto& entered = card.device.enteredPeaks; !entered.empty()) {
      if (entered.contains(title.resource))
        facts.push_back({title.peak,
                         verbatim(formatRate(title.resource, entered.at(title.resource))),
                         Origin::Entered});
      continue;
    }
    if (!hasUnit(card.device, title.resource)) continue;
    facts.push_back({title.peak, peakFormula(card, title.resource), Origin::Derived});
  }
  for (const auto& [unit, name] : {std::pair(Resource::Fp32, phrase("FP32 ridge point")),
                                   std::pair(Resource::Fp64, phrase("FP64 ridge point"))}) {
    const auto flat = roofOf(card, unit);
    const auto slope = roofOf(card, Resource::Dram);
    if (!flat || !slope) continue;
    facts.push_back({name,
                     phrase("%1 GFLOPS / %2 GB/s = %3 FLOP/byte", formatCount(flat->rate),
                            formatFixed(slope->rate, 1), formatFixed(flat->rate / slope->rate, 2)),
                     Origin::Derived});
  }
}

void addMeasured(Facts& facts, const Card& card, const MeasuredRoofs& measured) {
  for (const auto& title : titles()) {
    const auto rate = card.measuredRate(title.resource);
    if (!rate) continue;
    Message text = verbatim(formatRate(title.resource, *rate));
    if (const auto perClock = measuredPerSmClock(card, title.resource)) {
      const std::string each = formatNumber(*perClock, 3);
      const std::string clock = megahertz(card.measuredClockKhz(title.resource).value_or(0));
      text = (isArithmetic(title.resource)
                  ? phrase("%c at %1 (%2 FMAs per SM and clock)", clock, each)
                  : phrase("%c at %1 (%2 bytes per SM and clock)", clock, each))
                 .because(text);
    }
    const auto peak = peakOf(card, title.resource);
    facts.push_back(
        {title.measured,
         peak ? phrase("%c, %1 of the peak", formatPercent(*rate / *peak)).because(text) : text,
         Origin::Measured});
  }
  facts.push_back({phrase("Launch floor (an empty kernel)"),
                   verbatim(formatTime(measured.launchFloorMs)), Origin::Measured});
}

}  // namespace

Message originName(Origin origin) {
  if (origin == Origin::Queried) return phrase("device query");
  if (origin == Origin::Entered) return phrase("entered");
  return origin == Origin::Derived ? phrase("derived") : phrase("measured");
}

std::vector<DeviceFact> deviceFacts(const Card& card) {
  Facts facts;
  addQueried(facts, card.device);
  addDerived(facts, card);
  if (card.measured) addMeasured(facts, card, *card.measured);
  return facts;
}

}  // namespace roofline
