#include "app/analysis/findings.h"

#include <algorithm>

#include "app/analysis/line_costs.h"
#include "app/analysis/what_ifs.h"
#include "app/base/format.h"

namespace roofline {
namespace {

class Witness {
 public:
  Witness(const Evidence& evidence, const Demands& demands, const Diagnosis& diagnosis)
      : evidence_(evidence),
        demands_(demands),
        diagnosis_(diagnosis),
        time_(evidence.measured.time.median) {}

  Message finding() const {
    using enum Limit;
    switch (diagnosis_.limit) {
      case Dram:
      case L2:
      case L1:
        return diagnosis_.whatIf != nullptr && !isBusiest()
                   ? rereads()
                   : sentences({busiest(), aboutTheLoad()});
      case Arithmetic:
      case Instructions:
        return sentences({busiest(), usefulWork()});
      case BankConflicts:
        return waste(Space::Shared);
      case Uncoalesced:
        return diagnosis_.blamesConstantMemory()
                   ? phrase(
                         "The lanes of a warp read different entries of a __constant__ table, "
                         "which serves one address at a time.")
                   : waste(Space::Global);
      case LocalMemory:
      case Fp64:
      case Division:
      case SpecialFunctions:
      case Divergence:
      case Atomics:
      case Barriers:
        return counts();
      case Latency:
        return sentences({nothingBinds(), fewWarps()});
      case SmallBlocks:
      case FewBlocks:
      case Occupancy:
      case TailWave:
      case Imbalance:
        return sentences({whichLaunch(), blocks()});
      case Launch:
        if (evidence_.measured.launches.size() > 1) {
          return phrase(
              "Each of its %1 launches takes only a little longer than an empty kernel, which "
              "takes %2.",
              evidence_.measured.launches.size(),
              formatTime(demands_.millisecondsOf(Unit::Launch)));
        }
        return phrase("An empty kernel takes %1, which is %2 of the measured %3.",
                      formatTime(demands_.millisecondsOf(Unit::Launch)), shareOf(Unit::Launch),
                      formatTime(time_));
      case Unknown:
        break;
    }
    return doubt();
  }

  Message gain() const {
    Message gain;
    double milliseconds = time_;
    if (diagnosis_.whatIf != nullptr) {
      milliseconds = diagnosis_.whatIf->medianMs;
      gain = sentences({describeWhatIf(*diagnosis_.whatIf, evidence_),
                        phrase("That was measured on an altered copy of the kernel.")});
    } else if (diagnosis_.evenMs) {
      milliseconds = *diagnosis_.evenMs;
      gain = phrase(
          "The blocks' times show that, with the work spread evenly over the SMs, it would take "
          "about %1 instead of %2.",
          formatTime(milliseconds), formatTime(time_));
    }
    const double dramMs = demands_.millisecondsOf(Unit::Dram);
    if (gain.empty() || milliseconds >= dramMs) return gain;
    return sentences({gain, phrase("A real fix needs at least %1, to move its data through DRAM.",
                                   formatTime(dramMs))});
  }

 private:
  std::string shareOf(Unit unit) const {
    return formatPercent(demands_.millisecondsOf(unit) / time_);
  }
  bool isBusiest() const {
    const Unit unit = diagnosis_.limit == Limit::Dram
                          ? Unit::Dram
                          : (diagnosis_.limit == Limit::L2 ? Unit::L2 : Unit::L1);
    return diagnosis_.busiest && diagnosis_.busiest->unit == unit && diagnosis_.binds;
  }

  // A finding says what a wavefront is only once.
  Message busiest(bool explainWavefronts = true) const {
    if (!diagnosis_.busiest) return {};
    const Demand& demand = *diagnosis_.busiest;
    const std::map<Unit, Message> patterns{
        {Unit::Arithmetic,
         phrase("At the peak rate, its %1 FLOPs alone need %2, which is %3 of the measured %4.")},
        {Unit::Dram,
         phrase("Moving its %1 through DRAM alone needs %2, which is %3 of the measured %4.")},
        {Unit::L2,
         phrase("Moving its %1 through L2 alone needs %2, which is %3 of the measured %4.")},
        {Unit::L1,
         explainWavefronts
             ? phrase("Its %1 wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) "
                      "alone need %2, which is %3 of the measured %4.")
             : phrase(
                   "Its %1 L1/shared wavefronts alone need %2, which is %3 of the measured %4.")},
        {Unit::Issue,
         phrase(
             "Issuing its %1 warp instructions alone needs %2, which is %3 of the measured %4.")},
        {Unit::Alu, phrase("Its %1 integer, compare and move instructions alone need %2, which is "
                           "%3 of the measured %4.")},
        {Unit::Special, phrase("Its %1 conversions and special-function instructions alone need "
                               "%2, which is %3 of the measured %4.")},
        {Unit::Fp64,
         phrase("Its %1 FP64 instructions alone need %2, which is %3 of the measured %4.")}};
    Message sentence = patterns.at(demand.unit);
    const bool bytes = demand.unit == Unit::Dram || demand.unit == Unit::L2;
    sentence.args = {bytes ? formatBytes(demand.amount) : formatLarge(demand.amount),
                     formatTime(demand.milliseconds), formatPercent(demand.milliseconds / time_),
                     formatTime(time_)};
    const auto clockKhz = evidence_.measured.smClockKhz;
    if (demand.unit == Unit::Arithmetic && clockKhz > 0 &&
        clockKhz < 0.97 * evidence_.card.device.smClockKhz) {
      sentence = sentences(
          {sentence,
           phrase("That is the rate at this run's clock of %1 MHz, which is below the roof's.",
                  formatNumber(clockKhz / 1e3))});
    }
    if (demand.productsPerFlop == 1) return sentence;
    return sentences({sentence, phrase("That peak is the tensor cores' divided by %1, since each "
                                       "product is made of %1 narrower ones.",
                                       demand.productsPerFlop)});
  }

  Message aboutTheLoad() const {
    if (diagnosis_.limit == Limit::Dram && diagnosis_.busiest &&
        diagnosis_.busiest->amount < 0.97 * evidence_.measured.bytes())
      return phrase("The rest of its %1 is still in L2 when it ends.",
                    formatBytes(evidence_.measured.bytes()));
    if (diagnosis_.limit != Limit::L1 || !mostlyUntraced(evidence_)) return {};
    return phrase(
        "Most of them move no data: a warp also takes a turn for an access that all its lanes "
        "skip, and for a shuffle.");
  }

  Message rereads() const {
    if (diagnosis_.limit == Limit::L1)
      return sentences({phrase("Every thread loads the same constants from memory."), busiest()});
    return phrase(
        "The threads ask for %1, although the data is only %2, and little of that is found in L1.",
        formatBytes(evidence_.count(Count::RequestedBytes)),
        formatBytes(evidence_.measured.bytes()));
  }

  Message usefulWork() const {
    if (!diagnosis_.busiest || diagnosis_.busiest->unit < Unit::Issue) return {};
    const double needed = evidence_.measured.flops();
    if (needed == 0) return {};
    return phrase("The %1 FLOPs that the problem needs would take only %2 of the time.",
                  formatLarge(needed), shareOf(Unit::Arithmetic));
  }

  Message waste(Space space) const {
    const AccessGroup* worst = mostWasteful(evidence_, space);
    if (worst == nullptr) return {};
    const std::string cost = formatNumber(worst->cost / worst->executed, 3);
    const std::string ideal = formatNumber(worst->idealCost / worst->executed, 3);
    const Message pattern = space == Space::Shared
                                ? phrase(
                                      "On %c, a warp's access takes %1 wavefronts (turns of the "
                                      "L1/shared pipe, each of up to 128 bytes) where %2 would do.",
                                      cost, ideal)
                                : phrase(
                                      "On %c, a warp's access touches %1 sectors (the 32 bytes "
                                      "that global memory moves at a time) where %2 would do.",
                                      cost, ideal);
    return sentences(
        {pattern.because(nameLines({worst->line})),
         diagnosis_.binds ? busiest(/*explainWavefronts=*/space != Space::Shared) : Message{}});
  }

  Message counts() const {
    using enum Limit;
    const double instructions = evidence_.count(Count::Instructions);
    const Message load = diagnosis_.binds ? busiest() : Message{};
    const Limit limit = diagnosis_.limit;
    if (limit == Barriers)
      return phrase("Its warps wait at a barrier %1 times.",
                    formatLarge(evidence_.count(Count::Barriers)));
    if (limit == Atomics) {
      const double traced =
          evidence_.traced(&AccessGroup::executed, {}, Direction::Atomic).value_or(0);
      return evidence_.count(Count::Atomics) > 0
                 ? phrase("It makes %1 atomic updates, and updates of one address must take turns.",
                          formatLarge(evidence_.count(Count::Atomics)))
                 : phrase(
                       "Its warps run %1 atomic instructions, and updates of one address must take "
                       "turns.",
                       formatLarge(traced));
    }
    if (limit == Divergence && accessesHaveFewLanes(evidence_))
      return sentences(
          {phrase("At most 4 of a warp's 32 lanes take part in the average memory access."), load});
    if (instructions == 0) return {};
    Message sentence = phrase("Only %1 of a warp's 32 lanes are active in the average instruction.",
                              formatNumber(evidence_.count(Count::ActiveLanes) / instructions, 2));
    if (limit == LocalMemory) {
      sentence = phrase(
          "Its threads move %1 to and from local memory, which holds what does not fit in "
          "registers.",
          formatBytes(evidence_.count(Count::LocalBytes)));
    } else if (limit == Fp64) {
      sentence = phrase(
          "Its data is not fp64, yet its warps run %1 instructions on doubles.",
          formatLarge(evidence_.count(Count::Fp64Pipe) + evidence_.count(Count::Fp64Conversions)));
    } else if (limit == Division) {
      sentence = phrase(
          "A GPU has no unit for division, so / and % expand into %1 of this kernel's "
          "instructions.",
          formatPercent(evidence_.count(Count::DivisionInstructions) / instructions));
    } else if (limit == SpecialFunctions) {
      sentence = phrase("Math functions take many instructions, or a slow unit of their own.");
    }
    return sentences({sentence, load});
  }

  Message nothingBinds() const {
    return phrase("No unit needs more than %1 of the measured %2.",
                  formatPercent(diagnosis_.busiest ? diagnosis_.busiest->milliseconds / time_ : 0),
                  formatTime(time_));
  }

  Message fewWarps() const {
    const auto& half = evidence_.profile->halfOccupancyMs;
    if (!half) return phrase("So its warps spend most of their time waiting.");
    return phrase(
        "With half as many blocks on each SM it takes %1, so the warps spend their time waiting.",
        formatTime(*half));
  }

  Message whichLaunch() const {
    const auto& launches = evidence_.measured.launches;
    const auto kernels = std::ranges::count_if(
        launches, [](const LaunchTime& launch) { return !launch.name.starts_with("cudaMemset"); });
    if (kernels < 2) return {};
    return phrase("The longest launch is that of %1.",
                  std::ranges::max(launches, {}, &LaunchTime::medianMs).name);
  }

  Message blocks() const {
    using enum Limit;
    if (!evidence_.measured.occupancy) return {};
    const auto& launch = *evidence_.measured.occupancy;
    const std::string grid = formatCount(static_cast<double>(launch.gridBlocks));
    const int sms = evidence_.card.device.smCount;
    if (diagnosis_.limit == SmallBlocks && launch.blockThreads < warpLanes && diagnosis_.binds)
      return sentences(
          {phrase("A block of %1 threads leaves the rest of its warp's 32 lanes empty.",
                  launch.blockThreads),
           busiest()});
    if (diagnosis_.limit == SmallBlocks) {
      return phrase(
          "Just starting its %1 blocks of %2 threads takes %3, which is %4 of the measured %5.",
          grid, launch.blockThreads, formatTime(demands_.millisecondsOf(Unit::BlockStarts)),
          shareOf(Unit::BlockStarts), formatTime(time_));
    }
    const Timeline* timeline = evidence_.timeline();
    if (diagnosis_.limit == Occupancy || timeline == nullptr) {
      return phrase(
          "An SM has room for only %1 of this kernel's blocks, which is %2 of the threads that it "
          "could hold.",
          launch.blocksPerSm, formatPercent(evidence_.occupancy().value_or(0)));
    }
    const Message busy = timeline->busyShare < 0.9
                             ? phrase("The average SM is busy for %1 of the time.",
                                      formatPercent(timeline->busyShare))
                             : Message{};
    if (diagnosis_.limit == Imbalance) {
      return sentences(
          {phrase("Block %1 runs for %2, and the median block for %3.", timeline->longestBlock,
                  formatTime(timeline->longestBlockMs), formatTime(timeline->medianBlockMs)),
           busy});
    }
    return sentences({phrase("The grid has %1 blocks, and the %2 SMs have room for %3 at a time.",
                             grid, sms, formatCount(1.0 * sms * launch.blocksPerSm)),
                      busy});
  }

  Message doubt() const {
    switch (diagnosis_.doubt) {
      case Doubt::OnCpu:
        return phrase("This run was on the CPU, which the GPU's limits do not explain.");
      case Doubt::NoRoofs:
        return phrase(
            "No known unit explains the time, and this card's roofs have not been measured.");
      case Doubt::NotProfiled:
        return sentences({phrase("No known unit explains the time, and the kernel's instructions "
                                 "have not been counted."),
                          evidence_.profile != nullptr ? evidence_.profile->message : Message{}});
      case Doubt::NotTraced:
        return phrase(
            "The addresses of its accesses may explain the time, and only a trace shows those.");
      case Doubt::Refuted:
        return phrase(
                   "By the evidence, %c would need longer than the kernel took. So that evidence "
                   "is wrong.")
            .because(demands_.refuted.front().name());
      case Doubt::UntestedSuspect:
        return sentences(
            {nothingBinds(), phrase("A what-if that might explain the rest could not be timed.")});
      case Doubt::None:
      case Doubt::Unexplained:
        break;
    }
    return sentences(
        {nothingBinds(),
         phrase("No what-if gains much, and nothing shows that the kernel has too few warps.")});
  }

  const Evidence& evidence_;
  const Demands& demands_;
  const Diagnosis& diagnosis_;
  double time_;
};

}  // namespace

Message findingFor(const Evidence& evidence, const Demands& demands, const Diagnosis& diagnosis) {
  return Witness(evidence, demands, diagnosis).finding();
}

Message gainFor(const Evidence& evidence, const Demands& demands, const Diagnosis& diagnosis) {
  return Witness(evidence, demands, diagnosis).gain();
}

}  // namespace roofline
