#include "app/engine/ptx/footprint.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "app/engine/ptx/instrument.h"
#include "app/engine/ptx/marks.h"
#include "app/engine/ptx/operations.h"

namespace roofline::ptx {
namespace {

// What each lane of an instruction touches.
struct Reach {
  Address address;
  int bytes = 0;
  int alignment = 0;
  int rows = 0;  // For a matrix, which the warp moves together: lane n stands for row n.
  std::string rowBytes;
};

std::optional<Reach> reachOfMatrix(const Instruction& access) {
  const auto address = firstAddressOf(access);
  if (!address || access.has("shared")) return std::nullopt;
  auto [rows, columns] = matrixOf(access);
  if (access.has("col")) std::swap(rows, columns);
  const int width = std::max(1, widthOf(access));
  const std::string stride =
      access.operands.size() > 2 ? access.operands[2] : std::to_string(columns);
  return Reach{*address, columns * width, std::min(columns * width, 16), rows,
               fmt::format("{}, {}", stride, width)};
}

std::optional<Reach> reachOf(const Instruction& access) {
  if (!touchesMemory(access) || access.is({"ldmatrix", "stmatrix"})) return std::nullopt;
  if (access.is({"wmma"})) return reachOfMatrix(access);
  const auto address = addressOf(access, Space::Global);
  const int bytes = access.is({"cp"}) ? std::stoi(access.operands.at(2)) : widthOf(access);
  if (!address || bytes == 0) return std::nullopt;
  return Reach{*address, bytes, bytes};
}

// Changes `count` marks at [%shadow+at]. Most are right already, and need no store.
std::string mark(const Instruction& access, int at, int count) {
  const std::uint32_t ones = 0x01010101U >> (32 - 8 * count);
  const bool writes = access.is({"st", "atom", "red"}) || access.has("store");
  std::string code =
      fmt::format("ld.global.u{} %old, [%shadow+{}]; mov.b32 %new, %old;\n", 8 * count, at);
  if (!writes || isAtomic(access))
    code += fmt::format(
        "shr.u32 %new, %old, 1; not.b32 %new, %new; and.b32 %new, %new, {}; or.b32 %new, %new, "
        "%old;\n",
        ones * markRead);
  if (writes) code += fmt::format("or.b32 %new, %new, {};\n", ones * markWritten);
  return code + fmt::format("setp.ne.u32 %go, %new, %old; @%go st.global.u{} [%shadow+{}], %new;\n",
                            8 * count, at);
}

std::string markAccess(const Instruction& access, const Reach& reach, int pieceBytes) {
  const std::string skip = fmt::format("$roofline_marked_{}", access.begin);
  std::string code =
      "{ .reg .b64 %at, %page, %entry, %shadow; .reg .b32 %old, %new; .reg .pred %go;\n";
  if (!access.guard.empty())
    code += fmt::format("@{}{} bra {};\n", access.guard[1] == '!' ? "" : "!",
                        access.guard.substr(access.guard[1] == '!' ? 2 : 1), skip);
  code += fmt::format("mov.u64 %at, {}; add.s64 %at, %at, {};\n", reach.address.base,
                      reach.address.offset);
  if (!access.has("global")) code += fmt::format("isspacep.global %go, %at; @!%go bra {};\n", skip);
  // A copy of no bytes only fills with zeros, and its address may be anywhere.
  if (access.is({"cp"}) && access.operands.size() > 3 && access.operands[3].starts_with("%r") &&
      !access.operands[3].starts_with("%rd"))
    code += fmt::format("setp.eq.u32 %go, {}, 0; @%go bra {};\n", access.operands[3], skip);
  if (reach.rows > 0) {
    code += fmt::format(
        "mov.u32 %old, %laneid; setp.ge.u32 %go, %old, {}; @%go bra {};\n"
        "mul.lo.u32 %new, {}; mad.wide.u32 %at, %old, %new, %at;\n",
        reach.rows, skip, reach.rowBytes);
  }
  code += fmt::format(
      R"(shr.u64 %page, %at, {0}; and.b64 %entry, %page, {1}; mov.u64 %shadow, {2};
mad.lo.u64 %entry, %entry, {3}, %shadow; ld.global.v2.u64 {{%entry, %shadow}}, [%entry];
setp.ne.u64 %go, %entry, %page; @%go st.global.u64 [{2}+{4}], 1; @%go bra {5};
and.b64 %at, %at, {6}; div.u64 %at, %at, {7}; add.u64 %shadow, %shadow, %at;
)",
      pageBits, pageTableSize - 1, pageTableName, sizeof(PageEntry),
      pageTableSize * sizeof(PageEntry), skip, (1 << pageBits) - 1, pieceBytes);
  const int together = std::min(4, reach.alignment / pieceBytes);
  for (int at = 0; at < reach.bytes / pieceBytes; at += together)
    code += mark(access, at, together);
  return code + skip + ":\n}\n";
}

}  // namespace

int pieceBytesOf(const Module& module) {
  int bytes = 16;
  for (const Instruction& each : module.instructions) {
    if (const auto reach = reachOf(each)) bytes = std::min(bytes, reach->alignment);
  }
  return bytes;
}

std::string withFootprint(const Module& module) {
  Edits edits(module);
  edits.insert(module.headerEnd,
               fmt::format("\n.visible .global .align 16 .b8 {}[{}];\n", pageTableName,
                           (pageTableSize + 1) * sizeof(PageEntry)));
  for (const Function& function : module.functions) keepLaunchable(module, function, edits);
  const int pieceBytes = pieceBytesOf(module);
  for (const Instruction& each : module.instructions) {
    if (const auto reach = reachOf(each))
      edits.insert(each.begin, markAccess(each, *reach, pieceBytes));
  }
  return edits.apply();
}

}  // namespace roofline::ptx
