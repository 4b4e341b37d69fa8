#include "app/engine/profile/walk_arrays.h"

#include <algorithm>
#include <set>

#include "app/analysis/banks.h"
#include "app/base/format.h"
#include "app/engine/ptx/unit.h"

namespace roofline {
namespace {

// An operand may be a list, such as "{%f1, %f2}".
std::vector<std::string> registersIn(const std::string& operand) {
  std::vector<std::string> names;
  for (auto at = operand.find('%'); at != std::string::npos; at = operand.find('%', at + 1))
    names.push_back(operand.substr(at, operand.find_first_of(",}]+| \t", at) - at));
  return names;
}

// Follows a stored value back through moves and conversions, but not through arithmetic.
class ValueOrigins {
 public:
  ValueOrigins(const ptx::Module& module, const std::vector<TracedInstruction>& traced) {
    for (const ptx::Instruction& each : module.instructions) {
      if (each.operands.empty() || !each.is({"ld", "mov", "cvt", "selp"})) continue;
      for (const std::string& name : registersIn(each.operands.front()))
        definitions_.emplace(std::pair(each.function, name), &each);
    }
    for (const TracedInstruction& each : traced) {
      if (each.accesses.space == Space::Global && each.accesses.direction == Direction::Load)
        buffers_.emplace(each.origin, each.accesses.array);
    }
  }

  void addBuffersOf(const ptx::Instruction& store, std::set<std::string>& found) const {
    std::set<const ptx::Instruction*> seen;
    for (std::vector open{&store}; !open.empty();) {
      const ptx::Instruction* each = open.back();
      open.pop_back();
      if (!seen.insert(each).second) continue;
      for (auto [buffer, end] = buffers_.equal_range(each); buffer != end; ++buffer)
        found.insert(buffer->second);
      if (each->is({"st", "mov", "cvt", "selp"})) addInputs(*each, open);
    }
  }

 private:
  // A register may be written again further down. That counts only if nothing above writes it, as
  // for a value from a loop's last turn.
  void addInputs(const ptx::Instruction& of, std::vector<const ptx::Instruction*>& open) const {
    for (std::size_t i = 1; i < of.operands.size(); ++i) {
      for (const std::string& name : registersIn(of.operands[i])) {
        const auto [first, end] = definitions_.equal_range({of.function, name});
        for (auto each = first; each != end; ++each) {
          if (each->second < &of || first->second >= &of) open.push_back(each->second);
        }
      }
    }
  }

  std::multimap<std::pair<std::size_t, std::string>, const ptx::Instruction*> definitions_;
  std::multimap<const ptx::Instruction*, std::string> buffers_;
};

// One source line may store to several arrays, which then make one tile. It gets no name unless the
// arrays at its two ends are all that it holds.
std::string nameOfTile(const ptx::Module& module, const ptx::Instruction& lowest,
                       const ptx::Instruction& highest, std::int64_t bytes) {
  const auto declared = ptx::sharedArraysOf(module);
  std::vector<std::string> names;
  for (const ptx::Instruction* access : {&lowest, &highest}) {
    const auto array = declared.find(ptx::sharedArrayOf(module, *access));
    if (array == declared.end()) continue;
    const std::string qualified = ptx::demangle(array->first);
    const std::string name = qualified.substr(qualified.rfind(':') + 1);
    if (std::ranges::count(names, name) > 0) continue;
    names.push_back(name);
    bytes -= array->second.bytes;
  }
  return bytes <= 0 ? join(names, ", ") : std::string();
}

WalkArray tileOf(const AccessGroup& group, const ptx::Module& module,
                 const std::vector<TracedInstruction>& traced, const ValueOrigins& origins) {
  WalkArray tile{.space = Space::Shared,
                 .start = group.tileStart,
                 .bytes = group.tileBytes,
                 .elementBytes = bankBytes,
                 .rowBytes = group.rowBytes,
                 .rowsInferred = true};
  std::multimap<std::int64_t, const ptx::Instruction*> byAddress;
  std::set<std::string> buffers;
  for (const auto& [origin, accesses, oneAddress] : traced) {
    const std::int64_t address = lowestActive(accesses.addresses(0));
    if (origin == nullptr || accesses.space != Space::Shared || address < tile.start ||
        address >= tile.start + tile.bytes)
      continue;
    tile.elementBytes = std::min(tile.elementBytes, accesses.width);
    byAddress.emplace(address, origin);
    if (accesses.direction == Direction::Store) origins.addBuffersOf(*origin, buffers);
  }
  if (buffers.size() == 1) tile.copyOf = *buffers.begin();
  if (!byAddress.empty())
    tile.name =
        nameOfTile(module, *byAddress.begin()->second, *byAddress.rbegin()->second, tile.bytes);
  return tile;
}

}  // namespace

std::vector<WalkArray> arraysOf(const Workbench& bench, const LaunchTrace& traced) {
  std::vector<WalkArray> arrays;
  for (const GuardedBuffer& buffer : bench.buffers.all()) {
    const Buffer& description = buffer.description;
    arrays.push_back({.name = description.name,
                      .start = reinterpret_cast<std::int64_t>(buffer.array.data),
                      .bytes = static_cast<std::int64_t>(buffer.bytes()),
                      .elementBytes = description.elementBytes(),
                      .rowBytes = description.columns * description.elementBytes()});
  }
  std::map<std::int64_t, const AccessGroup*> tiles;
  for (const AccessGroup& group : traced.trace.groups) {
    if (group.space == Space::Shared) tiles.emplace(group.tileStart, &group);
  }
  const ValueOrigins origins(bench.module, traced.instructions);
  for (const auto& entry : tiles)
    arrays.push_back(tileOf(*entry.second, bench.module, traced.instructions, origins));
  return arrays;
}

}  // namespace roofline
