#pragma once

#include <memory>
#include <set>
#include <string_view>

#include "app/catalog/expression.h"
#include "app/catalog/lexer.h"

// What can be told of a CUDA source from its tokens, before a compiler has seen it.
namespace roofline {

struct TemplateParameter {
  bool isType = false;
  bool isPack = false;
  bool hasDefault = false;
  Tokens tokens;
};

struct KernelDefinition {
  std::string name;  // With its namespaces.
  bool isTemplate = false;
  std::vector<TemplateParameter> templateParameters;
};

// A macro or a global constant. Its body is empty when the source defines it in two ways.
struct Definition {
  bool isMacro = false;
  std::vector<Token> parameters;
  std::vector<Token> body;
};

// A host function named `launch`.
struct LaunchFunction {
  std::vector<TemplateParameter> templateParameters;
  Tokens tokens;  // From its return type to its last brace.
};

struct SourceTokens {
  explicit SourceTokens(std::string source) : text(std::move(source)), lexed(lex(text)) {}
  SourceTokens(const SourceTokens&) = delete;
  SourceTokens& operator=(const SourceTokens&) = delete;

  std::string text;
  Lexed lexed;
};

struct SourceOutline {
  std::shared_ptr<const SourceTokens> tokens;  // What every token in here refers to.
  std::vector<LaunchFunction> launchFunctions;
  std::map<Token, Definition> definitions;
  std::vector<KernelDefinition> kernels;
  // The source with its host code blanked out. Every line keeps its number.
  std::string deviceCode;
  std::set<std::string> hostFunctions;
  std::set<std::string, std::less<>> used;     // Every token of its code and macros.
  std::set<std::string, std::less<>> defined;  // Its own types, macros and constants.
  Variables constants;                         // Those of them that are a plain integer.
};

SourceOutline outlineOf(const std::string& source);

// Where the source first names this kernel, which is given by its demangled name. 1 if it does not.
int lineOfKernel(const std::string& source, const std::string& kernel);

}  // namespace roofline
