#pragma once

#include <cstdint>

#include "app/engine/ptx/module.h"

namespace roofline::ptx {

// Each of these takes one cost out of a module and keeps its basic blocks, so that counts show
// whether the control flow held. The operands stay in use, or ptxas would remove their cost too.
// The values become garbage.

std::string withoutFp64(const Module& module);
// Floating-point only: the quotient of integers often feeds an address.
std::string withoutDivision(const Module& module);
std::string withoutAtomics(const Module& module);
std::string withoutBarriers(const Module& module);
// Local arrays become one register, and the launch bounds that cause spills go.
std::string withoutLocalMemory(const Module& module);

struct Conflict {
  const Instruction* access = nullptr;
  int width = 0;           // As the machine code has it, which may merge neighbouring accesses.
  bool lanesPair = false;  // Its lanes share addresses in pairs, which halves its cost.
};
// Lanes get neighbouring addresses, which may lie this far past a block's shared memory.
inline constexpr int spareSharedBytes = 512;
std::string withoutConflicts(const Module& module, const std::vector<Conflict>& conflicts);

struct Scatter {
  const Instruction* access = nullptr;
  int width = 0;
  std::int64_t stride = 0;  // Between its lanes; 0 when they have none.
  std::uint64_t bufferStart = 0, bufferBytes = 0;
};
// A strided buffer is read as if its rows and columns were swapped, so the data touched stay the
// same. Other lanes move next to their warp's first.
std::string withoutScatter(const Module& module, const std::vector<Scatter>& scatters);

// Every lane reads the entry of a constant table that one of them asks for.
std::string withUniformConstantLoads(const Module& module);

// These loads reach only the start of their buffers, which then stays in a cache.
std::string withLoadsInWindow(const Module& module, const std::vector<Scatter>& loads,
                              std::int64_t windowBytes);
// These loads of floating-point values become constants.
std::string withConstants(const Module& module, const std::vector<const Instruction*>& loads);

// All shared memory folds into this many bytes, which the launch must give as dynamic memory.
inline constexpr int foldedSharedBytes = 4096 + 64;
std::string withLittleSharedMemory(const Module& module);
// Asks ptxas for so few registers that this many blocks fit on an SM.
std::string withBlocksPerSm(const Module& module, const std::string& kernel, int blockThreads,
                            int blocks);

}  // namespace roofline::ptx
