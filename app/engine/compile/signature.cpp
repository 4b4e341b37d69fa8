#include "app/engine/compile/signature.h"

#include <algorithm>
#include <limits>
#include <regex>

#include "app/base/format.h"

namespace roofline {
namespace {

using Kind = Argument::Kind;

std::string typeOf(const Argument& argument, const Plan& plan) {
  switch (argument.kind) {
    case Kind::Pointer: {
      const Buffer& buffer = plan.buffer(argument.name);
      return fmt::format("{}{}*", buffer.role == BufferRole::Input ? "const " : "",
                         infoOf(buffer.type).cudaType);
    }
    case Kind::Int:
      return "int";
    case Kind::Real:
      return infoOf(argument.type).cudaType;
    case Kind::TensorMap:
      return "CUtensorMap";
    case Kind::LongLong:
    case Kind::Captured:
    case Kind::Part:
      break;
  }
  return "long long";
}

// Empty for a pointer to vectors, bytes or structs, through which a kernel may move any data.
std::optional<Dtype> elementsOf(const std::string& pointer) {
  static const std::regex qualifiers(R"(\b(const|volatile|restrict)\b|[* ])");
  const std::string pointee = std::regex_replace(pointer, qualifiers, "");
  for (const Dtype dtype : allDtypes) {
    if (pointee == infoOf(dtype).helperType || pointee == infoOf(dtype).cudaType) return dtype;
  }
  return std::nullopt;
}

bool takes(const std::string& parameter, const Argument& argument, const Plan& plan) {
  const Passing passing = passingOf(parameter);
  const bool isReal = passing == Passing::Float || passing == Passing::Double;
  if (argument.kind == Kind::Pointer) {
    const Dtype held = plan.buffer(argument.name).type;
    return passing == Passing::Pointer && elementsOf(parameter).value_or(held) == held;
  }
  if (argument.kind == Kind::Real) return isReal;
  if (argument.kind == Kind::TensorMap) return passing == Passing::TensorMap;
  // A launch function may write 1 for a real parameter.
  if (isReal) return argument.name == fmt::format("{}", argument.value);
  return passing == Passing::Int64 ||
         (passing == Passing::Int32 &&
          std::abs(argument.value) <= std::numeric_limits<int>::max()) ||
         (passing == Passing::UInt32 && argument.value <= std::numeric_limits<unsigned>::max());
}

std::string asWritten(const std::string& type) {
  static const std::regex trailingConst(R"((.*) const\*)");
  return std::regex_replace(type, trailingConst, "const $1*");
}

Message bothSignatures(const CompiledKernel& kernel, const Launch& launch, const Plan& plan) {
  std::vector<std::string> taken;
  std::vector<std::string> passed;
  std::ranges::transform(kernel.parameters, std::back_inserter(taken), asWritten);
  std::ranges::transform(
      launch.arguments, std::back_inserter(passed),
      [&](const Argument& argument) { return typeOf(argument, plan) + ' ' + argument.name; });
  return phrase("The kernel takes (%1), but the launch passes (%2).", join(taken, ", "),
                join(passed, ", "));
}

void checkSignature(const CompiledKernel& kernel, const Launch& launch, const Plan& plan) {
  const auto& arguments = launch.arguments;
  const auto& parameters = kernel.parameters;
  const auto written = std::ranges::find_if(arguments, [&](const Argument& argument) {
    return argument.kind == Kind::Pointer && plan.buffer(argument.name).role != BufferRole::Input;
  });
  const std::size_t fewest = written == arguments.end() ? 0 : written - arguments.begin() + 1;
  if (parameters.size() > arguments.size() || parameters.size() < fewest)
    throw CompileError(bothSignatures(kernel, launch, plan));
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Argument& argument = arguments[i];
    if (takes(parameters[i], argument, plan)) continue;
    throw CompileError(
        sentences({phrase("Parameter %1 must be %2, not %3.", argument.name, typeOf(argument, plan),
                          asWritten(parameters[i])),
                   argument.name == plan.output().name ? describeSingleOutput(plan) : Message{},
                   bothSignatures(kernel, launch, plan)}));
  }
}

}  // namespace

std::string withoutQualifiers(const std::string& types) {
  static const std::regex qualifiers(R"( (const|volatile|restrict)\b)");
  return std::regex_replace(types, qualifiers, "");
}

Passing passingOf(const std::string& type) {
  static const std::map<std::string, Passing> numbers{
      {"int", Passing::Int32},       {"unsigned int", Passing::UInt32},
      {"long", Passing::Int64},      {"unsigned long", Passing::Int64},
      {"long long", Passing::Int64}, {"unsigned long long", Passing::Int64},
      {"float", Passing::Float},     {"double", Passing::Double}};
  if (numbers.contains(type)) return numbers.at(type);
  if (type.find('*') != std::string::npos) return Passing::Pointer;
  // CUDA's CUtensorMap, or a struct of the source's own.
  const bool isMap = type == "CUtensorMap_st" || type.find("TensorMap") != std::string::npos;
  return isMap ? Passing::TensorMap : Passing::Other;
}

std::shared_ptr<const CompiledProgram> compileChecked(const Plan& plan, const Device& device,
                                                      bool optimised) {
  auto compiled = compile(plan.program, architectureOf(device), optimised);
  if (plan.program.built) return compiled;
  for (std::size_t i = 0; i < compiled->kernels.size(); ++i)
    checkSignature(compiled->kernels[i], plan.program.launches[i], plan);
  return compiled;
}

Message describeUnusedArguments(const CompiledProgram& compiled, const Plan& plan) {
  for (std::size_t i = 0; i < compiled.kernels.size(); ++i) {
    const Launch& launch = plan.program.launches[i];
    const auto unused = launch.arguments.begin() + std::ssize(compiled.kernels[i].parameters);
    if (std::any_of(unused, launch.arguments.end(),
                    [](const Argument& argument) { return argument.kind != Kind::Pointer; }))
      return bothSignatures(compiled.kernels[i], launch, plan);
  }
  return {};
}

Message describeSingleOutput(const Plan& plan) {
  if (!plan.sumsInputs() || plan.program.memsets.empty()) return {};
  return phrase(
      "%1 is one value, which starts as zero: each block adds its sum to it with atomicAdd.",
      plan.output().name);
}

}  // namespace roofline
