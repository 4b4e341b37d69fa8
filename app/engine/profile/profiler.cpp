#include "app/engine/profile/profiler.h"

#include <algorithm>
#include <cmath>
#include <list>

#include "app/base/format.h"
#include "app/engine/compile/toolkit.h"
#include "app/engine/cuda/probe_kernels.h"
#include "app/engine/cuda/spills.h"
#include "app/engine/host/toolkit_search.h"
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

void append(LaunchTrace& whole, const LaunchTrace& part) {
  Trace& trace = whole.trace;
  trace.blocksTraced += part.trace.blocksTraced;
  trace.sharedLoadWavefronts += part.trace.sharedLoadWavefronts;
  trace.l2Bytes += part.trace.l2Bytes;
  trace.partial = trace.partial || part.trace.partial;
  std::ranges::copy(part.trace.groups, std::back_inserter(trace.groups));
  std::ranges::copy(part.instructions, std::back_inserter(whole.instructions));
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
    compileAhead();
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
    bench_.timer.wake([&] { bench_.report(Phase::Profiling); });
    bench_.buffers.poison();
    const std::vector<double> times = bench_.timer.timeEachCold(parts);
    const auto kernels = times.end() - std::ssize(launches_);
    longest_ = std::max_element(kernels, times.end()) - kernels;
    for (const double time : times) runMs_ += time;
  }

  // Compiling takes longest, so whatever the counts could raise starts before they are known.
  void compileAhead() {
    const ptx::BlockCounts many(bench_.module.blocks.size(), {findings().clocks() * warpLanes});
    for (const Suspect& suspect :
         suspectsInCounts({bench_, many, runMs_, longest_, findings().occupancy}))
      trials_.emplace_back(bench_, suspect);
  }

  bool tryToCount() {
    try {
      requireCountable(runMs_, bench_.device, options_.launchLimitMs);
      runMs_ = bench_.time(std::cref(unaltered_), runMs_);
      Code code = counting_.get(bench_.report);
      if (bench_.needsEveryBlock(findings().occupancy))
        code = bench_.keepingOccupancy(
            code, [&] { return ptx::withCounters(bench_.module, false); }, longest_,
            findings().occupancy);
      if (!code)
        throw Error(
            phrase("Its blocks may wait for one another, and they would not all fit on the GPU."));
      counter_.emplace(bench_, bench_.plan, code, bench_.module.blocks.size());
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
    LaunchTrace whole{{.untraced = untracedKinds(bench_.code->ptx)}};
    try {
      for (std::size_t i = 0; i < launches_.size() && whole.trace.untraced.empty(); ++i) {
        const LaunchTrace part = traceLaunch(bench_, i, byLaunch_[i]);
        append(whole, part);
        if (i == longest_) whole.trace.walk = part.trace.walk;
      }
    } catch (const Error& error) {
      return error;
    }
    options_.onTrace(whole.trace);
    traced_ = std::move(whole);
    return std::nullopt;
  }

  void prepare(const std::vector<Suspect>& suspects) {
    for (const Suspect& suspect : suspects) {
      if (suspect.whatIf.cause == Limit::BankConflicts && traced_)
        padding_.emplace([&bench = bench_, &traced = traced_->instructions](const Heartbeat&) {
          return findPadding(bench, traced);
        });
      const auto early = std::ranges::find(trials_, suspect.whatIf.cause, &Trial::cause);
      (early != trials_.end() ? *early : trials_.emplace_back(bench_, suspect)).untimed =
          suspect.whatIf;
    }
  }

  void measureLaunchShape() {
    const Launch& launch = launches_[longest_];
    const double passes = bench_.plan.passes;
    profile_.timeline =
        timeBlocks(bench_, timing_.get(bench_.report), longest_, findings().occupancy);
    if (launch.grid.volume() <= std::numeric_limits<int>::max()) {
      profile_.emptyGridMs =
          bench_.time([&] { launchEmpty(launch.grid.volume(), launch.block.volume()); }, runMs_) /
          passes;
    }

    const Occupancy occupancy = findings().occupancy;
    if (bench_.needsEveryBlock(occupancy)) return;
    if (const auto crowded =
            bench_.withBlocksPerSm(longest_, occupancy, bench_.residentBlocks(occupancy) / 2)) {
      const Executable executable(*crowded, bench_.code, bench_.buffers.addresses());
      profile_.halfOccupancyMs = bench_.time(std::cref(executable), runMs_) / passes;
    }
  }

  void runTrials() {
    const Sample& sample = byLaunch_[longest_].sample;
    const ptx::BlockCounts before = launches_.size() == 1
                                        ? byLaunch_.front().sampled
                                        : counter_.value().countSample(sample, 0).value();
    for (const Trial& trial : trials_) {
      if (!trial.untimed) continue;
      WhatIf& whatIf = profile_.whatIfs.emplace_back(*trial.untimed);
      if (std::ranges::count(options_.failedWhatIfs, whatIf.cause) == 0) {
        options_.onProfile(profile_);
        whatIf = trial.run(sample, before, runMs_);
      }
      if (whatIf.cause == Limit::BankConflicts && padding_) {
        const Padding& padding = padding_->get(bench_.report);
        whatIf.subject = padding.array;
        whatIf.padBytes = padding.bytes;
        whatIf.oneRow = padding.oneRow;
      }
    }
  }

  void tally() {
    ptx::CountsByLine lines = ptx::countWork(bench_.module, counts_);
    const sass::Listing& listing = listing_.get(bench_.report);
    profile_.opcodes = sass::countInstructions(listing, bench_.module, counts_, lines);
    if (listing.empty())
      profile_.message =
          sentences({phrase("Counting instructions needs nvdisasm."), howToInstall("nvdisasm")});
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
  std::optional<LaunchTrace> traced_;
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
  refuseIfSpilled(bench.buffers, device, timer);
  Profiler(bench, options).run();
}

}  // namespace roofline
