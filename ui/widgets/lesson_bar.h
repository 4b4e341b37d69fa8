#pragma once

#include <QFrame>

#include "app/lessons/lesson.h"
#include "ui/models/view_context.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

// An entry for each built-in lesson, which starts it.
void addLessons(QMenu& menu, session::Session& session);

// Shows the lesson: a question, then the explanation once its runs are in and revealed.
class LessonBar : public QFrame {
 public:
  // It may show itself at once, which without a parent would open a window.
  LessonBar(const ViewContext& context, QWidget* parent);

 private:
  void refresh();

  const ViewContext& context_;
  QPushButton* title_ = makeButton("lessonTitle", {}, this, {});
  QLabel* count_ = makeLabel("muted", {}, false);
  QLabel* question_ = makeLabel("accent");
  QLabel* explanation_ = makeLabel("plain");
  QPushButton* back_;
  QPushButton* next_;
};

}  // namespace roofline::ui
