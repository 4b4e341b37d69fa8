#include "app/session/lesson_player.h"

#include <algorithm>

#include "app/session/session.h"

namespace roofline::session {

void LessonPlayer::start(Lesson lesson, int step) {
  place_ = {fittedTo(std::move(lesson), session_.draft().card()), step};
  show(place_->lesson.steps.at(step));
}

const Lesson* LessonPlayer::neighbour(int direction) const {
  const auto& lessons = builtInLessons();
  const auto current =
      place_ ? std::ranges::find(lessons, place_->lesson.name, &Lesson::name) : lessons.end();
  const auto index = current - lessons.begin() + direction;
  return current != lessons.end() && index >= 0 && index < std::ssize(lessons) ? &lessons[index]
                                                                               : nullptr;
}

void LessonPlayer::startNext() {
  start(neighbour(1) != nullptr ? *neighbour(1) : builtInLessons().front());
}

bool LessonPlayer::hasStep(int direction) const {
  return place_ && place_->step + direction >= 0 &&
         place_->step + direction < std::ssize(place_->lesson.steps);
}

bool LessonPlayer::canMove(int direction) const {
  return hasStep(direction) || neighbour(direction) != nullptr;
}

void LessonPlayer::move(int direction) {
  if (place_ && hasStep(direction)) return show(place_->lesson.steps.at(place_->step += direction));
  if (const Lesson* lesson = neighbour(direction))
    start(*lesson, direction > 0 ? 0 : static_cast<int>(lesson->steps.size()) - 1);
}

void LessonPlayer::show(const LessonStep& step) {
  std::vector<Settings> runs(step.runs.size());
  std::ranges::transform(step.runs, runs.begin(), &LessonRun::settings);
  session_.unframe();
  session_.setOptions(viewOptionsFor(step));
  if (!runs.empty()) session_.editor().close();
  if (!step.program.empty()) {
    session_.showSample(step.program);
  } else if (step.entered && runs.empty()) {
    session_.enter(*step.entered);
  } else {
    session_.runAll(runs, step.source);
  }
  session_.frame(runs, step);
  session_.showPanel(step.page);
}

const LessonStep* LessonPlayer::step() const {
  return place_ ? &place_->lesson.steps.at(place_->step) : nullptr;
}

void LessonPlayer::close() {
  if (!std::exchange(place_, std::nullopt)) return;
  ViewOptions options = session_.view().options;
  options.rooflineAlone = false;
  options.onOverlay.reset();
  session_.setOptions(options);
  session_.unframe();
}

void LessonPlayer::advance(int direction) {
  if (direction > 0 && session_.concealed()) return session_.reveal();
  if (place_) return move(direction);
  session_.moveKernel(direction);
}

}  // namespace roofline::session
