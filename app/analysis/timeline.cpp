#include "app/analysis/timeline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace roofline {
namespace {

constexpr int slices = 48;
constexpr std::size_t smsShown = 16;
constexpr std::size_t mostEnds = 12;

struct Sm {
  int number = 0;
  const BlockStay* first = nullptr;  // To start.
  const BlockStay* last = nullptr;   // To end.
  std::size_t blocks = 0;
};

std::vector<Sm> smsByFinish(const std::vector<BlockStay>& blocks) {
  std::vector<Sm> sms;
  for (const BlockStay& block : blocks) {
    if (block.endNs < block.startNs || block.startNs == 0) continue;
    if (block.sm >= sms.size()) sms.resize(block.sm + 1);
    Sm& sm = sms[block.sm];
    sm.number = static_cast<int>(block.sm);
    if (sm.blocks++ == 0) sm.first = sm.last = &block;
    if (block.startNs < sm.first->startNs) sm.first = &block;
    if (block.endNs > sm.last->endNs) sm.last = &block;
  }
  std::erase_if(sms, [](const Sm& sm) { return sm.blocks == 0; });
  std::ranges::stable_sort(sms, {}, [](const Sm& sm) { return sm.last->endNs; });
  return sms;
}

// The timer may tick only once a microsecond, and an SM's clock wraps after a second or two.
int clockOf(const std::vector<Sm>& sms) {
  constexpr double shortestNs = 20e3;
  constexpr double longestNs = 1e9;
  double clocks = 0;
  double time = 0;
  for (const Sm& sm : sms) {
    const auto span = static_cast<double>(sm.last->endNs - sm.first->startNs);
    if (span < shortestNs || span > longestNs) continue;
    clocks += sm.last->endClock - sm.first->startClock;
    time += span;
  }
  return time > 0 ? static_cast<int>(std::lround(clocks / time * 1e3)) * 1000 : 0;
}

class Painter {
 public:
  Painter(std::uint64_t startNs, double spanNs) : startNs_(startNs), spanNs_(spanNs) {}

  std::vector<SmActivity> paint(const std::vector<Sm>& sms, int smCount,
                                const std::vector<BlockStay>& blocks, double stride) const {
    // SMs that got no block come first, and have no number here.
    const std::size_t all = std::max<std::size_t>(smCount, sms.size());
    const std::size_t idle = all - sms.size();
    const std::size_t shown = std::min(smsShown, all);
    std::vector<SmActivity> rows(shown, {.sm = -1});
    std::vector<std::size_t> rowOf(std::ranges::max(sms, {}, &Sm::number).number + 1, shown);
    std::vector<bool> listsEnds(shown);
    for (std::size_t row = 0; row < shown; ++row) {
      const std::size_t rank = shown > 1 ? row * (all - 1) / (shown - 1) : all - 1;
      if (rank < idle) continue;
      rows[row].sm = sms[rank - idle].number;
      rowOf[rows[row].sm] = row;
      listsEnds[row] = stride == 1 && sms[rank - idle].blocks <= mostEnds;
    }
    std::vector<std::array<double, slices>> resident(shown);
    for (const BlockStay& block : blocks) {
      const std::size_t row = block.sm < rowOf.size() ? rowOf[block.sm] : shown;
      if (row == shown || block.endNs < block.startNs || block.startNs == 0) continue;
      const double from = shareAt(block.startNs) * slices;
      const double to = shareAt(block.endNs) * slices;
      for (int slice = static_cast<int>(from); slice < to && slice < slices; ++slice)
        resident[row].at(slice) +=
            stride * (std::min(to, slice + 1.0) - std::max<double>(from, slice));
      if (listsEnds[row]) rows[row].ends.push_back(static_cast<int>(shareAt(block.endNs) * 1000));
    }
    for (std::size_t row = 0; row < shown; ++row) {
      for (const double mean : resident[row]) {
        const auto digit = static_cast<std::size_t>(std::ceil(mean - 1e-6));
        rows[row].resident += residentDigits[std::min(digit, residentDigits.size() - 1)];
      }
      std::ranges::sort(rows[row].ends);
    }
    return rows;
  }

 private:
  double shareAt(std::uint64_t ns) const { return static_cast<double>(ns - startNs_) / spanNs_; }

  std::uint64_t startNs_;
  double spanNs_;
};

}  // namespace

std::optional<Timeline> timelineOf(const std::vector<BlockStay>& blocks, std::int64_t stride,
                                   int smCount) {
  const std::vector<Sm> sms = smsByFinish(blocks);
  if (sms.empty()) return std::nullopt;
  std::uint64_t start = std::numeric_limits<std::uint64_t>::max();
  double busyNs = 0;
  for (const Sm& sm : sms) {
    start = std::min(start, sm.first->startNs);
    busyNs += static_cast<double>(sm.last->endNs - sm.first->startNs);
  }
  if (busyNs == 0) return std::nullopt;
  const auto spanNs = static_cast<double>(sms.back().last->endNs - start);

  std::vector<double> lengths(blocks.size());
  std::ranges::transform(blocks, lengths.begin(), [](const BlockStay& block) {
    return block.endNs > block.startNs && block.startNs > 0
               ? static_cast<double>(block.endNs - block.startNs)
               : 0;
  });
  const auto longest = std::ranges::max_element(lengths);
  Timeline timeline{
      .spanMs = spanNs / 1e6,
      .busyShare = busyNs / spanNs / std::max<double>(smCount, static_cast<double>(sms.size())),
      .longestBlockMs = *longest / 1e6,
      .longestBlock = (longest - lengths.begin()) * stride,
      .smClockKhz = clockOf(sms),
      .sms = Painter(start, spanNs).paint(sms, smCount, blocks, static_cast<double>(stride))};
  for (const double length : lengths)
    timeline.meanResidentBlocks += length * static_cast<double>(stride) / busyNs;
  const auto middle = lengths.begin() + std::ssize(lengths) / 2;
  std::ranges::nth_element(lengths, middle);
  timeline.medianBlockMs = *middle / 1e6;
  return timeline;
}

}  // namespace roofline
