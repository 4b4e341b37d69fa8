#include "app/analysis/limits.h"

#include <algorithm>
#include <cmath>

#include "app/analysis/banks.h"
#include "app/analysis/launch_shape.h"

namespace roofline {
namespace {

// Real kernels reach 60-95% of the unit that binds them, since none is ever busy every clock.
constexpr double surelyBinds = 0.75;
constexpr double mayBind = 0.6;
// The smaller a gain, the more other evidence it needs to name the cause.
constexpr double largeGain = 1.25;
constexpr double clearGain = 1.15;
constexpr double smallGain = 1.1;
constexpr double slightGain = 1.025;  // Just clear of the noise.
constexpr double heavyWaste = 0.3;

class LimitFinder {
 public:
  LimitFinder(const Evidence& evidence, const Demands& demands)
      : evidence_(evidence),
        demands_(demands),
        device_(evidence.card.device),
        time_(evidence.measured.time.median),
        floor_(demands.millisecondsOf(Unit::Launch)) {
    for (const Demand& demand : demands.possible) {
      const auto rank = [&](const Demand& each) { return std::pair(binds(each), loadOf(each)); };
      if (demand.unit < Unit::BlockStarts && (!busiest_ || rank(demand) > rank(*busiest_)))
        busiest_ = demand;
    }
  }

  Diagnosis decide() const {
    if (!evidence_.measured.onGpu()) return {.doubt = Doubt::OnCpu};
    const bool allTiny =
        evidence_.measured.launches.size() > 1 && evidence_.measured.longestLaunchMs() < 2 * floor_;
    if (floor_ >= time_ / 2 || allTiny) return found(Limit::Launch);
    if (atomicsQueue()) return found(Limit::Atomics);
    if (atomicsMayQueue()) return unknown(Doubt::NotTraced);
    if (auto cause = largestGain()) return *cause;
    if (blockStartsBind()) return found(Limit::SmallBlocks);
    if (l1MayBindUnseen()) return unknown(Doubt::NotTraced);
    if (busiest_ && binds(*busiest_)) return whatLoads(*busiest_);
    return whyIdle();
  }

 private:
  Diagnosis found(Limit limit) const {
    // Without a gain, the what-if for division has missed it: that leaves integers alone.
    const bool tells = gainOf(limit) >=
                       (limit == Limit::Division || limit == Limit::Dram ? smallGain : slightGain);
    return {limit, Doubt::None, tells ? evidence_.timedWhatIf(limit) : nullptr, busiest_,
            busiest_ && binds(*busiest_)};
  }
  Diagnosis unknown(Doubt doubt) const { return {.doubt = doubt, .busiest = busiest_}; }
  double ofInstructions(Count which) const {
    return evidence_.count(which) / std::max(1.0, evidence_.count(Count::Instructions));
  }
  int blockThreads() const {
    return evidence_.measured.occupancy ? evidence_.measured.occupancy->blockThreads : warpLanes;
  }
  // Out of 32. Lanes that a small block does not have are not idle ones.
  bool hasLanesUnder(double lanes) const {
    return evidence_.count(Count::Instructions) > 0 &&
           ofInstructions(Count::ActiveLanes) * warpLanes / std::min(warpLanes, blockThreads()) <
               lanes;
  }
  bool raised(Limit cause) const { return evidence_.whatIf(cause) != nullptr; }
  bool untested(Limit cause) const {
    return raised(cause) && evidence_.timedWhatIf(cause) == nullptr;
  }

  // Of the time in which blocks run. No kernel sustains the tensor cores' theoretical rate.
  double loadOf(const Demand& demand) const {
    double needed = demand.milliseconds;
    if (const auto best = demand.resource == Resource::Tensor16
                              ? evidence_.card.measuredRate(Resource::Tensor16)
                              : std::nullopt)
      needed = std::max(needed, demand.amount * demand.productsPerFlop / *best / 1e6);
    // Only wgmma drives Hopper's tensor cores fully. By the counters, mma.sync fills them at 72%.
    if (demand.resource == Resource::Tensor16 && architectureOf(device_) == 90 &&
        evidence_.executed("HMMA") > 0)
      needed = demand.milliseconds / 0.72;
    return needed / (time_ - std::min(floor_, time_ / 2));
  }

  bool binds(const Demand& demand) const {
    const double load = loadOf(demand);
    // Without the counts, a busier unit may be out of sight.
    if (evidence_.count(Count::Instructions) == 0)
      return load >= (demand.unit == Unit::Arithmetic ? mayBind : 0.7);
    if (load < mayBind) return false;
    // Blocks share loads in ways that the trace does not see, so L2's load may be overstated.
    const double stored =
        evidence_.traced(&AccessGroup::cost, Space::Global, Direction::Store).value_or(0) *
        sectorBytes;
    if (demand.unit == Unit::L2 && stored < demand.amount / 2)
      return load >= 0.85 || gainOf(Limit::L2) >= largeGain;
    if (load >= surelyBinds) return true;
    if (evidence_.halvingCosts().value_or(0) < needsWarps) return true;
    if (demand.unit == Unit::L1 && gainOf(Limit::L1) >= slightGain) return true;
    return demand.unit != Unit::Dram && load >= 0.65;
  }

  // This share of the time. With no trace, its load is not known, and its what-if alone decides.
  bool l2MayNeed(double share) const {
    return evidence_.trace == nullptr ||
           std::ranges::count(demands_.refuted, Unit::L2, &Demand::unit) > 0 ||
           demands_.millisecondsOf(Unit::L2) >= share * time_;
  }

  // How many wavefronts a wide load from shared memory takes depends on its addresses.
  bool l1MayBindUnseen() const {
    const auto [least, most] = evidence_.untracedWideWavefronts();
    const auto l1 = std::ranges::find(demands_.possible, Unit::L1, &Demand::unit);
    if (most == least || l1 == demands_.possible.end() || !busiest_) return false;
    if (binds(*busiest_) && (busiest_->unit == Unit::L1 || loadOf(*busiest_) >= surelyBinds))
      return false;
    return loadOf(*l1) * (l1->amount + most - least) / l1->amount >= surelyBinds;
  }

  // No fix can beat the time that the data needs to cross DRAM once.
  double gainAt(double milliseconds) const {
    return time_ / std::max(milliseconds, demands_.millisecondsOf(Unit::Dram));
  }
  double gainOf(Limit cause) const {
    const WhatIf* whatIf = evidence_.timedWhatIf(cause);
    return whatIf != nullptr ? gainAt(whatIf->medianMs * time_ / evidence_.profile->unalteredMs)
                             : 1;
  }

  Limit mostGainful(std::initializer_list<Limit> causes) const {
    return *std::ranges::max_element(causes, {}, [&](Limit cause) { return gainOf(cause); });
  }

  Limit bestOf(std::initializer_list<Limit> causes) const {
    const Limit best = mostGainful(causes);
    // A math function on doubles is slow because of the doubles.
    const bool onDoubles = best == Limit::SpecialFunctions || best == Limit::Division;
    if (onDoubles && raised(Limit::Fp64) &&
        evidence_.count(Count::Fp64Flops) > evidence_.count(Count::Fp32Flops) &&
        (untested(Limit::Fp64) || gainOf(Limit::Fp64) >= std::sqrt(gainOf(best))) &&
        gainOf(best) >= smallGain)
      return Limit::Fp64;
    return best;
  }

  std::optional<Diagnosis> largestGain() const {
    using enum Limit;
    std::optional<Diagnosis> best;
    double most = clearGain;
    const auto consider = [&](const Diagnosis& diagnosis, double gain) {
      if (gain >= most) std::tie(best, most) = std::pair(diagnosis, gain);
    };
    // These two gain a little in most kernels, whatever else they wait for.
    for (const Limit cause : {Occupancy, Barriers})
      consider(found(cause), gainOf(cause) * clearGain / largeGain);
    const auto direct = {BankConflicts, Uncoalesced,      LocalMemory, Fp64,
                         Division,      SpecialFunctions, Atomics};
    consider(found(bestOf(direct)), gainOf(mostGainful(direct)));
    // Waiting for a crowded L2 also makes the first two gain.
    if (best && l2MayNeed(surelyBinds) && (best->limit == Occupancy || best->limit == Barriers))
      consider(found(L2), gainOf(L2));
    if (const auto idle = findIdleSms(evidence_)) {
      Diagnosis uneven = found(idle->limit);
      uneven.evenMs = idle->evenMs;
      consider(uneven, gainAt(idle->evenMs));
    }
    // Idle lanes have no what-if. They can be worth as much as all but the memory traffic.
    if (hasLanesUnder(warpLanes / 2.0) &&
        (hasLanesUnder(8) || (busiest_ && busiest_->unit >= Unit::Issue && binds(*busiest_))))
      consider(found(Divergence),
               std::min(gainAt(time_ * ofInstructions(Count::ActiveLanes) / warpLanes), 2.0));
    return best;
  }

  bool blockStartsBind() const {
    // Without the launch floor, a short grid's time cannot be told from that of the launch.
    constexpr double surelyOverFloorMs = 0.02;
    if (!evidence_.measured.occupancy || (floor_ == 0 && time_ < surelyOverFloorMs)) return false;
    if (blockThreads() <= warpLanes / 2 && busiest_ && busiest_->unit >= Unit::L1 &&
        binds(*busiest_))
      return true;
    const double load = (demands_.millisecondsOf(Unit::BlockStarts) - floor_) / (time_ - floor_);
    return load >= (blockThreads() <= 2 * warpLanes ? mayBind : 0.85) &&
           (!busiest_ || load > loadOf(*busiest_));
  }

  // Where a what-if gains little or could not be timed, the addresses decide.
  bool wastesMuch(Limit cause, Space space) const {
    if (gainOf(cause) >= smallGain) return true;
    if (evidence_.timedWhatIf(cause) != nullptr && gainOf(cause) < slightGain) return false;
    if (evidence_.trace == nullptr) return false;
    double wasted = 0;
    for (const AccessGroup& group : evidence_.trace->groups) {
      if (group.space == space && isWasteful(group))
        wasted += group.wavefronts * (1 - group.idealCost / group.cost);
    }
    return wasted / evidence_.measured.passesPerLaunch >=
               heavyWaste * sumOfValues(evidence_.wavefrontsByLine()) &&
           wasted > 0;
  }

  bool spillsMuch() const {
    if (evidence_.timedWhatIf(Limit::LocalMemory) != nullptr)
      return gainOf(Limit::LocalMemory) >= smallGain;
    return evidence_.count(Count::LocalBytes) > 0 &&
           evidence_.count(Count::LocalBytes) / lineBytes >=
               heavyWaste * sumOfValues(evidence_.wavefrontsByLine());
  }

  Diagnosis whatLoads(const Demand& demand) const {
    if (demand.unit == Unit::Dram) return found(Limit::Dram);
    if (demand.unit == Unit::Arithmetic) return found(Limit::Arithmetic);
    if (demand.unit >= Unit::Issue) return whatRuns(demand);
    if (demand.unit == Unit::L1 && wastesMuch(Limit::BankConflicts, Space::Shared))
      return found(Limit::BankConflicts);
    if (wastesMuch(Limit::Uncoalesced, Space::Global)) return found(Limit::Uncoalesced);
    if (spillsMuch()) return found(Limit::LocalMemory);
    if (demand.unit == Unit::L1 && accessesHaveFewLanes(evidence_)) return found(Limit::Divergence);
    return found(demand.unit == Unit::L1 ? Limit::L1 : Limit::L2);
  }

  // The SMs are busy issuing instructions, or one of their pipes is.
  Diagnosis whatRuns(const Demand& demand) const {
    using enum Limit;
    if (ofInstructions(Count::DivisionInstructions) >= 0.35) return found(Division);
    if (const Limit best = bestOf({Fp64, Division, SpecialFunctions});
        gainOf(best) >= smallGain || (best == Fp64 && untested(Fp64) && demand.unit == Unit::Fp64))
      return found(best);
    const bool converts =
        demand.unit == Unit::Special && 2 * evidence_.count(Count::Fp64Conversions) > demand.amount;
    if (raised(Fp64) && (demand.unit == Unit::Fp64 || converts)) return found(Fp64);
    if (demand.unit == Unit::Special && 2 * evidence_.executed("MUFU") > demand.amount)
      return found(SpecialFunctions);
    if (hasLanesUnder(20)) return found(Divergence);
    const double declared = evidence_.measured.flops() * evidence_.measured.work.productsPerFlop;
    const bool useful =
        evidence_.profile->flops() / evidence_.measured.passesPerLaunch <= 1.3 * declared &&
        (demand.unit == Unit::Fp64 ||
         declared / 2 / warpLanes >= mayBind * evidence_.count(Count::Instructions));
    if (useful) return found(Arithmetic);
    if (wastesMuch(BankConflicts, Space::Shared) &&
        demands_.millisecondsOf(Unit::L1) >= mayBind * time_)
      return found(BankConflicts);
    // Switched-off accesses take issue slots too, and the fix for both is the same.
    return found(mostlyUntraced(evidence_) && demands_.millisecondsOf(Unit::L1) >= mayBind * time_
                     ? L1
                     : Instructions);
  }

  // Updates of one address take turns in L2, a few clocks each.
  bool queueIsLongEnough(double updates) const {
    constexpr double mostClocksEach = 6;
    return updates * mostClocksEach >= time_ * evidence_.clockKhz();
  }

  bool atomicsMayQueue() const {
    return evidence_.trace == nullptr && untested(Limit::Atomics) &&
           queueIsLongEnough(evidence_.count(Count::Atomics));
  }

  bool atomicsQueue() const {
    if (evidence_.trace == nullptr || evidence_.timedWhatIf(Limit::Atomics) != nullptr)
      return false;
    double updates = 0;
    for (const AccessGroup& group : evidence_.trace->groups) {
      if (group.space != Space::Global || group.direction != Direction::Atomic) continue;
      const LaneAddresses& lanes = group.patterns.front();
      if (std::ranges::max(lanes) == 0)
        updates += group.executed * static_cast<double>(std::ranges::count(lanes, 0));
    }
    return queueIsLongEnough(updates / evidence_.measured.passesPerLaunch);
  }

  // More warps would not help, so some unit is full. L2's own what-if has had its say.
  std::optional<Diagnosis> halfBusyUnit() const {
    const auto load = [&](const Demand& each) {
      return each.unit < Unit::BlockStarts && each.unit != Unit::L2 ? loadOf(each) : 0;
    };
    const auto busiest = std::ranges::max_element(demands_.possible, {}, load);
    if (busiest == demands_.possible.end() || load(*busiest) < 0.5) return std::nullopt;
    Diagnosis diagnosis = whatLoads(*busiest);
    diagnosis.busiest = *busiest;
    return diagnosis;
  }

  // No unit is busy enough to explain the time.
  Diagnosis whyIdle() const {
    using enum Limit;
    if (untested(Uncoalesced) || evidence_.profile == nullptr) {
      if (wastesMuch(Uncoalesced, Space::Global)) return found(Uncoalesced);
    }
    if (!busiest_ && demands_.refuted.empty()) return unknown(Doubt::NoRoofs);
    if (evidence_.count(Count::Instructions) == 0) return unknown(Doubt::NotProfiled);
    if (!evidence_.card.measured) return unknown(Doubt::NoRoofs);
    if (!raised(LocalMemory) || untested(LocalMemory)) {
      if (spillsMuch()) return found(LocalMemory);
    }
    if (const auto slots = findEmptySlots(evidence_)) return found(*slots);
    const auto halved = evidence_.halvingCosts();
    const bool saturated = halved && *halved < needsWarps;
    if (saturated && gainOf(Dram) >= largeGain) return found(Dram);
    if (l2MayNeed(0.5) && gainOf(L2) >= largeGain) return found(L2);
    if (gainOf(L1) >= clearGain) return found(L1);
    if (hasLanesUnder(12)) return found(Divergence);
    if (!demands_.refuted.empty()) return unknown(Doubt::Refuted);
    if (auto likeliest = saturated ? halfBusyUnit() : std::nullopt) return *likeliest;
    if (std::ranges::any_of(evidence_.profile->whatIfs,
                            [&](const WhatIf& each) { return untested(each.cause); }))
      return unknown(Doubt::UntestedSuspect);
    // A kernel that is no slower with half of its warps is not short of them. Where that cannot be
    // tried, only a card that is nearly idle must be waiting.
    const bool waits = halved ? *halved >= largeGain : busiest_ && loadOf(*busiest_) < mayBind / 2;
    return waits ? found(Latency) : unknown(Doubt::Unexplained);
  }

  const Evidence& evidence_;
  const Demands& demands_;
  const Device& device_;
  double time_;
  double floor_;
  std::optional<Demand> busiest_;
};

}  // namespace

Diagnosis findLimit(const Evidence& evidence, const Demands& demands) {
  return LimitFinder(evidence, demands).decide();
}

}  // namespace roofline
