#pragma once

#include "ui/figures/array_frame.h"
#include "ui/figures/block_text.h"

namespace roofline::ui {

struct WalkMoment {
  int step = 0;
  // Steps that pass quickly are drawn with their neighbours, so that the picture does not flicker.
  bool hurried = false;

  bool operator==(const WalkMoment&) const = default;
};

// Data on its way from one part of the picture to another.
struct Flight {
  QRectF from, to;
  QColor colour;
};
void paintFlights(QPainter& painter, const std::vector<Flight>& flights, double progress);

// One block's buffers, tiles and banks at one step.
class BlockPicture {
 public:
  // The walk must have a step.
  explicit BlockPicture(BlockWalk walk);
  BlockPicture(const BlockPicture&) = delete;
  BlockPicture& operator=(const BlockPicture&) = delete;

  const BlockWalk& walk() const { return walk_; }
  bool isRepetitive(int step) const { return repetitive_.at(step); }
  // The one that says most, for a picture that does not move.
  WalkMoment tellingMoment() const;

  // Returns what moves during the step.
  std::vector<Flight> paint(QPainter& painter, QRectF area, WalkMoment moment,
                            const Theme& theme) const;

 private:
  class Painter;
  // The boxes that an array's window must hold.
  struct Reach {
    ByteBox all;
    ByteBox largestStep;
  };

  ActiveTouches activeAt(WalkMoment moment) const;

  BlockWalk walk_;
  std::vector<std::vector<Touch>> touches_;  // They point into the walk.
  std::vector<bool> repetitive_;
  std::vector<Reach> reaches_;
};

}  // namespace roofline::ui
