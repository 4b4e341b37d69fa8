#include "ui/widgets/lesson_bar.h"

#include "ui/models/lesson_text.h"
#include "ui/models/words.h"

namespace roofline::ui {

LessonBar::LessonBar(const ViewContext& context, QWidget* parent)
    : QFrame(parent),
      context_(context),
      back_(
          makeButton("lessonBack", "‹", this, [&context] { context.session().lesson().move(-1); })),
      next_(makeButton("lessonNext", "›", this,
                       [&context] { context.session().lesson().advance(1); })) {
  setProperty("role", "lesson");
  question_->setObjectName("lessonQuestion");
  explanation_->setObjectName("lessonExplanation");
  QPushButton* close =
      makeButton("lessonClose", "×", this, [&context] { context.session().lesson().close(); });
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
  connect(&context, &ViewContext::changed, this, &LessonBar::refresh);
  connect(&context.session(), &session::Session::activityChanged, this, &LessonBar::refresh);
  refresh();
}

void LessonBar::refresh() {
  const auto& place = context_.session().lesson().place();
  setVisible(place.has_value());
  if (!place) return;
  const auto& steps = place->lesson.steps;
  const LessonStep& step = steps.at(place->step);
  heading_->setText(QString("%1/%2").arg(place->step + 1).arg(steps.size()));
  heading_->setToolTip(asTooltip(inUsersLanguage(place->lesson.title)));
  question_->setText(inUsersLanguage(step.question));
  const QString waiting = context_.session().concealed() ? QString() : say("Measuring…");
  showText(explanation_, context_.session().concealed() || context_.session().activity().busy
                             ? waiting
                             : explain(step, context_.scene()));
  back_->setEnabled(place->step > 0);
  next_->setEnabled(context_.session().concealed() || place->step + 1 < std::ssize(steps));
}

}  // namespace roofline::ui
