#pragma once

#include "app/lessons/lesson.h"
#include "app/session/scene.h"

namespace roofline::session {

class Session;

// Walks a lesson: each step sets the view and asks for its runs.
class LessonPlayer {
 public:
  explicit LessonPlayer(Session& session) : session_(session) {}

  struct Place {
    Lesson lesson;
    int step = 0;
  };
  const std::optional<Place>& place() const { return place_; }

  // Null outside a lesson.
  const LessonStep* step() const;

  void start(Lesson lesson, int step = 0);
  // The built-in lesson after this one, or the first.
  void startNext();
  // One step on or back, and at either end of a built-in lesson into its neighbour.
  void move(int direction);
  bool canMove(int direction) const;
  void close();
  // What a presenter's remote does: reveals, or moves to the next lesson step or kernel.
  void advance(int direction);

 private:
  const Lesson* neighbour(int direction) const;
  bool hasStep(int direction) const;
  void show(const LessonStep& step);

  Session& session_;
  std::optional<Place> place_;
};

}  // namespace roofline::session
