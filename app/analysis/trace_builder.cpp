#include "app/analysis/trace_builder.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "app/analysis/banks.h"

namespace roofline {
namespace {

constexpr std::size_t repeatsKept = 32;

void addRepeat(AccessGroup& group, LaneAddresses addresses, std::int64_t origin) {
  const std::int64_t lowest = lowestActive(addresses);
  addresses = shifted(addresses, -lowest);
  const auto index = std::ranges::find(group.patterns, addresses) - group.patterns.begin();
  if (index == std::ssize(group.patterns)) group.patterns.push_back(addresses);
  group.repeats.push_back({index, std::max<std::int64_t>(0, lowest - origin)});
}

}  // namespace

std::vector<std::int64_t> spreadBlocks(std::int64_t gridBlocks, int count) {
  const std::int64_t parts = std::min<std::int64_t>(count, gridBlocks);
  std::vector<std::int64_t> blocks;
  for (std::int64_t part = 0; part < parts; ++part) {
    // One from each equal part, at a place that the golden ratio moves on.
    const std::int64_t first = gridBlocks / parts * part + gridBlocks % parts * part / parts;
    const double place = std::fmod(std::numbers::phi * static_cast<double>(part + 1), 1);
    const std::int64_t each = gridBlocks / parts;
    blocks.push_back(first + static_cast<std::int64_t>(place * static_cast<double>(each)));
  }
  return blocks;
}

void TraceBuilder::Range::cover(Range other) {
  low = std::min(low, other.low);
  high = std::max(high, other.high);
}

TraceBuilder::Site& TraceBuilder::siteFor(const WarpAccess& access) {
  const auto [entry, isNew] = sites_.try_emplace({access.pc, access.space});
  Site& site = entry->second;
  if (!isNew) return site;
  site.totals = {.space = access.space,
                 .direction = access.direction,
                 .width = access.width,
                 .line = context_.lineOf(access.pc),
                 .instructions = 1};
  site.block = blocks_;
  site.warp = access.warp;
  const std::int64_t address = lowestActive(access.addresses);
  for (const auto& buffer : context_.buffers) {
    if (access.space == Space::Global && address >= buffer.start &&
        address < buffer.start + buffer.bytes) {
      site.totals.array = buffer.name;
      site.origin = buffer.start;
    }
  }
  return site;
}

// Keeps the first executions of the lowest warp, in the first block that reaches the site.
void TraceBuilder::remember(Site& site, const WarpAccess& access) const {
  if (site.block != blocks_) return;
  if (access.warp == 1 && site.secondWarpAddress == idleLane) {
    site.secondWarpAddress = access.addresses[0];
  }
  if (access.warp < site.warp) {
    site.warp = access.warp;
    site.executions.clear();
  }
  if (access.warp == site.warp && site.executions.size() < repeatsKept) {
    site.executions.push_back({order_, access.addresses});
  }
}

void TraceBuilder::add(const WarpAccess& access) {
  ++order_;
  Site& site = siteFor(access);
  remember(site, access);
  AccessGroup& totals = site.totals;
  totals.executed += access.weight;
  site.range.cover(
      {lowestActive(access.addresses), std::ranges::max(access.addresses) + access.width});
  if (access.space == Space::Shared) {
    const SharedCost cost = sharedCost(access.addresses, access.width, access.direction);
    totals.cost += access.weight * cost.wavefronts;
    totals.idealCost += access.weight * cost.ideal;
    totals.wavefronts += access.weight * (access.copied ? 1 : cost.wavefronts);

  } else {
    const GlobalCost cost = globalCost(access.addresses, access.width);
    totals.cost += access.weight * cost.sectors;
    totals.idealCost += access.weight * cost.neededSectors;
    totals.wavefronts += access.weight * (access.copied ? 1 : cost.wavefronts);
  }
}

// The compiled kernel no longer names its shared arrays. What one source line stores is taken as
// one array, and ranges that overlap are joined.
std::vector<TraceBuilder::Range> TraceBuilder::sharedTiles() const {
  std::vector<Range> ranges;
  std::map<int, Range> storedByLine;
  for (const auto& [key, site] : sites_) {
    if (site.totals.space != Space::Shared) continue;
    ranges.push_back(site.range);
    if (site.totals.direction == Direction::Store) storedByLine[site.totals.line].cover(site.range);
  }
  for (const auto& entry : storedByLine) ranges.push_back(entry.second);
  std::ranges::sort(ranges, {}, &Range::low);

  std::vector<Range> tiles;
  for (const Range range : ranges) {
    if (tiles.empty() || range.low >= tiles.back().high) tiles.emplace_back();
    tiles.back().cover(range);
  }
  return tiles;
}

// The shortest step, from one thread to its neighbour in x or y, that a whole row of threads could
// fit into; 0 when there is none.
std::int64_t TraceBuilder::shortestStep(Range tile, Direction direction) const {
  std::int64_t shortest = tile.high - tile.low;
  for (const auto& [key, site] : sites_) {
    if (site.totals.space != Space::Shared || site.totals.direction != direction ||
        site.warp != 0 || site.range.low < tile.low || site.range.low >= tile.high) {
      continue;
    }
    const LaneAddresses& lanes = site.executions.front().addresses;
    const int across = context_.blockWidth;
    const std::int64_t inNextWarp = across == warpLanes ? site.secondWarpAddress : idleLane;
    for (const auto neighbour : {lanes[1], across < warpLanes ? lanes.at(across) : inNextWarp}) {
      const std::int64_t step = std::abs(neighbour - lanes[0]);
      if (lanes[0] != idleLane && neighbour != idleLane &&
          step >= std::int64_t{across} * site.totals.width) {
        shortest = std::min(shortest, step);
      }
    }
  }
  return shortest < tile.high - tile.low ? shortest : 0;
}

// The stores tell the rows, unless they fill the tile as one line and only the loads' step divides
// it. With no step, the tile is drawn in rows of 32 banks.
std::int64_t TraceBuilder::rowBytesOf(Range tile) const {
  const auto divides = [&](std::int64_t step) {
    return step > 0 && (tile.high - tile.low) % step == 0;
  };
  const std::int64_t stored = shortestStep(tile, Direction::Store);
  if (stored == 0) return lineBytes;
  const std::int64_t loaded = shortestStep(tile, Direction::Load);
  return !divides(stored) && divides(loaded) ? loaded : stored;
}

AccessGroup TraceBuilder::merge(const std::vector<const Site*>& sites) {
  AccessGroup group = sites.front()->totals;
  group.instructions = static_cast<int>(sites.size());
  for (const auto field : {&AccessGroup::executed, &AccessGroup::cost, &AccessGroup::idealCost,
                           &AccessGroup::wavefronts}) {
    for (std::size_t i = 1; i < sites.size(); ++i) group.*field += sites[i]->totals.*field;
    group.*field = std::round(group.*field);
  }
  const auto issuer = [](const Site* site) { return std::pair(site->block, site->warp); };
  const Site* first = std::ranges::min(sites, {}, issuer);
  std::vector<Execution> executions;
  for (const Site* site : sites) {
    if (issuer(site) != issuer(first)) continue;
    executions.insert(executions.end(), site->executions.begin(), site->executions.end());
  }
  std::ranges::sort(executions, {}, &Execution::order);
  executions.resize(std::min(executions.size(), repeatsKept));
  for (const auto& execution : executions) addRepeat(group, execution.addresses, first->origin);
  return group;
}

std::vector<TraceBuilder::Instruction> TraceBuilder::instructions() const {
  std::vector<Instruction> all;
  all.reserve(sites_.size());
  for (const auto& [key, site] : sites_)
    all.push_back(
        {key.first, merge({&site}), site.range.high - site.range.low == site.totals.width});
  return all;
}

Trace TraceBuilder::finish() const {
  const std::vector<Range> tiles = sharedTiles();
  using Key = std::tuple<Space, int, Direction, std::size_t, std::string, int>;
  std::map<Key, std::vector<const Site*>> grouped;
  for (const auto& entry : sites_) {
    const Site& site = entry.second;
    const AccessGroup& kind = site.totals;
    const auto tile = std::ranges::find_if(tiles, [&](Range range) {
      return kind.space == Space::Shared && site.range.low < range.high;
    });
    grouped[{kind.space, kind.line, kind.direction, tile - tiles.begin(), kind.array, kind.width}]
        .push_back(&site);
  }

  Trace trace;
  trace.blocksTraced = blocks_;
  for (const auto& [key, sites] : grouped) {
    AccessGroup group = merge(sites);
    if (group.space == Space::Shared) {
      const Range tile = tiles.at(std::get<std::size_t>(key));
      group.tileStart = tile.low;
      group.tileBytes = tile.high - tile.low;
      group.rowBytes = rowBytesOf(tile);
    }
    trace.groups.push_back(std::move(group));
  }
  trace.sharedLoadWavefronts = trace.total(&AccessGroup::cost, Space::Shared, Direction::Load);
  return trace;
}

}  // namespace roofline
