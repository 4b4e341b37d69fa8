#include "app/catalog/expression.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "app/base/error.h"
#include "app/base/format.h"

namespace roofline {
namespace {

// Works in doubles, which hold every value below the limit exactly and cannot overflow unseen.
class Parser {
 public:
  Parser(const std::string& text, const Variables& variables, bool likeC)
      : rest_(text), variables_(variables), likeC_(likeC) {}

  std::vector<std::int64_t> list() {
    std::vector<std::int64_t> values;
    do {
      values.push_back(static_cast<std::int64_t>(condition().value));
    } while (take(",") || take("，"));
    if (!rest_.empty()) throw Error(phrase("“%1” is not understood", rest_));
    return values;
  }

 private:
  struct Operand {
    double value = 0;
    std::vector<double> terms;  // If it is a sum in parentheses.
  };

  double divide(const Operand& dividend, double divisor) const {
    if (divisor == 0) throw Error(phrase("it divides by zero"));
    if (likeC_) return (dividend.value - std::fmod(dividend.value, divisor)) / divisor;
    const bool roundsItself = std::ranges::any_of(dividend.terms, [&](double term) {
      const double added = dividend.value - term;
      return term > 0 && (added == divisor - 1 || added == -1);
    });
    return roundsItself ? std::floor(dividend.value / divisor)
                        : std::ceil(dividend.value / divisor);
  }

  static double bounded(double value) {
    if (std::abs(value) > 0x1p52) throw Error(phrase("a value is too large"));
    return value;
  }

  void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

  bool take(std::string_view token) {
    skipSpaces();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  Operand condition() {
    Operand left = conjunction();
    while (likeC_ && take("||")) left = {conjunction().value != 0 || left.value != 0 ? 1.0 : 0.0};
    return left;
  }

  Operand conjunction() {
    Operand left = comparison();
    while (likeC_ && take("&&")) left = {comparison().value != 0 && left.value != 0 ? 1.0 : 0.0};
    return left;
  }

  Operand comparison() {
    Operand left = shift();
    for (const std::string_view sign : {"==", "!=", "<=", ">=", "<", ">"}) {
      if (!likeC_ || !take(sign)) continue;
      const double difference = left.value - shift().value;
      const char found = difference == 0 ? '=' : (difference < 0 ? '<' : '>');
      const bool holds = sign == "!=" ? found != '=' : sign.find(found) != std::string_view::npos;
      return {holds ? 1.0 : 0.0};
    }
    return left;
  }

  Operand shift() {
    Operand left = sum();
    while (likeC_ && take("<<"))
      left = {bounded(left.value * std::exp2(std::clamp(sum().value, 0.0, 64.0)))};
    return left;
  }

  Operand sum() {
    Operand total;
    for (double sign = 1;;) {
      total.terms.push_back(sign * product());
      total.value = bounded(total.value + total.terms.back());
      sign = take("+") ? 1 : (take("-") ? -1 : 0);
      if (sign == 0) return total;
    }
  }

  double product() {
    for (Operand left = atom();;) {
      if (take("*")) {
        left = {bounded(left.value * atom().value)};
      } else if (take("/")) {
        left = {divide(left, atom().value)};
      } else if (likeC_ && take("%")) {
        const double divisor = atom().value;
        left = {left.value - divide(left, divisor) * divisor};
      } else {
        return left.value;
      }
    }
  }

  Operand atom() {
    if (take("(")) {
      Operand value = condition();
      if (!take(")")) throw Error(phrase("a “)” is missing"));
      return value;
    }
    if (const bool least = likeC_ && take("min("); least || (likeC_ && take("max("))) {
      const double first = shift().value;
      const double second = take(",") ? shift().value : first;
      if (!take(")")) throw Error(phrase("a “)” is missing"));
      return {least ? std::min(first, second) : std::max(first, second)};
    }
    std::string word;
    for (; !rest_.empty() &&
           (std::isalnum(static_cast<unsigned char>(rest_[0])) != 0 || rest_[0] == '_');
         rest_.remove_prefix(1)) {
      word += rest_[0];
    }
    if (word.empty()) throw Error(phrase("a number is missing"));
    if (word.size() <= 16 && word.find_first_not_of("0123456789") == std::string::npos) {
      return {static_cast<double>(std::stoll(word))};
    }
    for (const std::string& name : {word, upperCase(word)}) {
      if (variables_.contains(name)) return {static_cast<double>(variables_.at(name))};
    }
    std::vector<std::string> names;
    for (const auto& entry : variables_) names.push_back(entry.first);
    throw Error(phrase("“%1” is not one of %2", word, join(names, ", ")));
  }

  std::string_view rest_;
  const Variables& variables_;
  bool likeC_;
};

}  // namespace

std::vector<std::int64_t> evaluateList(const std::string& text, const Variables& variables) {
  return Parser(text, variables, /*likeC=*/false).list();
}

std::int64_t evaluateAsC(const std::string& text) {
  return Parser(text, {}, /*likeC=*/true).list().back();
}

}  // namespace roofline
