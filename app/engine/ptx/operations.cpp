#include "app/engine/ptx/operations.h"

#include <algorithm>
#include <regex>
#include <set>

namespace roofline::ptx {
namespace {

bool isCopy(const Instruction& instruction) {
  return instruction.is({"cp"}) && (instruction.has("ca") || instruction.has("cg"));
}

bool isGeneric(const Instruction& access) {
  return !access.has("shared") && !access.has("global") && !access.has("local");
}

// From a modifier such as m16n8k16.
struct Shape {
  double m = 0, n = 0, k = 0;
};
Shape shapeOf(const Instruction& instruction) {
  static const std::regex shape(R"(\.m(\d+)n(\d+)k(\d+))");
  std::smatch found;
  if (!std::regex_search(instruction.opcode, found, shape)) return {};
  return {std::stod(found[1]), std::stod(found[2]), std::stod(found[3])};
}

void countFlops(const Instruction& instruction, Executions ran, std::map<Count, double>& counts) {
  constexpr double warpsPerGroup = 4;
  if (instruction.is({"mma"}) || instruction.has("mma") || instruction.has("mma_async")) {
    const auto [m, n, k] = shapeOf(instruction);
    if (!instruction.has("s32"))
      counts[Count::TensorFlops] +=
          2 * m * n * k * ran.warps / (instruction.is({"wgmma"}) ? warpsPerGroup : 1);
    return;
  }
  const bool fused = instruction.is({"fma", "mad"});
  if (!fused && !(isAtomic(instruction) && instruction.has("add")) &&
      !instruction.is(
          {"add", "sub", "mul", "div", "rcp", "sqrt", "rsqrt", "sin", "cos", "ex2", "lg2", "tanh"}))
    return;
  struct Type {
    const char* name;
    Count count;
    int values;
  };
  for (const Type type : {Type{"f32", Count::Fp32Flops, 1}, Type{"f32x2", Count::Fp32Flops, 2},
                          Type{"f64", Count::Fp64Flops, 1}, Type{"f16", Count::HalfFlops, 1},
                          Type{"bf16", Count::HalfFlops, 1}, Type{"f16x2", Count::HalfFlops, 2},
                          Type{"bf16x2", Count::HalfFlops, 2}}) {
    if (instruction.has(type.name)) counts[type.count] += (fused ? 2 : 1) * type.values * ran.lanes;
  }
}

double requestedBytes(const Instruction& instruction, Executions ran) {
  if (isCopy(instruction)) return std::stod(instruction.operands.at(2)) * ran.lanes;
  if (!instruction.has("global")) return 0;
  if (instruction.is({"ld", "ldu", "st", "atom", "red"})) return widthOf(instruction) * ran.lanes;
  if (!instruction.is({"wmma"})) return 0;
  const auto [rows, columns] = matrixOf(instruction);
  return ran.warps * rows * columns * widthOf(instruction);
}

}  // namespace

std::optional<Address> addressOf(const Instruction& instruction, Space space) {
  if (!touchesMemory(instruction) || instruction.is({"wmma"}) ||
      !(isGeneric(instruction) || instruction.has(nameOf(space))))
    return std::nullopt;
  return firstAddressOf(instruction, isCopy(instruction) && space == Space::Global ? 1 : 0);
}

std::optional<Address> firstAddressOf(const Instruction& instruction, std::size_t fromOperand) {
  for (std::size_t i = fromOperand; i < instruction.operands.size(); ++i) {
    static const std::regex form(R"(\[\s*([\w%$]+)\s*(?:\+\s*(-?\d+)\s*)?\])");
    std::smatch found;
    if (std::regex_match(instruction.operands[i], found, form))
      return Address{i, found[1], found[2].matched ? std::stoll(found[2]) : 0};
  }
  return std::nullopt;
}

bool touchesMemory(const Instruction& instruction) {
  if (instruction.has("param") || instruction.has("const")) return false;
  return instruction.is({"ld", "ldu", "st", "atom", "red", "ldmatrix", "stmatrix"}) ||
         isCopy(instruction) || (instruction.is({"wmma"}) && !instruction.has("mma"));
}

int widthOf(const Instruction& instruction) {
  static const std::regex type(R"(\.(?:[bsuf]|bf|tf)(\d+)(x2)?$)");
  std::smatch found;
  if (!std::regex_search(instruction.opcode, found, type)) return 0;
  int bytes = std::stoi(found[1]) / 8 * (found[2].matched ? 2 : 1);
  for (const int values : {2, 4, 8}) {
    if (instruction.has("v" + std::to_string(values))) bytes *= values;
  }
  return bytes;
}

std::pair<int, int> matrixOf(const Instruction& instruction) {
  const auto [m, n, k] = shapeOf(instruction);
  return {static_cast<int>(instruction.has("b") ? k : m),
          static_cast<int>(instruction.has("a") ? k : n)};
}

bool isBarrier(const Instruction& instruction) {
  return instruction.is({"bar", "barrier"}) && !instruction.has("warp");
}

bool isAtomic(const Instruction& instruction) {
  return instruction.is({"atom", "red"});
}

bool isDivision(const Instruction& instruction) {
  return instruction.is({"div", "rem"}) || (instruction.is({"rcp"}) && !instruction.has("approx"));
}

bool usesFp64(const Instruction& instruction) {
  return instruction.has("f64") &&
         instruction.is({"add", "sub", "mul", "fma", "mad", "div", "rcp", "sqrt", "rsqrt", "min",
                         "max", "setp", "cvt", "neg", "abs"});
}

bool indexesConstantMemory(const Instruction& instruction) {
  return instruction.is({"ld"}) && instruction.has("const") &&
         instruction.operands.at(1).starts_with("[%");
}

bool bypassesL1(const Instruction& instruction) {
  return std::ranges::any_of(std::array{"cg", "cv", "volatile", "relaxed", "acquire"},
                             [&](const char* modifier) { return instruction.has(modifier); });
}

bool hasGenericAccesses(const Module& module) {
  return std::ranges::any_of(module.instructions, [](const Instruction& each) {
    return touchesMemory(each) && isGeneric(each);
  });
}

bool pollsMemory(const Module& module) {
  return std::ranges::any_of(module.instructions, [&](const Instruction& each) {
    const bool fresh = each.is({"atom"}) ? !each.has("cas")
                                         : each.is({"ld"}) && bypassesL1(each) && !each.has("cg");
    return fresh && !each.has("shared") && module.blocks[each.block].loopHead;
  });
}

std::map<std::string, SharedArray> sharedArraysOf(const Module& module) {
  static const std::regex declaration(R"(^\.shared \.align \d+ \.b8 ([\w$]+)\[(\d+)\])");
  constexpr std::size_t longest = 2000;
  std::map<std::string, SharedArray> arrays;
  for (std::size_t at = 0; (at = module.text.find(".shared .align", at)) != std::string::npos;
       ++at) {
    const std::string line =
        module.text.substr(at, std::min(module.text.find(';', at) - at, longest));
    if (std::smatch found; std::regex_search(line, found, declaration)) {
      const std::size_t begin = at + found.position(2);
      arrays[found[1]] = {begin, begin + found.length(2), std::stoll(found[2])};
    }
  }
  return arrays;
}

bool accessesAnArgument(const Module& module, const Instruction& access) {
  const auto address = addressOf(access, Space::Global);
  if (!address || !module.functions.at(access.function).isKernel) return false;
  std::string name = address->base;
  constexpr int mostMoves = 4;
  for (int moves = 0; moves < mostMoves; ++moves) {
    const auto defines = [&](const Instruction& each) {
      return each.function == access.function && !each.operands.empty() && each.operands[0] == name;
    };
    if (std::ranges::count_if(module.instructions, defines) != 1) break;
    const Instruction& definition = *std::ranges::find_if(module.instructions, defines);
    if (definition.is({"ld"})) return definition.has("param");
    if (!definition.is({"cvta", "mov"})) break;
    name = definition.operands.at(1);
  }
  return false;
}

std::string sharedArrayOf(const Module& module, const Instruction& access) {
  const auto address = addressOf(access, Space::Shared);
  if (!address) return {};
  const auto arrays = sharedArraysOf(module);
  std::multimap<std::string, const Instruction*> definitions;
  for (const Instruction& each : module.instructions) {
    if (each.function == access.function &&
        each.is({"mov", "add", "mad", "cvt", "cvta", "selp", "sub", "or", "xor"}))
      definitions.emplace(each.operands.at(0), &each);
  }
  std::set<std::string> seen;
  for (std::vector open{address->base}; !open.empty();) {
    std::string name = std::move(open.back());
    open.pop_back();
    if (arrays.contains(name)) return name;
    if (!seen.insert(name).second) continue;
    for (auto [each, end] = definitions.equal_range(name); each != end; ++each)
      open.insert(open.end(), each->second->operands.begin() + 1, each->second->operands.end());
  }
  return {};
}

CountsByLine countWork(const Module& module, const BlockCounts& counts) {
  CountsByLine lines;
  for (const Instruction& instruction : module.instructions) {
    const Executions ran = counts.at(instruction.block);
    if (ran.warps == 0) continue;
    auto& line = lines[instruction.sourceLine];
    countFlops(instruction, ran, line);
    if (const double bytes = requestedBytes(instruction, ran); bytes > 0)
      line[Count::RequestedBytes] += bytes;
    if (isAtomic(instruction)) line[Count::Atomics] += ran.lanes;
    if (isBarrier(instruction)) line[Count::Barriers] += ran.warps;
  }
  return lines;
}

}  // namespace roofline::ptx
