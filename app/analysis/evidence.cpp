#include "app/analysis/evidence.h"

#include <algorithm>
#include <cmath>

#include "app/analysis/banks.h"
#include "app/analysis/roofline.h"

namespace roofline {
namespace {

std::optional<double> sum(std::optional<double> a, std::optional<double> b) {
  return a && b ? std::optional(*a + *b) : std::nullopt;
}

}  // namespace

std::optional<double> Evidence::counter(const std::string& name) const {
  const auto value = counters != nullptr ? counters->find(name) : std::nullopt;
  if (!value) return std::nullopt;
  return name.ends_with(".sum") ? *value / measured.passesPerLaunch : *value;
}

std::optional<double> Evidence::traced(double AccessGroup::*field, std::optional<Space> space,
                                       std::optional<Direction> direction) const {
  if (trace == nullptr || trace->groups.empty()) return std::nullopt;
  return trace->total(field, space, direction) / measured.passesPerLaunch;
}

std::optional<double> Evidence::counted(Count which) const {
  if (profile == nullptr || profile->lines.empty()) return std::nullopt;
  if (which >= Count::Instructions && profile->total(Count::Instructions) == 0) return std::nullopt;
  return profile->total(which) / measured.passesPerLaunch;
}

const WhatIf* Evidence::whatIf(Limit cause) const {
  return profile != nullptr ? profile->whatIf(cause) : nullptr;
}

const WhatIf* Evidence::timedWhatIf(Limit cause) const {
  constexpr double mostDrift = 0.2;
  const WhatIf* tried = whatIf(cause);
  const bool usable = tried != nullptr && tried->outcome == WhatIf::Outcome::Timed &&
                      std::abs(profile->unalteredMs / measured.time.median - 1) <= mostDrift;
  return usable ? tried : nullptr;
}

double Evidence::executed(const std::string& opcode) const {
  if (profile == nullptr) return 0;
  const auto found = std::ranges::find(profile->opcodes, opcode, &OpcodeCount::opcode);
  return found != profile->opcodes.end() ? found->executed / measured.passesPerLaunch : 0;
}

const Timeline* Evidence::timeline() const {
  if (profile == nullptr || !profile->timeline) return nullptr;
  const double launchMs = measured.longestLaunchMs() * measured.passesPerLaunch;
  // A launch costs some microseconds before its first block, and noting the times slows short
  // blocks.
  constexpr double startMs = 0.005;
  const double span = profile->timeline->spanMs;
  return span + startMs > 0.7 * launchMs && span < 1.7 * launchMs ? &*profile->timeline : nullptr;
}

std::optional<double> Evidence::halvingCosts() const {
  if (profile == nullptr || !profile->halfOccupancyMs || profile->unalteredMs <= 0)
    return std::nullopt;
  return *profile->halfOccupancyMs / profile->unalteredMs;
}

double Evidence::clockKhz() const {
  if (timeline() != nullptr && timeline()->smClockKhz > 0) return timeline()->smClockKhz;
  return measured.smClockKhz > 0 ? measured.smClockKhz : card.device.smClockKhz;
}

std::map<int, double> Evidence::wavefrontsByLine() const {
  std::map<int, double> wavefronts;
  std::map<int, double> unseen;
  const double passes = measured.passesPerLaunch;
  if (profile != nullptr) {
    for (const LineCounts& line : profile->lines)
      unseen[line.line] = line[Count::MemoryPipe] / passes;
  }
  if (trace != nullptr) {
    for (const AccessGroup& group : trace->groups) {
      wavefronts[group.line] += group.wavefronts / passes;
      unseen[group.line] -= group.executed / passes;
    }
  }
  // The two may put an instruction on different lines, so only their totals are compared.
  const double missing = sumOfValues(unseen);
  std::erase_if(unseen, [](const auto& entry) { return entry.second <= 0; });
  const double spread = sumOfValues(unseen);
  for (const auto& [line, excess] : unseen) {
    if (missing > 0) wavefronts[line] += missing * excess / spread;
  }
  return wavefronts;
}

Evidence::Bounds Evidence::untracedWideWavefronts() const {
  Bounds extra;
  if (trace != nullptr) return extra;
  for (const std::string name : {"LDG", "STG", "STS", "LDS"}) {
    const double eights = executed(name + ".64");
    const double sixteens = executed(name + ".128");
    extra.most += eights + 3 * sixteens;
    extra.least += name == "LDS" ? sixteens : eights + 3 * sixteens;
  }
  return extra;
}

std::optional<double> Evidence::countedBytes(Resource level) const {
  if (level == Resource::L2) return counter(metric::l2Bytes);
  if (level == Resource::L1) {
    const auto wavefronts = counter(metric::wavefronts);
    return wavefronts ? std::optional(*wavefronts * lineBytes) : std::nullopt;
  }
  const auto both = counter(metric::dramBytes);
  return both ? both : sum(counter(metric::dramReadBytes), counter(metric::dramWriteBytes));
}

// The trace comes first: the hardware's conflict counter also counts arbitration.
std::optional<double> Evidence::conflictWavefronts() const {
  const auto cost = traced(&AccessGroup::cost, Space::Shared);
  const auto ideal = traced(&AccessGroup::idealCost, Space::Shared);
  if (cost && ideal) return *cost - *ideal;
  return sum(counter(metric::loadConflicts), counter(metric::storeConflicts));
}

std::optional<double> Evidence::sharedLoadInstructions() const {
  const auto counted = counter(metric::sharedLoads);
  return counted ? counted : traced(&AccessGroup::executed, Space::Shared, Direction::Load);
}

std::optional<double> Evidence::occupancy() const {
  return measured.occupancy ? residentShare(*measured.occupancy, card.device) : std::nullopt;
}

const AccessGroup* mostWasteful(const Evidence& evidence, Space space) {
  const AccessGroup* worst = nullptr;
  if (evidence.trace == nullptr) return worst;
  const auto waste = [](const AccessGroup& group) { return group.cost - group.idealCost; };
  for (const auto& group : evidence.trace->groups) {
    if (group.space == space && waste(group) > (worst != nullptr ? waste(*worst) : 0))
      worst = &group;
  }
  return worst;
}

bool accessesHaveFewLanes(const Evidence& evidence) {
  if (evidence.trace == nullptr || evidence.trace->groups.empty()) return false;
  double lanes = 0;
  for (const AccessGroup& group : evidence.trace->groups) {
    for (const auto& repeat : group.repeats) {
      const auto active = warpLanes - std::ranges::count(group.patterns.at(repeat[0]), idleLane);
      lanes +=
          group.executed * static_cast<double>(active) / static_cast<double>(group.repeats.size());
    }
  }
  return lanes <= 4 * evidence.trace->total(&AccessGroup::executed);
}

bool mostlyUntraced(const Evidence& evidence) {
  const auto traced = evidence.traced(&AccessGroup::wavefronts);
  return traced && *traced < sumOfValues(evidence.wavefrontsByLine()) / 2 &&
         evidence.counted(Count::LocalBytes) == 0;
}

Evidence evidenceOf(const ResultStore& store, const Result& result) {
  return {result.measurement.value(), store.card(result.device), store.counters(result.id),
          store.trace(result.id), store.profile(result.id)};
}

}  // namespace roofline
