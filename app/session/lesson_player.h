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

  void start(Lesson lesson);
  // The built-in lesson after this one, or the first.
  void startNext();
  void move(int steps);
  void close();
  // What a presenter's remote does: reveals, or moves to the next lesson step or kernel.
  void advance(int steps);

 private:
  Session& session_;
  std::optional<Place> place_;
};

}  // namespace roofline::session
