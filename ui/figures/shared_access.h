#pragma once

#include "ui/figures/array_frame.h"

namespace roofline::ui {

// One warp's access to shared memory, in one instruction or several, and the pieces of its picture.
// Only a conflict is red.
class SharedAccess {
 public:
  SharedAccess(const std::vector<LaneAddresses>& instructions, int width, Direction direction);

  bool hasConflict() const { return degree_ > 1; }
  QColor colour(const Theme& theme) const { return hasConflict() ? theme.bad : theme.good; }
  // Such as "Broadcast: ...", from the longest wording to the shortest.
  QStringList outcome() const;

  std::size_t wavefronts() const { return wavefronts_.size(); }

  // The banks side by side, with a row for each wavefront. The area would hold `rows` of them, so
  // that pictures can share a scale. Returns the part of it that was used.
  QRectF paintWavefronts(const Sketch& sketch, const QRectF& area, std::size_t rows) const;
  // The tile, the lanes landing on the banks, and the wavefronts.
  void paint(const Sketch& sketch, QRectF area, const WalkArray& tile, std::size_t rows) const;

 private:
  void paintTile(const Sketch& sketch, const QRectF& area, const WalkArray& tile) const;
  QStringList wavefrontsText() const;
  void paintLanes(const Sketch& sketch, const QRectF& area) const;
  QColor colourOfBank(const Theme& theme, int bank) const;

  std::vector<LaneAddresses> instructions_;
  LaneAddresses lanes_;  // Of the one with the worst conflict.
  int width_;
  Direction direction_;
  int degree_ = 0;
  std::vector<Wavefront> wavefronts_;
};

}  // namespace roofline::ui
