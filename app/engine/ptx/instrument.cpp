#include "app/engine/ptx/instrument.h"

#include <fmt/format.h>

#include <cstddef>

namespace roofline::ptx {
namespace {

// Leaves the block's place in the grid in %block.
constexpr const char* findBlock = R"(
.reg .b32 %a, %b, %c; .reg .b64 %block, %wide;
mov.u32 %a, %ctaid.z; mov.u32 %b, %nctaid.y; mov.u32 %c, %ctaid.y; mad.lo.u32 %a, %a, %b, %c;
mov.u32 %b, %nctaid.x; mov.u32 %c, %ctaid.x; cvt.u64.u32 %wide, %c;
mad.wide.u32 %block, %a, %b, %wide;
)";

// Sets %first in one of the active lanes, and leaves their mask in %mask.
constexpr const char* electLane = R"(
.reg .b32 %mask, %below; .reg .pred %first;
activemask.b32 %mask; mov.u32 %below, %lanemask_lt; and.b32 %below, %below, %mask;
setp.eq.u32 %first, %below, 0;
)";

std::string control(std::size_t offset) {
  return fmt::format("[{}+{}]", controlName, offset);
}

std::string startCounting(std::size_t rowBytes, bool guarded) {
  std::string code = fmt::format(
      R"({{ {0} .reg .b64 %entry, %flag; .reg .pred %sampled, %expired;
rem.u64 %entry, %block, {1}; mov.u64 %wide, {2}; mad.lo.u64 %entry, %entry, 8, %wide;
ld.global.u64 %entry, [%entry+{3}]; shr.u64 %entry, %entry, {4};
add.u64 %roofline_block, %block, 1; setp.eq.u64 %sampled, %entry, %roofline_block;
ld.global.u64 %flag, {5}; setp.ne.or.u64 %roofline_counts, %flag, 0, %sampled;
ld.global.u64 %flag, {6}; setp.ne.u64 %roofline_witness, %flag, 0;
mov.u32 %a, %smid; rem.u32 %a, %a, {7}; add.u32 %a, %a, 1; selp.u32 %a, 0, %a, %sampled;
mov.u64 %wide, {8}; mad.wide.u32 %roofline_row, %a, {9}, %wide;
)",
      findBlock, sampleTableSize, controlName, offsetof(CountingControl, sample), slotBits,
      control(offsetof(CountingControl, wholeGrid)), control(offsetof(CountingControl, witnesses)),
      counterRows - 1, countersName, rowBytes);
  if (guarded) {
    code += fmt::format(
        R"(ld.volatile.global.u64 %flag, {}; setp.ne.u64 %expired, %flag, 0; @%expired exit;
ld.global.u64 %flag, {}; mov.u64 %wide, %clock64; add.u64 %roofline_deadline, %wide, %flag;
)",
        control(offsetof(CountingControl, expired)),
        control(offsetof(CountingControl, mostClocks)));
  }
  return code + "}\n";
}

std::string countBlock(std::size_t offset, std::size_t rowBytes) {
  return fmt::format(
      R"({{ {0} .reg .pred %note; .reg .b64 %idle;
and.pred %note, %first, %roofline_witness; @%note st.global.u64 [{1}+{2}], %roofline_block;
and.pred %first, %first, %roofline_counts; @%first red.global.add.u64 [%roofline_row+{3}], 1;
not.b32 %mask, %mask; popc.b32 %mask, %mask; setp.ne.and.u32 %note, %mask, 0, %first;
cvt.u64.u32 %idle, %mask; @%note red.global.add.u64 [%roofline_row+{4}], %idle; }}
)",
      electLane, countersName, counterRows * rowBytes + offset, offset,
      offset + offsetof(Counter, idleLanes));
}

std::string leaveWhenLate() {
  return fmt::format(
      R"({{ .reg .b64 %now; .reg .pred %late; mov.u64 %now, %clock64;
setp.gt.u64 %late, %now, %roofline_deadline; @%late st.volatile.global.u64 {}, 1; @%late exit; }}
)",
      control(offsetof(CountingControl, expired)));
}

// Leaves the block's record in %block, and clears %first if it has none. It is found anew at each
// end, so that no register stays in use through the kernel.
std::string findRecord(std::int64_t stride) {
  std::string code = std::string(findBlock) + electLane + ".reg .b64 %log;\n";
  if (stride > 1) {
    code += fmt::format(
        "rem.u64 %wide, %block, {0}; div.u64 %block, %block, {0};\n"
        "setp.eq.and.u64 %first, %wide, 0, %first;\n",
        stride);
  }
  return code + fmt::format("ld.const.u64 %log, [{}]; mad.lo.u64 %block, %block, {}, %log;\n",
                            blockLogName, sizeof(BlockRecord));
}

}  // namespace

void keepLaunchable(const Module& module, const Function& function, Edits& edits) {
  const auto header =
      std::string_view(module.text).substr(function.begin, function.body - function.begin);
  for (const char* bound : {".maxntid", ".reqntid", ".maxnreg"}) {
    if (header.find(bound) != std::string_view::npos) return;
  }
  if (function.isKernel) edits.insert(function.body - 1, " .maxntid 1024, 1, 1 ");
}

std::string withCounters(const Module& module, bool guarded) {
  const std::size_t rowBytes = module.blocks.size() * sizeof(Counter);
  Edits edits(module);
  edits.insert(module.headerEnd, fmt::format("\n.visible .global .align 8 .b8 {}[{}];\n"
                                             ".visible .global .align 8 .b8 {}[{}];\n",
                                             controlName, sizeof(CountingControl), countersName,
                                             (counterRows + 1) * rowBytes));
  for (const Function& function : module.functions) {
    keepLaunchable(module, function, edits);
    edits.insert(function.body,
                 "\n.reg .b64 %roofline_row, %roofline_block, %roofline_deadline;"
                 ".reg .pred %roofline_counts, %roofline_witness;\n" +
                     startCounting(rowBytes, guarded));
  }
  for (std::size_t i = 0; i < module.blocks.size(); ++i) {
    const BasicBlock& block = module.blocks[i];
    edits.insert(module.instructions[block.first].begin,
                 (guarded && block.loopHead ? leaveWhenLate() : "") +
                     countBlock(i * sizeof(Counter), rowBytes));
  }
  return edits.apply();
}

std::string withBlockTimes(const Module& module, std::int64_t stride) {
  Edits edits(module);
  edits.insert(module.headerEnd, fmt::format("\n.visible .const .align 8 .b8 {}[{}];\n",
                                             blockLogName, sizeof(void*)));
  for (const Function& function : module.functions) {
    if (!function.isKernel) continue;
    edits.insert(function.body, fmt::format(R"(
{{ {}
mov.u32 %a, %tid.x; mov.u32 %b, %tid.y; mov.u32 %c, %tid.z; or.b32 %a, %a, %b; or.b32 %a, %a, %c;
setp.eq.and.u32 %first, %a, 0, %first; @!%first bra $roofline_started;
mov.u64 %wide, %globaltimer; mov.u32 %b, %clock; mov.u32 %a, %smid;
st.global.u64 [%block], %wide; st.global.v2.u32 [%block+{}], {{%a, %b}};
$roofline_started: }}
)",
                                            findRecord(stride), offsetof(BlockRecord, sm)));
  }
  for (const Instruction& instruction : module.instructions) {
    const bool ends = instruction.is({"exit"}) ||
                      (instruction.is({"ret"}) && module.functions[instruction.function].isKernel);
    if (!ends || !instruction.guard.empty()) continue;
    edits.insert(instruction.begin, fmt::format(R"({{ {}
mov.u64 %wide, %globaltimer; mov.u32 %a, %clock;
@%first red.global.max.u64 [%block+{}], %wide; @%first st.global.u32 [%block+{}], %a; }}
)",
                                                findRecord(stride), offsetof(BlockRecord, endNs),
                                                offsetof(BlockRecord, endClock)));
  }
  return edits.apply();
}

}  // namespace roofline::ptx
