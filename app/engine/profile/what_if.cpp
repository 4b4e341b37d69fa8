#include "app/engine/profile/what_if.h"

#include <algorithm>
#include <cmath>

namespace roofline {

Trial::Trial(const Workbench& bench, Suspect suspect)
    : bench_(bench),
      suspect_(std::move(suspect)),
      compiled_([this](const Heartbeat& heartbeat) { return compileBoth(heartbeat); }) {}

Trial::Compiled Trial::compileBoth(const Heartbeat& heartbeat) const {
  Compiled compiled{{suspect_.rewrite(), bench_.plan.program.source}};
  auto plain = std::async(std::launch::async,
                          [&] { return withPtx(*bench_.code, compiled.module.text, heartbeat); });
  compiled.guarded = withPtx(*bench_.code, ptx::withCounters(compiled.module, true), heartbeat);
  compiled.plain = plain.get();
  return compiled;
}

bool Trial::flowHeld(const Compiled& altered, const ptx::BlockCounts& before,
                     const ptx::BlockCounts& after) const {
  double moved = 0;
  double all = 0;
  const auto compare = [&](double was, double is) {
    moved += std::abs(is - was);
    all += was;
  };
  if (suspect_.alteredLines.empty()) {
    if (before.size() != after.size()) return false;
    for (const ptx::Instruction& each : bench_.module.instructions)
      compare(before[each.block].lanes, after[each.block].lanes);
    // Not zero, since blocks may race for a last piece of work.
    return moved <= 0.01 * all;
  }
  // Compiled anew, it is held to the same bytes and to the same FLOPs on the lines that stayed.
  const auto sum = [&](const ptx::CountsByLine& lines, bool flops) {
    double total = 0;
    for (auto [line, counts] : lines) {
      if (!flops) total += counts[Count::RequestedBytes];
      if (!flops || line == 0 || suspect_.alteredLines.contains(line)) continue;
      for (const Count kind : flopCounts) total += counts[kind];
    }
    return total;
  };
  const auto was = ptx::countWork(bench_.module, before);
  const auto is = ptx::countWork(altered.module, after);
  // The optimiser moves a few FLOPs between lines, and the functions' tables are gone.
  return std::abs(sum(is, true) - sum(was, true)) <=
             0.3 * std::max(sum(was, true), sum(was, false)) &&
         std::abs(sum(is, false) - sum(was, false)) <= 0.1 * sum(was, false);
}

WhatIf Trial::run(const Sample& sample, const ptx::BlockCounts& unaltered, double runMs) const {
  // Counting slows a block down, and so may the rewrite.
  const double mostMs = std::min(20 * runMs + 2, std::max(3 * runMs, watchdogLimitMs / 2));
  WhatIf whatIf = untimed.value();
  try {
    const Compiled& altered = compiled_.get(bench_.report);
    const auto counts =
        BlockCounter(bench_, suspect_.plan, altered.guarded, altered.module.blocks.size())
            .countSample(sample, mostMs);
    if (!counts) return whatIf;
    whatIf.outcome = WhatIf::Outcome::ChangedFlow;
    if (!flowHeld(altered, unaltered, *counts)) return whatIf;
    const Executable executable(suspect_.plan, altered.plain, bench_.buffers.addresses());
    whatIf.medianMs = bench_.time(std::cref(executable), runMs) / bench_.plan.passes;
    whatIf.outcome = WhatIf::Outcome::Timed;
  } catch (const Error&) {
    // ptxas or the card refuses the altered kernel, which says nothing about the real one.
    whatIf.outcome = WhatIf::Outcome::Failed;
  }
  return whatIf;
}

}  // namespace roofline
