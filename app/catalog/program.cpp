#include "app/catalog/program.h"

#include <algorithm>
#include <regex>
#include <utility>

#include "app/base/error.h"
#include "app/base/format.h"

namespace roofline {
namespace {

const KernelDefinition* findKernel(const SourceOutline& outline, const std::string& name) {
  const auto found = std::ranges::find_if(outline.kernels, [&](const KernelDefinition& kernel) {
    return kernel.name == name || kernel.name.ends_with("::" + name);
  });
  return found == outline.kernels.end() ? nullptr : &*found;
}

// The kernel that takes the place of the step's `name`.
KernelDefinition kernelFor(const SourceOutline& outline, const std::string& name, bool anyName) {
  if (const KernelDefinition* kernel = findKernel(outline, name)) return *kernel;
  // None can be seen when a macro defines it.
  if (outline.kernels.empty()) return {name, true, {{.isType = true}, {.isPack = true}}};
  if (!anyName)
    throw Error(
        phrase("This step launches several kernels, and this file has none named %1. Add it, or "
               "write a launch function.",
               name));
  if (outline.kernels.size() == 1) return outline.kernels.front();
  std::vector<std::string> names;
  for (const auto& kernel : outline.kernels) names.push_back(kernel.name);
  names.resize(std::min<std::size_t>(names.size(), 8));
  throw Error(phrase("This file has several kernels (%1). Give the one to run the name %2.",
                     join(names, ", "), name));
}

// The data type; the type of sums, for a second type that has no default; then the numbers.
std::vector<std::string> fillTemplate(const KernelDefinition& kernel,
                                      const std::vector<TypeName>& types,
                                      const std::vector<std::string>& numbers) {
  const auto& parameters = kernel.templateParameters;
  const bool takesType = !parameters.empty() && parameters.front().isType;
  std::vector<std::string> offered{types.at(0).name};
  if (takesType && parameters.size() > 1 && parameters[1].isType && !parameters[1].hasDefault)
    offered.push_back(types.at(1).name);
  const std::size_t typeCount = offered.size();
  offered.insert(offered.end(), numbers.begin(), numbers.end());
  std::vector<std::string> given;
  std::size_t next = takesType ? 0 : 1;
  for (const auto& parameter : parameters) {
    const bool fits = next < offered.size() && parameter.isType == (next < typeCount);
    // A template that was not written for a step knows its own numbers best.
    if (parameter.hasDefault && (!fits || !takesType)) break;
    if (parameter.isPack) {
      given.insert(given.end(), offered.begin() + next,
                   fits ? offered.end() : offered.begin() + next);
      break;
    }
    if (!fits) {
      throw Error(phrase(
          "%1 has %2 template parameters, and this step can fill in only %3. Give the others "
          "default values, or make them constants.",
          kernel.name, parameters.size(), '<' + join(offered, ", ") + '>'));
    }
    given.push_back(offered[next++]);
  }
  return given;
}

// Whether a step's launch is of a kernel in one of our headers that the file includes, or takes a
// type that they define.
bool staysAsItIs(const Launch& launch, const ParsedSource& source) {
  const bool isInFile = findKernel(source.outline, launch.kernel) != nullptr;
  const bool takesOurType =
      std::ranges::any_of(launch.templateArguments.value_or(std::vector<std::string>()),
                          [](const std::string& argument) { return argument.ends_with('>'); });
  return std::ranges::any_of(headersOf(source.file), [&](const auto& header) {
    return isInFile ? takesOurType && header.first.ends_with("/tiles.cuh")
                    : header.second.find("void " + launch.kernel + '(') != std::string::npos;
  });
}

void requireKnownHeaders(const SourceOutline& outline) {
  for (const auto& directive : outline.tokens->lexed.directives) {
    if (directive.size() < 3 || directive[1] != "include" ||
        !directive[2].starts_with("\"kernels/"))
      continue;
    const Token name = directive[2].substr(1, directive[2].size() - 2);
    if (!embeddedSources().contains(
            std::string(name.substr(std::min(name.find('/'), name.size() - 1) + 1)))) {
      throw Error(
          phrase("This version has no header %1. CHANGELOG.md says how to bring a copy of an older "
                 "step up to date.",
                 name));
    }
  }
}

}  // namespace

// Headers are slow to compile, so each comes only with a name that needs it.
std::string preludeFor(const SourceOutline& outline, const std::string& elementType) {
  static const std::vector<std::pair<std::regex, const char*>> providers{
      {std::regex("uint|ushort|ulong"), "sys/types.h"},
      {std::regex("u?int(8|16|32|64|ptr)_t|U?INT(32|64)_M(AX|IN)"), "stdint.h"},
      {std::regex("INFINITY|NAN|pow|M_PI|M_E|M_SQRT2|M_SQRT1_2"), "math.h"},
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

std::vector<TypeName> cudaTypesOf(Dtype dtype) {
  const DtypeInfo& sums = infoOf(accumulatorOf(dtype));
  return {{infoOf(dtype).cudaType, bytesOf(dtype)}, {sums.cudaType, sums.bytes}};
}

Program builtInProgram(const ParsedSource& source, Dtype dtype, const LaunchInputs& inputs) {
  Program program{.source = {source.file.path, source.outline.deviceCode}};
  if (const std::string header = infoOf(dtype).cudaHeader; !header.empty())
    program.prelude = "#include <" + header + ">\n";
  readLaunchFunction(source.outline, inputs, program);
  return program;
}

Program editedProgram(const ParsedSource& source, Dtype dtype, LaunchInputs inputs,
                      const Program& step) {
  const SourceOutline& outline = source.outline;
  requireKnownHeaders(outline);
  const std::string helperType = infoOf(dtype).helperType;
  if (headersOf(source.file).contains("kernels/common.cuh") || outline.defined.contains(helperType))
    inputs.types.front().name = helperType;
  Program program{.source = {source.file.path, outline.deviceCode},
                  .prelude = preludeFor(outline, inputs.types.front().name),
                  .hostFunctions = outline.hostFunctions,
                  .edited = true};
  if (!outline.launchFunctions.empty()) {
    readLaunchFunction(outline, inputs, program);
    for (Launch& launch : program.launches) {
      // C++ would deduce these from the arguments.
      const KernelDefinition* kernel = findKernel(outline, launch.kernel);
      if (kernel == nullptr || !kernel->isTemplate || launch.templateArguments) continue;
      if (std::ranges::any_of(kernel->templateParameters, [](const TemplateParameter& parameter) {
            return !parameter.isType && !parameter.hasDefault && !parameter.isPack;
          }))
        throw Error(phrase("The launch of %1 needs its template arguments, as in %2.", kernel->name,
                           kernel->name + "<T, ...><<<grid, block>>>"));
      launch.templateArguments = fillTemplate(*kernel, inputs.types, {});
    }
    return program;
  }
  program.memsets = step.memsets;
  program.launches = step.launches;
  for (Launch& launch : program.launches) {
    if (staysAsItIs(launch, source)) continue;
    const KernelDefinition kernel = kernelFor(outline, launch.kernel, step.launches.size() == 1);
    auto numbers = std::exchange(launch.templateArguments, {}).value_or(std::vector<std::string>());
    std::erase_if(numbers, [](const std::string& argument) { return !isNumber(argument); });
    launch.kernel = kernel.name;
    if (kernel.isTemplate) launch.templateArguments = fillTemplate(kernel, inputs.types, numbers);
  }
  return program;
}

}  // namespace roofline
