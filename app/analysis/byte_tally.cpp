#include "app/analysis/byte_tally.h"

#include <algorithm>
#include <map>

namespace roofline {

void ByteTally::add(std::int64_t at, std::int64_t bytes, std::int64_t times) {
  changes_[at] += times;
  changes_[at + bytes] -= times;
}

// Most warps read one address or neighbouring ones, so lanes are joined before they are counted.
void ByteTally::add(const LaneAddresses& lanes, int width) {
  ByteRun open{.times = 0};
  for (const auto address : lanes) {
    if (address == idleLane) continue;
    if (open.times == 1 && address == open.at + open.bytes) {
      open.bytes += width;
    } else if (open.bytes == width && address == open.at) {
      ++open.times;
    } else {
      if (open.times > 0) add(open.at, open.bytes, open.times);
      open = {address, width};
    }
  }
  if (open.times > 0) add(open.at, open.bytes, open.times);
}

std::vector<ByteRun> ByteTally::stretches() const {
  std::vector<std::pair<std::int64_t, std::int64_t>> changes;
  for (const auto& change : changes_) {
    if (change.second != 0) changes.emplace_back(change);
  }
  std::ranges::sort(changes);
  std::vector<ByteRun> all;
  std::int64_t times = 0;
  for (std::size_t i = 0; i + 1 < changes.size(); ++i) {
    times += changes[i].second;
    const std::int64_t at = changes[i].first;
    if (times > 0) all.push_back({.at = at, .bytes = changes[i + 1].first - at, .times = times});
  }
  return all;
}

std::vector<ByteRun> foldIntoRows(const std::vector<ByteRun>& stretches) {
  std::vector<ByteRun> runs;
  std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> latestAlike;
  for (ByteRun stretch : stretches) {
    stretch.at -= stretches.front().at;
    const auto [latest, isNew] = latestAlike.try_emplace({stretch.bytes, stretch.times});
    if (!isNew) {
      ByteRun& run = runs[latest->second];
      if (run.rows == 1) run.stride = stretch.at - run.at;
      if (stretch.at == run.at + run.rows * run.stride) {
        ++run.rows;
        continue;
      }
    }
    latest->second = runs.size();
    runs.push_back(stretch);
  }
  return runs;
}

void RowGuess::add(const std::vector<ByteRun>& stretches) {
  // Pieces that lie closer than this are the fields of a struct.
  constexpr std::int64_t shortestRow = 64;
  std::int64_t piece = stretches.empty() ? 0 : stretches.front().at;
  for (std::size_t i = 1; i < stretches.size(); ++i) {
    if (stretches[i].at == stretches[i - 1].end()) continue;
    if (stretches[i].at - piece >= shortestRow) ++votes_[stretches[i].at - piece];
    piece = stretches[i].at;
    ++all_;
  }
}

std::int64_t RowGuess::rowBytes() const {
  std::pair<std::int64_t, std::int64_t> best;
  for (const auto& [distance, votes] : votes_) best = std::max(best, {votes, -distance});
  return best.first >= 2 && 3 * best.first >= all_ ? -best.second : 0;
}

}  // namespace roofline
