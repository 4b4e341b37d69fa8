#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Just enough of C++'s tokens to find the parts of a CUDA source.

namespace roofline {

// A name, a number, a literal or one character. It refers to the text that it came from.
using Token = std::string_view;
using Tokens = std::span<const Token>;

struct Lexed {
  std::vector<Token> code;
  std::vector<std::vector<Token>> directives;
};
Lexed lex(std::string_view text);

// The text with each run of spaces and comments as one space. `keep` spares a comment.
std::string withoutComments(std::string_view text, bool (*keep)(std::string_view comment));
// The line of each token of the code, in order.
std::vector<int> linesOfTokens(std::string_view text);

bool isNumber(Token token);
bool isName(Token token);
bool isOneOf(Token token, std::initializer_list<Token> words);
bool has(Tokens tokens, Token token);
// The place after the bracket that closes the one at `open`; past the end if none does.
std::size_t afterGroup(Tokens tokens, std::size_t open, Token close);
// The parts between the separators that stand outside all brackets.
std::vector<Tokens> split(Tokens tokens, Token separator);

}  // namespace roofline
