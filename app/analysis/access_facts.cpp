#include "app/analysis/access_facts.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "app/analysis/banks.h"

namespace roofline {
namespace {

// A stretch that passes the end of its row has a head, whole rows and a tail.
void addStretch(std::vector<ByteBox>& boxes, std::int64_t at, std::int64_t bytes,
                std::int64_t rowBytes) {
  while (bytes > 0) {
    const std::int64_t byte = at % rowBytes;
    const std::int64_t rows = byte == 0 ? std::max<std::int64_t>(1, bytes / rowBytes) : 1;
    const ByteBox box{at / rowBytes, rows, byte, std::min(bytes, rowBytes - byte)};
    boxes.push_back(box);
    at += box.rows * box.bytes;
    bytes -= box.rows * box.bytes;
  }
}

Reuse reuseOfBuffer(const WalkArray& buffer) {
  for (const Direction direction : {Direction::Load, Direction::Atomic, Direction::Store}) {
    const ArrayUse* use = buffer.use(direction);
    if (use == nullptr) continue;
    Reuse reuse{.direction = direction, .even = use->even};
    if (use->bytes > 0) reuse.inBlock = use->bytes / use->distinctBytes;
    if (use->gridBytes > 0) reuse.inGrid = use->gridBytes / static_cast<double>(buffer.bytes);
    return reuse;
  }
  return {};
}

// Whether each value that the block loads is stored in the tile once, perhaps widened to a float.
// Zeros beyond a matrix's edge add a few more.
bool holdsEachOnce(const ArrayUse& stores, const WalkArray& buffer) {
  const ArrayUse* loads = buffer.use(Direction::Load);
  if (loads == nullptr || loads->bytes == 0) return false;
  const auto isOnce = [&](double widening) {
    const double copies = stores.bytes / loads->bytes / widening;
    return copies > 0.99 && copies < 1.15;
  };
  return isOnce(1) || (buffer.elementBytes == 2 && isOnce(2));
}

}  // namespace

ByteBox ByteBox::united(const ByteBox& other) const {
  if (rows == 0 || other.rows == 0) return rows == 0 ? other : *this;
  const std::int64_t top = std::min(row, other.row);
  const std::int64_t left = std::min(byte, other.byte);
  return {top, std::max(row + rows, other.row + other.rows) - top, left,
          std::max(byte + bytes, other.byte + other.bytes) - left};
}

std::vector<ByteBox> boxesOf(const ByteRun& run, std::int64_t offset, std::int64_t rowBytes) {
  const std::int64_t at = offset + run.at;
  if (run.stride == rowBytes && at % rowBytes + run.bytes <= rowBytes)
    return {{at / rowBytes, run.rows, at % rowBytes, run.bytes}};
  std::vector<ByteBox> boxes;
  for (std::int64_t row = 0; row < run.rows; ++row)
    addStretch(boxes, at + row * run.stride, run.bytes, rowBytes);
  return boxes;
}

ByteBox boundsOf(const std::vector<ByteRun>& runs, std::int64_t offset, std::int64_t rowBytes) {
  ByteBox bounds;
  for (const ByteRun& run : runs) {
    for (const ByteBox& box : boxesOf(run, offset, rowBytes)) bounds = bounds.united(box);
  }
  return bounds;
}

const WalkArray* bufferNamed(const BlockWalk& walk, const std::string& name) {
  const auto found = std::ranges::find_if(walk.arrays, [&](const WalkArray& array) {
    return array.space == Space::Global && array.name == name;
  });
  return name.empty() || found == walk.arrays.end() ? nullptr : &*found;
}

Reuse reuseOf(const BlockWalk& walk, const WalkArray& array) {
  const ArrayUse* loads = array.use(Direction::Load);
  const ArrayUse* stores = array.use(Direction::Store);
  if (array.space == Space::Global || loads == nullptr || stores == nullptr || stores->bytes == 0)
    return reuseOfBuffer(array);
  const double reads = loads->bytes / stores->bytes;
  Reuse reuse{.inBlock = reads, .even = loads->even && stores->even};
  const WalkArray* source = bufferNamed(walk, array.copyOf);
  if (source == nullptr || !holdsEachOnce(*stores, *source)) return reuse;
  if (const auto copies = reuseOfBuffer(*source).inGrid) reuse.inGrid = *copies * reads;
  return reuse;
}

std::vector<bool> repetitiveSteps(const BlockWalk& walk) {
  constexpr int timesShown = 2;
  constexpr int mostShown = 16;
  std::vector<bool> repetitive(walk.ends.size(), true);
  for (const std::vector<Touch>& touches : touchesOf(walk)) {
    std::map<std::pair<Direction, const StepShape*>, int> seen;
    for (const Touch& touch : touches) {
      if (++seen[{touch.direction, touch.shape}] <= timesShown) repetitive.at(touch.step) = false;
    }
  }
  int shown = 0;
  for (auto&& step : repetitive) step = step || ++shown > mostShown;
  if (!repetitive.empty()) repetitive.back() = false;
  if (std::count(repetitive.begin(), repetitive.end(), true) < mostShown / 2)
    repetitive.assign(repetitive.size(), false);
  return repetitive;
}

std::vector<UsedSector> sectorsOf(const LaneAddresses& lanes, int width) {
  std::map<std::int64_t, std::uint32_t> used;
  for (const auto address : lanes) {
    for (std::int64_t at = address; address != idleLane && at < address + width; ++at)
      used[at - at % sectorBytes] |= 1U << at % sectorBytes;
  }
  std::vector<UsedSector> sectors;
  sectors.reserve(used.size());
  for (const auto& [address, bytes] : used) sectors.push_back({address, bytes});
  return sectors;
}

std::vector<Wavefront> wavefrontsOf(const LaneAddresses& lanes, int width, Direction direction) {
  const int groupLanes = sharedCost(lanes, width, direction).groupLanes;
  std::vector<Wavefront> all;
  for (int first = 0; first < warpLanes; first += groupLanes) {
    std::set<std::int64_t> words;
    for (int lane = first; lane < first + groupLanes; ++lane) {
      for (int byte = 0; lanes.at(lane) != idleLane && byte < width; byte += bankBytes)
        words.insert((lanes.at(lane) + byte) / bankBytes * bankBytes);
    }
    const std::size_t start = all.size();
    std::array<std::size_t, bankCount> queued{};
    for (const auto word : words) {
      const std::size_t turn = queued.at(bankOf(word))++;
      if (start + turn == all.size())
        all.emplace_back(Wavefront{.forced = turn > 0}).words.fill(idleLane);
      all[start + turn].words.at(bankOf(word)) = word;
    }
  }
  return all;
}

LaneCount countLanes(const LaneAddresses& lanes) {
  std::set<std::int64_t> addresses(lanes.begin(), lanes.end());
  addresses.erase(idleLane);
  return {static_cast<int>(warpLanes - std::ranges::count(lanes, idleLane)),
          static_cast<int>(addresses.size())};
}

}  // namespace roofline
