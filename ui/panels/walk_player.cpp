#include "ui/panels/walk_player.h"

#include <algorithm>

namespace roofline::ui {
namespace {

constexpr double stepSeconds = 1.7;
constexpr double flightSeconds = 0.9;
constexpr double allHurriedSeconds = 7;
constexpr int frameMs = 16;

}  // namespace

WalkPlayer::WalkPlayer() {
  frames_.setTimerType(Qt::PreciseTimer);
  frames_.setInterval(frameMs);
  connect(&frames_, &QTimer::timeout, this,
          [this] { advance(static_cast<double>(sinceFrame_.restart()) / 1000); });
}

void WalkPlayer::setWalk(const BlockWalk* walk) {
  if (walk == nullptr ? !picture_ : picture_ && picture_->walk() == *walk) return;
  picture_ = walk != nullptr ? std::make_unique<BlockPicture>(*walk) : nullptr;
  int hurried = 1;
  for (int step = 0; walk != nullptr && step < walk->steps(); ++step)
    hurried += picture_->isRepetitive(step) ? 1 : 0;
  hurriedSeconds_ = std::min(stepSeconds / 5, allHurriedSeconds / hurried);
  step_ = 0;
  elapsed_ = 0;
  setPlaying(true);
}

void WalkPlayer::setPlaying(bool playing) {
  playing_ = playing;
  updateClock();
  emit changed();
}

void WalkPlayer::setInSight(bool inSight) {
  inSight_ = inSight;
  updateClock();
}

void WalkPlayer::goTo(int step) {
  if (!picture_) return;
  const int steps = picture_->walk().steps();
  step_ = (step % steps + steps) % steps;
  elapsed_ = 0;
  setPlaying(false);
}

void WalkPlayer::advance(double seconds) {
  if (!picture_) return;
  const WalkMoment before = moment();
  const bool flying = progress() < 1;
  elapsed_ += seconds;
  while (playing_ && elapsed_ >= secondsOfStep()) {
    elapsed_ -= secondsOfStep();
    step_ = (step_ + 1) % picture_->walk().steps();
  }
  updateClock();
  if (moment() != before) emit changed();
  if (flying) emit moved();
}

WalkMoment WalkPlayer::moment() const {
  return {step_, playing_ && picture_ && picture_->isRepetitive(step_)};
}

double WalkPlayer::progress() const {
  return moment().hurried ? 1 : std::min(1.0, elapsed_ / flightSeconds);
}

double WalkPlayer::secondsOfStep() const {
  return moment().hurried ? hurriedSeconds_ : stepSeconds;
}

void WalkPlayer::updateClock() {
  const bool runs = picture_ && inSight_ && (playing_ || progress() < 1);
  if (!runs) return frames_.stop();
  if (frames_.isActive()) return;
  sinceFrame_.start();
  frames_.start();
}

}  // namespace roofline::ui
