#include "app/analysis/entry.h"

#include <algorithm>

#include "app/analysis/cards.h"
#include "app/analysis/peaks.h"
#include "app/analysis/roofline.h"
#include "app/base/error.h"
#include "app/base/format.h"
#include "app/base/hash.h"
#include "app/base/number_text.h"
#include "app/records/validation.h"

namespace roofline {
namespace {

double amountOf(const Message& field, const std::string& text, const Units& units) {
  try {
    return parseAmount(text, units);
  } catch (const Error& error) {
    throw Error(field.because(error.message()));
  }
}

Units byteUnits() {
  Units units = withPrefixes({"b", "byte", "bytes"});
  units.insert({{"kib", 0x1p10}, {"mib", 0x1p20}, {"gib", 0x1p30}, {"tib", 0x1p40}});
  return units;
}

const std::string& checkedName(const std::string& name, const Message& ifWrong) {
  constexpr std::size_t longest = 120;
  if (name.empty() || name.size() > longest) throw Error(ifWrong);
  return name;
}

Device deviceOf(const Entry& entry) {
  Device device{.name = checkedName(entry.card, phrase("Give the card a short name."))};
  const auto known = std::ranges::find(referenceCards(), entry.card, &Device::name);
  if (known != referenceCards().end() && entry.peak.empty() && entry.bandwidth.empty()) {
    device = *known;
  } else {
    device.enteredPeaks = {{entry.unit, amountOf(phrase("Peak: %c."), entry.peak,
                                                 {{"", 1e3},
                                                  {"t", 1e3},
                                                  {"tflops", 1e3},
                                                  {"tflop/s", 1e3},
                                                  {"g", 1},
                                                  {"gflops", 1},
                                                  {"gflop/s", 1}})},
                           {Resource::Dram, amountOf(phrase("Bandwidth: %c."), entry.bandwidth,
                                                     {{"", 1}, {"gb/s", 1}, {"tb/s", 1e3}})}};
  }
  if (!theoreticalPeak(device, entry.unit) || !theoreticalPeak(device, Resource::Dram))
    throw Error(
        phrase("The peaks of this card are not known. Choose “Another card”, and enter them."));
  device.entered = true;
  std::string identity = device.name;
  for (const auto& [resource, rate] : device.enteredPeaks)
    identity += fmt::format(" {} {}", nameOf(resource), rate);
  device.id = fingerprint("entered " + identity);
  return device;
}

}  // namespace

Entered readEntry(const Entry& entry) {
  const Device device = deviceOf(entry);
  const double ms = amountOf(phrase("Time: %c."), entry.time,
                             {{"", 1},
                              {"ms", 1},
                              {"毫秒", 1},
                              {"s", 1e3},
                              {"秒", 1e3},
                              {"us", 1e-3},
                              {"µs", 1e-3},
                              {"μs", 1e-3},
                              {"微秒", 1e-3},
                              {"ns", 1e-6}});
  Work work{.bytes = amountOf(phrase("Bytes: %c."), entry.bytes, byteUnits())};
  // A copy or a transpose has none.
  if (plainForm(entry.flops) != "0")
    work.flops = {
        {entry.unit, amountOf(phrase("FLOPs: %c."), entry.flops, withPrefixes({"flop", "flops"}))}};

  Result result = newResult(
      device.id, {.kernel = checkedName(entry.name, phrase("Give the measurement a short name.")),
                  // Entries of the same work are one problem, so that their times are compared.
                  .program = formatLarge(work.totalFlops()) + " FLOP, " + formatBytes(work.bytes)});
  result.status = Status::Ok;
  result.measurement = {.time = {.median = ms}, .work = work};
  result.sourceHash = fingerprint(
      fmt::format("{} {} {} {}", ms, work.totalFlops(), work.bytes, nameOf(entry.unit)));
  result.id = fingerprint(device.id + result.sourceHash + entry.name);
  validate(device);
  validate(result);
  return {device, result};
}

}  // namespace roofline
