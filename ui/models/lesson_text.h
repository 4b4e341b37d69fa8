#pragma once

#include <QString>

#include "app/lessons/lesson.h"
#include "app/session/session.h"
#include "ui/models/scene.h"

namespace roofline::ui {

QString inUsersLanguage(const LessonText& text);

// The step's explanation with the scene's numbers in it. A number that is not there yet says so.
QString explain(const LessonStep& step, session::Session& session);

}  // namespace roofline::ui
