#include "app/analysis/ceiling.h"

#include <algorithm>
#include <limits>

#include "app/analysis/roofline.h"
#include "app/base/format.h"

namespace roofline {

std::optional<Demand> longestOf(std::vector<Demand> demands, std::optional<Unit> only) {
  std::erase_if(demands, [&](const Demand& demand) { return only && demand.unit != only; });
  if (demands.empty()) return std::nullopt;
  return std::ranges::max(demands, {}, &Demand::milliseconds);
}

std::optional<Unit> blamedUnit(const Diagnosis& diagnosis) {
  if (diagnosis.limit == Limit::Launch) return Unit::Launch;
  if (diagnosis.binds && diagnosis.busiest) return diagnosis.busiest->unit;
  return diagnosis.limit == Limit::SmallBlocks ? std::optional(Unit::BlockStarts) : std::nullopt;
}

std::optional<Ceiling> ceilingOf(const Evidence& evidence) {
  const Demands demands = demandsOf(evidence);
  const auto blamed = blamedUnit(findLimit(evidence, demands));
  const auto demand = longestOf(demands.possible, blamed);
  if (!demand || (!blamed && evidence.profile == nullptr)) return std::nullopt;
  const double fraction = demand->milliseconds / evidence.measured.time.median;
  // The roof above the point counts every byte, at the reported clock. No ceiling lies above it.
  const auto ofRoof = roofFractionOf(evidence.measured, evidence.card, Traffic::Minimum);
  if (ofRoof && (demand->unit <= Unit::Dram || ofRoof->fraction >= fraction))
    return Ceiling{roofName(ofRoof->roof), ofRoof->roof.resource, ofRoof->fraction, true};
  return Ceiling{demand->name(), demand->resource, fraction};
}

std::optional<Demand> busiestOn(const Device& other, const Evidence& evidence) {
  if (evidence.profile == nullptr) return std::nullopt;
  // Counts carry over to another card, and times and clocks do not.
  const Measurement work{.time = {.median = std::numeric_limits<double>::max() / 2},
                         .work = evidence.measured.work,
                         .passesPerLaunch = evidence.measured.passesPerLaunch};
  const Profile counts{.lines = evidence.profile->lines};
  const Card card{other, {}};
  return longestOf(demandsOf({work, card, nullptr, evidence.trace, &counts}).possible);
}

std::optional<Level> busiestLevel(const Evidence& evidence) {
  const Demands demands = demandsOf(evidence);
  const auto blamed = blamedUnit(findLimit(evidence, demands));
  if (evidence.trace == nullptr && evidence.counters == nullptr && !blamed) return std::nullopt;
  Level busiest{Resource::Dram, evidence.measured.bytes()};
  if (blamed == Unit::Dram) return busiest;
  const auto timeOf = [&](const Level& level) {
    const auto roof = roofOf(evidence.card, level.resource);
    return roof ? level.bytes / roof->rate : 0;
  };
  for (const auto& [unit, resource] :
       {std::pair(Unit::L2, Resource::L2), std::pair(Unit::L1, Resource::L1)}) {
    Level level{resource, demands.bytesThrough(resource)};
    // A library's kernel has no trace.
    if (level.bytes == 0) level.bytes = evidence.countedBytes(resource).value_or(0);
    if (blamed == unit) return level;
    if (timeOf(level) > timeOf(busiest)) busiest = level;
  }
  return busiest;
}

Message describeReach(const Ceiling& ceiling) {
  const std::string share = formatPercent(ceiling.fraction);
  return (ceiling.isRoof ? phrase("%1 of the %c roof", share)
                         : phrase("%1 of its derived ceiling (%c)", share))
      .because(ceiling.unit);
}

Message backingOf(const Evidence& evidence) {
  const Diagnosis diagnosis = findLimit(evidence, demandsOf(evidence));
  if (diagnosis.whatIf != nullptr && diagnosis.limit > Limit::L2)
    return phrase("an altered copy without that cost takes %1",
                  formatTime(diagnosis.whatIf->medianMs));
  const auto ceiling = ceilingOf(evidence);
  if (!ceiling) return {};
  // These verdicts name the unit already.
  const bool named =
      diagnosis.binds && (diagnosis.limit == Limit::L1 || diagnosis.limit == Limit::L2 ||
                          diagnosis.limit == Limit::Instructions);
  return named && !ceiling->isRoof
             ? phrase("it reaches %1 of its derived ceiling", formatPercent(ceiling->fraction))
             : phrase("it reaches %c").because(describeReach(*ceiling));
}

Message describeCause(const Evidence& before, const Evidence& after) {
  if (before.trace == nullptr || after.trace == nullptr ||
      withinNoise(before.measured.time, after.measured.time))
    return {};
  // A change that worked against the outcome is not its cause.
  const bool faster = after.measured.time.median < before.measured.time.median;
  const double pipe =
      sumOfValues(after.wavefrontsByLine()) - sumOfValues(before.wavefrontsByLine());
  const double conflicts =
      after.conflictWavefronts().value_or(0) - before.conflictWavefronts().value_or(0);
  if (pipe == 0 || faster != (pipe < 0)) return {};
  if (conflicts / pipe > 0.5)
    return faster ? phrase("bank conflicts were removed") : phrase("bank conflicts were added");
  const auto loadsOn = [](const Trace& trace, int token) {
    std::vector<AccessGroup> loads;
    std::ranges::copy_if(trace.groups, std::back_inserter(loads), [&](const AccessGroup& group) {
      return group.space == Space::Shared && group.direction == Direction::Load &&
             group.token == token;
    });
    return loads;
  };
  for (const AccessGroup& group : after.trace->groups) {
    const auto was = loadsOn(*before.trace, group.token);
    const auto is = loadsOn(*after.trace, group.token);
    if (was.size() != 1 || is.size() != 1 || was[0].width == is[0].width ||
        faster != (is[0].width > was[0].width) ||
        was[0].width * was[0].instructions != is[0].width * is[0].instructions)
      continue;
    return was[0].width > is[0].width ? phrase("%1 wide loads became %2 narrow ones",
                                               was[0].instructions, is[0].instructions)
                                      : phrase("%1 narrow loads became %2 wide ones",
                                               was[0].instructions, is[0].instructions);
  }
  return {};
}

}  // namespace roofline
