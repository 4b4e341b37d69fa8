#pragma once

#include <fmt/format.h>

#include <QStringList>

#include "app/base/error.h"
#include "app/session/text.h"

namespace roofline::ui {

using session::qs;

// In the user's language. A pattern is its own Qt Linguist id. In Chinese, an argument that is
// wholly a formatLarge or formatRatio number is written the Chinese way, unless it is in quotes.
QString words(const Message& message);

template <typename... Args>
QString say(const char* pattern, const Args&... args) {
  return words(phrase(pattern, args...));
}

// The same, for the code that the window shares with the engine.
std::string wording(const Message& message);
QStringList stringList(const std::vector<std::string>& texts);

// Sentences, one after the other.
QString words(const std::vector<Message>& messages);

// For a number that is shown alone.
QString largeText(double value);  // 441 M, or 4.41 亿

// Qt reads a tooltip as HTML whenever it looks like some, so users' text is always escaped.
QString asTooltip(const QString& text);

enum class Language { English, Chinese };
Language systemLanguage();
Language currentLanguage();
void setLanguage(Language language);

}  // namespace roofline::ui
