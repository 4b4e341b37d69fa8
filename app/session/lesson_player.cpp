#include "app/session/lesson_player.h"

#include <algorithm>

#include "app/session/session.h"

namespace roofline::session {
namespace {

ViewOptions viewOptionsFor(const LessonStep& step) {
  ViewOptions options{.traffic = step.requestedBytes ? Traffic::Requested : Traffic::Minimum,
                      .pinnedCopies = step.pinned,
                      .memory = step.memory,
                      .array = step.array,
                      .overlay = step.overlay};
  if (step.chart == "throughput") options.bars = BarMode::Throughput;
  if (step.chart == "end-to-end") options.bars = BarMode::EndToEnd;
  return options;
}

}  // namespace

void LessonPlayer::start(Lesson lesson) {
  place_ = {std::move(lesson), -1};
  move(1);
}

void LessonPlayer::startNext() {
  const auto& lessons = builtInLessons();
  const auto current =
      place_ ? std::ranges::find(lessons, place_->lesson.name, &Lesson::name) : lessons.end();
  start(lessons.end() - current > 1 ? *(current + 1) : lessons.front());
}

void LessonPlayer::move(int steps) {
  if (!place_ || place_->step + steps < 0 ||
      place_->step + steps >= std::ssize(place_->lesson.steps))
    return;
  const LessonStep& step = place_->lesson.steps.at(place_->step += steps);
  std::vector<Settings> runs(step.runs.size());
  std::ranges::transform(step.runs, runs.begin(), &LessonRun::settings);
  session_.reveal();
  session_.setOptions(viewOptionsFor(step));
  session_.showPanel(step.page);
  session_.setFilter(runs);
  if (!runs.empty()) session_.editor().close();
  if (!step.program.empty()) return session_.showSample(step.program);
  session_.runAll(runs);
}

void LessonPlayer::close() {
  place_.reset();
  session_.setFilter({});
}

void LessonPlayer::advance(int steps) {
  if (steps > 0 && session_.concealed()) return session_.reveal();
  if (place_) return move(steps);
  session_.moveKernel(steps);
}

}  // namespace roofline::session
