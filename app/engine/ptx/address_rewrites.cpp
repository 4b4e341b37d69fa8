#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <set>
#include <utility>

#include "app/engine/ptx/operations.h"
#include "app/engine/ptx/rewrites.h"

namespace roofline::ptx {
namespace {

struct Use {
  const Instruction* instruction;
  Address address;
};

// The accesses that add their own offset to the same base. ptxas merges such neighbours, so they
// must change alike.
std::vector<Use> usesOfBase(const Module& module, const Instruction& access, Space space) {
  std::vector<Use> uses;
  const auto own = addressOf(access, space);
  for (const Instruction& each : module.instructions) {
    if (!own || each.function != access.function || each.name() != access.name()) continue;
    const auto address = addressOf(each, space);
    if (address && address->base == own->base) uses.push_back({&each, *address});
  }
  return uses;
}

std::string through(const Use& use, std::int64_t offset, const std::string& base = "%moved") {
  Instruction moved = *use.instruction;
  moved.operands.at(use.address.operand) = fmt::format("[{}+{}]", base, offset);
  return textOf(moved);
}

int bitsOfBase(const Use& use) {
  return use.address.base.starts_with("%rd") ? 64 : 32;
}

std::string loadBase(const Use& use, int bits) {
  return fmt::format(".reg .b{0} %moved, %lane; mov.u{0} %moved, {1}; ", bits, use.address.base);
}

std::string loadLane(int bits) {
  return bits == 32 ? "mov.u32 %lane, %laneid; "
                    : "{ .reg .b32 %id; mov.u32 %id, %laneid; cvt.u64.u32 %lane, %id; } ";
}

// Gives shared accesses a new base. ptxas merges neighbouring ones only if they share a register,
// so it is computed once in a basic block, and again when the old base changes.
class Rebaser {
 public:
  Rebaser(const Module& module, Edits& edits) : module_(module), edits_(edits) {}

  // `change` gives the code that alters %moved, for registers of so many bits.
  void rebase(const Instruction& access, const std::function<std::string(int bits)>& change,
              std::int64_t offsetMask = -1) {
    if (done_.contains(&access)) return;
    const auto uses = usesOfBase(module_, access, Space::Shared);
    if (uses.empty()) return;
    const int bits = bitsOfBase(uses.front());
    const std::string name = fmt::format("%roofline_base{}", done_.size());
    edits_.insert(module_.functions[access.function].body,
                  fmt::format("\n.reg .b{} {};", bits, name));
    const Instruction* last = nullptr;
    for (const Use& use : uses) {
      const auto setsBase = [&](const Instruction& each) {
        return !each.operands.empty() && each.operands[0] == use.address.base;
      };
      const bool stale = last == nullptr || last->block != use.instruction->block ||
                         std::any_of(last, use.instruction, setsBase);
      const std::string update =
          loadBase(use, bits) + change(bits) + fmt::format("mov.b{} {}, %moved; ", bits, name);
      edits_.replace(*use.instruction,
                     (stale ? update : "") + through(use, use.address.offset & offsetMask, name));
      done_.insert(last = use.instruction);
    }
  }

 private:
  const Module& module_;
  Edits& edits_;
  std::set<const Instruction*> done_;
};

// In units of the access, where 32 bits reach far enough and cost little.
void transpose(const std::vector<Use>& uses, const Scatter& scatter, Edits& edits) {
  const std::int64_t elements = static_cast<std::int64_t>(scatter.bufferBytes) / scatter.width;
  const std::int64_t columns = scatter.stride / scatter.width;
  // Whole warps of rows, so that the new lines are aligned.
  const std::int64_t rows = std::max<std::int64_t>(1, elements / columns / warpLanes) * warpLanes;
  const auto offsetOf = [](const Use& use) { return use.address.offset; };
  const std::int64_t least = offsetOf(std::ranges::min(uses, {}, offsetOf));
  const auto moved = [&](const Use& use) {
    const std::int64_t at = (offsetOf(use) - least) / scatter.width;
    return at % columns * rows + at / columns;
  };
  const std::int64_t last = elements - 1 - moved(std::ranges::max(uses, {}, moved));
  if (last < 0) return;
  for (const Use& use : uses) {
    edits.replace(
        *use.instruction,
        loadBase(use, 64) +
            fmt::format(".reg .b32 %at, %row; sub.u64 %moved, %moved, {0}; "
                        "shr.u64 %moved, %moved, {1}; cvt.u32.u64 %at, %moved; "
                        "div.u32 %row, %at, {2}; rem.u32 %at, %at, {2}; "
                        "mad.lo.u32 %at, %at, {3}, %row; min.u32 %at, %at, {4}; "
                        "mad.wide.u32 %moved, %at, {5}, {6}; add.u64 %moved, %moved, {7}; ",
                        scatter.bufferStart - least,
                        std::countr_zero(static_cast<unsigned>(scatter.width)), columns, rows, last,
                        scatter.width, scatter.bufferStart, moved(use) * scatter.width) +
            through(use, 0));
  }
}

// Gives every lane the %moved of one of them.
std::string broadcast() {
  return ".reg .b32 %low, %high, %mask, %from; mov.b64 {%low, %high}, %moved; "
         "activemask.b32 %mask; bfind.u32 %from, %mask; "
         "shfl.sync.idx.b32 %low, %low, %from, 31, %mask; "
         "shfl.sync.idx.b32 %high, %high, %from, 31, %mask; mov.b64 %moved, {%low, %high}; ";
}

// The guards beside each buffer hold what lies past its ends.
void gather(const std::vector<Use>& uses, int width, Edits& edits) {
  for (const Use& use : uses) {
    edits.replace(*use.instruction,
                  loadBase(use, 64) + loadLane(64) + broadcast() +
                      fmt::format("add.s64 %moved, %moved, {}; and.b64 %moved, %moved, {}; "
                                  "mad.lo.u64 %moved, %lane, {}, %moved; ",
                                  use.address.offset, -warpLanes * width, width) +
                      through(use, 0));
  }
}

}  // namespace

std::string withoutConflicts(const Module& module, const std::vector<Conflict>& conflicts) {
  Edits edits(module);
  Rebaser rebaser(module, edits);
  for (const Conflict& conflict : conflicts) {
    const int width = std::max(conflict.width, 4);
    // ptxas merges accesses only where it can see that the base is aligned.
    const int kept = conflict.width >= 4 && width > widthOf(*conflict.access) ? 0 : width - 1;
    rebaser.rebase(*conflict.access, [&](int bits) {
      return loadLane(bits) + fmt::format(
                                  "shr.u{0} %lane, %lane, {1}; and.b{0} %moved, %moved, {2}; "
                                  "mad.lo.u{0} %moved, %lane, {3}, %moved; ",
                                  bits, conflict.lanesPair ? 1 : 0, -warpLanes * width | kept,
                                  width);
    });
  }
  return edits.apply();
}

std::string withUniformConstantLoads(const Module& module) {
  Edits edits(module);
  for (const Instruction& each : module.instructions) {
    const auto address = indexesConstantMemory(each) ? firstAddressOf(each) : std::nullopt;
    if (!address) continue;
    const Use use{&each, *address};
    if (bitsOfBase(use) == 64)
      edits.replace(each, loadBase(use, 64) + broadcast() + through(use, address->offset));
  }
  return edits.apply();
}

std::string withLoadsInWindow(const Module& module, const std::vector<Scatter>& loads,
                              std::int64_t windowBytes) {
  Edits edits(module);
  for (const Scatter& load : loads) {
    if (std::cmp_less(load.bufferBytes, 2 * windowBytes)) continue;
    for (const Use& use : usesOfBase(module, *load.access, Space::Global)) {
      Instruction cached = *use.instruction;
      if (const std::size_t at = cached.opcode.find(".cg."); at != std::string::npos)
        cached.opcode.erase(at, 3);
      edits.replace(*use.instruction,
                    loadBase(use, 64) +
                        fmt::format("and.b64 %moved, %moved, {}; add.u64 %moved, %moved, {}; ",
                                    windowBytes - 1, load.bufferStart) +
                        through({&cached, use.address}, use.address.offset & (windowBytes - 1)));
    }
  }
  return edits.apply();
}

std::string withoutScatter(const Module& module, const std::vector<Scatter>& scatters) {
  Edits edits(module);
  for (const Scatter& scatter : scatters) {
    const auto uses = usesOfBase(module, *scatter.access, Space::Global);
    if (uses.empty()) continue;
    const bool strided = scatter.stride > 0 && scatter.stride % scatter.width == 0 &&
                         scatter.bufferBytes > 0 &&
                         scatter.bufferBytes / scatter.width < 1ULL << 32;
    strided ? transpose(uses, scatter, edits) : gather(uses, scatter.width, edits);
  }
  return edits.apply();
}

std::string withLittleSharedMemory(const Module& module) {
  static constexpr int window = 2047;
  Edits edits(module);
  for (const auto& [name, array] : sharedArraysOf(module))
    edits.replace(array.sizeBegin, array.sizeEnd, "16");
  Rebaser rebaser(module, edits);
  for (const Instruction& each : module.instructions) {
    if (each.has("shared"))
      rebaser.rebase(
          each, [](int bits) { return fmt::format("and.b{} %moved, %moved, {}; ", bits, window); },
          window);
  }
  return edits.apply();
}

}  // namespace roofline::ptx
