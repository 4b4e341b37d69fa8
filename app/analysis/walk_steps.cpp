#include "app/analysis/walk_steps.h"

#include <algorithm>
#include <bit>

namespace roofline {

void StepDivider::catchUp(Progress& warp, std::uint32_t lanes) {
  const int phase = warp.barriers.at(std::countr_zero(lanes));
  if (phase == warp.place.first) return;
  warp.place = {phase, 0};
  warp.inThisTurn.clear();
}

// The lanes of a warp that has split reach a barrier apart, so each counts its own.
void StepDivider::addBarrier(int warp, std::uint32_t lanes) {
  ++events_;
  Progress& progress = warps_[warp];
  for (int lane = 0; lane < warpLanes; ++lane)
    progress.barriers.at(lane) += static_cast<int>(lanes >> lane & 1U);
  catchUp(progress, lanes);
}

// A new turn starts when a lane comes to an instruction for the second time.
void StepDivider::addAccess(int warp, std::uint32_t lanes, std::uint64_t pc, Space space) {
  Progress& progress = warps_[warp];
  catchUp(progress, lanes);
  if (space == Space::Global) {
    if ((progress.inThisTurn[pc] & lanes) != 0) {
      ++progress.place.second;
      progress.inThisTurn.clear();
    }
    progress.inThisTurn[pc] |= lanes;
  }
  accesses_.push_back({events_++, warp, progress.place});
}

// By phase. Powers of two keep the slices of a tiled loop alike.
std::map<int, int> StepDivider::turnsPerSlice(int slices) const {
  std::map<int, int> turns;
  for (const Placed& access : accesses_) {
    int& most = turns[access.place.first];
    most = std::max(most, access.place.second + 1);
  }
  const auto loops = std::ranges::count_if(turns, [](const auto& each) { return each.second > 1; });
  const auto each = std::max<std::int64_t>(1, slices / std::max<std::int64_t>(1, loops));
  for (auto& entry : turns)
    entry.second =
        static_cast<int>(std::bit_ceil(static_cast<std::uint64_t>((entry.second - 1) / each + 1)));
  return turns;
}

std::vector<StepDivider::Step> StepDivider::byWarp() const {
  std::map<int, Step> ofWarp;
  for (const Placed& access : accesses_) ofWarp[access.warp].events.push_back(access.event);
  std::vector<Step> all;
  all.reserve(ofWarp.size());
  for (auto& entry : ofWarp) all.push_back({StepEnd::Warp, std::move(entry.second.events)});
  return all;
}

std::vector<StepDivider::Step> StepDivider::steps(int slices, bool cutShort) const {
  const std::map<int, int> turns = turnsPerSlice(slices);
  const auto sliceOf = [&](Place place) {
    const auto found = turns.find(place.first);
    return Place{place.first, found == turns.end() ? 0 : place.second / found->second};
  };
  std::map<Place, Step> sliced;
  for (const Placed& access : accesses_)
    sliced[sliceOf(access.place)].events.push_back(access.event);
  if (sliced.size() == 1 && !cutShort) return byWarp();

  for (auto each = sliced.begin(); each != sliced.end(); ++each) {
    if (const auto next = std::next(each); next != sliced.end())
      each->second.end = next->first.first == each->first.first ? StepEnd::Loop : StepEnd::Barrier;
  }
  for (const auto& entry : warps_) {
    if (cutShort) sliced.erase(sliced.lower_bound(sliceOf(entry.second.place)), sliced.end());
  }
  std::vector<Step> all;
  all.reserve(sliced.size());
  for (auto& entry : sliced) all.push_back(std::move(entry.second));
  return all;
}

}  // namespace roofline
