#pragma once

#include "ui/figures/array_frame.h"

namespace roofline::ui {

// One warp's access to global or local memory, and the sectors that it moves.
class GlobalAccess {
 public:
  GlobalAccess(const LaneAddresses& lanes, const AccessGroup& group);

  QColor colour(const Theme& theme) const;
  // From the longest wording to the shortest.
  QStringList outcome() const;
  // With no buffer, only the sectors are drawn.
  void paint(const Sketch& sketch, QRectF area, const WalkArray* buffer) const;

 private:
  void paintOnBuffer(const Sketch& sketch, QRectF area, const WalkArray& buffer) const;
  void paintSectors(const Sketch& sketch, QRectF area) const;
  QString kindText() const;
  int movedBytes() const;
  bool isBroadcast() const;
  bool isScattered() const;

  LaneAddresses lanes_;
  int width_;
  Direction direction_;
  std::vector<UsedSector> sectors_;
  int usedBytes_ = 0;
};

}  // namespace roofline::ui
