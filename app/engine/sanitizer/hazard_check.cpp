#include "app/engine/sanitizer/hazard_check.h"

#include <algorithm>
#include <set>

#include "app/core/format.h"
#include "app/engine/gpu/bench.h"
#include "app/engine/sanitizer/hazard_report.h"
#include "app/engine/sanitizer/tracer.h"
#include "app/engine/sanitizer/watched_kernel.h"

namespace roofline {
namespace {

using hazard::Finding;
using Findings = std::vector<Finding>;

// Wide, so that an access many rows past one buffer does not land in the next.
constexpr std::size_t guardBytes = 32 << 20;

bool isOfASharedRead(const Finding& finding) {
  using enum hazard::Kind;
  return finding.kind == WriteAndRead || finding.kind == WriteAndReadInWarp ||
         finding.kind == CopyNotAwaited || finding.kind == Uninitialized;
}

unsigned readerOf(const Finding& finding) {
  return finding.kind == hazard::Kind::Uninitialized ? finding.line : finding.otherLine;
}

class GridCheck {
 public:
  GridCheck(const Job& job, double limitMs, const Report& report)
      : job_(job),
        limitMs_(limitMs),
        sliceMs_(job.device().watchdog ? std::min(watchdogLimitMs, limitMs) : limitMs),
        report_(report) {}

  HazardCheck run() {
    // Under a watchdog, each launch takes up where the last was stopped.
    const auto start = std::chrono::steady_clock::now();
    hazard::Word next = 0;
    while (next != noBlock && millisecondsSince(start) < limitMs_) {
      const auto outcome =
          watch({.first = next}, std::min(sliceMs_, limitMs_ - millisecondsSince(start)));
      if (!outcome.findings.empty()) return found(outcome.findings);
      if (std::exchange(next, outcome.firstUnfinished) == next) break;
    }
    if (next != noBlock) {
      const double seconds = millisecondsSince(start) / 1000;
      // The last blocks are where edge guards matter, and the very last most of all.
      const hazard::Word corner = job_.plan().grid.volume() - 1;
      for (const hazard::Word first : {corner, next}) {
        const auto edges = watch({.first = first, .edgesOnly = true}, sliceMs_ / 4);
        if (!edges.findings.empty()) return found(edges.findings);
      }
      return {.message = phrase(
                  "The hazard check was stopped after %1 s, with %2 of %3 blocks done. It found "
                  "nothing there. A smaller size is checked in full.",
                  formatNumber(seconds, 2), formatCount(static_cast<double>(next)),
                  formatCount(static_cast<double>(job_.plan().grid.volume())))};
    }
    if (followsBarriers_) return {.complete = true};
    return {.message = phrase(
                "The hazard check found no stray address, but it cannot follow barriers among a "
                "part of a block, so it did not look for races.")};
  }

 private:
  HazardCheck found(const Findings& findings) const {
    return {.found = describeFindings(findings, problem_)};
  }

  WatchedKernel::Outcome watch(WatchedKernel::Blocks blocks, double limitMs) {
    for (;; kernel_.ignoreFindings()) {
      auto outcome = kernel_.run(blocks, limitMs, report_);
      if (outcome.findings.empty()) return outcome;
      outcome.findings = inSource(outcome.findings);
      if (!outcome.findings.empty() || outcome.firstUnfinished == noBlock) return outcome;
    }
  }

  // The optimiser may let every thread read what `if (tid == 0)` guards, and discard the values.
  // Such a read is no fault of the source, so a read's finding must show without optimisation too.
  Findings inSource(const Findings& findings) {
    if (!std::ranges::all_of(findings, isOfASharedRead)) return findings;
    const auto literal = watchUnoptimised(findings);
    if (!literal) return findings;
    if (literal->empty()) return {};
    Findings confirmed;
    std::ranges::copy_if(findings, std::back_inserter(confirmed), [&](const Finding& finding) {
      return std::ranges::any_of(*literal, [&](const Finding& other) {
        return readerOf(other) == 0 || readerOf(other) == readerOf(finding);
      });
    });
    return confirmed.empty() ? findings : confirmed;
  }

  // Empty when it cannot tell.
  std::optional<Findings> watchUnoptimised(const Findings& findings) {
    std::set<hazard::Word> blocks;
    for (const Finding& finding : findings) blocks.insert(finding.block);
    try {
      report_(Stage::Compiling);
      const Job job = job_.unoptimised();
      WatchedKernel kernel(job, problem_, followsBarriers_);
      const auto watchBlocks = [&](WatchedKernel::Blocks range) {
        const auto outcome = kernel.run(range, sliceMs_, report_);
        return outcome.findings.empty() && outcome.firstUnfinished != noBlock
                   ? std::nullopt
                   : std::optional(outcome.findings);
      };
      if (kernel_.hasOwnMemory()) return watchBlocks({});
      for (const hazard::Word block : blocks) {
        if (auto seen = watchBlocks({block, block}); !seen || !seen->empty()) return seen;
      }
      return Findings{};
    } catch (const Refusal&) {
      return std::nullopt;
    }
  }

  const Job& job_;
  double limitMs_;
  double sliceMs_;
  const Report& report_;
  bool followsBarriers_ =
      !uses(job_.compiled()->ptx,
            R"(\bbar(rier)?(\.cta)?\.(arrive|sync(\.aligned)?\s+[%\w]+\s*,)|reserved_smem)");
  Problem problem_{job_.settings(), job_.plan(), /*withReference=*/false, guardBytes};
  WatchedKernel kernel_{job_, problem_, followsBarriers_};
};

}  // namespace

HazardCheck checkHazards(const Job& job, double limitMs, const Report& report) {
  report(Stage::Compiling);
  if (uses(job.compiled()->ptx,
           R"(cp\.async\.bulk|wgmma\.|tcgen05\.|mbarrier\.|barrier\.cluster|\.reqnctapercluster)"))
    return {.message =
                phrase("The hazard check cannot follow TMA, wgmma, clusters or cuda::barrier.")};
  report(Stage::Checking);
  try {
    return GridCheck(job, limitMs, report).run();
  } catch (const SanitizerUnavailable& unavailable) {
    return {.message = unavailable.message()};
  }
}

}  // namespace roofline
