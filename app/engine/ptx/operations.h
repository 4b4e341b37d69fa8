#pragma once

#include <optional>

#include "app/engine/ptx/module.h"
#include "app/model/profile.h"
#include "app/model/trace.h"

namespace roofline::ptx {

// How often a basic block ran.
struct Executions {
  double warps = 0;
  double lanes = 0;
};
using BlockCounts = std::vector<Executions>;

// An address operand, such as [%r5+128].
struct Address {
  std::size_t operand = 0;
  std::string base;
  std::int64_t offset = 0;
};
// The one that reaches this space. An asynchronous copy has one for each of its two.
std::optional<Address> addressOf(const Instruction& instruction, Space space);

std::optional<Address> firstAddressOf(const Instruction& instruction, std::size_t fromOperand = 0);

bool touchesMemory(const Instruction& instruction);
// Bytes per lane, going by its type.
int widthOf(const Instruction& instruction);
// The rows and columns that a wmma load or store moves.
std::pair<int, int> matrixOf(const Instruction& instruction);

bool isBarrier(const Instruction& instruction);
bool isAtomic(const Instruction& instruction);
bool isDivision(const Instruction& instruction);
// It computes with doubles or converts them, as opposed to moving them.
bool usesFp64(const Instruction& instruction);
bool indexesConstantMemory(const Instruction& instruction);
bool bypassesL1(const Instruction& instruction);

// Whether it has an access whose space the compiler could not tell. Its bytes are not counted as
// requested.
bool hasGenericAccesses(const Module& module);
// Whether a loop polls global memory, as blocks do that wait for one another.
bool pollsMemory(const Module& module);

// Whether its address is an argument of the kernel as it stands, and so the same in every thread.
bool accessesAnArgument(const Module& module, const Instruction& access);

// The shared array that an access's address is made from, or empty.
std::string sharedArrayOf(const Module& module, const Instruction& access);
// The static shared arrays, with where the number of their bytes stands in the text.
struct SharedArray {
  std::size_t sizeBegin = 0, sizeEnd = 0;
  std::int64_t bytes = 0;
};
std::map<std::string, SharedArray> sharedArraysOf(const Module& module);

// FLOPs, requested bytes, atomics and barriers, by source line. A division is one FLOP.
using CountsByLine = std::map<int, std::map<Count, double>>;
CountsByLine countWork(const Module& module, const BlockCounts& counts);

}  // namespace roofline::ptx
