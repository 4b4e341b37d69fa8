#include "kernels/compile_unit.h"

#include <algorithm>
#include <regex>

#include "app/core/format.h"
#include "kernels/catalog.h"
#include "kernels/source_outline.h"

namespace roofline {
namespace {

// Headers are slow to compile, so each comes only with a name that needs it.
std::string preludeFor(const SourceOutline& outline, const std::string& elementType) {
  static const std::vector<std::pair<std::regex, const char*>> providers{
      {std::regex("uint|ushort|ulong"), "sys/types.h"},
      {std::regex("u?int(8|16|32|64|ptr)_t|U?INT(32|64)_M(AX|IN)"), "stdint.h"},
      {std::regex("INFINITY|NAN|M_PI|M_E|M_SQRT2|M_SQRT1_2"), "math.h"},
      {std::regex("(FLT|DBL)_(MAX|MIN|EPSILON)"), "float.h"},
      {std::regex("U?(INT|LLONG)_M(AX|IN)"), "limits.h"},
      {std::regex("NULL"), "stddef.h"},
      {std::regex("half2?|__half.*|__(float|double)2+half.*"), "cuda_fp16.h"},
      {std::regex("(__)?nv_bfloat162?|__bfloat16.*|__float2+bfloat16.*"), "cuda_bf16.h"}};
  constexpr std::size_t longestName = 40;
  std::string prelude;
  for (const auto& provider : providers) {
    const auto needsIt = [&](const std::string& name) {
      return name.size() < longestName && std::regex_match(name, provider.first) &&
             !outline.defined.contains(name);
    };
    if (needsIt(elementType) || std::ranges::any_of(outline.used, needsIt))
      prelude += fmt::format("#include <{}>\n", provider.second);
  }
  // NVRTC lets a source declare these as it likes, where nvcc has the system's already.
  static const std::regex integerType("u?int(8|16|32|64|ptr)_t|ulong");
  for (const auto& name : outline.defined) {
    if (name.size() < longestName && std::regex_match(name, integerType))
      prelude += fmt::format("#define {0} own_{0}\n", name);
  }
  return prelude;
}

// Null when no kernel can be seen, as when a macro defines it.
const KernelDefinition* kernelToRun(const SourceOutline& outline, const std::string& entry) {
  std::vector<std::string> names;
  for (const auto& kernel : outline.kernels) {
    if (kernel.name == entry || kernel.name.ends_with("::" + entry)) return &kernel;
    names.push_back(kernel.name);
  }
  if (names.empty()) return nullptr;
  if (names.size() == 1) return &outline.kernels.front();
  names.resize(std::min<std::size_t>(names.size(), 8));
  throw Refusal(phrase("This file has several kernels (%1). Give the one to run the name %2.",
                       join(names, ", "), entry));
}

std::string instantiationOf(const KernelDefinition& kernel, const std::string& elementType,
                            const std::vector<int>& numbers) {
  if (!kernel.isTemplate) return kernel.name;
  const auto& parameters = kernel.templateParameters;
  const bool takesType = !parameters.empty() && parameters.front().isType;
  std::vector<std::string> offered{elementType};
  for (const int number : numbers) offered.push_back(std::to_string(number));
  std::vector<std::string> given;
  std::size_t next = takesType ? 0 : 1;
  for (const auto& parameter : parameters) {
    const bool fits = next < offered.size() && parameter.isType == (next == 0);
    // A template that was not written for a step knows its own numbers best.
    if (parameter.hasDefault && (!fits || !takesType)) break;
    if (parameter.isPack) {
      given.insert(given.end(), offered.begin() + next,
                   fits ? offered.end() : offered.begin() + next);
      break;
    }
    if (!fits) {
      throw Refusal(phrase(
          "%1 has %2 template parameters, and this step can fill in only %3. Give the others "
          "default values, or make them constants.",
          kernel.name, parameters.size(), '<' + join(offered, ", ") + '>'));
    }
    given.push_back(offered[next++]);
  }
  return kernel.name + "<" + join(given, ", ") + ">";
}

KernelDefinition usualKernel(const Settings& settings) {
  return {experimentNamed(settings.experiment()).entry, true, {{.isType = true}, {.isPack = true}}};
}

}  // namespace

CompileUnit unitOfStep(const Settings& settings, const Plan& plan) {
  return {sourceOf(settings.kernel),
          instantiationOf(usualKernel(settings), typeName(settings.dtype), plan.templateArguments)};
}

CompileUnit unitOfEdit(const Settings& settings, const Plan& plan, const SourceFile& source) {
  const SourceOutline outline = outlineOf(source.text);
  std::string type = typeName(settings.dtype);
  // Our 16-bit types come with our headers; a source without them gets CUDA's.
  if (bytesOf(settings.dtype) == 2 && headersOf(source).empty() && !outline.defined.contains(type))
    type = cudaTypeName(settings.dtype);
  const KernelDefinition usual = usualKernel(settings);
  const KernelDefinition* kernel = kernelToRun(outline, usual.name);
  return {{source.path, outline.deviceCode},
          instantiationOf(kernel != nullptr ? *kernel : usual, type, plan.templateArguments),
          preludeFor(outline, type),
          outline.hostFunctions};
}

}  // namespace roofline
