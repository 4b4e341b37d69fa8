#include "app/analysis/roofline.h"

#include <algorithm>

#include "app/base/format.h"

namespace roofline {

std::optional<double> bytesCounted(const Measurement& measured, Traffic traffic) {
  return traffic == Traffic::Minimum ? measured.bytes() : measured.work.requestedBytes;
}

std::optional<RoofFraction> roofFractionOf(const Measurement& measured, const Card& card,
                                           Traffic traffic) {
  const auto memory = roofOf(card, traffic == Traffic::Minimum ? Resource::Dram : Resource::L1);
  const auto bytes = bytesCounted(measured, traffic);
  if (!measured.onGpu() || !memory || !bytes) return std::nullopt;
  RoofFraction nearest{*memory, *bytes / (measured.time.median * 1e6) / memory->rate};
  for (const Flops& flops : measured.work.flops) {
    const auto roof =
        flops.unit ? roofOf(card, *flops.unit, measured.work.productsPerFlop) : std::nullopt;
    if (!roof) return std::nullopt;
    const double fraction = flops.count / (measured.time.median * 1e6) / roof->rate;
    if (fraction > nearest.fraction) nearest = {*roof, fraction};
  }
  return nearest;
}

std::optional<double> ridgeOf(const Card& card, Resource unit, Resource memory,
                              int productsPerFlop) {
  const auto flat = roofOf(card, unit, productsPerFlop);
  const auto slope = roofOf(card, memory);
  return flat && slope ? std::optional(flat->rate / slope->rate) : std::nullopt;
}

bool ratedInBytes(const Measurement& measured, const Card& card, Dtype dtype) {
  const bool doubles = dtype == Dtype::Fp64 || measured.work.mainUnit() == Resource::Fp64;
  return measured.flops() <
         measured.bytes() * ridgeOf(card, doubles ? Resource::Fp64 : Resource::Fp32).value_or(1);
}

bool fitsInL2(const Measurement& measured, const Device& device) {
  return measured.onGpu() && measured.bytes() <= static_cast<double>(device.l2Bytes);
}

bool outputFitsInL2(const Measurement& measured, const Device& device) {
  const double output = measured.work.outputBytes;
  return measured.onGpu() && output <= static_cast<double>(device.l2Bytes) &&
         output >= measured.bytes() / 10;
}

bool isThrottled(const Measurement& measured, const Device& device) {
  return measured.smClockKhz > 0 && measured.smClockKhz < 0.9 * device.smClockKhz;
}

bool nearLaunchFloor(const Measurement& measured, const Card& card) {
  return measured.onGpu() && card.measured &&
         measured.time.median * measured.passesPerLaunch < 3 * card.measured->launchFloorMs;
}

std::vector<Message> caveatsOf(const Measurement& measured, const Card& card) {
  std::vector<Message> caveats;
  const auto ofRoof = roofFractionOf(measured, card, Traffic::Minimum);
  if (ofRoof && ofRoof->fraction > 1) {
    if (card.device.entered) {
      caveats.push_back(phrase("Above the roof: an entered figure may be wrong."));
    } else if (ofRoof->roof.measured) {
      caveats.push_back(phrase("Above the roof: that roof is only the best rate measured so far."));
    } else if (isArithmetic(ofRoof->roof.resource)) {
      caveats.push_back(
          phrase("Above the roof: it assumes the reported clock, and cards can boost past that."));
    } else if (measured.passesPerLaunch > 1) {
      caveats.push_back(
          phrase("Above the roof: later passes inside the kernel find their data in the caches."));
    } else {
      caveats.push_back(
          phrase("Above the roof: part of the output is still in L2 when the kernel ends."));
    }
  }
  if (measured.gpuBusy)
    caveats.push_back(phrase("Another program was using the GPU, so the time may be too long."));
  if (isThrottled(measured, card.device)) {
    caveats.push_back(phrase("The GPU was throttled to %1 MHz; its roofs assume %2 MHz.",
                             formatCount(measured.smClockKhz / 1e3),
                             formatCount(card.device.smClockKhz / 1e3)));
  }
  if (fitsInL2(measured, card.device)) {
    caveats.push_back(phrase("Its %1 fit in L2, so DRAM sees only part of the traffic.",
                             formatBytes(measured.bytes())));
  } else if (outputFitsInL2(measured, card.device)) {
    caveats.push_back(
        phrase("Its output of %1 fits in L2, so the time may leave out writing it to DRAM.",
               formatBytes(measured.work.outputBytes)));
  }
  if (card.measured && nearLaunchFloor(measured, card)) {
    caveats.push_back(phrase("Near the launch floor: an empty kernel takes %1.",
                             formatTime(card.measured->launchFloorMs)));
  }
  return caveats;
}

Message describeLaunchTimes(const Measurement& measured) {
  std::vector<std::string> parts(measured.launches.size());
  std::ranges::transform(measured.launches, parts.begin(), [](const LaunchTime& launch) {
    return launch.name + ' ' + formatTime(launch.medianMs);
  });
  if (parts.empty()) return {};
  return phrase(
      "The time covers all of its launches. Measured one by one, each with some time for the "
      "measuring: %1.",
      join(parts, ", "));
}

Message describePieces(const Result& result) {
  if (!result.multipliesInPieces()) return {};
  const int products = result.measurement.value().work.productsPerFlop;
  if (products == 1)
    return phrase(
        "It is not known how many products an edit does per FLOP, so it is held against the whole "
        "tensor roof.");
  return phrase(
      "The tensor cores do %1 products for each useful one. Only the useful FLOPs are counted, so "
      "its roof is theirs divided by %1.",
      products);
}

Message resourceName(Resource resource) {
  static const std::array names{phrase("FP32"),        phrase("FP64"), phrase("16-bit tensor"),
                                phrase("FP64 tensor"), phrase("DRAM"), phrase("L2"),
                                phrase("L1/shared")};
  return names.at(static_cast<std::size_t>(resource));
}

Message roofName(const Roof& roof) {
  const Message name = resourceName(roof.resource);
  return roof.productsPerFlop > 1 ? phrase("%c ÷ %1", roof.productsPerFlop).because(name) : name;
}

std::string formatIntensity(double flopsPerByte) {
  return formatNumber(flopsPerByte, flopsPerByte < 1 ? 2 : 4);
}

std::string formatRate(Resource resource, double rate) {
  if (!isArithmetic(resource)) return formatFixed(rate, rate < 10'000 ? 1 : 0) + " GB/s";
  return rate >= 1000 ? formatNumber(rate / 1000, 3) + " TFLOPS"
                      : formatNumber(rate, 3) + " GFLOPS";
}

std::vector<Message> bindingLimits(const Occupancy& occupancy) {
  std::vector<Message> limits;
  for (const auto& [blocks, name] : {std::pair(occupancy.byThreads, phrase("threads")),
                                     std::pair(occupancy.byRegisters, phrase("registers")),
                                     std::pair(occupancy.byShared, phrase("shared memory")),
                                     std::pair(occupancy.byBlockCap, phrase("block cap"))}) {
    if (blocks > 0 && blocks == occupancy.blocksPerSm) limits.push_back(name);
  }
  return limits;
}

std::optional<double> residentShare(const Occupancy& occupancy, const Device& device) {
  if (device.threadsPerSm == 0) return std::nullopt;
  const double blocks = std::min<double>(
      occupancy.blocksPerSm, static_cast<double>(occupancy.gridBlocks) / device.smCount);
  return blocks * occupancy.blockThreads / device.threadsPerSm;
}

}  // namespace roofline
