#include "app/base/words.h"

#include "app/base/error.h"

namespace roofline {

std::vector<std::string> splitWords(std::string_view text) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (const char c : text) {
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      inWord = false;
      continue;
    }
    if (!inWord) words.emplace_back();
    inWord = true;
    if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Error(phrase("A quote is not closed in: %1", text));
  return words;
}

std::string joinWords(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty()) text += ' ';
    const bool plain = !word.empty() && word.find_first_of(" \t\n\"'") == std::string::npos;
    if (!plain) text += '"';
    for (const char c : word) text += c == '"' ? std::string(R"("'"'")") : std::string(1, c);
    if (!plain) text += '"';
  }
  return text;
}

}  // namespace roofline
