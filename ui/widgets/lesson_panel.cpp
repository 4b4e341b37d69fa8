#include "ui/widgets/lesson_panel.h"

#include "ui/model/lesson_text.h"
#include "ui/words.h"

namespace roofline::ui {

LessonPanel::LessonPanel(const Workspace& workspace)
    : workspace_(workspace),
      back_(makeButton("lessonBack", "‹", this, [this] { move(-1); })),
      next_(makeButton("lessonNext", "›", this, [this] { emit forwardRequested(); })) {
  setProperty("role", "lesson");
  question_->setObjectName("lessonQuestion");
  explanation_->setObjectName("lessonExplanation");
  QPushButton* close = makeButton("lessonClose", "×", this, [this] {
    setPlace({});
    emit closed();
  });
  for (const auto& [button, name] :
       {std::pair(back_, say("Previous step")), std::pair(next_, say("Next step")),
        std::pair(close, say("Close"))}) {
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setProperty("role", "segment");
  }
  heading_->setWordWrap(false);
  QBoxLayout* top = makeRow({question_, heading_, back_, next_, close}, 0, 6);
  top->setStretch(0, 1);
  setLayout(makeColumn({wrap(top), explanation_}, 0, 2));
  layout()->setContentsMargins(12, 6, 8, 6);
  connect(&workspace, &Workspace::changed, this, &LessonPanel::refresh);
  refresh();
}

void LessonPanel::setPlace(std::optional<Place> place) {
  place_ = std::move(place);
  refresh();
}

void LessonPanel::start(Lesson lesson) {
  place_ = {std::move(lesson), -1};
  move(1);
}

void LessonPanel::move(int steps) {
  if (!place_ || place_->step + steps < 0 ||
      place_->step + steps >= std::ssize(place_->lesson.steps))
    return;
  place_->step += steps;
  emit stepStarted(place_->lesson.steps.at(place_->step));
  refresh();
}

void LessonPanel::setBusy(bool busy) {
  if (std::exchange(busy_, busy) != busy) refresh();
}

void LessonPanel::refresh() {
  setVisible(place_.has_value());
  if (!place_) return;
  const auto& steps = place_->lesson.steps;
  const LessonStep& step = steps.at(place_->step);
  heading_->setText(QString("%1/%2").arg(place_->step + 1).arg(steps.size()));
  heading_->setToolTip(asTooltip(inUsersLanguage(place_->lesson.title)));
  question_->setText(inUsersLanguage(step.question));
  const QString waiting = workspace_.concealed() ? QString() : say("Measuring…");
  showText(explanation_,
           workspace_.concealed() || busy_ ? waiting : explain(step, workspace_.scene()));
  back_->setEnabled(place_->step > 0);
  next_->setEnabled(workspace_.concealed() || place_->step + 1 < std::ssize(steps));
}

}  // namespace roofline::ui
