#include "app/catalog/source_outline.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "app/model/program_run.h"

namespace roofline {
namespace {

// Whether it names a part of the C++ library, or of CUDA's runtime, that no kernel can use.
bool needsHost(Tokens tokens) {
  const bool usesStd = has(tokens, "std");
  return std::ranges::any_of(tokens, [&](Token token) {
    return (usesStd &&
            isOneOf(token, {"cout", "cerr", "cin", "endl", "string", "vector", "chrono"})) ||
           token.starts_with("cudaEvent") ||
           isOneOf(token, {"cudaMalloc", "cudaFree", "cudaMemcpy"});
  });
}

// Takes `template <...>` off the front of a definition's head.
KernelDefinition takeTemplateLine(Tokens& head) {
  KernelDefinition kernel{.isTemplate = head.size() > 2 && head[0] == "template"};
  if (!kernel.isTemplate) return kernel;
  const std::size_t end = std::min(afterGroup(head, 1, ">"), head.size());
  for (std::size_t first = 2, at = 2; at < end; ++at) {
    if (at + 1 < end && isOneOf(head[at], {"<", "("})) {
      at = afterGroup(head, at, head[at] == "<" ? ">" : ")") - 1;
    } else if (head[at] == "," || at + 1 == end) {
      const Tokens one = head.subspan(first, at - first);
      kernel.templateParameters.push_back(
          {isOneOf(head[first], {"typename", "class"}), has(one, "."), has(one, "="), one});
      first = at + 1;
    }
  }
  head = head.subspan(end);
  return kernel;
}

// The name before the last list of parameters. Empty when the head is not a function's.
Token functionName(Tokens head) {
  if (head.empty() || isOneOf(head[0], {"struct", "class", "union", "enum", "typedef"})) return {};
  Token name;
  for (std::size_t at = 1; at < head.size(); ++at) {
    if (head[at] == "=") return {};
    if (head[at] != "(") continue;
    if (isName(head[at - 1]) && !head[at - 1].starts_with("__")) name = head[at - 1];
    at = afterGroup(head, at, ")") - 1;
  }
  return name;
}

class Outliner {
 public:
  explicit Outliner(const std::string& source)
      : outline{.tokens = std::make_shared<SourceTokens>(source)} {
    outline.deviceCode = source;
    for (const auto& directive : lexed_.directives) readDirective(directive);
    for (const Token token : lexed_.code) outline.used.emplace(token);
    // Braces that only balance after preprocessing hide where the functions end.
    if (!readDefinitions()) outline.deviceCode = source;
    for (auto at = unmarked_.rbegin(); at != unmarked_.rend(); ++at)
      outline.deviceCode.insert(*at, "__host__ __device__ ");
  }

  SourceOutline outline;

 private:
  void define(Token name, Tokens value) {
    outline.defined.emplace(name);
    if (value.size() == 3 && value[0] == "(") value = value.subspan(1, 1);
    std::int64_t number = 0;
    if (value.size() == 1 &&
        std::from_chars(value[0].data(), value[0].data() + value[0].size(), number).ptr ==
            value[0].data() + value[0].size())
      outline.constants.emplace(name, number);
  }

  // Of two different definitions, only the preprocessor knows which one holds.
  void remember(Token name, const Definition& definition) {
    const auto [entry, isNew] = outline.definitions.emplace(name, definition);
    if (!isNew && entry->second.body != definition.body) entry->second = {};
  }

  bool runsOnGpu(Tokens tokens) const {
    return std::ranges::any_of(tokens, [&](Token token) {
      return deviceWords_.contains(token) || token.find("DEVICE") != Token::npos;
    });
  }

  void readDirective(Tokens directive) {
    if (directive.size() < 3 || directive[1] != "define") return;
    const Tokens body = directive.subspan(3);
    define(directive[2], body);
    Definition macro{.isMacro = true};
    std::size_t start = 0;
    if (!body.empty() && body[0] == "(" &&
        body[0].data() == directive[2].data() + directive[2].size()) {
      start = std::min(afterGroup(body, 0, ")"), body.size());
      std::ranges::copy_if(body.first(start), std::back_inserter(macro.parameters), isName);
    }
    macro.body.assign(body.begin() + start, body.end());
    remember(directive[2], macro);
    if (runsOnGpu(body)) deviceWords_.insert(directive[2]);
    for (const Token token : body) outline.used.emplace(token);
  }

  // For a declaration outside any function.
  void readDeclaration(std::size_t at) {
    const Tokens code = lexed_.code;
    // No declaration that matters here is longer.
    Tokens rest = code.subspan(at + 1, std::min<std::size_t>(code.size() - at - 1, 64));
    rest = rest.first(std::ranges::find(rest, ";") - rest.begin());
    if (rest.empty()) return;
    if (isOneOf(code[at], {"struct", "class", "using"})) define(rest.front(), {});
    if (code[at] == "typedef") define(rest.back(), {});
    const auto equals = std::ranges::find(rest, "=");
    if (isOneOf(code[at], {"const", "constexpr"}) && equals != rest.end() &&
        equals != rest.begin() && std::all_of(rest.begin(), equals, isName)) {
      for (const Tokens one : split({equals - 1, rest.end()}, ",")) {
        if (one.size() < 3 || one[1] != "=") break;
        define(one[0], one.subspan(2));
        remember(one[0], {.body = {one.begin() + 2, one.end()}});
      }
    }
  }

  // False when it is no function.
  bool readFunction(Tokens whole, Tokens head) {
    KernelDefinition kernel = takeTemplateLine(head);
    const Token name = functionName(head);
    if (name.empty()) {
      if (needsHost(whole) && !runsOnGpu(whole)) blank(whole);
      return false;
    }
    if (has(head, "__global__")) {
      for (const std::string& scope : scopes_) kernel.name += scope;
      kernel.name += name;
      outline.kernels.push_back(kernel);
    } else if (const auto word = std::ranges::find(head, "constexpr"); word != head.end()) {
      // nvcc lets device code call it; NVRTC knows no host functions at all.
      if (!runsOnGpu(head)) unmarked_.push_back(word->data() - source_.data());
    } else if (!runsOnGpu(head)) {
      outline.hostFunctions.emplace(name);
      if (name == "launch")
        outline.launchFunctions.push_back(
            {kernel.templateParameters, {head.data(), whole.data() + whole.size()}});
      blank(whole);
    }
    return true;
  }

  // What ends in a semicolon is kept unless it is plainly a host variable or prototype.
  void readStatement(Tokens whole) {
    if (needsHost(whole) && !runsOnGpu(whole)) return blank(whole);
    if (whole.size() < 3 || whole[1] == "(" || runsOnGpu(whole) || has(whole, "constexpr") ||
        (has(whole, "const") && (whole[0] == "const" || functionName(whole).empty())) ||
        outline.defined.contains(whole[0]) ||
        isOneOf(whole[0],
                {"typedef", "using", "namespace", "template", "struct", "class", "union", "enum"}))
      return;
    blank(whole);
  }

  void blank(Tokens tokens) {
    for (const Token token : tokens) {
      const auto start = outline.deviceCode.begin() + (token.data() - source_.data());
      std::replace_if(
          start, start + std::ssize(token), [](char c) { return c != '\n'; }, ' ');
    }
  }

  // False when the braces do not balance.
  bool readDefinitions() {
    const Tokens code = lexed_.code;
    bool keep = false;
    for (std::size_t first = 0, at = 0; at < code.size();) {
      readDeclaration(at);
      const Tokens head = code.subspan(first, at - first);
      if (!isOneOf(code[at], {";", "{", "}"})) {
        at = code[at] == "(" ? afterGroup(code, at, ")") : at + 1;
        continue;
      }
      if (code[at] == "}") {
        if (scopes_.empty()) return false;
        scopes_.pop_back();
      } else if (code[at] == "{" && has(head, "namespace")) {
        std::string& scope = scopes_.emplace_back();
        for (auto part = std::ranges::find(head, "namespace") + 1; part != head.end(); ++part)
          scope += *part;
        if (!scope.empty()) scope += "::";
      } else if (code[at] == "{" && head.size() == 2 && head[0] == "extern") {
        scopes_.emplace_back();
      } else if (code[at] == "{") {
        at = afterGroup(code, at, "}") - 1;
        if (at == code.size()) return false;
        // A type's body or an initializer is only a part of its statement.
        if (!readFunction(code.subspan(first, at + 1 - first), head)) keep = true;
      } else if (!std::exchange(keep, false)) {
        readStatement(code.subspan(first, at + 1 - first));
      }
      first = ++at;
    }
    return scopes_.empty();
  }

  const std::string& source_ = outline.tokens->text;
  const Lexed& lexed_ = outline.tokens->lexed;
  std::set<Token> deviceWords_{"__device__", "__global__", "__constant__", "__shared__",
                               "__managed__"};
  std::vector<std::string> scopes_;
  std::vector<std::size_t> unmarked_;  // Where constexpr functions lack an execution space.
};

}  // namespace

int lineOfKernel(const std::string& source, const std::string& kernel) {
  const std::vector<Token> code = lex(source).code;
  const auto found = std::ranges::find(code, bareName(kernel));
  return found != code.end() ? linesOfTokens(source).at(found - code.begin()) : 1;
}

SourceOutline outlineOf(const std::string& source) {
  return Outliner(source).outline;
}

}  // namespace roofline
