#include "app/catalog/launch_function.h"

#include <algorithm>
#include <cctype>
#include <regex>
#include <sstream>

#include "app/base/error.h"
#include "app/base/format.h"

namespace roofline {
namespace {

std::size_t findRun(Tokens tokens, Token token, std::size_t from = 0) {
  const auto start = tokens.begin() + std::min(from, tokens.size());
  return std::search_n(start, tokens.end(), 3, token) - tokens.begin();
}

// What stands between the first and the last token.
Tokens inside(Tokens tokens) {
  return tokens.size() < 2 ? Tokens() : tokens.subspan(1, tokens.size() - 2);
}

// The name that a parameter declares.
Token nameIn(Tokens declaration) {
  const auto equals = std::ranges::find(declaration, "=");
  return equals == declaration.begin() ? "?" : *(equals - 1);
}

Error notUnderstood(Tokens tokens) {
  return Error(phrase("“%1” is not understood",
                      textOf(tokens.first(std::min<std::size_t>(tokens.size(), 1)))));
}

Error notALaunch() {
  return Error(phrase("a launch is written as %1", "kernel<<<grid, block>>>(arguments)"));
}

// The compiler never sees the function, so slips of punctuation must be named here.
void checkPunctuation(Tokens statement) {
  const auto opened = std::ranges::count(statement, "(") - std::ranges::count(statement, ")");
  if (opened > 0) throw Error(phrase("a “)” is missing"));
  for (std::size_t i = 1; i < statement.size(); ++i) {
    const Token before = statement[i - 1];
    const bool endsValue =
        before == ")" || std::isdigit(static_cast<unsigned char>(before[0])) != 0;
    if (endsValue && isName(statement[i]) &&
        std::find(before.data(), statement[i].data(), '\n') != statement[i].data())
      throw Error(phrase("a “;” is missing"));
  }
}

class LaunchReader {
 public:
  LaunchReader(const SourceOutline& outline, const LaunchInputs& inputs, Program& program)
      : scope_{outline}, inputs_(inputs), program_(program) {}

  void read(const LaunchFunction& function) {
    const Tokens tokens = function.tokens;
    place = tokens[0];
    bindTemplate(function.templateParameters);
    const std::size_t open = std::ranges::find(tokens, "launch") - tokens.begin() + 1;
    const std::size_t close = afterGroup(tokens, open, ")");
    if (close >= tokens.size() || tokens[close] != "{") throw notUnderstood(tokens);
    bindParameters(split(inside(tokens.subspan(open, close - open)), ","));
    for (const Tokens statement : split(inside(tokens.subspan(close)), ";")) {
      if (statement.empty()) continue;
      place = statement[0];
      readStatement(statement);
    }
    if (!isOneOf(tokens[tokens.size() - 2], {";", "{"})) throw Error(phrase("a “;” is missing"));
    if (program_.launches.empty()) throw Error(phrase("it launches no kernel"));
  }

  Token place;  // The start of what is being read.

 private:
  void bindTemplate(const std::vector<TemplateParameter>& parameters) {
    for (const TemplateParameter& parameter : parameters) {
      const Token name = nameIn(parameter.tokens);
      const auto constant = inputs_.constants.find(std::string(name));
      if (parameter.isType && scope_.types.size() < inputs_.types.size()) {
        const TypeName& type = inputs_.types[scope_.types.size()];
        scope_.types[name] = type;
      } else if (constant != inputs_.constants.end()) {
        scope_.numbers[name] = constant->second;
      } else if (parameter.hasDefault && !parameter.isType) {
        const std::int64_t value =
            scope_.integer({std::ranges::find(parameter.tokens, "=") + 1, parameter.tokens.end()});
        scope_.numbers[name] = value;
      } else {
        throw Error(phrase("this step has no value for the template parameter %1", name));
      }
    }
  }

  void bindParameters(const std::vector<Tokens>& parameters) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      const auto& passed = inputs_.arguments;
      if (i == passed.size() ||
          has(parameters[i], "*") != (passed[i].kind == Argument::Kind::Pointer)) {
        std::vector<std::string> names(passed.size());
        std::ranges::transform(passed, names.begin(), &Argument::name);
        throw Error(phrase("its parameters must be (%1), in that order", join(names, ", ")));
      }
      const Token name = nameIn(parameters[i]);
      if (passed[i].kind == Argument::Kind::Int || passed[i].kind == Argument::Kind::LongLong)
        scope_.numbers[name] = static_cast<std::int64_t>(passed[i].value);
      arguments_[name] = passed[i];
    }
  }

  void readStatement(Tokens statement) {
    if (statement.size() > 1 && statement[0] == "if" && statement[1] == "(")
      return readIf(statement);
    checkPunctuation(statement);
    if (isOneOf(statement[0], {"if", "else", "for", "while", "do", "switch", "{"}))
      throw notUnderstood(statement);
    if (statement.size() > 2 && statement[0] == "launchEx")
      return readLaunchEx(inside(statement.subspan(1)));
    if (const std::size_t at = findRun(statement, "<"); at < statement.size())
      return readLaunch(statement, at);
    if (statement.size() > 1 && statement[1] == "<") throw notALaunch();
    if (statement.size() > 2 && statement[1] == "(") {
      const Tokens arguments = inside(statement.subspan(1));
      // An error-checking macro around a call changes nothing.
      if (arguments.size() > 1 && arguments[0].starts_with("cuda") && arguments[1] == "(")
        return readStatement(arguments);
      return readCall(statement, split(arguments, ","));
    }
    const auto isTypeWord = [](Token token) {
      return isIntegerWord(token) || isOneOf(token, {"const", "constexpr", "auto", "dim3"});
    };
    const Tokens type(statement.begin(), std::ranges::find_if_not(statement, isTypeWord));
    if (type.empty()) return readAssignment(statement);
    for (const Tokens declarator : split(statement.subspan(type.size()), ",")) {
      if (declarator.empty()) throw notUnderstood(statement);
      declare(declarator, has(type, "dim3") || has(declarator, "dim3"));
    }
  }

  // It governs one statement, without braces.
  void readIf(Tokens statement) {
    const std::size_t end = afterGroup(statement, 1, ")");
    if (end >= statement.size() || has(statement, "{")) throw notUnderstood(statement);
    if (scope_.integer(inside(statement.subspan(1, end - 1))) != 0)
      readStatement(statement.subspan(end));
  }

  void declare(Tokens declarator, bool isShape) {
    const Token name = declarator[0];
    const Tokens rest = declarator.subspan(1);
    if (!isName(name) || (!rest.empty() && !isOneOf(rest[0], {"=", "(", "{"})))
      throw notUnderstood(declarator);
    const bool assigns = !rest.empty() && rest[0] == "=";
    if (isShape) {
      const Dim3 shape = assigns ? scope_.shape(rest.subspan(1)) : scope_.shapeOfList(inside(rest));
      scope_.shapes[name] = shape;
    } else if (!rest.empty()) {
      setNumber(name, scope_.integer(assigns ? rest.subspan(1) : inside(rest)));
    }
  }

  void setNumber(Token name, std::int64_t value) {
    scope_.numbers[name] = value;
    arguments_.erase(name);
  }

  void readAssignment(Tokens statement) {
    const Token name = statement[0];
    const bool isShape = scope_.shapes.contains(name);
    if (statement.size() > 2 && statement[1] == "=") return declare(statement, isShape);
    if (!isShape || statement.size() < 5 || statement[3] != "=" ||
        !isOneOf(statement[2], {"x", "y", "z"}))
      throw notUnderstood(statement);
    Dim3& shape = scope_.shapes.at(name);
    *std::array{&shape.x, &shape.y, &shape.z}.at(statement[2][0] - 'x') =
        scope_.integer(statement.subspan(4));
  }

  void readCall(Tokens statement, const std::vector<Tokens>& arguments) {
    const Token function = statement[0];
    if (isOneOf(function, {"cudaMemset", "cudaMemsetAsync"}) && arguments.size() >= 3)
      return readMemset(arguments);
    if (function == "cudaDeviceGetAttribute" && has(statement, "cudaDevAttrMultiProcessorCount") &&
        arguments[0].size() == 2)
      return setNumber(arguments[0][1], inputs_.smCount);
    // The engine does these itself.
    if (isOneOf(function, {"cudaDeviceSynchronize", "cudaGetLastError", "cudaPeekAtLastError",
                           "static_assert"}) ||
        (function == "cudaFuncSetAttribute" &&
         has(statement, "cudaFuncAttributeMaxDynamicSharedMemorySize")))
      return;
    throw notUnderstood(statement);
  }

  void readMemset(const std::vector<Tokens>& arguments) {
    const Argument target = argumentOf(arguments[0]);
    const auto buffer = std::ranges::find(inputs_.buffers, target.name, &Buffer::name);
    const std::int64_t bytes = scope_.integer(arguments[2]);
    if (buffer == inputs_.buffers.end() || buffer->role == BufferRole::Input ||
        scope_.integer(arguments[1]) != 0 || !program_.launches.empty() ||
        program_.memsets.size() == mostLaunches)
      throw Error(phrase(
          "a memset can only set an output or a scratch buffer to zero, before the first kernel"));
    if (bytes < 1 || static_cast<double>(bytes) > buffer->bytes())
      throw Error(phrase("it sets %1 bytes of %2, which has %3", bytes, buffer->name,
                         formatCount(buffer->bytes())));
    program_.memsets.push_back({buffer->name, bytes});
  }

  // kernel<...><<<grid, block, sharedBytes>>>(...)
  void readLaunch(Tokens statement, std::size_t open) {
    const std::size_t close = findRun(statement, ">", open);
    if (open == 0 || close + 5 > statement.size()) throw notALaunch();
    const auto shape = split(statement.subspan(open + 3, close - open - 3), ",");
    if (shape.size() < 2 || (shape.size() > 3 && textOf(shape[3]) != "0"))
      throw Error(phrase(
          "a launch takes a grid, a block and the bytes of shared memory, on the default stream"));
    addLaunch(statement.first(open), shape, split(inside(statement.subspan(close + 3)), ","));
  }

  // (kernel<...>, grid, block, sharedBytes, clusterBlocks, ...): see matmul/advanced/launch.cuh.
  void readLaunchEx(Tokens list) {
    const bool isTemplate = list.size() > 1 && list[1] == "<";
    const std::size_t end = isTemplate ? std::ranges::find(list, ">") - list.begin() + 1 : 1;
    const auto rest = split(list.subspan(std::min(end + 1, list.size())), ",");
    if (rest.size() < 4) throw notALaunch();
    Launch& launch = addLaunch(list.first(end), rest, std::span(rest).subspan(4));
    launch.clusterBlocks =
        static_cast<int>(std::clamp<std::int64_t>(scope_.integer(rest[3]), 0, 9));
    if (launch.clusterBlocks < 1 || launch.clusterBlocks > 8)
      throw Error(phrase("a cluster has from 1 to 8 blocks"));
    launch.startsEarly = program_.launches.size() > 1 && inputs_.architecture >= 90;
  }

  Launch& addLaunch(Tokens callee, std::span<const Tokens> shape,
                    std::span<const Tokens> arguments) {
    if (program_.launches.size() == mostLaunches)
      throw Error(phrase("a run has at most %1 launches", mostLaunches));
    const Tokens name(callee.begin(), std::ranges::find(callee, "<"));
    Launch launch{.kernel = textOf(name)};
    if (name.size() < callee.size()) {
      auto& texts = launch.templateArguments.emplace();
      for (const Tokens argument : split(inside(callee.subspan(name.size())), ","))
        texts.push_back(templateArgumentOf(argument));
    }
    launch.grid = scope_.shape(shape[0]);
    launch.block = scope_.shape(shape[1]);
    const std::int64_t sharedBytes = shape.size() > 2 ? scope_.integer(shape[2]) : 0;
    if (sharedBytes < 0 || sharedBytes > 1 << 20)
      throw Error(phrase("shared memory is one number of bytes, from 0 to 2^20"));
    launch.sharedBytes = static_cast<int>(sharedBytes);
    for (const Tokens argument : arguments) launch.arguments.push_back(argumentOf(argument));
    return program_.launches.emplace_back(std::move(launch));
  }

  std::string templateArgumentOf(Tokens argument) const {
    if (argument.size() == 1 && scope_.types.contains(argument[0]))
      return scope_.types.at(argument[0]).name;
    // The compiler can read whatever does not use the function's own names.
    if (std::ranges::any_of(argument, [&](Token token) {
          return scope_.numbers.contains(token) || scope_.shapes.contains(token) ||
                 scope_.types.contains(token);
        }))
      return std::to_string(scope_.integer(argument));
    std::string text;
    for (const Token token : argument)
      text += (!text.empty() && isName(token) ? " " : "") + std::string(token);
    return text;
  }

  Argument argumentOf(Tokens argument) const {
    if (argument.size() == 1 && arguments_.contains(argument[0])) return arguments_.at(argument[0]);
    const auto isPointer = [&](Token token) {
      return arguments_.contains(token) && arguments_.at(token).kind == Argument::Kind::Pointer;
    };
    if (const auto pointer = std::ranges::find_if(argument, isPointer); pointer != argument.end()) {
      // A cast leaves the address as it is.
      const auto isOfCast = [](Token token) {
        return isName(token) || isOneOf(token, {"(", ")", "<", ">", "*"});
      };
      if (argument[0] == "*" || !std::ranges::all_of(argument, isOfCast) ||
          std::ranges::count_if(argument, isPointer) > 1)
        throw Error(phrase("“%1” is not understood", textOf(argument)));
      return arguments_.at(*pointer);
    }
    static const std::regex real(R"(-?(\d+\.\d*|\.\d+|\d+(?=[eE]))([eE][-+]?\d+)?[fF]?)");
    const std::string text = textOf(argument);
    if (text.size() < 40 && std::regex_match(text, real)) {
      std::istringstream stream(text);
      stream.imbue(std::locale::classic());
      Argument number{Argument::Kind::Real, text, 0,
                      text.back() == 'f' || text.back() == 'F' ? Dtype::Fp32 : Dtype::Fp64};
      stream >> number.value;
      return number;
    }
    return {Argument::Kind::LongLong, text, static_cast<double>(scope_.integer(argument))};
  }

  LaunchScope scope_;
  const LaunchInputs& inputs_;
  Program& program_;
  std::map<Token, Argument> arguments_;
};

}  // namespace

void readLaunchFunction(const SourceOutline& outline, const LaunchInputs& inputs,
                        Program& program) {
  LaunchReader reader(outline, inputs, program);
  try {
    reader.place = outline.launchFunctions.back().tokens[0];
    if (outline.launchFunctions.size() > 1) throw Error(phrase("there is a second one"));
    reader.read(outline.launchFunctions.front());
  } catch (const Error& error) {
    const char* start = outline.tokens->text.data();
    throw Error(sentences(
        {phrase("Line %1, in the launch function: %c.",
                std::count(start, reader.place.data(), '\n') + 1)
             .because(error.message()),
         phrase("That function is read, not run. It may hold whole numbers, dim3 shapes, "
                "cudaMemsetAsync and launches. If it is only host code of your own, rename it.")}));
  }
}

}  // namespace roofline
