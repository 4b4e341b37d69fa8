#include "ui/widgets/lesson_bar.h"

#include <QMenu>

#include "ui/models/lesson_text.h"
#include "ui/models/words.h"

namespace roofline::ui {

void addLessons(QMenu& menu, session::Session& session) {
  for (const Lesson& lesson : builtInLessons()) {
    QAction* action = menu.addAction(inUsersLanguage(lesson.title), &session,
                                     [&] { session.lesson().start(lesson); });
    action->setObjectName(qs(lesson.name));
    QObject::connect(&menu, &QMenu::aboutToShow, action, [&, action] {
      const auto& place = session.lesson().place();
      if (place && place->lesson.name == lesson.name) menu.setActiveAction(action);
    });
  }
}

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
    button->setProperty("role", "step");
  }
  title_->setProperty("role", "flat");
  title_->setMenu(new QMenu(title_));
  addLessons(*title_->menu(), context.session());
  QBoxLayout* top = makeRow({title_, count_, nullptr, back_, next_, close}, 0, 6);
  setLayout(makeColumn({wrap(top), question_, explanation_}, 0, 1));
  layout()->setContentsMargins(12, 3, 8, 6);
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
  count_->setText(QString("%1/%2").arg(place->step + 1).arg(steps.size()));
  title_->setText(inUsersLanguage(place->lesson.title).simplified().left(50).replace('&', "&&"));
  question_->setText(inUsersLanguage(step.question));
  const QString waiting = context_.session().concealed() ? QString() : say("Measuring…");
  showText(explanation_, context_.session().concealed() || context_.session().activity().busy
                             ? waiting
                             : explain(step, context_.session()));
  const Result* selected = context_.scene().measured();
  const bool wandered = selected != nullptr && !step.runs.empty() &&
                        selected->settings != step.runs.back().settings &&
                        !context_.session().activity().busy;
  if (wandered)
    explanation_->setText(say("For this step's own settings: %1", explanation_->text()));
  setRole(explanation_, wandered ? "muted" : "plain");
  back_->setEnabled(context_.session().lesson().canMove(-1));
  next_->setEnabled(context_.session().concealed() || context_.session().lesson().canMove(1));
}

}  // namespace roofline::ui
