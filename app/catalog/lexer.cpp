#include "app/catalog/lexer.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace roofline {
namespace {

bool inWord(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}
// The length up to the first of `ends` that no backslash escapes.
std::size_t lengthUntil(std::string_view text, std::string_view ends) {
  std::size_t at = 1;
  while (at < text.size() && ends.find(text[at]) == Token::npos) at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

// A comment, a literal, a word or one character.
Token firstToken(std::string_view text) {
  if (text.starts_with("//")) return text.substr(0, lengthUntil(text, "\n"));
  if (text.starts_with("/*")) return text.substr(0, std::min(text.find("*/", 2), text.size()) + 2);
  if (text.starts_with("\\\n")) return text.substr(0, 2);
  if (text[0] == '"' || text[0] == '\'') {
    const std::size_t length = lengthUntil(text, text[0] == '"' ? "\"\n" : "'\n");
    return text.substr(0, length + (text.substr(length).starts_with('\n') ? 0 : 1));
  }
  const auto continues = [&](char c) { return inWord(c) || (isNumber(text) && c == '\''); };
  return text.substr(
      0, inWord(text[0]) ? std::ranges::find_if_not(text, continues) - text.begin() : 1);
}

bool isComment(Token token) {
  return token.starts_with("//") || token.starts_with("/*");
}

bool isSpace(Token token) {
  return std::isspace(static_cast<unsigned char>(token[0])) != 0 || token[0] == '\\';
}

}  // namespace

bool isNumber(Token token) {
  return std::isdigit(static_cast<unsigned char>(token[0])) != 0;
}
bool isName(Token token) {
  return inWord(token[0]) && !isNumber(token);
}
bool isOneOf(Token token, std::initializer_list<Token> words) {
  return std::ranges::count(words, token) > 0;
}
bool has(Tokens tokens, Token token) {
  return std::ranges::count(tokens, token) > 0;
}

Lexed lex(std::string_view text) {
  Lexed lexed;
  bool inDirective = false;
  while (!text.empty()) {
    const Token token = firstToken(text);
    text.remove_prefix(token.size());
    if (token == "\n") inDirective = false;
    if (isSpace(token) || isComment(token)) continue;
    if (token == "#" && !std::exchange(inDirective, true)) lexed.directives.emplace_back();
    (inDirective ? lexed.directives.back() : lexed.code).push_back(token);
  }
  return lexed;
}

std::size_t afterGroup(Tokens tokens, std::size_t open, Token close) {
  int depth = 0;
  for (std::size_t at = open; at < tokens.size(); ++at) {
    depth += static_cast<int>(tokens[at] == tokens[open]) - static_cast<int>(tokens[at] == close);
    if (depth == 0) return at + 1;
  }
  return tokens.size() + 1;
}

std::string withoutComments(std::string_view text, bool (*keep)(std::string_view)) {
  std::string kept;
  bool inDirective = false;
  while (!text.empty()) {
    const Token token = firstToken(text);
    text.remove_prefix(token.size());
    if (token == "\n" && std::exchange(inDirective, false)) {
      if (kept.ends_with(' ')) kept.pop_back();
      kept += "\n ";
    } else if (!isSpace(token) && (!isComment(token) || keep(token))) {
      inDirective = inDirective || token == "#";
      kept += token;
    } else if (!kept.empty() && !kept.ends_with(' ')) {
      kept += ' ';
    }
  }
  return kept.substr(0, kept.find_last_not_of(" \n") + 1);
}

std::vector<int> linesOfTokens(std::string_view text) {
  std::vector<int> lines;
  const char* counted = text.data();
  int line = 1;
  for (const Token token : lex(text).code) {
    line += static_cast<int>(std::count(std::exchange(counted, token.data()), token.data(), '\n'));
    lines.push_back(line);
  }
  return lines;
}

std::vector<Tokens> split(Tokens tokens, Token separator) {
  std::vector<Tokens> parts;
  std::size_t first = 0;
  for (std::size_t at = 0; at < tokens.size();) {
    if (isOneOf(tokens[at], {"(", "{"})) {
      at = afterGroup(tokens, at, tokens[at] == "(" ? ")" : "}");
    } else if (tokens[at++] == separator) {
      parts.push_back(tokens.subspan(first, at - 1 - first));
      first = at;
    }
  }
  if (first < tokens.size()) parts.push_back(tokens.subspan(first));
  return parts;
}

}  // namespace roofline
