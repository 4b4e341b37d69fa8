#include <algorithm>
#include <cmath>
#include <span>

#include "app/engine/ptx/sass.h"
#include "app/model/statistics.h"

// ptxas splits basic blocks, merges them under predicates, and unrolls loops again. So a block of
// machine code gets the count of the PTX block that most of it came from, shared among its copies.
namespace roofline::sass {
namespace {

struct Block {
  std::size_t first = 0, end = 0;
  bool cold = false;
  std::optional<std::size_t> origin;
  double copies = 0;  // How often it holds its PTX block; 0 when that cannot be told.
  double share = 0;   // Of its PTX block's count.
};

// Such an instruction of the PTX becomes exactly one of the machine code, for each copy.
bool isAnchor(const Instruction& instruction, const ptx::Instruction& origin) {
  const std::string_view name = instruction.name();
  if (origin.is({"fma", "add", "sub", "mul"}) && (origin.has("f32") || origin.has("f64")))
    return name == "FFMA" || name == "FADD" || name == "FMUL" || name == "DFMA" || name == "DADD" ||
           name == "DMUL";
  if (origin.is({"ld", "st"}) && origin.has("local")) return name == "LDL" || name == "STL";
  if (origin.is({"ld", "st"}) && ptx::touchesMemory(origin))
    return name == "LDG" || name == "STG" || name == "LDS" || name == "STS" || name == "LD" ||
           name == "ST";
  return (ptx::isBarrier(origin) && name == "BAR") || (origin.is({"mma"}) && name.ends_with("MMA"));
}

// When a block's only access has become a wider one, ptxas has merged that many of its copies.
int copiesIn(const Instruction& anchor, const ptx::Instruction& origin, const ptx::Module& module) {
  const ptx::BasicBlock& block = module.blocks[origin.block];
  const auto all = std::span(module.instructions).subspan(block.first, block.count);
  if (!ptx::touchesMemory(origin) ||
      std::ranges::count(all, origin.opcode, &ptx::Instruction::opcode) > 1)
    return 1;
  return std::max(1, widthOf(anchor) / std::max(4, ptx::widthOf(origin)));
}

// Taken only for odd operands, or when a warp has come apart.
bool isColdPath(const Instruction& instruction) {
  const std::string callee = instruction.name() == "CALL" ? instruction.target() : "";
  const auto calls = [&](const char* part) { return callee.find(part) != std::string::npos; };
  return instruction.opcode.starts_with("WARPSYNC.COLLECTIVE") ||
         (callee.starts_with("$__internal") && instruction.guard.empty() &&
          (calls("path") || calls("_full") || calls("__cuda_sm70_")));
}

std::vector<Block> splitBlocks(const Listing& listing) {
  std::vector<Block> blocks;
  bool internal = false;
  bool ended = true;
  for (std::size_t i = 0; i < listing.size(); ++i) {
    const Instruction& each = listing[i];
    for (const std::string& label : each.labels) {
      if (!label.starts_with(".L")) internal = label.starts_with("$__internal");
    }
    if (ended || !each.labels.empty()) blocks.push_back({.first = i, .cold = internal});
    Block& block = blocks.back();
    block.end = i + 1;
    // A function ends with a branch to itself, and padding.
    const bool padding =
        block.first == i &&
        (each.opcode == "NOP" ? i > 0 && blocks.size() > 1 && blocks[blocks.size() - 2].cold
                              : std::ranges::count(each.labels, each.target()) > 0);
    block.cold = block.cold || padding || isColdPath(each);
    ended = each.name() == "BRA" || each.name() == "EXIT" || each.name() == "RET" ||
            each.name() == "BRX";
  }
  return blocks;
}

void findOrigin(Block& block, const Listing& listing, const ptx::Module& module) {
  // An instruction under a predicate may come from a block that runs less often.
  constexpr double guardedVote = 1e-3;
  std::map<std::size_t, double> votes;
  std::map<const ptx::Instruction*, int> anchors;
  for (std::size_t i = block.first; i < block.end; ++i) {
    const ptx::Instruction* origin = module.atLine(listing[i].ptxLine);
    if (origin == nullptr) continue;
    const bool branches = i + 1 == block.end && origin->is({"bra"});
    votes[origin->block] += listing[i].guard.empty() || branches ? 1 : guardedVote;
    if (isAnchor(listing[i], *origin)) anchors[origin] += copiesIn(listing[i], *origin, module);
  }
  if (votes.empty()) return;
  block.origin = keyOfLargest(votes);
  std::vector<int> copies;
  for (const auto& [origin, count] : anchors) {
    if (origin->block == block.origin) copies.push_back(count);
  }
  std::ranges::sort(copies);
  if (!copies.empty()) block.copies = copies[copies.size() / 2];
}

// How often each PTX block stands in the machine code.
std::map<std::size_t, double> countCopies(const std::vector<Block>& blocks, const Listing& listing,
                                          const ptx::Module& module) {
  std::map<const ptx::Instruction*, int> anchors;
  for (const Block& block : blocks) {
    for (std::size_t i = block.first; i < block.end && !block.cold; ++i) {
      const ptx::Instruction* origin = module.atLine(listing[i].ptxLine);
      if (origin != nullptr && isAnchor(listing[i], *origin))
        anchors[origin] += copiesIn(listing[i], *origin, module);
    }
  }
  std::map<std::size_t, std::vector<int>> seen;
  for (const auto& [origin, count] : anchors) seen[origin->block].push_back(count);
  std::map<std::size_t, double> copies;
  for (auto& [block, counts] : seen) {
    std::ranges::sort(counts);
    copies[block] = counts[(counts.size() - 1) / 2];
  }
  return copies;
}

// An unrolled loop runs its longest copy while it can, and the shorter ones for what is left. False
// when the blocks do not look like that.
bool shareLoop(std::vector<Block*> blocks, double allCopies, double turns) {
  double held = 0;
  for (const Block* block : blocks) held += block->copies;
  std::ranges::stable_sort(blocks, std::greater{}, &Block::copies);
  if (held != allCopies || blocks.front()->copies < 2) return false;
  double left = turns;
  const auto last = std::ranges::find(blocks, 0, &Block::copies) - 1;
  for (auto each = blocks.begin(); each != blocks.end(); ++each) {
    Block& block = **each;
    double runs = 1;  // The tests between the copies.
    if (block.copies > 0)
      runs = each == last ? left / block.copies : std::floor(left / block.copies);
    left -= runs * block.copies;
    block.share = runs / turns;
  }
  return true;
}

}  // namespace

std::vector<ptx::Executions> estimateExecutions(const Listing& listing, const ptx::Module& module,
                                                const ptx::BlockCounts& counts) {
  std::vector<Block> blocks = splitBlocks(listing);
  std::map<std::size_t, std::vector<Block*>> byOrigin;
  for (Block& block : blocks) {
    if (!block.cold) findOrigin(block, listing, module);
    if (block.origin) byOrigin[*block.origin].push_back(&block);
  }
  const auto copies = countCopies(blocks, listing, module);
  std::vector<ptx::Executions> executions(listing.size());
  for (const auto& [origin, parts] : byOrigin) {
    const ptx::Executions ran = counts.at(origin);
    const double allCopies = copies.contains(origin) ? copies.at(origin) : 1;
    const double entries =
        origin > 0 && module.blocks[origin].loopHead ? counts[origin - 1].warps : 0;
    if (entries == 0 || ran.warps < entries || !shareLoop(parts, allCopies, ran.warps / entries)) {
      for (Block* block : parts) block->share = 1 / allCopies;
    }
    for (const Block* block : parts) {
      for (std::size_t i = block->first; i < block->end; ++i)
        executions[i] = {ran.warps * block->share, ran.lanes * block->share};
    }
  }
  return executions;
}

}  // namespace roofline::sass
