#pragma once

#include <map>

#include "app/model/block_walk.h"

namespace roofline {

// Divides what a block's warps did into steps: the phases between barriers, and slices of the
// turns of a loop over global memory. Each warp's events must come in the order that it made them.
class StepDivider {
 public:
  // `lanes` has a bit for each lane that took part.
  void addBarrier(int warp, std::uint32_t lanes);
  void addAccess(int warp, std::uint32_t lanes, std::uint64_t pc, Space space);

  struct Step {
    StepEnd end = StepEnd::Kernel;
    std::vector<std::size_t> events;  // Its accesses, by their places among all the events.
  };
  // Loops share about `slices` steps. If the events stop before the block did, only the steps that
  // every warp has finished are given.
  std::vector<Step> steps(int slices, bool cutShort) const;

 private:
  using Place = std::pair<int, int>;  // The phase, and the turn within it.
  struct Progress {
    std::array<int, warpLanes> barriers{};
    Place place;
    std::map<std::uint64_t, std::uint32_t> inThisTurn;  // The lanes that each instruction has had.
  };
  struct Placed {
    std::size_t event = 0;
    int warp = 0;
    Place place;
  };

  static void catchUp(Progress& warp, std::uint32_t lanes);
  std::map<int, int> turnsPerSlice(int slices) const;
  std::vector<Step> byWarp() const;

  std::map<int, Progress> warps_;
  std::vector<Placed> accesses_;
  std::size_t events_ = 0;
};

}  // namespace roofline
