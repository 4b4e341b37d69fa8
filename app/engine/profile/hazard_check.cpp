#include "app/engine/profile/hazard_check.h"

#include <algorithm>
#include <bit>
#include <set>

#include "app/base/format.h"
#include "app/engine/compile/signature.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/profile/hazard_report.h"
#include "app/engine/profile/tracer.h"
#include "app/engine/profile/watched_kernel.h"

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
  GridCheck(const Plan& plan, std::size_t index, const Device& device, const DeviceBuffers& buffers,
            double limitMs, const ProgressCallback& report)
      : plan_(plan),
        index_(index),
        device_(device),
        buffers_(buffers),
        limitMs_(limitMs),
        sliceMs_(device.watchdog ? std::min(watchdogLimitMs, limitMs) : limitMs),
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
      const hazard::Word corner = plan_.program.launches[index_].grid.volume() - 1;
      for (const hazard::Word first : {corner, next}) {
        const auto edges = watch({.first = first, .edgesOnly = true}, sliceMs_ / 4);
        if (!edges.findings.empty()) return found(edges.findings);
      }
      return {.message = phrase(
                  "The hazard check was stopped after %1 s, with %2 of %3 blocks done. It found "
                  "nothing there. A smaller size is checked in full.",
                  formatNumber(seconds, 2), formatCount(static_cast<double>(next)),
                  formatCount(static_cast<double>(plan_.program.launches[index_].grid.volume())))};
    }
    if (doubtedLine_) {
      return {.message = phrase(
                  "A read of shared memory on line %1 may be a race, or only a read that the "
                  "optimiser has moved. The hazard check "
                  "cannot tell which, since it could not run the kernel without optimisation.",
                  *doubtedLine_ > 0 ? std::to_string(*doubtedLine_) : "?")};
    }
    if (followsBarriers_) return {.complete = true};
    return {.message = phrase(
                "The hazard check found no stray address, but it cannot follow barriers among a "
                "part of a block, so it did not look for races.")};
  }

 private:
  HazardCheck found(const Findings& findings) const {
    return {.found = describeFindings(findings, buffers_)};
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
    if (!literal && !plan_.program.built) return findings;
    if (!literal) doubtedLine_ = readerOf(findings.front());
    if (!literal || literal->empty()) return {};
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
      report_(Phase::Compiling);
      WatchedKernel kernel({plan_, index_, device_, buffers_.addresses(), /*optimised=*/false},
                           device_, buffers_, followsBarriers_);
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
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  const Plan& plan_;
  std::size_t index_;
  const Device& device_;
  const DeviceBuffers& buffers_;
  double limitMs_;
  double sliceMs_;
  const ProgressCallback& report_;
  std::optional<unsigned> doubtedLine_;
  bool followsBarriers_ =
      !uses(compileChecked(plan_, device_)->ptx,
            R"(\bbar(rier)?(\.cta)?\.(arrive|sync(\.aligned)?\s+[%\w]+\s*,)|reserved_smem)");
  WatchedKernel kernel_{
      {plan_, index_, device_, buffers_.addresses()}, device_, buffers_, followsBarriers_};
};

}  // namespace

HazardCheck checkHazards(const Plan& plan, const Device& device, double limitMs,
                         const ProgressCallback& report) {
  report(Phase::Compiling);
  if (uses(compileChecked(plan, device)->ptx,
           R"(cp\.async\.bulk|wgmma\.|tcgen05\.|mbarrier\.|barrier\.cluster|\.reqnctapercluster)"))
    return {.message =
                phrase("The hazard check cannot follow TMA, wgmma, clusters or cuda::barrier.")};
  report(Phase::Checking);
  try {
    const DeviceBuffers buffers(plan.buffers, 0,
                                guardBytes / std::bit_ceil(plan.buffers.size() / 8 + 1));
    HazardCheck all{.complete = true};
    for (std::size_t i = 0; i < plan.program.launches.size(); ++i) {
      HazardCheck one = GridCheck(plan, i, device, buffers, limitMs, report).run();
      if (!one.found.empty()) return one;
      if (all.complete) all = one;
    }
    return all;
  } catch (const SanitizerUnavailable& unavailable) {
    return {.message = unavailable.message()};
  }
}

}  // namespace roofline
