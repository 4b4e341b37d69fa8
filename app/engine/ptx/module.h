#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/catalog/sources.h"

namespace roofline::ptx {

struct Instruction {
  std::size_t begin = 0, end = 0;  // In the module's text, from its guard to past its semicolon.
  std::string guard;               // Such as "@!%p1 ", or empty.
  std::string opcode;              // With its modifiers, such as "ld.shared.v4.f32".
  std::vector<std::string> operands;
  int ptxLine = 0;
  int sourceLine = 0;  // For code from a header, the line that calls it. 0 when it is not known.
  std::size_t block = 0;
  std::size_t function = 0;

  std::string_view name() const { return std::string_view(opcode).substr(0, opcode.find('.')); }
  bool is(std::initializer_list<std::string_view> names) const;
  // "shared" also finds "shared::cta".
  bool has(std::string_view modifier) const;
};

// A basic block: its instructions run equally often.
struct BasicBlock {
  std::size_t first = 0, count = 0;
  bool loopHead = false;
};

struct Function {
  std::string name;
  bool isKernel = false;
  std::size_t begin = 0;  // Of its header.
  std::size_t body = 0;   // Past its opening brace.
  std::size_t firstInstruction = 0;
};

// Just enough of a PTX module to count and alter it.
struct Module {
  // Lines are those of this source file.
  Module(std::string ptx, const SourceFile& source);

  // Null for a line of the PTX that has no instruction.
  const Instruction* atLine(int ptxLine) const;

  std::string text;
  std::size_t headerEnd = 0;  // Where declarations may start.
  std::vector<Function> functions;
  std::vector<BasicBlock> blocks;
  std::vector<Instruction> instructions;
};

// Changes to a module's text, which must not overlap.
class Edits {
 public:
  explicit Edits(const Module& module) : module_(module) {}

  void insert(std::size_t at, const std::string& text) { changes_[at].inserted += text; }
  void replace(std::size_t begin, std::size_t end, std::string text);
  // The code gets a scope of its own, for the registers that it declares.
  void replace(const Instruction& instruction, const std::string& code);
  bool empty() const { return changes_.empty(); }
  std::string apply() const;

 private:
  struct Change {
    std::string inserted, replacement;
    std::size_t removed = 0;
  };
  const Module& module_;
  std::map<std::size_t, Change> changes_;
};

std::string textOf(const Instruction& instruction);

// Comments become spaces, so that every offset and line stays.
void blankComments(std::string& text);

// The source files that the PTX names, by their numbers.
std::map<int, std::string> filesOf(std::string_view text);

}  // namespace roofline::ptx
