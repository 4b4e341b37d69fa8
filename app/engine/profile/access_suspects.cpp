#include <algorithm>
#include <bit>
#include <regex>
#include <utility>

#include "app/analysis/banks.h"
#include "app/analysis/peaks.h"
#include "app/catalog/source_experiments.h"
#include "app/engine/profile/suspects.h"
#include "app/engine/ptx/rewrites.h"

namespace roofline {
namespace {

double wasteOf(const AccessGroup& group) {
  return group.cost - group.idealCost;
}

bool isRewritable(const TracedInstruction& traced) {
  return traced.origin != nullptr && ptx::addressOf(*traced.origin, traced.accesses.space);
}

// Each executed access, as if it wasted as much as it can.
std::vector<TracedInstruction> assumeTheWorst(const Findings& findings) {
  std::vector<TracedInstruction> all;
  for (const ptx::Instruction& each : findings.bench.module.instructions) {
    const double warps = findings.counts[each.block].warps;
    if (warps == 0 || !each.is({"ld", "st"}) || !(each.has("shared") || each.has("global")))
      continue;
    all.push_back({&each,
                   {.space = each.has("shared") ? Space::Shared : Space::Global,
                    .width = ptx::widthOf(each),
                    .line = each.sourceLine,
                    .executed = warps,
                    .cost = warpLanes * warps,
                    .idealCost = warps}});
  }
  return all;
}

// With no trace, the loads of real numbers, as if each missed L1 and wasted nothing. Any buffer
// will do as the window that a what-if keeps them in.
std::vector<TracedInstruction> countedLoads(const Findings& findings) {
  const Workbench& bench = findings.bench;
  std::vector<TracedInstruction> loads;
  for (const ptx::Instruction& each : bench.module.instructions) {
    const ptx::Executions ran = findings.counts[each.block];
    if (ran.warps == 0 || !each.is({"ld"}) || !each.has("global") || bench.plan.buffers.empty() ||
        !(each.has("f32") || each.has("f64")))
      continue;
    const int width = ptx::widthOf(each);
    const bool oneAddress = ptx::accessesAnArgument(bench.module, each);
    loads.push_back({&each,
                     {.space = Space::Global,
                      .width = width,
                      .line = each.sourceLine,
                      .array = std::ranges::max(bench.plan.buffers, {}, &Buffer::bytes).name,
                      .cost = oneAddress ? 0 : ran.lanes * width / sectorBytes,
                      .wavefronts = ran.warps * std::max(1, width / 4)},
                     oneAddress});
  }
  return loads;
}

ptx::Scatter scatterOf(const TracedInstruction& traced, const DeviceBuffers& buffers) {
  const AccessGroup& group = traced.accesses;
  ptx::Scatter scatter{traced.origin, group.width};
  if (!group.patterns.empty()) scatter.stride = strideOf(group.patterns.front());
  for (const GuardedBuffer& buffer : buffers.all()) {
    if (buffer.description.name != group.array) continue;
    scatter.bufferStart = reinterpret_cast<std::uint64_t>(buffer.array.data);
    scatter.bufferBytes = buffer.bytes();
  }
  return scatter;
}

// Every lane reads the same place, every time: a coefficient.
bool readsAConstant(const TracedInstruction& traced) {
  return (traced.origin->has("f32") || traced.origin->has("f64")) && traced.oneAddress;
}

// Loads that a cache, a register or a constant could have served.
std::vector<Suspect> suspectsInLoads(const Findings& findings,
                                     const std::vector<TracedInstruction>& traced, double l2Bytes) {
  const Workbench& bench = findings.bench;
  std::vector<const ptx::Instruction*> constants;
  std::vector<ptx::Scatter> loads;
  std::map<int, double> constantCosts;
  std::map<int, double> sectors;
  for (const TracedInstruction& each : traced) {
    const AccessGroup& group = each.accesses;
    if (group.space != Space::Global || !isRewritable(each) || !each.origin->is({"ld"})) continue;
    loads.push_back(scatterOf(each, bench.buffers));
    if (!readsAConstant(each)) {
      sectors[group.line] += group.cost;
      continue;
    }
    constants.push_back(each.origin);
    constantCosts[group.line] += group.wavefronts;
  }

  std::vector<Suspect> suspects;
  if (loads.empty()) return suspects;
  const ptx::Module& module = bench.module;
  const auto raise = [&](Limit cause, const std::map<int, double>& costs,
                         std::function<std::string()> rewrite) {
    suspects.push_back(
        {{.cause = cause, .lines = costliestLines(costs)}, std::move(rewrite), bench.plan});
  };
  if (sumOfValues(constantCosts) >= 10 * worthTrying * findings.clocks())
    raise(Limit::L1, constantCosts,
          [&module, constants] { return ptx::withConstants(module, constants); });
  // Only for data that is read again, at a rate that could matter.
  const double once = bench.plan.work.bytes * bench.plan.passes;
  double inputBytes = 0;
  for (const Buffer& buffer : bench.plan.buffers)
    inputBytes += buffer.role == BufferRole::Input ? buffer.bytes() * bench.plan.passes : 0;
  inputBytes = std::min(inputBytes, once);
  const double dramCanMove =
      theoreticalPeak(bench.device, Resource::Dram).value_or(0) * findings.runMs * 1e6;
  if (l2Bytes >= std::max(2 * once, dramCanMove))
    raise(Limit::L2, sectors,
          [&module, loads] { return ptx::withLoadsInWindow(module, loads, 8 << 10); });
  if (std::cmp_greater(static_cast<std::int64_t>(bench.plan.work.bytes), bench.device.l2Bytes) &&
      sumOfValues(sectors) * sectorBytes >= std::max(1.4 * inputBytes, 0.4 * dramCanMove)) {
    const auto window =
        static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(bench.device.l2Bytes / 8));
    raise(Limit::Dram, sectors,
          [&module, loads, window] { return ptx::withLoadsInWindow(module, loads, window); });
  }
  return suspects;
}

// Constant memory serves one address at a time, and the trace does not see it.
void raiseConstantTables(const Findings& findings, std::vector<Suspect>& suspects) {
  const ptx::Module& module = findings.bench.module;
  std::map<int, double> costs;
  for (const ptx::Instruction& each : module.instructions) {
    if (ptx::indexesConstantMemory(each))
      costs[each.sourceLine] += findings.counts[each.block].lanes;
  }
  if (sumOfValues(costs) < 5 * worthTrying * findings.clocks()) return;
  suspects.push_back(
      {{.cause = Limit::Uncoalesced, .lines = costliestLines(costs), .subject = constantMemory},
       [&module] { return ptx::withUniformConstantLoads(module); },
       findings.bench.plan});
}

// The name that ends the mangled name of a variable inside a function.
std::string plainName(const std::string& symbol) {
  static const std::regex tail(R"(E(\d+)([A-Za-z_]\w*)$)");
  std::smatch found;
  for (auto from = symbol.begin(); std::regex_search(from, symbol.end(), found, tail);
       from = found[1].first) {
    if (std::stol(found[1]) == found.length(2)) return found[2];
  }
  return {};
}

// 0 unless the source declares the array with rows.
std::int64_t declaredRowBytes(const Workbench& bench, const std::string& symbol) {
  const auto whole = ptx::sharedArraysOf(bench.module);
  const auto program = withOneRowArrays(bench.plan.program);
  if (!program || !whole.contains(symbol)) return 0;
  try {
    const auto rows =
        ptx::sharedArraysOf({compile(*program, architectureOf(bench.device))->ptx, {}});
    return rows.contains(symbol) && rows.at(symbol).bytes < whole.at(symbol).bytes
               ? rows.at(symbol).bytes
               : 0;
  } catch (const CompileError&) {
    return 0;  // The source counts on the array's size.
  }
}

}  // namespace

std::vector<Suspect> suspectsInTrace(const Findings& findings,
                                     const std::optional<LaunchTrace>& traced) {
  const Workbench& bench = findings.bench;
  std::vector<ptx::Conflict> conflicts;
  std::vector<ptx::Scatter> scatters;
  std::map<Space, std::map<int, double>> waste;
  for (const TracedInstruction& each : traced ? traced->instructions : assumeTheWorst(findings)) {
    const AccessGroup& group = each.accesses;
    if (!isWasteful(group) || !isRewritable(each)) continue;
    waste[group.space][group.line] += wasteOf(group);
    if (group.space == Space::Global) {
      scatters.push_back(scatterOf(each, bench.buffers));
    } else {
      const bool pairs =
          !group.patterns.empty() &&
          sharedCost(group.patterns.front(), group.width, group.direction).groupLanes *
                  group.width >
              lineBytes;
      conflicts.push_back({each.origin, group.width, pairs});
    }
  }

  std::vector<Suspect> suspects;
  if (traced) {
    suspects = suspectsInLoads(findings, traced->instructions, traced->trace.l2Bytes);
  } else {
    const std::vector<TracedInstruction> loads = countedLoads(findings);
    double sectors = 0;
    for (const TracedInstruction& each : loads) sectors += each.accesses.cost;
    suspects = suspectsInLoads(findings, loads, sectors * sectorBytes);
  }
  const auto raise = [&](Space space, Limit cause, std::function<std::string()> rewrite) {
    if (sumOfValues(waste[space]) < worthTrying * findings.clocks()) return false;
    suspects.push_back(
        {{.cause = cause, .lines = costliestLines(waste[space])}, std::move(rewrite), bench.plan});
    return true;
  };
  const ptx::Module& module = bench.module;
  if (!raise(Space::Global, Limit::Uncoalesced,
             [&module, scatters] { return ptx::withoutScatter(module, scatters); }))
    raiseConstantTables(findings, suspects);
  if (raise(Space::Shared, Limit::BankConflicts,
            [&module, conflicts] { return ptx::withoutConflicts(module, conflicts); })) {
    for (Launch& launch : suspects.back().plan.program.launches)
      launch.sharedBytes += ptx::spareSharedBytes;
  }
  return suspects;
}

Padding findPadding(const Workbench& bench, const std::vector<TracedInstruction>& traced) {
  std::map<std::string, std::string> symbolOfBase;
  std::map<std::string, std::vector<AccessGroup>> byArray;
  std::map<std::string, double> waste;
  std::map<std::string, int> declaredWidth;  // Of the widest access that the source makes.
  for (const TracedInstruction& each : traced) {
    if (each.accesses.space != Space::Shared || !isRewritable(each)) continue;
    const std::string base = std::to_string(each.origin->function) +
                             ptx::addressOf(*each.origin, Space::Shared).value().base;
    if (!symbolOfBase.contains(base))
      symbolOfBase[base] = ptx::sharedArrayOf(bench.module, *each.origin);
    byArray[symbolOfBase[base]].push_back(each.accesses);
    waste[symbolOfBase[base]] += wasteOf(each.accesses);
    int& width = declaredWidth[symbolOfBase[base]];
    width = std::max(
        width, each.origin->is({"ld", "st"}) ? ptx::widthOf(*each.origin) : each.accesses.width);
  }
  if (waste.empty()) return {};
  const std::string symbol = keyOfLargest(waste);
  const std::vector<AccessGroup>& accesses = byArray[symbol];
  const LaneAddresses worst = std::ranges::max(accesses, {}, wasteOf).patterns.front();
  std::int64_t rowBytes = declaredRowBytes(bench, symbol);
  if (rowBytes == 0) {
    // The kernel does its own indexing. Lanes that lie this far apart are in rows of their own.
    constexpr std::int64_t shortestRow = 64;
    const std::int64_t stride = strideOf(worst);
    if (stride >= shortestRow) rowBytes = stride;
  }
  return {plainName(symbol), paddingThatHelps(accesses, rowBytes, declaredWidth[symbol]),
          std::ranges::max(worst) < rowBytes};
}

}  // namespace roofline
