#include "app/engine/profile/hazard_report.h"

#include <algorithm>
#include <functional>

#include "app/base/format.h"

namespace roofline {
namespace {

using hazard::Finding;
using hazard::Kind;

constexpr std::size_t mostReported = 8;

std::string lineText(unsigned line) {
  return line > 0 ? std::to_string(line) : "?";
}

Message describeStray(const Finding& finding, const DeviceBuffers& buffers) {
  const std::string line = lineText(finding.line);
  const bool reads = finding.kind == Kind::GlobalRead;
  for (const auto& buffer : buffers.all()) {
    if (finding.address - reinterpret_cast<hazard::Word>(buffer.memory.get()) >=
        buffer.memory.bytes())
      continue;
    const auto offset = static_cast<std::int64_t>(
        finding.address - reinterpret_cast<hazard::Word>(buffer.array.data));
    if (offset < 0) {
      return reads
                 ? phrase("Line %1 reads before the start of %2.", line, buffer.description.name)
                 : phrase("Line %1 writes before the start of %2.", line, buffer.description.name);
    }
    const std::int64_t index = (offset + finding.width - 1) / buffer.description.elementBytes();
    const auto last =
        static_cast<std::int64_t>(buffer.bytes()) / buffer.description.elementBytes() - 1;
    return reads ? phrase(
                       "Line %1 reads past the end of %2: it reads %2[%3], and the last element is "
                       "%2[%4].",
                       line, buffer.description.name, index, last)
                 : phrase(
                       "Line %1 writes past the end of %2: it writes %2[%3], and the last element "
                       "is %2[%4].",
                       line, buffer.description.name, index, last);
  }
  return reads ? phrase("Line %1 reads an address that is far outside every buffer.", line)
               : phrase("Line %1 writes an address that is far outside every buffer.", line);
}

// Where warps race with each other, the barrier that they need also settles the races within one.
Message describeRace(const Finding& finding, bool acrossWarps) {
  const std::string line = lineText(finding.line);
  const std::string other = lineText(finding.otherLine);
  if (finding.kind == Kind::CopyNotAwaited) {
    return phrase(
        "A race in shared memory: line %2 reads what the asynchronous copy on line %1 writes, "
        "before the wait for that copy and the barrier after it.",
        line, other);
  }
  const bool reads = finding.kind == Kind::WriteAndRead || finding.kind == Kind::WriteAndReadInWarp;
  Message advice = phrase(
      "Put a __syncthreads() between the two. In a loop, one is needed after the writes, "
      "and another after the reads, before the next turn writes again.");
  if (!acrossWarps)
    advice =
        phrase("The lanes of a warp need not run in step: put a __syncwarp() between the two.");
  if (!reads && finding.line == finding.otherLine)
    advice = phrase(
        "If each thread should have a place of its own, check the index and the block's shape.");
  return sentences({reads ? phrase("A race in shared memory: one thread writes on line %1 what "
                                   "another reads on line %2.",
                                   line, other)
                          : phrase("A race in shared memory: one thread writes on line %1 where "
                                   "another writes on line %2.",
                                   line, other),
                    advice});
}

Hazard describe(const Finding& finding, const DeviceBuffers& buffers, bool acrossWarps) {
  Hazard hazard;
  for (const unsigned line : {finding.line, finding.otherLine}) {
    if (line > 0 && std::ranges::count(hazard.lines, line) == 0)
      hazard.lines.push_back(static_cast<int>(line));
  }
  const std::string line = lineText(finding.line);
  if (finding.kind <= Kind::GlobalWrite) {
    hazard.message = describeStray(finding, buffers);
  } else if (finding.kind == Kind::SharedRead) {
    hazard.message = phrase("Line %1 reads outside the block's shared memory.", line);
  } else if (finding.kind == Kind::SharedWrite) {
    hazard.message = phrase("Line %1 writes outside the block's shared memory.", line);
  } else if (finding.kind == Kind::Misaligned) {
    hazard.kind = HazardKind::Misaligned;
    hazard.message =
        phrase("Line %1 moves %2 bytes at once, at an address that is not a multiple of %2.", line,
               finding.width);
  } else if (finding.kind == Kind::Uninitialized) {
    hazard.kind = HazardKind::Uninitialized;
    hazard.message = phrase(
        "Line %1 reads uninitialised shared memory: no thread of its block has written that place.",
        line);
  } else {
    hazard.kind = HazardKind::Race;
    hazard.message = describeRace(finding, acrossWarps);
  }
  return hazard;
}

}  // namespace

std::vector<Hazard> describeFindings(std::vector<Finding> findings, const DeviceBuffers& buffers) {
  std::ranges::sort(findings, {}, &Finding::key);
  const auto isStray = [](const Finding& finding) { return finding.kind <= Kind::Misaligned; };
  // A wrong index also makes threads meet in shared memory.
  if (std::ranges::any_of(findings, isStray)) std::erase_if(findings, std::not_fn(isStray));
  const bool acrossWarps = std::ranges::any_of(findings, [](const Finding& finding) {
    return finding.kind == Kind::WriteAndRead || finding.kind == Kind::TwoWrites;
  });
  std::vector<Hazard> hazards;
  for (const Finding& finding : findings) {
    const Hazard hazard = describe(finding, buffers, acrossWarps);
    // A read that wins its race finds the place unwritten, and a missing barrier shows within warps
    // too.
    const bool follows = std::ranges::any_of(hazards, [&](const Hazard& known) {
      if (hazard.kind == HazardKind::Race && hazard.lines.size() != known.lines.size())
        return false;
      return known.kind == HazardKind::Race && std::ranges::all_of(hazard.lines, [&](int line) {
               return std::ranges::count(known.lines, line) > 0;
             });
    });
    if (!follows && hazards.size() < mostReported) hazards.push_back(hazard);
  }
  return hazards;
}

}  // namespace roofline
