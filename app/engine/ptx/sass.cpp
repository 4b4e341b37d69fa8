#include "app/engine/ptx/sass.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace roofline::sass {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

bool mentions(const Instruction& instruction, std::string_view modifier) {
  return instruction.opcode.find(modifier) != std::string::npos;
}

// Branches, barriers and the uniform datapath load none of these.
std::optional<Count> pipeOf(const Instruction& instruction) {
  const std::string_view name = instruction.name();
  if (isAmong(name, {"FFMA", "FMUL", "FADD", "HFMA2", "HMUL2", "HADD2", "IMAD", "IDP", "FFMA2",
                     "FMUL2", "FADD2"}))
    return Count::FmaPipe;
  if (isAmong(name, {"DFMA", "DMUL", "DADD", "DSETP"})) return Count::Fp64Pipe;
  if (isAmong(name, {"F2F", "I2F", "F2I", "FRND"}))
    return mentions(instruction, ".F64") ? Count::Fp64Conversions : Count::SpecialPipe;
  if (isAmong(name, {"MUFU", "POPC", "FLO", "BREV"})) return Count::SpecialPipe;
  if (name.ends_with("MMA")) return Count::TensorPipe;
  if (isAmong(name, {"LD", "ST", "LDG", "STG", "LDS", "STS", "LDL", "STL", "LDSM", "STSM", "LDGSTS",
                     "ATOM", "ATOMG", "ATOMS", "RED", "REDG", "SHFL"}))
    return Count::MemoryPipe;
  if (isAmong(name, {"IADD3", "IADD", "LOP3", "PLOP3", "SHF",  "LEA",   "ISETP",
                     "FSETP", "SEL",  "FSEL", "MOV",   "PRMT", "IMNMX", "VIMNMX",
                     "FMNMX", "IABS", "I2FP", "F2FP",  "SGXT", "BMSK"}))
    return Count::AluPipe;
  return std::nullopt;
}

// Only a memory instruction's width tells a reader enough to be kept apart.
std::string kindOf(const Instruction& instruction) {
  const bool sized = pipeOf(instruction) == Count::MemoryPipe && widthOf(instruction) > 4;
  return std::string(instruction.name()) +
         (sized ? fmt::format(".{}", 8 * widthOf(instruction)) : "");
}

class Tally {
 public:
  explicit Tally(ptx::CountsByLine& lines) : lines_(lines) {}

  void add(const Instruction& instruction, const ptx::Instruction* origin, ptx::Executions ran) {
    const int line = origin != nullptr ? origin->sourceLine : 0;
    auto& counts = lines_[line];
    counts[Count::Instructions] += ran.warps;
    counts[Count::ActiveLanes] += ran.lanes;
    if (const auto pipe = pipeOf(instruction)) counts[*pipe] += ran.warps;
    if (origin != nullptr && ptx::isDivision(*origin))
      counts[Count::DivisionInstructions] += ran.warps;
    if (isAmong(instruction.name(), {"LDL", "STL"}))
      counts[Count::LocalBytes] += widthOf(instruction) * ran.lanes;
    opcodes_[kindOf(instruction)] += ran.warps;
  }

  std::vector<OpcodeCount> opcodes() const {
    std::vector<OpcodeCount> all;
    all.reserve(opcodes_.size());
    for (const auto& [opcode, executed] : opcodes_) all.push_back({opcode, std::round(executed)});
    return all;
  }

 private:
  ptx::CountsByLine& lines_;
  std::map<std::string, double> opcodes_;
};

}  // namespace

int widthOf(const Instruction& access) {
  for (const auto& [modifier, bytes] :
       {std::pair(".128", 16), std::pair(".64", 8), std::pair("16", 2), std::pair("U8", 1),
        std::pair("S8", 1)}) {
    if (mentions(access, modifier)) return bytes;
  }
  return 4;
}

std::string Instruction::target() const {
  const std::size_t open = operands.find("`(");
  if (open == std::string::npos || !isAmong(name(), {"BRA", "CALL"})) return {};
  return operands.substr(open + 2, operands.find(')', open) - open - 2);
}

Listing parse(const std::string& text) {
  Listing listing;
  Instruction next;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row);) {
    std::istringstream words(row);
    std::string first;
    words >> first;
    if (first == "//##") {
      next.ptxLine = std::stoi(row.substr(row.rfind(' ')));
    } else if (first.ends_with(':') && !first.starts_with(".text.")) {
      next.labels.push_back(first.substr(0, first.size() - 1));
    } else if (first.starts_with("/*") && row.ends_with(';')) {
      next.offset = std::stoul(first.substr(2), nullptr, 16);
      words >> next.opcode;
      if (next.opcode.starts_with('@')) {
        next.guard = next.opcode;
        words >> next.opcode;
      }
      std::getline(words >> std::ws, next.operands, ';');
      std::erase(next.opcode, ';');
      next.operands.erase(next.operands.find_last_not_of(' ') + 1);
      listing.push_back(std::exchange(next, {.ptxLine = next.ptxLine}));
    }
  }
  return listing;
}

std::vector<OpcodeCount> countInstructions(const Listing& listing, const ptx::Module& module,
                                           const ptx::BlockCounts& counts,
                                           ptx::CountsByLine& lines) {
  const auto executions = estimateExecutions(listing, module, counts);
  Tally tally(lines);
  for (std::size_t i = 0; i < listing.size(); ++i) {
    if (executions[i].warps == 0) continue;
    const ptx::Instruction* origin = module.atLine(listing[i].ptxLine);
    tally.add(listing[i], origin, executions[i]);
    // ptxas's own routines, such as 64-bit division, have no PTX. They count for their caller.
    const std::string callee = listing[i].target();
    if (!callee.starts_with("$__internal")) continue;
    auto inside = std::ranges::find_if(listing, [&](const Instruction& each) {
      return std::ranges::count(each.labels, callee) > 0;
    });
    for (; inside != listing.end() && inside->name() != "RET"; ++inside)
      tally.add(*inside, origin, executions[i]);
  }
  return tally.opcodes();
}

}  // namespace roofline::sass
