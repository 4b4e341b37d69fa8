#include "app/catalog/source_experiments.h"

#include <algorithm>

#include "app/catalog/lexer.h"

namespace roofline {
namespace {

bool isSpecialFunction(Token name) {
  const auto known = [](Token stem) {
    return isOneOf(stem,
                   {"sin",   "cos",    "tan",     "sincos", "sinpi",  "cospi", "sincospi", "asin",
                    "acos",  "atan",   "atan2",   "sinh",   "cosh",   "tanh",  "asinh",    "acosh",
                    "atanh", "exp",    "exp2",    "exp10",  "expm1",  "log",   "log2",     "log10",
                    "log1p", "pow",    "sqrt",    "rsqrt",  "cbrt",   "rcbrt", "hypot",    "erf",
                    "erfc",  "erfinv", "normcdf", "lgamma", "tgamma", "fmod"});
  };
  if (name.starts_with("__")) name.remove_prefix(2);
  return known(name) || (name.ends_with('f') && known(name.substr(0, name.size() - 1)));
}

// The results stay clear of zero and infinity, which would send a division down its slow path.
constexpr const char* cheapFunctions = R"(
template <class A> __device__ auto roofline_cheap(A a) { return a * 0.25f + 0.625f; }
template <class A, class B> __device__ auto roofline_cheap(A a, B b) { return a * b + 0.625f; }
template <class A, class B> __device__ void roofline_cheap(A a, B* s, B* c) { *s = a; *c = a + 1; }
)";

// Copies a text, with some of its tokens replaced.
class Splicer {
 public:
  explicit Splicer(std::string_view text) : rest_(text) {}

  void replace(Token first, Token last, std::string_view by) {
    const auto from = static_cast<std::size_t>(first.data() - rest_.data());
    const auto to = static_cast<std::size_t>(last.data() - rest_.data()) + last.size();
    text_ += rest_.substr(0, from);
    text_ += by;
    text_.append(std::ranges::count(rest_.substr(from, to - from), '\n'), '\n');
    rest_.remove_prefix(to);
  }
  std::string finish() const { return text_ + std::string(rest_); }

 private:
  std::string_view rest_;
  std::string text_;
};

}  // namespace

CheapFunctions withCheapFunctions(const Program& program) {
  const std::string& text = program.source.text;
  const std::vector<Token> tokens = lex(text).code;
  const std::vector<int> lines = linesOfTokens(text);
  CheapFunctions cheap{program};
  Splicer splicer(text);
  for (std::size_t i = 3; i + 1 < tokens.size(); ++i) {
    const Token before = tokens[i - 1];
    const bool declared = isName(before) && before != "return" && before != "else";
    const bool inStd = before == ":" && tokens[i - 3] == "std";
    if (!isSpecialFunction(tokens[i]) || tokens[i + 1] != "(" || declared || before == ".")
      continue;
    splicer.replace(tokens[inStd ? i - 3 : i], tokens[i], "roofline_cheap");
    cheap.calls[lines.at(i)].emplace(tokens[i]);
  }
  cheap.program.source.text = splicer.finish();
  cheap.program.prelude += cheapFunctions;
  return cheap;
}

std::optional<Program> withOneRowArrays(const Program& program) {
  const std::vector<Token> tokens = lex(program.source.text).code;
  Splicer splicer(program.source.text);
  bool inDeclaration = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    inDeclaration = tokens[i] == "__shared__" || (inDeclaration && tokens[i] != ";");
    if (!inDeclaration || tokens[i] != "[") continue;
    const std::size_t next = afterGroup(tokens, i, "]");
    if (next < tokens.size() && tokens[next] == "[")
      splicer.replace(tokens[i], tokens[next - 1], "[1]");
    i = next - 1;
  }
  Program altered = program;
  altered.source.text = splicer.finish();
  return altered == program ? std::nullopt : std::optional(altered);
}

}  // namespace roofline
