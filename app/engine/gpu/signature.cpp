#include "app/engine/gpu/signature.h"

#include <algorithm>
#include <limits>
#include <regex>

#include "app/core/format.h"
#include "kernels/catalog.h"

namespace roofline {
namespace {

struct Argument {
  std::string type;
  std::string name;
  std::int64_t count = 0;  // Its value, if it is an extent.
};

std::vector<Argument> argumentsOf(const Settings& settings, const Plan& plan) {
  std::vector<Argument> arguments;
  for (const auto& input : plan.inputs)
    arguments.push_back({"const " + cudaTypeName(settings.dtype) + '*', input.name});
  arguments.push_back({cudaTypeName(plan.outputType) + '*', plan.output.name});
  const auto& extents = experimentNamed(settings.experiment()).extents;
  for (std::size_t i = 0; i < extents.size(); ++i)
    arguments.push_back({extents.size() == 1 ? "long long" : "int", extents[i], settings.size[i]});
  arguments.insert(arguments.end(), plan.scalars.size(),
                   {cudaTypeName(accumulatorOf(settings.dtype))});
  arguments.insert(arguments.end(), plan.tensorMaps.size(), {"TensorMap"});
  return arguments;
}

// Empty for a pointer to vectors, bytes or structs, through which a kernel may move any data.
std::optional<Dtype> elementsOf(const std::string& pointer) {
  static const std::regex qualifiers(R"(\b(const|volatile|restrict)\b|[* ])");
  const std::string pointee = std::regex_replace(pointer, qualifiers, "");
  for (const Dtype dtype : allDtypes) {
    if (pointee == typeName(dtype) || pointee == cudaTypeName(dtype)) return dtype;
  }
  return std::nullopt;
}

bool takes(const std::string& parameter, const Argument& argument) {
  const Passing passing = passingOf(parameter);
  switch (passingOf(argument.type)) {
    case Passing::Pointer:
      return passing == Passing::Pointer &&
             (!elementsOf(parameter) || elementsOf(parameter) == elementsOf(argument.type));
    case Passing::Float:
    case Passing::Double:
      return passing == Passing::Float || passing == Passing::Double;
    case Passing::TensorMap:
      return passing == Passing::TensorMap;
    default:
      return passing == Passing::Int64 ||
             (passing == Passing::Int32 && argument.count <= std::numeric_limits<int>::max()) ||
             (passing == Passing::UInt32 && argument.count <= std::numeric_limits<unsigned>::max());
  }
}

std::string asWritten(const std::string& type) {
  static const std::regex trailingConst(R"((.*) const\*)");
  return std::regex_replace(type, trailingConst, "const $1*");
}

Message bothSignatures(const CompiledKernel& kernel, const std::vector<Argument>& arguments) {
  std::vector<std::string> taken;
  std::vector<std::string> passed;
  std::ranges::transform(kernel.parameters, std::back_inserter(taken), asWritten);
  std::ranges::transform(arguments, std::back_inserter(passed), [](const Argument& argument) {
    return argument.name.empty() ? argument.type : argument.type + ' ' + argument.name;
  });
  return phrase("The kernel takes (%1), but this step passes (%2).", join(taken, ", "),
                join(passed, ", "));
}

}  // namespace

Passing passingOf(const std::string& type) {
  static const std::map<std::string, Passing> numbers{
      {"int", Passing::Int32},       {"unsigned int", Passing::UInt32},
      {"long", Passing::Int64},      {"unsigned long", Passing::Int64},
      {"long long", Passing::Int64}, {"unsigned long long", Passing::Int64},
      {"float", Passing::Float},     {"double", Passing::Double}};
  if (numbers.contains(type)) return numbers.at(type);
  if (type.find('*') != std::string::npos) return Passing::Pointer;
  return type.find("TensorMap") != std::string::npos ? Passing::TensorMap : Passing::Other;
}

void checkSignature(const CompiledKernel& kernel, const Settings& settings, const Plan& plan) {
  const auto arguments = argumentsOf(settings, plan);
  const auto& parameters = kernel.parameters;
  if (parameters.size() > arguments.size() || parameters.size() <= plan.inputs.size())
    throw CompileError(bothSignatures(kernel, arguments));
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Argument& argument = arguments[i];
    if (takes(parameters[i], argument)) continue;
    const std::string name = argument.name.empty() ? std::to_string(i + 1) : argument.name;
    throw CompileError(sentences(
        {phrase("Parameter %1 must be %2, not %3.", name, argument.type, asWritten(parameters[i])),
         i == plan.inputs.size() ? describeSingleOutput(plan) : Message{},
         bothSignatures(kernel, arguments)}));
  }
}

Message describeUnusedArguments(const CompiledKernel& kernel, const Settings& settings,
                                const Plan& plan) {
  const auto arguments = argumentsOf(settings, plan);
  return kernel.parameters.size() < arguments.size() ? bothSignatures(kernel, arguments)
                                                     : Message{};
}

Message describeSingleOutput(const Plan& plan) {
  if (!plan.sumsInputs) return {};
  return phrase(
      "%1 is one value, which starts as zero: each block adds its sum to it with atomicAdd.",
      plan.output.name);
}

}  // namespace roofline
