#include "app/analysis/walk_builder.h"

#include <algorithm>
#include <tuple>

#include "app/analysis/banks.h"
#include "app/analysis/byte_tally.h"
#include "app/analysis/walk_steps.h"

namespace roofline {
namespace {

using ArrayAndDirection = std::pair<int, Direction>;

std::uint32_t activeLanesOf(const LaneAddresses& addresses) {
  std::uint32_t lanes = 0;
  for (int lane = 0; lane < warpLanes; ++lane) {
    if (addresses[lane] != idleLane) lanes |= 1U << lane;
  }
  return lanes;
}

// The tiles come from a sample of the accesses, so the nearest one grows to hold any other.
void growTiles(std::vector<WalkArray>& arrays, const WarpAccess& access) {
  for (const auto address : {lowestActive(access.addresses), std::ranges::max(access.addresses)}) {
    WalkArray* nearest = nullptr;
    for (WalkArray& tile : arrays) {
      if (tile.space == Space::Shared && (nearest == nullptr || tile.start <= address))
        nearest = &tile;
    }
    if (nearest == nullptr) return;
    const std::int64_t end = std::max(nearest->start + nearest->bytes, address + access.width);
    nearest->start = std::min(nearest->start, address);
    nearest->bytes = end - nearest->start;
  }
}

// One array's loads or stores in one step.
struct Gathered {
  ByteTally tally;
  StepShape shape;  // Its lanes count from the array's start until the step is whole.
  std::pair<int, int> worst{-1, 0};
  std::vector<ByteRun> stretches;

  void add(const WarpAccess& access, const LaneAddresses& lanes, std::int64_t start) {
    const LaneAddresses inArray = shifted(lanes, -start);
    tally.add(inArray, access.width);
    if (access.space != Space::Shared) return;
    const SharedCost cost = sharedCost(lanes, access.width, access.direction);
    shape.wavefronts += cost.wavefronts;
    shape.idealWavefronts += cost.ideal;
    if (const std::pair rank(cost.wavefronts - cost.ideal, -access.warp); rank > worst) {
      worst = rank;
      shape.width = access.width;
      shape.lanes = inArray;
    }
  }

  void finish() {
    stretches = tally.stretches();
    shape.runs = foldIntoRows(stretches);
    if (shape.lanes) shape.lanes = shifted(*shape.lanes, -stretches.front().at);
  }
};
using GatheredStep = std::map<ArrayAndDirection, Gathered>;

// The lanes of one access may reach several arrays. Those that reach none are left out.
void gatherAccess(GatheredStep& step, const std::vector<WalkArray>& arrays, WarpAccess access) {
  for (int first = 0; first < warpLanes; ++first) {
    if (access.addresses[first] == idleLane) continue;
    const int index = arrayHolding(arrays, access.space, access.addresses[first]);
    if (index < 0) continue;
    const WalkArray& array = arrays[index];
    LaneAddresses lanes;
    lanes.fill(idleLane);
    for (int lane = first; lane < warpLanes; ++lane) {
      const std::int64_t address = access.addresses[lane];
      if (address >= array.start && address < array.start + array.bytes)
        std::swap(lanes[lane], access.addresses[lane]);
    }
    step[{index, access.direction}].add(access, lanes, array.start);
  }
}

class WalkWriter {
 public:
  explicit WalkWriter(std::vector<WalkArray> arrays) : rowGuesses_(arrays.size()) {
    walk_.arrays = std::move(arrays);
  }

  // False, with nothing added, when the walk has no room for the step.
  bool add(const StepDivider::Step& step, const BlockEvents& events) {
    GatheredStep gathered;
    for (const std::size_t event : step.events)
      gatherAccess(gathered, walk_.arrays, events.at(event).access);
    for (auto& entry : gathered) entry.second.finish();
    if (!hasRoomFor(gathered)) return false;
    for (const auto& [key, each] : gathered) {
      addVisit(key, indexOf(each.shape), each.stretches.front().at);
      // One warp sees too few rows to vote.
      if (step.end != StepEnd::Warp) rowGuesses_[key.first].add(each.stretches);
      rows_ += std::ssize(each.stretches);
      for (const ByteRun& run : each.stretches) totals_[key].add(run.at, run.bytes, run.times);
    }
    walk_.ends += static_cast<char>(step.end);
    return true;
  }

  BlockWalk finish(bool partial) && {
    walk_.partial = partial;
    for (const auto& [key, tally] : totals_) {
      const std::vector<ByteRun> stretches = tally.stretches();
      addUse(walk_.arrays[key.first], key.second, stretches);
      rowGuesses_[key.first].add(stretches);
    }
    for (std::size_t i = 0; i < walk_.arrays.size(); ++i) {
      WalkArray& array = walk_.arrays[i];
      if (array.space != Space::Global) continue;
      array.start = 0;
      if (array.rowBytes > 0) continue;
      array.rowBytes = rowGuesses_[i].rowBytes();
      array.rowsInferred = array.rowBytes > 0;
    }
    dropUnusedArrays();
    return std::move(walk_);
  }

 private:
  bool hasRoomFor(const GatheredStep& step) const {
    std::size_t entries = runs_ + walk_.visits.size() + step.size();
    std::int64_t rows = rows_;
    for (const auto& entry : step) {
      rows += std::ssize(entry.second.stretches);
      if (std::ranges::count(walk_.shapes, entry.second.shape) == 0)
        entries += entry.second.shape.runs.size();
    }
    return walk_.ends.size() < BlockWalk::mostSteps && entries <= BlockWalk::mostEntries &&
           rows <= BlockWalk::mostRows;
  }

  int indexOf(const StepShape& shape) {
    const auto index = std::ranges::find(walk_.shapes, shape) - walk_.shapes.begin();
    if (index == std::ssize(walk_.shapes)) {
      walk_.shapes.push_back(shape);
      runs_ += shape.runs.size();
    }
    return static_cast<int>(index);
  }

  void addVisit(ArrayAndDirection key, int shape, std::int64_t offset) {
    const int step = walk_.steps();
    const auto [latest, isNew] = latestVisits_.try_emplace({key, shape});
    if (!isNew) {
      ShapeVisit& visit = walk_.visits[latest->second];
      if (visit.times == 1) {
        visit.every = step - visit.step;
        visit.advance = offset - visit.offset;
      }
      if (step == visit.step + visit.times * visit.every &&
          offset == visit.offset + visit.times * visit.advance) {
        ++visit.times;
        return;
      }
    }
    latest->second = walk_.visits.size();
    walk_.visits.push_back({key.first, key.second, shape, step, offset});
  }

  static void addUse(WalkArray& array, Direction direction, const std::vector<ByteRun>& stretches) {
    if (array.use(direction) == nullptr) array.uses.push_back({direction});
    ArrayUse& use = *std::ranges::find(array.uses, direction, &ArrayUse::direction);
    use.even = true;
    for (const ByteRun& run : stretches) {
      use.bytes += static_cast<double>(run.bytes * run.times);
      use.distinctBytes += static_cast<double>(run.bytes);
      use.even = use.even && run.times == stretches.front().times;
    }
  }

  void dropUnusedArrays() {
    std::vector<WalkArray> used;
    std::vector<int> places;
    for (WalkArray& array : walk_.arrays) {
      const bool kept = !array.uses.empty() && used.size() < BlockWalk::mostArrays;
      places.push_back(kept ? static_cast<int>(used.size()) : -1);
      if (kept) used.push_back(std::move(array));
    }
    walk_.arrays = std::move(used);
    for (ShapeVisit& visit : walk_.visits) visit.array = places[visit.array];
    std::erase_if(walk_.visits, [](const ShapeVisit& visit) { return visit.array < 0; });
  }

  BlockWalk walk_;
  std::vector<RowGuess> rowGuesses_;
  std::map<ArrayAndDirection, ByteTally> totals_;
  std::map<std::pair<ArrayAndDirection, int>, std::size_t> latestVisits_;
  std::size_t runs_ = 0;
  std::int64_t rows_ = 0;
};

}  // namespace

int arrayHolding(const std::vector<WalkArray>& arrays, Space space, std::int64_t address) {
  const auto found = std::ranges::find_if(arrays, [&](const WalkArray& array) {
    return array.space == space && address >= array.start && address < array.start + array.bytes;
  });
  return found == arrays.end() ? -1 : static_cast<int>(found - arrays.begin());
}

BlockWalk buildWalk(const BlockEvents& events, std::vector<WalkArray> arrays) {
  StepDivider divider;
  for (std::size_t i = 0; i < events.count; ++i) {
    const BlockEvents::Event event = events.at(i);
    const WarpAccess& access = event.access;
    if (event.isBarrier) {
      divider.addBarrier(access.warp, activeLanesOf(access.addresses));
      continue;
    }
    divider.addAccess(access.warp, activeLanesOf(access.addresses), access.pc, access.space);
    if (access.space == Space::Shared) growTiles(arrays, access);
  }
  const auto write = [&](int slices) {
    WalkWriter writer(arrays);
    const bool whole = std::ranges::all_of(
        divider.steps(slices, events.cutShort),
        [&](const StepDivider::Step& step) { return writer.add(step, events); });
    return std::move(writer).finish(events.cutShort || !whole);
  };
  constexpr int slicesOfALoop = 64;
  BlockWalk walk = write(slicesOfALoop);
  // Scattered addresses fill the walk with one slice, but a few single turns may fit.
  return walk.steps() > 0 ? walk : write(std::numeric_limits<int>::max());
}

std::size_t typicalBlock(const std::vector<double>& accesses, std::size_t preferred) {
  std::vector<std::size_t> busy;
  for (std::size_t i = 0; i < accesses.size(); ++i) {
    if (accesses[i] > 0) busy.push_back(i);
  }
  if (busy.empty()) return preferred;
  std::ranges::stable_sort(busy, {}, [&](std::size_t i) { return accesses[i]; });
  const std::size_t median = busy[busy.size() / 2];
  return accesses.at(preferred) >= 0.9 * accesses[median] ? preferred : median;
}

}  // namespace roofline
