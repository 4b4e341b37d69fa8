#include "app/analysis/evidence.h"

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

Evidence evidenceOf(const ResultStore& store, const Result& result) {
  return {result.measurement.value(), store.card(result.device), store.counters(result.id),
          store.trace(result.id)};
}

}  // namespace roofline
