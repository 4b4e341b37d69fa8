#include "app/engine/program/kernel_results.h"

#include <algorithm>
#include <cmath>
#include <fstream>

#include "app/base/format.h"
#include "app/base/hash.h"
#include "app/catalog/edited_source.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

// Each replayed group costs about half a second, with its evidence.
constexpr std::size_t mostReplayed = 40;
constexpr std::size_t mostProbes = 100;
constexpr std::size_t mostGroupsOfAKernel = 16;
constexpr std::size_t mostResults = 1000;

Message describeObstacle(const std::optional<exchange::Snapshot>& snapshot) {
  if (!snapshot)
    return phrase(
        "The second run of the program, which captures the data, did not make this launch.");
  switch (snapshot->obstacle) {
    case exchange::Obstacle::None:
      return {};
    case exchange::Obstacle::TooLarge:
      return phrase(
          "Its data are past the limit of 4 GiB for one captured launch. Choose a smaller size.");
    case exchange::Obstacle::NoRoom:
      return phrase(
          "There was no room to capture its data. All launches together may take 8 GiB, and half "
          "of the free space in the temporary folder.");
    case exchange::Obstacle::TooManyAllocations:
      return phrase("It reaches more than %1 allocations.", formatCount(exchange::mostAllocations));
    case exchange::Obstacle::HostMemory:
      return phrase(
          "It reads or writes the host's memory directly, so a replay in GPU memory would take "
          "another time.");
    case exchange::Obstacle::Cluster:
      return phrase("It uses TMA or clusters, whose traffic cannot be counted.");
    case exchange::Obstacle::Driver:
      break;
  }
  return phrase("Its data could not be captured, because %1 failed.", snapshot->dataFile);
}

}  // namespace

KernelResults::KernelResults(const Activity& activity, const ProgramRun& run,
                             const ProgramCode& code)
    : activity_(activity), run_(run), code_(code) {
  // The hazard check may find the line at which it faulted.
  if (activity.unfinished && showsKernelFault(activity.failures)) choose({{&*activity.unfinished}});
  // Every kernel gets its longest group before any gets a second.
  std::vector<LaunchGroup> later;
  for (LaunchGroup& group : groupLaunches(activity.launches)) {
    if (groupsOf_.contains(group.first().kernel)) {
      later.push_back(std::move(group));
    } else if (entries_.size() < mostResults) {
      choose(std::move(group));
    }
  }
  for (LaunchGroup& group : later) choose(std::move(group));
  for (Entry& entry : entries_) {
    if (entry.probes.empty()) continue;
    for (const KernelLaunch* witness : witnessesOf(entry.group)) {
      if (witness != &entry.group.first() && probes_.size() < mostProbes) probe(entry, *witness);
    }
  }
}

Message KernelResults::obstacleFor(const KernelLaunch& launch) {
  const auto [entry, isNew] = obstacles_.try_emplace(launch.kernel);
  if (isNew) entry->second = code_.obstacleFor(activity_.symbols[launch.kernel]);
  if (!entry->second.empty()) return entry->second;
  if (!launch.onFirstGpu) return phrase("It ran on another of this machine's GPUs.");
  if (launch.amongShape < 0)
    return phrase(
        "Its arguments could not be seen, as in a graph that is changed after it is instantiated.");
  if (run_.status == Status::Timeout)
    return phrase("The program was stopped, so it was not run again to capture this launch.");
  return {};
}

void KernelResults::choose(LaunchGroup group) {
  const std::size_t earlier = groupsOf_[group.first().kernel]++;
  Entry entry{.obstacle = obstacleFor(group.first())};
  const bool full = entry.obstacle.empty() && probes_.size() >= mostReplayed;
  if (earlier > 0 && (full || earlier >= mostGroupsOfAKernel || entries_.size() >= mostResults))
    return leaveOver(group);
  if (full)
    entry.obstacle =
        phrase("Only the %1 groups of launches that take longest are replayed.", mostReplayed);
  if (entry.obstacle.empty()) probe(entry, group.first());
  entry.group = std::move(group);
  entries_.push_back(std::move(entry));
}

void KernelResults::probe(Entry& entry, const KernelLaunch& launch) {
  entry.probes.push_back(probes_.size());
  probes_.push_back({activity_.symbols[launch.kernel], launch.shape, launch.numbers,
                     launch.amongLike, launch.amongShape});
  probed_.push_back(&launch);
}

void KernelResults::leaveOver(const LaunchGroup& group) {
  if (group.launches.empty()) return;
  auto& rest = leftOver_[group.first().kernel].launches;
  rest.insert(rest.end(), group.launches.begin(), group.launches.end());
}

Result KernelResults::blankResult(const KernelLaunch& launch) const {
  constexpr std::size_t longestName = 2000;
  const std::string& symbol = activity_.symbols[launch.kernel];
  Result result = newResult(run_.device, {.kernel = ptx::demangle(symbol).substr(0, longestName),
                                          .params = paramsOf(launch.shape),
                                          .program = run_.name});
  result.status = Status::TimeOnly;
  result.sourceHash = run_.version;
  result.inProgram = {.run = run_.id};
  if (const SentFile* file = code_.fileOf(symbol);
      file != nullptr && file->text.size() <= maxSourceBytes) {
    result.inProgram->file = file->path;
    result.source = file->text;
  }
  return result;
}

bool KernelResults::areAlike(const Entry& a, const Entry& b) {
  const KernelLaunch& one = a.group.first();
  const KernelLaunch& other = b.group.first();
  const auto& first = a.outcome.result.measurement;
  const auto& second = b.outcome.result.measurement;
  return one.kernel == other.kernel && one.shape == other.shape && first && second &&
         roofline::areAlike(*first, *second, one.numbers == other.numbers);
}

// Groups that were kept apart in case they differ become one when their replays do not.
void KernelResults::keep(Entry entry, std::vector<Entry>& kept) {
  const auto like =
      std::ranges::find_if(kept, [&](const Entry& other) { return areAlike(entry, other); });
  if (like == kept.end()) return kept.push_back(std::move(entry));
  if (entry.group.first().startNs < like->group.first().startNs)
    std::swap(entry.outcome, like->outcome);
  like->group.add(entry.group);
}

void KernelResults::keepOrPart(Entry entry, std::vector<Entry> others, std::vector<Entry>& kept) {
  // One that could not be replayed, as when the room for captures is used up, shows nothing.
  std::erase_if(others, [](const Entry& other) { return !other.outcome.result.measurement; });
  if (!std::ranges::all_of(others, [&](const Entry& other) { return areAlike(entry, other); })) {
    LaunchGroup rest{{entry.group.launches.begin() + 1, entry.group.launches.end()}};
    entry.group.launches.resize(1);
    for (Entry& other : others) {
      std::erase(rest.launches, &other.group.first());
      keep(std::move(other), kept);
    }
    leaveOver(rest);
  }
  keep(std::move(entry), kept);
}

KernelResults::Outcome KernelResults::finish(Entry entry) const {
  Result& result = entry.outcome.result;
  const InProgram facts = result.inProgram.value();
  InProgram& times =
      result.inProgram.emplace(timesOf(entry.group, run_.total(SpanKind::Kernel).ms));
  std::tie(times.run, times.file, times.numbers, times.managed, times.captured) =
      std::tie(facts.run, facts.file, facts.numbers, facts.managed, facts.captured);
  times.unlike = entry.unlike || (!result.measurement && !entry.group.hasOneCall());
  if (entry.group.first().ms == 0) times.launches = 0;
  if (!entry.group.hasOneShape()) result.settings.params.clear();
  if (result.measurement && !entry.group.hasOneCall())
    result.message =
        sentences({result.message, phrase("The arguments differ between its launches. Those that "
                                          "were replayed do the same work in the same time.")});
  return std::move(entry.outcome);
}

KernelResults::Outcome KernelResults::outcomeOf(std::size_t probe, const UserProcess& process,
                                                const fs::path& folder,
                                                const Replay& replay) const {
  const KernelLaunch& launch = *probed_[probe];
  Outcome outcome{blankResult(launch)};
  Result& result = outcome.result;
  const auto snapshot = process.snapshot(probe);
  result.message = describeObstacle(snapshot);
  if (launch.ms == 0) result.status = Status::Fault;
  if (snapshot && result.message.empty()) {
    CapturedLaunch captured = code_.describe(probes_[probe].symbol);
    captured.shape = launch.shape;
    captured.snapshot = *snapshot;
    outcome.capture = folder / fmt::format("launch-{}", probe);
    exchange::transfer(std::ofstream(outcome.capture, std::ios::binary), captured);
    result.inProgram.value().numbers = describeNumbers(captured);
    result.inProgram.value().managed =
        std::ranges::any_of(snapshot->memory, &exchange::SavedMemory::managed);
    result.inProgram.value().captured = true;
    if (launch.ms > 0) result = replay(result, outcome.capture);
    // A struct's padding differs between runs too, so this is said only where it may matter.
    if (result.measurement && !snapshot->sameNumbers &&
        std::abs(result.measurement->time.median - launch.ms) > 0.1 * launch.ms + 0.005)
      result.message = phrase(
          "The second run of the program passed other arguments, as with a seed from the clock. "
          "The replay uses those.");
  }
  if (launch.ms == 0)
    result.message = phrase("It was the first kernel that did not finish in the program.");
  return outcome;
}

std::vector<KernelResults::Outcome> KernelResults::gather(const UserProcess& process,
                                                          const fs::path& folder,
                                                          const Replay& replay) {
  std::vector<Entry> kept;
  for (Entry& entry : entries_) {
    entry.outcome = entry.probes.empty() ? Outcome{blankResult(entry.group.first())}
                                         : outcomeOf(entry.probes.front(), process, folder, replay);
    if (entry.probes.empty()) entry.outcome.result.message = entry.obstacle;
    std::vector<Entry> others;
    for (std::size_t i = 1; i < entry.probes.size() && entry.outcome.result.measurement; ++i)
      others.push_back({.group = {{probed_[entry.probes[i]]}},
                        .outcome = outcomeOf(entry.probes[i], process, folder, replay)});
    keepOrPart(std::move(entry), std::move(others), kept);
  }
  for (auto& [kernel, group] : leftOver_) {
    std::ranges::sort(group.launches, {}, &KernelLaunch::startNs);
    Entry& rest = kept.emplace_back(Entry{.group = group,
                                          .outcome = {blankResult(group.first())},
                                          .unlike = group.launches.size() > 1});
    rest.outcome.result.message = sentences(
        {phrase(
             "These are the kernel's other launches, whose work may differ from one to the next."),
         obstacles_[kernel]});
  }

  // A launch that never finished has no start.
  std::ranges::stable_sort(kept, {},
                           [](const Entry& entry) { return entry.group.first().startNs - 1; });
  std::map<std::string, int> sameSettings;
  std::vector<Outcome> outcomes;
  for (Entry& entry : kept) {
    Settings& settings = outcomes.emplace_back(finish(std::move(entry))).result.settings;
    if (const int place = ++sameSettings[settingsKey(settings)]; place > 1)
      settings.params["group"] = std::to_string(place);
  }
  return outcomes;
}

}  // namespace roofline
