#pragma once

#include "app/engine/ptx/operations.h"

// The machine code that ptxas made of a module.

namespace roofline::sass {

struct Instruction {
  std::vector<std::string> labels;  // Those that stand before it, with a function's name.
  unsigned offset = 0;
  std::string guard, opcode, operands;
  int ptxLine = 0;

  std::string_view name() const { return std::string_view(opcode).substr(0, opcode.find('.')); }
  // The label that it branches to or calls, or empty.
  std::string target() const;
};
using Listing = std::vector<Instruction>;

// Bytes per lane, for a memory instruction.
int widthOf(const Instruction& access);

// Reads what nvdisasm prints.
Listing parse(const std::string& text);

// How often each instruction ran, derived from the counts of the PTX that it came from.
std::vector<ptx::Executions> estimateExecutions(const Listing& listing, const ptx::Module& module,
                                                const ptx::BlockCounts& counts);

// Adds instructions, lanes, pipes and local memory to the lines, and returns the opcodes' totals.
std::vector<OpcodeCount> countInstructions(const Listing& listing, const ptx::Module& module,
                                           const ptx::BlockCounts& counts,
                                           ptx::CountsByLine& lines);

}  // namespace roofline::sass
