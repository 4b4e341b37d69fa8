#include "app/engine/profile/suspects.h"

#include <algorithm>

#include "app/analysis/peaks.h"
#include "app/base/format.h"
#include "app/catalog/source_experiments.h"
#include "app/engine/ptx/rewrites.h"

namespace roofline {
namespace {

using Test = std::function<bool(const ptx::Instruction&)>;

bool hasDoubleData(const Workbench& bench) {
  if (!bench.plan.program.built) return bench.plan.dtype() == Dtype::Fp64;
  return std::ranges::any_of(bench.plan.buffers,
                             [](const Buffer& buffer) { return buffer.type == Dtype::Fp64; });
}

class Raiser {
 public:
  explicit Raiser(const Findings& findings) : findings_(findings), bench_(findings.bench) {}

  // `clocks` is the price of one execution by a warp.
  void raise(Limit cause, const Test& test, double clocks,
             std::string (*rewrite)(const ptx::Module&)) {
    const auto costs = costsOf(test, clocks);
    if (matters(costs))
      add(cause, costs, [rewrite, &module = bench_.module] { return rewrite(module); });
  }

  void raiseSpecialFunctions() {
    const CheapFunctions cheap = withCheapFunctions(bench_.plan.program);
    const auto costs =
        costsOf([&](const auto& each) { return cheap.calls.contains(each.sourceLine); }, 0.25);
    if (!matters(costs)) return;
    Suspect& suspect = add(Limit::SpecialFunctions, costs,
                           [program = cheap.program, architecture = architectureOf(bench_.device)] {
                             return compile(program, architecture)->ptx;
                           });
    for (const auto& entry : cheap.calls) suspect.alteredLines.insert(entry.first);
    std::set<std::string> names;
    for (const int line : suspect.whatIf.lines)
      names.insert(cheap.calls.at(line).begin(), cheap.calls.at(line).end());
    suspect.whatIf.subject = join({names.begin(), names.end()}, ", ");
  }

  // Spills are made by ptxas, so the PTX does not show them.
  void raiseLocalMemory() {
    const auto costs =
        costsOf([](const auto& each) { return ptx::touchesMemory(each) && each.has("local"); }, 4);
    const bool mayBeSpills = findings_.occupancy.localBytes > 0 &&
                             (bench_.module.text.find(".minnctapersm") != std::string::npos ||
                              bench_.module.text.find(".maxnreg") != std::string::npos);
    if (findings_.occupancy.localBytes > 0 && (matters(costs) || mayBeSpills))
      add(Limit::LocalMemory, costs,
          [&module = bench_.module] { return ptx::withoutLocalMemory(module); });
  }

  void raiseOccupancy() {
    constexpr double lowShare = 0.55;
    const Occupancy& occupancy = findings_.occupancy;
    const Device& device = bench_.device;
    const int blocks = occupancy.blocksPerSm;
    if (blocks * occupancy.blockThreads >= lowShare * device.threadsPerSm ||
        occupancy.gridBlocks < 2LL * blocks * device.smCount || blocks >= occupancy.byThreads)
      return;
    const ptx::Module& module = bench_.module;
    if (occupancy.byShared == blocks && occupancy.byRegisters != blocks) {
      Suspect& suspect =
          add(Limit::Occupancy, {}, [&module] { return ptx::withLittleSharedMemory(module); });
      for (Launch& launch : suspect.plan.program.launches)
        launch.sharedBytes = ptx::foldedSharedBytes;
    } else if (occupancy.byRegisters == blocks && occupancy.byShared != blocks) {
      add(Limit::Occupancy, {},
          [&module, kernel = bench_.code->kernels.at(findings_.longest).symbol, occupancy] {
            return ptx::withBlocksPerSm(module, kernel, occupancy.blockThreads,
                                        std::min(2 * occupancy.blocksPerSm, occupancy.byThreads));
          });
    }
  }

  std::vector<Suspect> suspects;

 private:
  std::map<int, double> costsOf(const Test& test, double clocks) const {
    std::map<int, double> costs;
    for (const ptx::Instruction& each : bench_.module.instructions) {
      const double warps = findings_.counts[each.block].warps;
      if (warps > 0 && test(each)) costs[each.sourceLine] += clocks * warps;
    }
    return costs;
  }

  bool matters(const std::map<int, double>& costs) const {
    return sumOfValues(costs) >= worthTrying * findings_.clocks();
  }

  Suspect& add(Limit cause, const std::map<int, double>& costs,
               std::function<std::string()> rewrite) {
    return suspects.emplace_back(
        Suspect{{.cause = cause, .lines = costliestLines(costs)}, std::move(rewrite), bench_.plan});
  }

  const Findings& findings_;
  const Workbench& bench_;
};

}  // namespace

std::vector<int> costliestLines(const std::map<int, double>& costs) {
  constexpr double slight = 0.1;
  constexpr std::size_t most = 4;
  std::vector<int> lines;
  for (const auto& entry : costs) {
    if (entry.first > 0) lines.push_back(entry.first);
  }
  std::ranges::stable_sort(lines, std::greater{}, [&](int line) { return costs.at(line); });
  while (!lines.empty() &&
         (lines.size() > most || costs.at(lines.back()) < slight * costs.at(lines.front())))
    lines.pop_back();
  return lines;
}

std::vector<Suspect> suspectsInCounts(const Findings& findings) {
  // A what-if that runs away is ended warp by warp, and wgmma would wait for the first to leave.
  if (findings.bench.module.text.find("wgmma.mma_async") != std::string::npos) return {};
  const Device& device = findings.bench.device;
  Raiser raiser(findings);
  if (!hasDoubleData(findings.bench)) {
    const double clocks =
        std::max(2.0, 1.0 * warpLanes / ratePerSmClock(device, Resource::Fp64).value_or(2));
    raiser.raise(Limit::Fp64, ptx::usesFp64, clocks, ptx::withoutFp64);
  }
  raiser.raise(
      Limit::Division,
      [](const auto& each) {
        return ptx::isDivision(each) && (each.has("f32") || each.has("f64"));
      },
      4, ptx::withoutDivision);
  raiser.raiseSpecialFunctions();
  // One on a contended address holds up the whole card.
  raiser.raise(Limit::Atomics, ptx::isAtomic, 1.0 * warpLanes * device.smCount,
               ptx::withoutAtomics);
  raiser.raise(
      Limit::Barriers,
      [](const auto& each) { return ptx::isBarrier(each) && each.operands.size() == 1; }, 16,
      ptx::withoutBarriers);
  raiser.raiseLocalMemory();
  raiser.raiseOccupancy();
  return raiser.suspects;
}

}  // namespace roofline
