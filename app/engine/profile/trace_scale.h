#pragma once

#include <algorithm>

#include "app/engine/profile/block_counter.h"
#include "app/engine/profile/patching.h"
#include "app/engine/profile/trace_log.h"

namespace roofline {

// What the patch logged in one launch.
struct Recording {
  std::vector<LoggedAccess> accesses;
  std::vector<double> weights;  // How many of the sample's accesses each stands for.
  double distinctSectors = 0;   // That each block loaded, summed over the blocks.
  bool cutShort = false;
  std::uint32_t followedSlot = 0;
  std::vector<LoggedAccess> followed;
  bool followedCutShort = false;
};

// How many of the grid's executions of an instruction each one in the sample stands for.
class Scale {
 public:
  Scale(const Workbench& bench, const PatchedLaunch& launch, const LaunchCounts& counts,
        const Recording& recording)
      : module_(bench.module),
        lines_(launch.ptxLines()),
        entry_(launch.code().entry),
        counts_(counts),
        seen_(counts.sampled),
        byBlocks_(static_cast<double>(launch.launch().grid.volume()) /
                  static_cast<double>(counts.sample.size())) {
    if (seen_.empty()) return;
    // Only the trace knows how far its blocks got if they were cut short, or retry an atomic less
    // often with no others beside them.
    std::map<std::pair<const ptx::Instruction*, LoggedKind>, double> traced;
    for (std::size_t i = 0; i < recording.accesses.size(); ++i) {
      const LoggedAccess& access = recording.accesses[i];
      traced[{originOf(access.pc), access.kind}] += recording.weights[i];
    }
    std::map<std::size_t, double> most;
    for (const auto& [key, executions] : traced) {
      if (key.first != nullptr &&
          (recording.cutShort ? ptx::touchesMemory(*key.first) : ptx::isAtomic(*key.first)) &&
          (key.second == LoggedKind::Local) == key.first->has("local"))
        most[key.first->block] = std::max(most[key.first->block], executions);
    }
    for (const auto& [block, executions] : most)
      seen_[block].warps = std::min(seen_[block].warps, executions);
  }

  const ptx::Instruction* originOf(std::uint64_t pc) const {
    return module_.atLine(lines_.lineAt(pc - entry_));
  }
  double at(std::uint64_t pc) const {
    const ptx::Instruction* origin = originOf(pc);
    if (origin == nullptr || seen_.empty() || seen_[origin->block].warps == 0) return byBlocks_;
    return std::max(1.0, counts_.grid[origin->block].warps / seen_[origin->block].warps);
  }
  // The same for its threads, of which the warps at a grid's edges have fewer.
  double ofLanesAt(std::uint64_t pc) const {
    const ptx::Instruction* origin = originOf(pc);
    if (origin == nullptr || seen_.empty() || seen_[origin->block].lanes == 0 ||
        seen_[origin->block].warps != counts_.sampled[origin->block].warps)
      return at(pc);
    return counts_.grid[origin->block].lanes / seen_[origin->block].lanes;
  }

 private:
  const ptx::Module& module_;
  SourceLines lines_;
  std::uint64_t entry_;
  const LaunchCounts& counts_;
  ptx::BlockCounts seen_;
  double byBlocks_;
};

}  // namespace roofline
