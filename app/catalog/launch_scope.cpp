#include "app/catalog/launch_scope.h"

#include <algorithm>
#include <regex>

#include "app/base/error.h"

namespace roofline {
namespace {

// These also end a macro that names itself.
constexpr int deepestExpansion = 16;
constexpr std::size_t longestExpansion = 2000;

std::string parenthesised(std::int64_t value) {
  return value < 0 ? fmt::format("(0{})", value) : fmt::format("({})", value);
}

// Rewrites an expression with nothing but numbers and operators.
class Expander {
 public:
  explicit Expander(const LaunchScope& scope) : scope_(scope) {}

  void expand(Tokens tokens, int depth = 0) {
    while (!tokens.empty()) {
      if (depth > deepestExpansion || ++steps_ > longestExpansion)
        throw Error(phrase("an expression is too long"));
      tokens = tokens.subspan(std::min(tokens.size(), expandFirst(tokens, depth)));
    }
  }

  std::string text;

 private:
  // The length of the cast to an integer type that the tokens start with, if they do.
  static std::size_t castLength(Tokens tokens) {
    if (isIntegerWord(tokens[0])) return 1;
    const std::size_t first = tokens[0] == "static_cast" ? 2 : 1;
    if (first == 1 && tokens[0] != "(") return 0;
    std::size_t end = first;
    while (end < tokens.size() && isIntegerWord(tokens[end])) ++end;
    return end > first && end < tokens.size() && isOneOf(tokens[end], {")", ">"}) ? end + 1 : 0;
  }

  int sizeOf(Tokens type) const {
    static const std::map<std::string, int> sizes{
        {"char", 1},   {"short", 2},    {"half", 2},     {"__half", 2}, {"__nv_bfloat16", 2},
        {"int", 4},    {"unsigned", 4}, {"float", 4},    {"double", 8}, {"longlong", 8},
        {"float2", 8}, {"float4", 16},  {"double2", 16}, {"int4", 16},  {"uint4", 16}};
    const std::string name = textOf(type);
    if (scope_.types.contains(name)) return scope_.types.at(name).bytes;
    if (sizes.contains(name)) return sizes.at(name);
    throw Error(phrase("the size of “%1” is not known", name));
  }

  // Each returns how many tokens it has used.

  std::size_t expandFirst(Tokens tokens, int depth) {
    const Token token = tokens[0];
    const Token next = tokens.size() > 1 ? tokens[1] : "";
    if (const std::size_t cast = castLength(tokens); cast > 0) return cast;
    if (token == "std" && next == ":") return 3;
    if (token == "sizeof" && next == "(") {
      const std::size_t end = afterGroup(tokens, 1, ")");
      text += parenthesised(sizeOf(tokens.subspan(2, end - 3)));
      return end;
    }
    if (scope_.shapes.contains(token) && next == "." && tokens.size() > 2 &&
        isOneOf(tokens[2], {"x", "y", "z"})) {
      const Dim3& shape = scope_.shapes.at(token);
      text += parenthesised(std::array{shape.x, shape.y, shape.z}.at(tokens[2][0] - 'x'));
      return 3;
    }
    if (scope_.types.contains(token) && next == ":" && tokens.size() > 3) {
      const Variables& members = scope_.types.at(token).members;
      const auto member = members.find(std::string(tokens[3]));
      if (member == members.end())
        throw Error(phrase("the value of “%1” is not known", textOf(tokens.first(4))));
      text += parenthesised(member->second);
      return 4;
    }
    if (isNumber(token)) return expandNumber(token, next);
    if (scope_.numbers.contains(token)) {
      text += parenthesised(scope_.numbers.at(token));
    } else if (isName(token) && (!isOneOf(token, {"min", "max"}) || next != "(")) {
      return expandDefinition(tokens, depth);
    } else {
      text += token;
    }
    return 1;
  }

  std::size_t expandNumber(Token token, Token next) {
    static const std::regex whole(
        "(0[0-7]{0,15}|[1-9][0-9]{0,14}|0[xX][0-9a-fA-F]{1,12})[uUlL]{0,3}");
    std::string digits(token);
    std::erase(digits, '\'');
    if (next == "." || digits.size() > 20 || !std::regex_match(digits, whole))
      throw Error(phrase("only whole numbers can be used. To round up, write (n + d - 1) / d"));
    text += parenthesised(std::stoll(digits, nullptr, 0));
    return 1;
  }

  std::size_t expandDefinition(Tokens tokens, int depth) {
    const auto found = scope_.outline.definitions.find(tokens[0]);
    if (isOneOf(tokens[0], {"ceil", "ceilf", "float", "double"}))
      throw Error(phrase("only whole numbers can be used. To round up, write (n + d - 1) / d"));
    if (found == scope_.outline.definitions.end() || found->second.body.empty())
      throw Error(phrase("the value of “%1” is not known", tokens[0]));
    const Definition& definition = found->second;
    if (!definition.isMacro) {
      // A global constant does not see the function's own names.
      const LaunchScope global{scope_.outline};
      Expander nested(global);
      nested.steps_ = steps_;
      nested.expand(definition.body, depth + 1);
      steps_ = nested.steps_;
      text += '(' + nested.text + ')';
      return 1;
    }
    std::size_t used = 1;
    std::vector<Tokens> arguments;
    if (!definition.parameters.empty() && tokens.size() > 1 && tokens[1] == "(") {
      used = afterGroup(tokens, 1, ")");
      arguments = split(tokens.subspan(2, used - 3), ",");
    }
    std::vector<Token> body;
    for (const Token& token : definition.body) {
      const std::size_t index =
          std::ranges::find(definition.parameters, token) - definition.parameters.begin();
      const bool isParameter = index < std::min(arguments.size(), definition.parameters.size());
      std::ranges::copy(isParameter ? arguments[index] : Tokens(&token, 1),
                        std::back_inserter(body));
      if (body.size() > longestExpansion) throw Error(phrase("an expression is too long"));
    }
    expand(body, depth + 1);
    return used;
  }

  const LaunchScope& scope_;
  std::size_t steps_ = 0;
};

}  // namespace

bool isIntegerWord(Token token) {
  return isOneOf(token, {"int", "long", "unsigned", "uint", "size_t", "int32_t", "uint32_t",
                         "int64_t", "uint64_t"});
}

std::string textOf(Tokens tokens) {
  std::string text;
  for (const Token token : tokens) text += token;
  return text;
}

std::int64_t LaunchScope::integer(Tokens expression) const {
  Expander expander(*this);
  expander.expand(expression);
  return evaluateAsC(expander.text);
}

Dim3 LaunchScope::shapeOfList(Tokens list) const {
  std::vector<std::int64_t> values;
  for (const Tokens part : split(list, ",")) values.push_back(integer(part));
  if (values.size() > 3) throw Error(phrase("a shape has at most three numbers"));
  values.resize(3, 1);
  return {values[0], values[1], values[2]};
}

Dim3 LaunchScope::shape(Tokens expression) const {
  if (expression.size() == 1 && shapes.contains(expression[0])) return shapes.at(expression[0]);
  const std::size_t open = !expression.empty() && expression[0] == "dim3" ? 1 : 0;
  if (expression.size() >= open + 2 && (open == 1 || expression[0] == "{"))
    return shapeOfList(expression.subspan(open + 1, expression.size() - open - 2));
  return {integer(expression)};
}

}  // namespace roofline
