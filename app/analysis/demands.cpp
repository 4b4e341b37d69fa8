#include "app/analysis/demands.h"

#include <algorithm>

#include "app/analysis/banks.h"
#include "app/analysis/roofline.h"

namespace roofline {
namespace {

// Warp instructions per SM and clock, on every architecture since Volta.
constexpr double issueRate = 4;
constexpr double aluRate = 2;
constexpr double specialRate = 0.5;

// The last of the output is still in L2 when the kernel ends: about a third of L2, by the counters.
double dramBytes(const Evidence& evidence) {
  const Measurement& measured = evidence.measured;
  if (measured.passesPerLaunch > 1 && fitsInL2(measured, evidence.card.device))
    return measured.bytes() / measured.passesPerLaunch;
  const auto sectors = evidence.traced(&AccessGroup::idealCost, Space::Global, Direction::Store);
  // With a trace still to come, nothing is taken off yet.
  const double untraced = evidence.profile != nullptr ? measured.work.outputBytes : 0;
  const double stored = sectors ? *sectors * sectorBytes : untraced;
  return measured.bytes() - std::min({stored, measured.bytes() / 2,
                                      static_cast<double>(evidence.card.device.l2Bytes) / 3});
}

class Collector {
 public:
  explicit Collector(const Evidence& evidence)
      : evidence_(evidence), device_(evidence.card.device) {}

  void addRoof(Unit unit, Resource resource, double amount, Basis basis) {
    const int products = unit == Unit::Arithmetic ? evidence_.measured.work.productsPerFlop : 1;
    const auto roof = roofOf(evidence_.card, resource, products);
    if (!roof || amount <= 0) return;
    const auto clockKhz = clockKhzOf(*roof, evidence_.card);
    const double rate = roof->rate * (clockKhz ? evidence_.clockKhz() / *clockKhz : 1);
    add({unit, amount * (resource == Resource::L1 ? lineBytes : 1) / rate / 1e6, basis, amount,
         resource, products});
  }

  void addPipes() {
    const auto addPipe = [&](Unit unit, double instructions, double rate) {
      if (instructions > 0 && evidence_.clockKhz() > 0)
        add({unit, instructions / rate / device_.smCount / evidence_.clockKhz(), Basis::Counts,
             instructions});
    };
    addPipe(Unit::Issue, evidence_.count(Count::Instructions), issueRate);
    // Blackwell runs some of these at twice the rate, and which is not documented.
    if (architectureOf(device_) < 100) addPipe(Unit::Alu, evidence_.count(Count::AluPipe), aluRate);
    const auto fp64Lanes = ratePerSmClock(device_, Resource::Fp64);
    // A card with few FP64 lanes converts on them too.
    const bool fewLanes = fp64Lanes.value_or(0) < specialRate * warpLanes;
    addPipe(Unit::Special,
            evidence_.count(Count::SpecialPipe) +
                (fewLanes ? 0 : evidence_.count(Count::Fp64Conversions)),
            specialRate);
    if (fp64Lanes)
      addPipe(Unit::Fp64,
              evidence_.count(Count::Fp64Pipe) +
                  (fewLanes ? evidence_.count(Count::Fp64Conversions) : 0),
              1.0 * *fp64Lanes / warpLanes);
  }

  void add(const Demand& demand) {
    // Clocks and times are measured apart, and differ by a percent or two.
    constexpr double noise = 1.02;
    const bool possible = demand.basis == Basis::Benchmark ||
                          demand.milliseconds <= noise * evidence_.measured.time.median;
    (possible ? demands.possible : demands.refuted).push_back(demand);
  }

  Demands demands;

 private:
  const Evidence& evidence_;
  const Device& device_;
};

}  // namespace

Message basisName(Basis basis) {
  static const std::array names{phrase("from the size"), phrase("counted"),
                                phrase("from the trace"), phrase("measured")};
  return names.at(static_cast<std::size_t>(basis));
}

Message Demand::name() const {
  if (resource) return roofName({.resource = *resource, .productsPerFlop = productsPerFlop});
  static const std::map<Unit, Message> names{
      {Unit::Issue, phrase("Instructions")},          {Unit::Alu, phrase("Integer pipe")},
      {Unit::Special, phrase("Special functions")},   {Unit::Fp64, phrase("FP64 pipe")},
      {Unit::BlockStarts, phrase("Starting blocks")}, {Unit::Launch, phrase("Launch")}};
  return names.at(unit);
}

double Demands::millisecondsOf(Unit unit) const {
  double most = 0;
  for (const Demand& demand : possible) {
    if (demand.unit == unit) most = std::max(most, demand.milliseconds);
  }
  return most;
}

double Demands::bytesThrough(Resource level) const {
  const auto found = std::ranges::find(possible, level, &Demand::resource);
  return found == possible.end() ? 0 : found->amount * (level == Resource::L1 ? lineBytes : 1);
}

Demands demandsOf(const Evidence& evidence) {
  const Measurement& measured = evidence.measured;
  if (!measured.onGpu()) return {};
  Collector collector(evidence);
  const Basis ofWork = measured.work.counted ? Basis::Counts : Basis::Formula;
  for (const Flops& flops : measured.work.flops) {
    if (flops.unit) collector.addRoof(Unit::Arithmetic, *flops.unit, flops.count, ofWork);
  }
  collector.addRoof(Unit::Dram, Resource::Dram, dramBytes(evidence), ofWork);
  if (evidence.trace != nullptr)
    collector.addRoof(Unit::L2, Resource::L2, evidence.trace->l2Bytes / measured.passesPerLaunch,
                      Basis::Trace);
  // TMA and wgmma load the pipe in ways that nothing here sees.
  if (evidence.trace == nullptr || evidence.trace->untraced.empty()) {
    collector.addRoof(
        Unit::L1, Resource::L1,
        sumOfValues(evidence.wavefrontsByLine()) + evidence.untracedWideWavefronts().least,
        evidence.trace != nullptr ? Basis::Trace : Basis::Counts);
  }
  collector.addPipes();
  if (evidence.profile != nullptr && evidence.profile->emptyGridMs > 0 && measured.occupancy) {
    collector.add({Unit::BlockStarts, evidence.profile->emptyGridMs, Basis::Benchmark,
                   static_cast<double>(measured.occupancy->gridBlocks)});
  }
  if (evidence.card.measured)
    collector.add({Unit::Launch, evidence.card.measured->launchFloorMs / measured.passesPerLaunch,
                   Basis::Benchmark});
  return collector.demands;
}

}  // namespace roofline
