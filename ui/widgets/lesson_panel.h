#pragma once

#include <QFrame>

#include "app/lesson/lesson.h"
#include "ui/model/workspace.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

// Walks a lesson: a question, then the explanation once its runs are in and revealed.
class LessonPanel : public QFrame {
  Q_OBJECT

 public:
  explicit LessonPanel(const Workspace& workspace);

  struct Place {
    Lesson lesson;
    int step = 0;
  };
  const std::optional<Place>& place() const { return place_; }
  // Shows the step without asking for its runs.
  void setPlace(std::optional<Place> place);
  void start(Lesson lesson);
  void move(int steps);
  void setBusy(bool busy);

 signals:
  void stepStarted(const roofline::LessonStep& step);
  void forwardRequested();
  void closed();

 private:
  void refresh();

  const Workspace& workspace_;
  std::optional<Place> place_;
  bool busy_ = false;
  QLabel* heading_ = makeLabel("caption");
  QLabel* question_ = makeLabel("accent");
  QLabel* explanation_ = makeLabel("plain");
  QPushButton* back_;
  QPushButton* next_;
};

}  // namespace roofline::ui
