#include "app/engine/ptx/rewrites.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "app/engine/ptx/operations.h"

namespace roofline::ptx {
namespace {

std::string replaced(const std::string& text, const char* pattern, const char* by) {
  return std::regex_replace(text, std::regex(pattern), by);
}

// The members of a vector operand, or the operand itself.
std::vector<std::string> registersIn(const std::string& operand) {
  static const std::regex name(R"([^{},\s]+)");
  return {std::sregex_token_iterator(operand.begin(), operand.end(), name), {}};
}

// A load or store may use a register that is wider than its type.
int bytesOfRegister(const std::string& name, int otherwise) {
  if (name.starts_with("%rd") || name.starts_with("%fd")) return 8;
  if (name.starts_with("%rs")) return 2;
  return name.starts_with("%r") || name.starts_with("%f") ? 4 : std::max(otherwise, 2);
}

// Leaves some of a value's bits in %bits.
std::string bitsOf(const std::string& value, int bytes) {
  if (bytes == 4) return fmt::format("mov.b32 %bits, {}; ", value);
  if (bytes == 8)
    return fmt::format(
        "{{ .reg .b64 %all; .reg .b32 %high; mov.b64 %all, {}; mov.b64 {{%bits, %high}}, %all; "
        "xor.b32 %bits, %bits, %high; }} ",
        value);
  return fmt::format("{{ .reg .b16 %half; mov.b16 %half, {}; cvt.u32.u16 %bits, %half; }} ", value);
}

// The high word of a double, read as a float, has its sign and its order, and a harmless size.
std::string asFloatOperation(Instruction operation) {
  std::string before = ".reg .b32 %low, %f32_<4>; .reg .b64 %whole; ";
  std::string after;
  const bool converts = operation.is({"cvt"});
  const bool fromDouble = operation.opcode.ends_with(".f64");
  const bool toDouble =
      converts ? operation.opcode.find(".f64.") != std::string::npos : !operation.is({"setp"});
  for (std::size_t i = 0; i < operation.operands.size(); ++i) {
    std::string& operand = operation.operands[i];
    const std::string single = fmt::format("%f32_{}", i);
    if (i == 0 && toDouble) {
      after = fmt::format(" mov.b32 %low, 0; mov.b64 {}, {{%low, {}}};", operand, single);
      operand = single;
    } else if (i > 0 && fromDouble && (i < 3 || !operation.is({"setp"}))) {
      before += fmt::format("mov.b64 %whole, {}; mov.b64 {{%low, {}}}, %whole; ", operand, single);
      operand = single;
    }
  }
  if (converts && operation.has("f32")) {
    operation.opcode = "mov.b32";
  } else {
    operation.opcode = replaced(operation.opcode, "f64", "f32");
  }
  return before + textOf(operation) + after;
}

// Each differs from the last, so that no arithmetic can be shared or left out.
std::string constantsFor(const Instruction& load, double& value) {
  std::string code;
  for (const std::string& target : registersIn(load.operands.at(0)))
    code += fmt::format("mov.{} {}, {:.6f}; ", load.has("f64") ? "f64" : "f32", target,
                        value += 1.0 / 61);
  return code;
}

// The compiler may keep literals in a table of its own, whose name has a dollar sign.
bool loadsLiteral(const Instruction& instruction) {
  return instruction.is({"ld"}) && instruction.has("f64") && !instruction.has("param") &&
         instruction.operands.at(1).find('$') != std::string::npos;
}

void removeBounds(const Module& module, const Function& function, const std::string& instead,
                  Edits& edits) {
  const std::size_t end = function.body - 1;
  const std::size_t begin = module.text.rfind(')', end) + 1;
  edits.replace(begin, end,
                instead + replaced(module.text.substr(begin, end - begin),
                                   instead.empty() ? R"(\.(minnctapersm|maxnreg) \d+)"
                                                   : R"(\.(minnctapersm|maxnreg|maxntid) [\d, ]+)",
                                   ""));
}

}  // namespace

std::string withoutFp64(const Module& module) {
  Edits edits(module);
  double value = 1;
  for (const Instruction& each : module.instructions) {
    if (loadsLiteral(each)) edits.replace(each, constantsFor(each, value));
    if (usesFp64(each) && each.guard.empty()) edits.replace(each, asFloatOperation(each));
  }
  return edits.apply();
}

std::string withoutDivision(const Module& module) {
  Edits edits(module);
  for (const Instruction& each : module.instructions) {
    if (!isDivision(each) || !(each.has("f32") || each.has("f64"))) continue;
    Instruction product = each;
    product.opcode = each.has("f32") ? "mul.f32" : "mul.f64";
    if (product.operands.size() == 2) product.operands.push_back(product.operands.back());
    edits.replace(each, textOf(product));
  }
  return edits.apply();
}

std::string withConstants(const Module& module, const std::vector<const Instruction*>& loads) {
  Edits edits(module);
  double value = 1;
  for (const Instruction* load : loads) edits.replace(*load, constantsFor(*load, value));
  return edits.apply();
}

std::string withoutAtomics(const Module& module) {
  Edits edits(module);
  // The operands fold into one register, which is stored for one value only and so stays in use.
  edits.insert(module.headerEnd, "\n.visible .global .b32 roofline_sink;\n");
  for (const Function& function : module.functions)
    edits.insert(function.body, "\n.reg .b32 %roofline_sum; mov.b32 %roofline_sum, 0;\n");
  for (const Instruction& each : module.instructions) {
    if (each.is({"ret", "exit"})) {
      edits.insert(each.begin,
                   "{ .reg .pred %never; setp.eq.u32 %never, %roofline_sum, 0x7FC5EED5; "
                   "@%never st.global.b32 [roofline_sink], %roofline_sum; } ");
    }
    const int bytes = isAtomic(each) ? widthOf(each) : 0;
    if (bytes == 0 || bytes > 8 || each.operands.back().starts_with('{')) continue;
    std::string code = ".reg .b32 %bits; " + bitsOf(each.operands.back(), bytes) +
                       "xor.b32 %roofline_sum, %roofline_sum, %bits; ";
    // As if the swap had succeeded, or the place had been zero.
    if (each.is({"atom"}))
      code += fmt::format("mov.b{} {}, {};", 8 * bytes, each.operands[0],
                          each.has("cas") ? each.operands.at(2) : "0");
    edits.replace(each, code);
  }
  return edits.apply();
}

std::string withoutBarriers(const Module& module) {
  Edits edits(module);
  for (const Instruction& each : module.instructions) {
    if (isBarrier(each) && each.has("sync") && each.operands.size() == 1)
      edits.replace(each, each.guard + "bar.warp.sync 0xFFFFFFFF;");
  }
  return edits.apply();
}

std::string withoutLocalMemory(const Module& module) {
  Edits edits(module);
  for (const Function& function : module.functions) {
    if (function.isKernel) removeBounds(module, function, "", edits);
    edits.insert(function.body, "\n.reg .b32 %roofline_local; mov.u32 %roofline_local, %clock;\n");
  }
  for (const Instruction& each : module.instructions) {
    if (!each.is({"ld", "st"}) || !each.has("local") || !each.guard.empty()) continue;
    const auto values = registersIn(each.operands.at(each.is({"ld"}) ? 0 : 1));
    std::string code = ".reg .b32 %bits; ";
    for (const std::string& value : values) {
      const int bytes = bytesOfRegister(value, widthOf(each) / static_cast<int>(values.size()));
      if (each.is({"st"})) {
        code += bitsOf(value, bytes) + "xor.b32 %roofline_local, %roofline_local, %bits; ";
      } else if (bytes == 4) {
        code += fmt::format("mov.b32 {}, %roofline_local; ", value);
      } else {
        code += fmt::format(bytes == 8
                                ? fmt::runtime("mov.b64 {}, {{%roofline_local, %roofline_local}}; ")
                                : fmt::runtime("cvt.u16.u32 {}, %roofline_local; "),
                            value);
      }
      // Or the loads would look alike, and what uses them would be done once.
      if (each.is({"ld"})) code += "add.u32 %roofline_local, %roofline_local, 1; ";
    }
    edits.replace(each, code);
  }
  return edits.apply();
}

std::string withBlocksPerSm(const Module& module, const std::string& kernel, int blockThreads,
                            int blocks) {
  Edits edits(module);
  for (const Function& function : module.functions) {
    if (function.name == kernel)
      removeBounds(module, function,
                   fmt::format("\n.maxntid {}, 1, 1\n.minnctapersm {}\n", blockThreads, blocks),
                   edits);
  }
  return edits.apply();
}

}  // namespace roofline::ptx
