#include "app/analysis/verdict.h"

#include <algorithm>

#include "app/analysis/banks.h"
#include "app/analysis/roofline.h"
#include "app/base/format.h"

namespace roofline {
namespace {

// Real kernels reach 75-95% of the resource that binds them, since none is ever busy every clock.
constexpr double bindingShare = 0.7;
constexpr double launchShare = 0.5;
constexpr double lowOccupancy = 0.55;
constexpr double heavyWaste = 0.3;

const AccessGroup* worstGroup(const Evidence& evidence, Space space) {
  const AccessGroup* worst = nullptr;
  if (evidence.trace == nullptr) return worst;
  const auto waste = [](const AccessGroup& group) { return group.cost - group.idealCost; };
  for (const auto& group : evidence.trace->groups) {
    if (group.space == space && waste(group) > (worst != nullptr ? waste(*worst) : 0))
      worst = &group;
  }
  return worst;
}

class Judge {
 public:
  explicit Judge(const Evidence& evidence)
      : evidence_(evidence), time_(evidence.measured.time.median), demands_(demandsOf(evidence)) {}

  Verdict decide() const {
    if (!evidence_.measured.onGpu()) {
      return unknown(phrase("This run was on the CPU, which the GPU's limits do not explain."), {});
    }
    if (demands_.empty()) return unknown(phrase("None of this card's roofs is known."), {});
    const Demand& top = *std::ranges::max_element(demands_, {}, &Demand::milliseconds);
    if (!top.resource && top.milliseconds >= launchShare * time_) return launch(top);
    if (!top.resource || top.milliseconds < bindingShare * time_) return unbound(top);
    if (isArithmetic(*top.resource)) return arithmetic(top);
    if (*top.resource == Resource::Dram) return dram(top);
    if (auto scattered = uncoalesced()) return *scattered;
    return *top.resource == Resource::L2 ? l2(top) : l1(top);
  }

 private:
  std::string share(const Demand& demand) const {
    return formatPercent(demand.milliseconds / time_);
  }
  // A pattern whose %1 to %4 are the amount, its time, its share and the measured time.
  Message finding(Message pattern, const std::string& amount, const Demand& demand) const {
    pattern.args.insert(pattern.args.begin(), {amount, formatTime(demand.milliseconds),
                                               share(demand), formatTime(time_)});
    return pattern;
  }
  Verdict unknown(const Message& why, const Message& advice) const {
    return {Limit::Unknown, demands_, phrase("Cannot tell"), why, advice};
  }

  Verdict launch(const Demand& top) const {
    return {Limit::Launch, demands_, phrase("Limited by the launch"),
            phrase("An empty kernel takes %1, which is %2 of the measured %3.",
                   formatTime(top.milliseconds), share(top), formatTime(time_)),
            phrase("Give each launch more work: choose a larger size.")};
  }

  Verdict arithmetic(const Demand& top) const {
    return {
        Limit::Arithmetic, demands_, phrase("Compute-bound"),
        finding(
            phrase("At the peak rate, its %1 FLOPs alone need %2, which is %3 of the measured %4."),
            formatLarge(top.amount), top),
        phrase("Only less arithmetic or a faster unit can help much: try a narrower data type.")};
  }

  Verdict dram(const Demand& top) const {
    const bool rereads = top.amount > 1.3 * evidence_.measured.bytes();
    return {
        Limit::Dram, demands_, phrase("Memory-bound: DRAM"),
        finding(
            phrase("Moving its %1 through DRAM alone needs %2, which is %3 of the measured %4."),
            formatBytes(top.amount), top),
        rereads ? phrase("Only %1 must move. Reuse data while it is on the chip.",
                         formatBytes(evidence_.measured.bytes()))
                : phrase("Only fewer bytes can help much: try a narrower data type, or fuse "
                         "this kernel with its neighbour.")};
  }

  Verdict l2(const Demand& top) const {
    return {
        Limit::L2, demands_, phrase("Memory-bound: L2"),
        finding(phrase("Moving its %1 through L2 alone needs %2, which is %3 of the measured %4."),
                formatBytes(top.amount), top),
        phrase("Reuse data inside each block: try larger tiles.")};
  }

  std::optional<Verdict> uncoalesced() const {
    const AccessGroup* worst = worstGroup(evidence_, Space::Global);
    if (worst == nullptr) return std::nullopt;
    const Trace& trace = *evidence_.trace;
    // Lanes that share a few words, as in a broadcast, waste sectors without costing the pipe much.
    const bool scattered =
        worst->cost >= 2 * worst->idealCost && worst->cost >= 8 * worst->executed;
    if (!scattered || worst->wavefronts < heavyWaste * trace.total(&AccessGroup::wavefronts)) {
      return std::nullopt;
    }
    return Verdict{Limit::Uncoalesced, demands_, phrase("Memory-bound: scattered accesses"),
                   phrase("A warp's access to %1 touches %2 sectors where %3 would do, and makes "
                          "%4 of all L1/shared wavefronts.",
                          worst->array, formatNumber(worst->cost / worst->executed, 3),
                          formatNumber(worst->idealCost / worst->executed, 3),
                          formatPercent(worst->wavefronts / trace.total(&AccessGroup::wavefronts))),
                   phrase("Give neighbouring threads neighbouring addresses, or turn the data "
                          "round in shared memory.")};
  }

  // Atomics on one address take turns in L2, a few clocks each.
  std::optional<Verdict> atomics() const {
    constexpr double mostClocksEach = 6;
    if (evidence_.trace == nullptr) return std::nullopt;
    double count = 0;
    for (const auto& group : evidence_.trace->groups) {
      if (group.space != Space::Global || group.direction != Direction::Atomic) continue;
      const LaneAddresses& lanes = group.patterns.front();
      if (std::ranges::max(lanes) == 0)
        count += group.executed * static_cast<double>(std::ranges::count(lanes, 0));
    }
    count /= evidence_.measured.passesPerLaunch;
    const double clocks = time_ * evidence_.card.device.smClockKhz;
    if (count == 0 || clocks / count > mostClocksEach) return std::nullopt;
    return Verdict{Limit::Atomics, demands_, phrase("Limited by atomics"),
                   phrase("It makes %1 atomic updates in the measured %2, one every %3 clocks, and "
                          "updates of one address must take turns.",
                          formatLarge(count), formatTime(time_), formatNumber(clocks / count, 2)),
                   phrase("Sum more inside each block before touching the total.")};
  }

  Verdict l1(const Demand& top) const {
    const double conflicts = evidence_.conflictWavefronts().value_or(0);
    if (conflicts >= heavyWaste * top.amount) {
      const AccessGroup* worst = worstGroup(evidence_, Space::Shared);
      return {
          Limit::BankConflicts, demands_, phrase("Limited by bank conflicts"),
          finding(phrase("Its %1 L1/shared wavefronts alone need %2, which is %3 of the measured "
                         "%4, and %5 of them are repeats for bank conflicts.",
                         formatPercent(conflicts / top.amount)),
                  formatLarge(top.amount), top),
          worst != nullptr && worst->line > 0
              ? phrase("Pad or swizzle the tile that line %1 uses.", worst->line)
              : phrase("Pad or swizzle the tile whose columns a warp walks down.")};
    }
    const bool usesShared = evidence_.sharedLoadInstructions().value_or(0) > 0;
    return {
        Limit::L1, demands_, phrase("Memory-bound: L1/shared"),
        finding(
            phrase("Its %1 L1/shared wavefronts alone need %2, which is %3 of the measured %4."),
            formatLarge(top.amount), top),
        usesShared
            ? phrase("Load less for each FLOP: keep several results per thread in registers.")
            : phrase("Load less for each FLOP: share tiles within a block, or keep "
                     "several results per thread in registers.")};
  }

  // By Little's law, DRAM stays busy only if each resident thread has more than this in flight.
  bool narrowLoads() const {
    const auto executed = evidence_.traced(&AccessGroup::executed, Space::Global, Direction::Load);
    if (!executed || !evidence_.measured.occupancy) return false;
    const Occupancy& launch = *evidence_.measured.occupancy;
    const double threads = static_cast<double>(launch.gridBlocks) * launch.blockThreads;
    double bytes = 0;
    for (const auto& group : evidence_.trace->groups) {
      if (group.space == Space::Global && group.direction == Direction::Load) {
        bytes += group.executed * warpLanes * group.width;
      }
    }
    return bytes > 0 && bytes / threads <= 8;
  }

  Verdict unbound(const Demand& top) const {
    // Only a benchmark gives the launch floor and L2's roof, and either may be what binds.
    if (!evidence_.card.measured) {
      return unknown(phrase("The busiest resource known needs only %1 of the measured %2, and this "
                            "card's L2 rate and launch time have not been measured.",
                            share(top), formatTime(time_)),
                     {});
    }
    if (auto queued = atomics()) return *queued;
    if (auto scattered = uncoalesced()) return *scattered;
    const auto occupancy = evidence_.occupancy();
    const auto idle = [&](const Message& why, const Message& advice) {
      return Verdict{Limit::Latency, demands_, phrase("Too little work in flight"), why, advice};
    };
    // Without the pipe's load, an idle-looking kernel may really be bound by it.
    const bool knowsL1 = std::ranges::count(demands_, Resource::L1, &Demand::resource) > 0;
    const auto issue = evidence_.counter(metric::smThroughput);
    if (!knowsL1) {
      return unknown(phrase("The busiest resource known needs only %1 of the measured %2, and the "
                            "load on the caches is not known.",
                            share(top), formatTime(time_)),
                     phrase("A trace or the counters would show it."));
    }
    if (issue && *issue >= 100 * bindingShare) {
      return {
          Limit::Arithmetic, demands_, phrase("Compute-bound: instructions"),
          phrase("The SMs' busiest pipe works %1 of the time, on more than the FLOPs that count: "
                 "indices, branches, conversions or division.",
                 formatPercent(*issue / 100)),
          phrase("Spend fewer instructions on each element: give a thread several.")};
    }
    if (occupancy && *occupancy < lowOccupancy) {
      return idle(phrase("No resource needs more than %1 of the measured %2, and only %3 of the "
                         "card's threads are resident to cover the waits.",
                         share(top), formatTime(time_), formatPercent(*occupancy)),
                  phrase("Run more blocks on each SM, or start several loads in each thread before "
                         "using one."));
    }
    if (top.resource == Resource::Dram && narrowLoads()) {
      return idle(phrase("No resource needs more than %1 of the measured %2, and each thread loads "
                         "at most 8 bytes, too few to cover DRAM's latency.",
                         share(top), formatTime(time_)),
                  phrase("Give each thread several elements, with wider loads."));
    }
    return unknown(
        phrase("No resource needs more than %1 of the measured %2, so the time goes on "
               "waits that this evidence does not show.",
               share(top), formatTime(time_)),
        phrase(
            "Look at barriers, atomics and dependent loads under Warp State in Nsight Compute."));
  }

  const Evidence& evidence_;
  double time_;
  std::vector<Demand> demands_;
};

}  // namespace

Message basisName(Basis basis) {
  static const std::array names{phrase("from the size"), phrase("counted"),
                                phrase("from the trace"), phrase("measured")};
  return names.at(static_cast<std::size_t>(basis));
}

std::vector<Demand> demandsOf(const Evidence& evidence) {
  const Measurement& measured = evidence.measured;
  std::vector<Demand> demands;
  if (!measured.onGpu()) return demands;
  const Basis ofWork = measured.work.counted ? Basis::Counters : Basis::Formula;
  const auto add = [&](Resource resource, std::optional<double> amount, Basis basis) {
    const auto roof = roofOf(evidence.card, resource);
    if (!amount || !roof) return false;
    const double unitsEach = resource == Resource::L1 ? lineBytes : 1;
    demands.push_back({resource, *amount * unitsEach / roof->rate / 1e6, basis, *amount});
    return true;
  };
  for (const Flops& flops : measured.work.flops) {
    if (flops.unit) add(*flops.unit, flops.count, ofWork);
  }
  if (!add(Resource::Dram, evidence.countedBytes(Resource::Dram), Basis::Counters)) {
    add(Resource::Dram, measured.bytes(), ofWork);
  }
  add(Resource::L2, evidence.countedBytes(Resource::L2), Basis::Counters);
  if (!add(Resource::L1, evidence.counter(metric::wavefronts), Basis::Counters)) {
    add(Resource::L1, evidence.traced(&AccessGroup::wavefronts), Basis::Trace);
  }
  if (evidence.card.measured) {
    demands.push_back({std::nullopt,
                       evidence.card.measured->launchFloorMs / measured.passesPerLaunch,
                       Basis::Benchmark});
  }
  return demands;
}

Verdict judge(const Evidence& evidence) {
  return Judge(evidence).decide();
}

}  // namespace roofline
