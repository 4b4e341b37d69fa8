#pragma once

#include <set>
#include <string_view>

#include "app/core/expression.h"

// What can be told of a CUDA source from its tokens, before a compiler has seen it.
namespace roofline {

struct TemplateParameter {
  bool isType = false;
  bool isPack = false;
  bool hasDefault = false;
};

struct KernelDefinition {
  std::string name;  // With its namespaces.
  bool isTemplate = false;
  std::vector<TemplateParameter> templateParameters;
};

struct SourceOutline {
  std::vector<KernelDefinition> kernels;
  // The source with its host code blanked out. Every line keeps its number.
  std::string deviceCode;
  std::set<std::string> hostFunctions;
  std::set<std::string, std::less<>> used;     // Every token of its code and macros.
  std::set<std::string, std::less<>> defined;  // Its own types, macros and constants.
  Variables constants;                         // Those of them that are a plain integer.
};

SourceOutline outlineOf(const std::string& source);

}  // namespace roofline
