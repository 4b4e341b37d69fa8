#include "ui/models/lesson_text.h"

#include "app/lessons/view/answer.h"
#include "ui/models/verdict_text.h"
#include "ui/models/words.h"

namespace roofline::ui {

QString inUsersLanguage(const LessonText& text) {
  return qs(view::inLanguage(text, currentLanguage() == Language::Chinese));
}

QString explain(const LessonStep& step, session::Session& session) {
  return qs(
      view::answerOf(step, session.scene(),
                     {wording, currentLanguage() == Language::Chinese, session.gathering(),
                      [&](const Result& result) { return verdictPending(session, result); }}));
}

}  // namespace roofline::ui
