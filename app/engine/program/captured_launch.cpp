#include "app/engine/program/captured_launch.h"

#include <cstring>
#include <fstream>
#include <regex>
#include <set>

#include "app/base/error.h"
#include "app/base/format.h"
#include "app/catalog/edited_source.h"
#include "app/catalog/lexer.h"
#include "app/catalog/user_program.h"
#include "app/engine/compile/signature.h"
#include "app/engine/ptx/operations.h"
#include "app/engine/ptx/unit.h"
#include "app/model/program_run.h"
#include "app/records/codec.h"

namespace roofline {
namespace {

struct Parameter {
  std::string name;
  std::string type;  // Without qualifiers; empty when it is not known.
};

// The names in one list of parameters. Commas inside a template's arguments part nothing.
std::vector<std::string> namesIn(Tokens list) {
  std::vector<std::string> names(list.empty() ? 0 : 1);
  int depth = 0;
  bool inDefault = false;
  for (const Token token : list) {
    depth += static_cast<int>(isOneOf(token, {"<", "(", "["})) -
             static_cast<int>(isOneOf(token, {">", ")", "]"}));
    if (depth != 0) continue;
    inDefault = token == "=" || (inDefault && token != ",");
    if (token == ",") names.emplace_back();
    if (isName(token) && !inDefault) names.back() = token;
  }
  return names;
}

// Empty unless every definition of that name with this many parameters agrees on them.
std::vector<std::string> namesOfParameters(const CapturedLaunch& launch) {
  const std::string name = bareName(ptx::demangle(launch.symbol));
  const std::vector<Token> code = lex(launch.source).code;
  std::set<std::vector<std::string>> found;
  for (std::size_t at = 0; at + 1 < code.size(); ++at) {
    if (code[at] != name || code[at + 1] != "(") continue;
    const std::size_t end = afterGroup(code, at + 1, ")");
    if (end >= code.size() || code[end] != "{") continue;
    const auto names = namesIn(Tokens(code).subspan(at + 2, end - at - 3));
    if (names.size() == launch.snapshot.arguments.size()) found.insert(names);
  }
  return found.size() == 1 ? *found.begin() : std::vector<std::string>();
}

std::vector<Parameter> parametersOf(const CapturedLaunch& launch) {
  const std::vector<std::string> names = namesOfParameters(launch);
  const std::vector<std::string> types = parameterTypes(ptx::demangle(launch.symbol));
  std::vector<Parameter> parameters(launch.snapshot.arguments.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    parameters[i].name = names.empty() ? fmt::format("#{}", i + 1) : names[i];
    if (types.size() == parameters.size()) parameters[i].type = withoutQualifiers(types[i]);
  }
  return parameters;
}

// The type of the reals that the kernel moves, for a buffer whose own type is not known.
std::optional<Dtype> realsMovedBy(const std::string& ptx) {
  std::optional<Dtype> type;
  for (const ptx::Instruction& each : ptx::Module(ptx, {}).instructions) {
    if (!ptx::touchesMemory(each) || each.has("local")) continue;
    if (each.has("f64")) return Dtype::Fp64;
    if (each.has("f32")) type = Dtype::Fp32;
  }
  return type;
}

void setElements(Buffer& buffer, const std::string& pointerType) {
  static const std::regex reals(R"((float|double|__half|__nv_bfloat16)[234]?\*)");
  static const std::regex integers(R"((?:\w+ )*u?(bool|char|short|int|long)(?:long)?[1-4]?\*)");
  static const std::map<std::string, int> widths{
      {"bool", 1}, {"char", 1}, {"short", 2}, {"int", 4}, {"long", 8}};
  Contents& contents = buffer.captured.value();
  if (std::smatch found; std::regex_match(pointerType, found, reals)) {
    buffer.type = std::ranges::find(dtypeTable, found.str(1), &DtypeInfo::cudaType)->dtype;
    contents.elementBytes = bytesOf(buffer.type);
    contents.holds = Contents::Holds::Reals;
  } else if (std::regex_match(pointerType, found, integers)) {
    buffer.type = Dtype::Fp32;
    contents.elementBytes = widths.at(found.str(1));
    contents.holds = Contents::Holds::Integers;
  }
}

std::vector<Relocation> relocationsOf(const std::vector<exchange::Pointer>& pointers,
                                      const std::vector<Buffer>& buffers) {
  std::vector<Relocation> all(pointers.size());
  std::ranges::transform(pointers, all.begin(), [&](const exchange::Pointer& each) {
    return Relocation{each.at, buffers.at(each.memory).name, each.offset};
  });
  return all;
}

// Each is named after the first parameter or variable that leads to it.
std::vector<Buffer> buffersOf(const CapturedLaunch& launch) {
  const exchange::Snapshot& snapshot = launch.snapshot;
  const std::optional<Dtype> reals = realsMovedBy(launch.ptx);
  std::vector<Buffer> buffers;
  std::set<std::string> taken;
  const auto christen = [&](Buffer& buffer, const std::string& name) {
    if (!buffer.name.empty()) return;
    for (buffer.name = name; !taken.insert(buffer.name).second;) buffer.name += '\'';
  };
  for (const exchange::SavedMemory& memory : snapshot.memory) {
    Buffer& buffer = buffers.emplace_back(
        Buffer{.type = reals.value_or(Dtype::Fp32),
               .captured = Contents{snapshot.dataFile,
                                    memory.chunks,
                                    memory.bytes,
                                    {},
                                    memory.variable,
                                    reals ? bytesOf(*reals) : 1,
                                    reals && memory.pointers.empty() ? Contents::Holds::PerhapsReals
                                                                     : Contents::Holds::Integers}});
    if (!memory.variable.empty())
      christen(buffer, withoutSignature(ptx::demangle(memory.variable)));
  }
  const auto follow = [&](const std::vector<exchange::Pointer>& pointers,
                          const std::string& holder) {
    for (std::size_t i = 0; i < pointers.size(); ++i)
      christen(buffers.at(pointers[i].memory), fmt::format("{}→{}", holder, i + 1));
  };
  const std::vector<Parameter> parameters = parametersOf(launch);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const exchange::SavedArgument& argument = snapshot.arguments[i];
    if (argument.bytes.size() == sizeof(void*) && !argument.pointers.empty()) {
      Buffer& buffer = buffers.at(argument.pointers.front().memory);
      if (buffer.name.empty()) setElements(buffer, parameters[i].type);
      christen(buffer, parameters[i].name);
    }
    follow(argument.pointers, parameters[i].name);
  }
  for (std::size_t i = 0; i < buffers.size(); ++i)
    follow(snapshot.memory[i].pointers, buffers[i].name);
  for (std::size_t i = 0; i < buffers.size(); ++i)
    buffers[i].captured.value().pointers = relocationsOf(snapshot.memory[i].pointers, buffers);
  return buffers;
}

Dim3 dim3Of(const std::array<std::uint32_t, 3>& extents) {
  return {extents[0], extents[1], extents[2]};
}

template <typename T>
std::string numberIn(const std::string& bytes) {
  T value{};
  std::memcpy(&value, bytes.data(), std::min(sizeof value, bytes.size()));
  return fmt::format("{}", value);
}

}  // namespace

Params paramsOf(const exchange::Shape& shape) {
  return paramsOf(dim3Of(shape.grid), dim3Of(shape.block), static_cast<int>(shape.sharedBytes));
}

std::string describeNumbers(const CapturedLaunch& launch) {
  static const std::map<std::string, std::string (*)(const std::string&)> readers{
      {"int", numberIn<int>},
      {"unsigned int", numberIn<unsigned>},
      {"long", numberIn<std::int64_t>},
      {"long long", numberIn<std::int64_t>},
      {"float", numberIn<float>},
      {"double", numberIn<double>},
      {"bool", numberIn<bool>},
      {"unsigned long", numberIn<std::uint64_t>},
      {"unsigned long long", numberIn<std::uint64_t>}};
  std::vector<std::string> parts;
  const std::vector<Parameter> parameters = parametersOf(launch);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (const auto reader = readers.find(parameters[i].type); reader != readers.end())
      parts.push_back(parameters[i].name + " = " +
                      reader->second(launch.snapshot.arguments[i].bytes));
  }
  return join(parts, ", ");
}

Plan capturedPlan(const Request& request) {
  CapturedLaunch captured;
  if (!exchange::transfer(std::ifstream(request.capture, std::ios::binary), captured))
    throw Error(phrase("Its captured data are gone. Run the program again."));
  Plan plan{.buffers = buffersOf(captured), .work = request.work.value_or(Work{})};
  Launch launch{.kernel = withoutSignature(ptx::demangle(captured.symbol)),
                .cooperative = captured.snapshot.cooperative};
  applyParams(request.source ? request.settings.params : paramsOf(captured.shape), launch);
  for (const exchange::SavedArgument& argument : captured.snapshot.arguments)
    launch.arguments.push_back({.kind = Argument::Kind::Captured,
                                .bytes = argument.bytes,
                                .pointers = relocationsOf(argument.pointers, plan.buffers)});
  // An edit with no text changes only the shape.
  const std::string edit = request.source.value_or("");
  const std::string text = edit.empty() ? captured.source : withPlainSpaces(edit);
  plan.program = {
      .source = {captured.file.empty() ? "unknown.cu" : captured.file, text},
      .edited = true,
      .launches = {launch},
      .built = std::make_shared<BuiltKernel>(BuiltKernel{
          captured.symbol, captured.ptx, captured.source, captured.unit,
          std::get<Request>(decode(captured.request, std::string::npos).value()).program.value(),
          std::filesystem::path(request.capture).parent_path()})};
  return plan;
}

}  // namespace roofline
