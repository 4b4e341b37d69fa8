#include "app/engine/program/launch_groups.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace roofline {
namespace {

constexpr std::size_t mostCalls = 16;

// Data can change the work too, so launches that differ clearly in time are kept apart until their
// counts are known.
void splitByTime(std::vector<const KernelLaunch*> launches, std::vector<LaunchGroup>& groups) {
  constexpr double widest = 1.2;
  constexpr double jitterMs = 0.003;
  std::ranges::sort(launches, {}, &KernelLaunch::ms);
  for (auto from = launches.begin(); from != launches.end();) {
    const auto to = std::ranges::upper_bound(from, launches.end(), (*from)->ms * widest + jitterMs,
                                             {}, &KernelLaunch::ms);
    std::ranges::sort(groups.emplace_back(LaunchGroup{{from, to}}).launches, {},
                      &KernelLaunch::startNs);
    from = to;
  }
}

}  // namespace

double LaunchGroup::totalMs() const {
  double total = 0;
  for (const KernelLaunch* launch : launches) total += launch->ms;
  return total;
}

bool LaunchGroup::hasOneShape() const {
  return std::ranges::all_of(
      launches, [&](const KernelLaunch* each) { return each->shape == first().shape; });
}

bool LaunchGroup::hasOneCall() const {
  return std::ranges::all_of(
      launches, [&](const KernelLaunch* each) { return each->numbers == first().numbers; });
}

void LaunchGroup::add(const LaunchGroup& other) {
  const auto middle = launches.insert(launches.end(), other.launches.begin(), other.launches.end());
  if (middle != launches.begin() && middle != launches.end() &&
      (*middle)->startNs < (*(middle - 1))->startNs)
    std::ranges::inplace_merge(launches, middle, {}, &KernelLaunch::startNs);
}

std::vector<LaunchGroup> groupLaunches(const std::vector<KernelLaunch>& launches) {
  std::map<std::tuple<std::size_t, exchange::Shape, bool, bool>, std::vector<const KernelLaunch*>>
      families;
  for (const KernelLaunch& launch : launches)
    families[{launch.kernel, launch.shape, launch.onFirstGpu, launch.amongShape < 0}].push_back(
        &launch);
  std::vector<LaunchGroup> groups;
  for (auto& family : families) {
    std::map<std::uint64_t, std::vector<const KernelLaunch*>> calls;
    for (auto each = family.second.begin();
         each != family.second.end() && calls.size() <= mostCalls; ++each)
      calls[(*each)->numbers].push_back(*each);
    if (calls.size() > mostCalls) calls = {{0, std::move(family.second)}};
    for (auto& call : calls) splitByTime(std::move(call.second), groups);
  }
  std::multimap<double, LaunchGroup*, std::greater<>> byTime;
  for (LaunchGroup& group : groups) byTime.emplace(group.totalMs(), &group);
  std::vector<LaunchGroup> sorted;
  sorted.reserve(groups.size());
  for (const auto& entry : byTime) sorted.push_back(std::move(*entry.second));
  return sorted;
}

std::vector<const KernelLaunch*> witnessesOf(const LaunchGroup& group) {
  constexpr std::size_t few = 8;
  constexpr double briefMs = 0.02;  // So short a time hides a difference in the work.
  const auto [fastest, slowest] = std::ranges::minmax(group.launches, {}, &KernelLaunch::ms);
  if (group.launches.size() <= few && fastest->ms < briefMs) return group.launches;
  std::vector<const KernelLaunch*> witnesses{&group.first()};
  const auto add = [&](const KernelLaunch* launch) {
    if (std::ranges::count(witnesses, launch) == 0) witnesses.push_back(launch);
  };
  if (!group.hasOneCall()) add(group.launches.back());
  for (const KernelLaunch* extreme : {slowest, fastest}) {
    if (std::abs(extreme->ms / group.first().ms - 1) > 0.03) add(extreme);
  }
  return witnesses;
}

bool areAlike(const Measurement& a, const Measurement& b, bool sameCall) {
  const auto near = [](double x, double y, double fraction) {
    return std::abs(x - y) <= fraction * std::max(x, y);
  };
  constexpr double sameCount = 1e-3;
  constexpr double jitterMs = 0.001;
  return near(a.flops(), b.flops(), sameCount) && near(a.bytes(), b.bytes(), sameCount) &&
         near(a.work.requestedBytes.value_or(0), b.work.requestedBytes.value_or(0), sameCount) &&
         (near(a.time.median, b.time.median, sameCall ? 0.2 : 0.05) ||
          std::abs(a.time.median - b.time.median) < jitterMs);
}

InProgram timesOf(const LaunchGroup& group, double allKernelsMs) {
  std::vector<double> times(group.launches.size());
  std::ranges::transform(group.launches, times.begin(), &KernelLaunch::ms);
  const double totalMs = group.totalMs();
  return {
      .launches = std::ssize(times),
      .firstMs = times.front(),
      .medianMs = summarize(times).median,
      .totalMs = totalMs,
      // The two sums are rounded differently.
      .share = totalMs < allKernelsMs ? totalMs / allKernelsMs : static_cast<double>(totalMs > 0),
      .overlapped = std::ranges::any_of(group.launches, &KernelLaunch::overlapped)};
}

}  // namespace roofline
