#include "app/engine/profile/profiler.h"

#include <algorithm>
#include <cmath>
#include <list>

#include "app/base/format.h"
#include "app/engine/compile/toolkit.h"
#include "app/engine/cuda/probe_kernels.h"
#include "app/engine/profile/block_timer.h"
#include "app/engine/profile/what_if.h"
#include "app/engine/ptx/sass.h"

namespace roofline {
namespace {

// These move data without per-lane addresses.
std::vector<std::string> untracedKinds(const std::string& ptx) {
  std::vector<std::string> kinds;
  if (ptx.find("cp.async.bulk") != std::string::npos) kinds.emplace_back("TMA");
  if (ptx.find("wgmma.mma_async") != std::string::npos) kinds.emplace_back("wgmma");
  return kinds;
}

void append(Trace& whole, const Trace& part) {
  whole.blocksTraced += part.blocksTraced;
  whole.sharedLoadWavefronts += part.sharedLoadWavefronts;
  whole.l2Bytes += part.l2Bytes;
  whole.partial = whole.partial || part.partial;
  whole.groups.insert(whole.groups.end(), part.groups.begin(), part.groups.end());
}

class Profiler {
 public:
  Profiler(const Workbench& bench, const ProfilerOptions& options)
      : bench_(bench),
        options_(options),
        launches_(bench.plan.program.launches),
        listing_([&](const Heartbeat& beat) {
          return sass::parse(disassemble(bench.code->cubin, beat));
        }),
        counting_([&](const Heartbeat& beat) {
          return withPtx(*bench.code, ptx::withCounters(bench.module, false), beat);
        }),
        timing_([&](const Heartbeat& beat) { return withBlockTimes(bench, beat); }),
        unaltered_(bench.plan, bench.code, bench.buffers.addresses()) {}

  void run() {
    timeUnaltered();
    const bool counted = tryToCount();
    if (counted) prepare(suspectsInCounts(findings()));
    const std::optional<Error> noTrace = tryToTrace();
    if (counted) {
      prepare(suspectsInTrace(findings(), traced_));
      measureLaunchShape();
      runTrials();
      tally();
    }
    options_.onProfile(profile_);
    if (noTrace) throw Error(noTrace->message());
  }

 private:
  Findings findings() const {
    return {bench_, counts_, runMs_, longest_,
            unaltered_.module().kernel(longest_).occupancy(launches_[longest_])};
  }

  void timeUnaltered() {
    std::vector<Action> parts;
    for (const auto& operation : unaltered_.operations()) parts.push_back(operation.run);
    bench_.buffers.poison();
    const std::vector<double> times = bench_.timer.timeEachCold(parts);
    const auto kernels = times.end() - std::ssize(launches_);
    longest_ = std::max_element(kernels, times.end()) - kernels;
    for (const double time : times) runMs_ += time;
  }

  bool tryToCount() {
    constexpr double slowdown = 8;
    const double limitMs = bench_.device.watchdog ? watchdogLimitMs : options_.launchLimitMs;
    try {
      if (runMs_ * slowdown > limitMs) {
        throw Error(
            phrase("Counting can slow a kernel down eight times, and one launch may take %1 s. "
                   "Choose a smaller size.",
                   formatNumber(limitMs / 1000)));
      }
      runMs_ = bench_.time(std::cref(unaltered_), runMs_);
      counter_.emplace(bench_, bench_.plan, counting_.get(bench_.report),
                       bench_.module.blocks.size());
    } catch (const Error& error) {
      profile_.message = phrase("This kernel was not counted. %c").because(error.message());
      for (const Launch& launch : launches_)
        byLaunch_.push_back({spreadSample(bench_.module, launch)});
      return false;
    }
    profile_.unalteredMs = runMs_ / bench_.plan.passes;
    counts_.resize(bench_.module.blocks.size());
    for (std::size_t launch = 0; launch < launches_.size(); ++launch) {
      const ptx::BlockCounts& grid = byLaunch_.emplace_back(counter_->count(launch)).grid;
      for (std::size_t i = 0; i < grid.size(); ++i) {
        counts_[i].warps += grid[i].warps;
        counts_[i].lanes += grid[i].lanes;
      }
    }
    return true;
  }

  std::optional<Error> tryToTrace() {
    Trace trace{.untraced = untracedKinds(bench_.code->ptx)};
    std::vector<TracedInstruction> all;
    try {
      for (std::size_t i = 0; i < launches_.size() && trace.untraced.empty(); ++i) {
        const LaunchTrace part = traceLaunch(bench_, i, byLaunch_[i]);
        append(trace, part.trace);
        all.insert(all.end(), part.instructions.begin(), part.instructions.end());
      }
    } catch (const Error& error) {
      return error;
    }
    traced_ = std::move(all);
    options_.onTrace(std::move(trace));
    return std::nullopt;
  }

  void prepare(std::vector<Suspect> suspects) {
    for (Suspect& suspect : suspects) {
      if (suspect.whatIf.cause == Limit::BankConflicts && traced_)
        padding_.emplace([&bench = bench_, &traced = *traced_](const Heartbeat&) {
          return findPadding(bench, traced);
        });
      trials_.emplace_back(bench_, std::move(suspect));
    }
  }

  void measureLaunchShape() {
    const Launch& launch = launches_[longest_];
    const double passes = bench_.plan.passes;
    profile_.timeline = timeBlocks(bench_, timing_.get(bench_.report), longest_);
    if (launch.grid.volume() <= std::numeric_limits<int>::max()) {
      profile_.emptyGridMs =
          bench_.time([&] { launchEmpty(launch.grid.volume(), launch.block.volume()); }, runMs_) /
          passes;
    }

    // Shared memory that nothing uses keeps half of the blocks out.
    const Occupancy occupancy = findings().occupancy;
    const std::int64_t half = std::min<std::int64_t>(occupancy.blocksPerSm,
                                                     occupancy.gridBlocks / bench_.device.smCount) /
                              2;
    const std::int64_t bytes = bench_.device.sharedPerSm / (half + 1) + 1;
    if (half == 0 || bytes > bench_.device.sharedPerBlockOptIn || bytes <= occupancy.sharedBytes)
      return;
    Plan crowded = bench_.plan;
    crowded.program.launches[longest_].sharedBytes +=
        static_cast<int>(bytes) - occupancy.sharedBytes;
    const Executable executable(crowded, bench_.code, bench_.buffers.addresses());
    profile_.halfOccupancyMs = bench_.time(std::cref(executable), runMs_) / passes;
  }

  void runTrials() {
    if (trials_.empty()) return;
    const Sample& sample = byLaunch_[longest_].sample;
    const ptx::BlockCounts before = launches_.size() == 1
                                        ? byLaunch_.front().sampled
                                        : counter_.value().countSample(sample, 0).value();
    for (const Trial& trial : trials_) {
      WhatIf& whatIf = profile_.whatIfs.emplace_back(trial.untimed());
      if (std::ranges::count(options_.failedWhatIfs, whatIf.cause) == 0) {
        options_.onProfile(profile_);
        whatIf = trial.run(sample, before, runMs_);
      }
      if (whatIf.cause == Limit::BankConflicts && padding_) {
        whatIf.subject = padding_->get(bench_.report).array;
        whatIf.padBytes = padding_->get(bench_.report).bytes;
      }
    }
  }

  void tally() {
    ptx::CountsByLine lines = ptx::countWork(bench_.module, counts_);
    const sass::Listing& listing = listing_.get(bench_.report);
    profile_.opcodes = sass::countInstructions(listing, bench_.module, counts_, lines);
    if (listing.empty())
      profile_.message = phrase(
          "Counting instructions needs nvdisasm, which the engine's CUDA Toolkit does not have.");
    for (auto& [line, counts] : lines) {
      for (auto& entry : counts) entry.second = std::round(entry.second);
      if (!counts.empty()) profile_.lines.push_back({.line = line, .counts = counts});
    }
  }

  const Workbench& bench_;
  const ProfilerOptions& options_;
  const std::vector<Launch>& launches_;
  Background<sass::Listing> listing_;
  Background<Code> counting_, timing_;
  Executable unaltered_;
  double runMs_ = 0;
  std::size_t longest_ = 0;
  std::optional<BlockCounter> counter_;
  std::vector<LaunchCounts> byLaunch_;
  ptx::BlockCounts counts_;
  std::optional<std::vector<TracedInstruction>> traced_;
  std::list<Trial> trials_;
  std::optional<Background<Padding>> padding_;
  Profile profile_;
};

}  // namespace

void profileKernels(const Plan& plan, const Device& device, const GpuTimer& timer,
                    const ProfilerOptions& options, const ProgressCallback& report) {
  if (plan.baseline)
    throw Error(phrase("Only kernels that are compiled from the source shown can be traced."));
  report(Phase::Profiling);
  const Workbench bench{plan, device, timer, report};
  Profiler(bench, options).run();
}

}  // namespace roofline
