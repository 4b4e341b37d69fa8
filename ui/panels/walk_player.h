#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <memory>

#include "ui/figures/block_picture.h"

namespace roofline::ui {

// Where a block's walk stands, and the clock that moves it on. It plays in a loop.
class WalkPlayer : public QObject {
  Q_OBJECT

 public:
  WalkPlayer();

  // Null for none. A walk that differs from the last plays from its first step.
  void setWalk(const BlockWalk* walk);
  const BlockPicture* picture() const { return picture_.get(); }

  void setPlaying(bool playing);
  bool isPlaying() const { return playing_; }
  // The clock stops while the picture is out of sight.
  void setInSight(bool inSight);
  // Pauses there, once the step's data has arrived.
  void goTo(int step);
  void advance(double seconds);

  WalkMoment moment() const;
  // How far the step's data has flown, from 0 to 1.
  double progress() const;

 signals:
  // The moment, the walk or whether it plays.
  void changed();
  void moved();

 private:
  double secondsOfStep() const;
  void updateClock();

  std::unique_ptr<BlockPicture> picture_;
  double hurriedSeconds_ = 0;
  bool playing_ = true;
  bool inSight_ = false;
  int step_ = 0;
  double elapsed_ = 0;  // In this step.
  QTimer frames_;
  QElapsedTimer sinceFrame_;
};

}  // namespace roofline::ui
