#include "app/engine/program/activity.h"

#include <algorithm>
#include <deque>
#include <fstream>
#include <map>
#include <tuple>
#include <unordered_map>

#include "app/engine/ptx/unit.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;
using exchange::Event;
using exchange::EventKind;

constexpr double nsPerMs = 1e6;

std::vector<fs::path> logsIn(const fs::path& folder) {
  std::vector<fs::path> logs;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(exchange::eventsPrefix))
      logs.push_back(entry.path());
  }
  return logs;
}

class LogReader {
 public:
  explicit LogReader(Activity& activity) : activity_(activity) {}

  // A log may end in the middle of an event.
  void read(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::uint32_t> names;
    std::vector<Event> calls;
    std::vector<Event> kernels;
    for (Event event; file.read(reinterpret_cast<char*>(&event), sizeof event);) {
      if (event.kind == EventKind::Name) {
        std::string name(std::min<std::uint64_t>(event.value, 1 << 20), '\0');
        file.read(name.data(), std::ssize(name));
        names.push_back(indexOf(name));
        continue;
      }
      const bool named = event.kind == EventKind::Launch || event.kind == EventKind::Kernel ||
                         event.kind == EventKind::Failure;
      if (named && event.name >= names.size()) continue;
      if (named) event.name = names[event.name];
      if (event.kind == EventKind::Launch) {
        calls.push_back(event);
      } else if (event.kind == EventKind::Failure) {
        noteFailure(event, calls);
      } else if (event.startNs > 0 && event.endNs > event.startNs) {
        activity_.spans.push_back(event);
        if (event.kind == EventKind::Kernel) kernels.push_back(event);
      }
    }
    match(calls, kernels);
  }

 private:
  std::uint32_t indexOf(const std::string& name) {
    const auto [entry, isNew] = indices_.try_emplace(name, activity_.symbols.size());
    if (isNew) activity_.symbols.push_back(name);
    return entry->second;
  }

  void noteFailure(const Event& event, const std::vector<Event>& calls) {
    const bool ofLaunch = !calls.empty() && calls.back().call == event.call;
    activity_.failures.push_back({activity_.symbols[event.name], static_cast<int>(event.value),
                                  ofLaunch ? activity_.symbols[calls.back().name] : ""});
  }

  // One call starts one kernel, or all those of a graph.
  void match(const std::vector<Event>& calls, std::vector<Event>& kernels) {
    const auto key = [](const Event& event) {
      return std::tie(event.call, event.name, event.shape.grid, event.shape.block);
    };
    std::ranges::sort(kernels, [&](const Event& a, const Event& b) {
      return std::pair(key(a), a.startNs) < std::pair(key(b), b.startNs);
    });
    const std::size_t first = activity_.launches.size();
    for (const Event& kernel : kernels) {
      activity_.launches.push_back(
          {.kernel = kernel.name,
           .shape = kernel.shape,
           .startNs = kernel.startNs,
           .ms = static_cast<double>(kernel.endNs - kernel.startNs) / nsPerMs,
           .onFirstGpu = kernel.device == 0});
    }
    struct Seen {
      std::int64_t all = 0;
      std::unordered_map<std::uint64_t, std::int64_t> byNumbers;
    };
    std::map<std::pair<std::uint32_t, exchange::Shape>, Seen> seen;
    std::vector<std::uint32_t> taken(kernels.size());
    for (const Event& call : calls) {
      Seen& counts = seen[{call.name, call.shape}];
      KernelLaunch launch{call.name, call.shape, call.value, counts.byNumbers[call.value]++,
                          counts.all++};
      std::size_t index = std::ranges::lower_bound(kernels, key(call), {}, key) - kernels.begin();
      if (index < kernels.size() && key(kernels[index]) == key(call)) index += taken[index]++;
      if (index < kernels.size() && key(kernels[index]) == key(call)) {
        KernelLaunch& timed = activity_.launches[first + index];
        std::tie(launch.startNs, launch.ms, launch.onFirstGpu) =
            std::tie(timed.startNs, timed.ms, timed.onFirstGpu);
        timed = launch;
      } else if (!activity_.unfinished) {
        activity_.unfinished = launch;
      }
    }
  }

  Activity& activity_;
  std::unordered_map<std::string, std::uint32_t> indices_;
};

void markOverlaps(std::vector<KernelLaunch>& launches) {
  KernelLaunch* last = nullptr;
  const auto endOf = [](const KernelLaunch& launch) {
    return launch.startNs + static_cast<std::uint64_t>(launch.ms * nsPerMs);
  };
  for (KernelLaunch& launch : launches) {
    // One kernel may start a moment before the one ahead of it has been stamped as ended.
    constexpr std::uint64_t slackNs = 2000;
    if (last != nullptr && launch.startNs + slackNs < endOf(*last))
      launch.overlapped = last->overlapped = true;
    if (last == nullptr || endOf(launch) > endOf(*last)) last = &launch;
  }
}

SpanKind kindOf(const Event& event) {
  if (event.kind == EventKind::HostToDevice) return SpanKind::HostToDevice;
  if (event.kind == EventKind::DeviceToHost) return SpanKind::DeviceToHost;
  return event.kind == EventKind::Kernel ? SpanKind::Kernel : SpanKind::OnDevice;
}

// Joins the spans of one kind and stream that start within the same slice of the time.
std::vector<Span> joined(const std::vector<Span>& spans, double sliceMs) {
  std::vector<Span> fewer;
  std::map<std::pair<SpanKind, int>, std::size_t> latest;
  for (const Span& span : spans) {
    const auto [entry, isNew] = latest.try_emplace({span.kind, span.stream}, fewer.size());
    if (isNew || span.endMs - fewer[entry->second].startMs > sliceMs) {
      entry->second = fewer.size();
      fewer.push_back(span);
      continue;
    }
    Span& group = fewer[entry->second];
    group.endMs = std::max(group.endMs, span.endMs);
    group.busyMs += span.busyMs;
    group.count += span.count;
    if (group.kernel != span.kernel) group.kernel = -1;
  }
  return fewer;
}

}  // namespace

Activity readActivity(const fs::path& folder) {
  Activity activity;
  LogReader reader(activity);
  for (const fs::path& log : logsIn(folder)) {
    activity.started = true;
    reader.read(log);
  }
  std::ranges::sort(activity.spans, {}, &Event::startNs);
  std::ranges::sort(activity.launches, {}, &KernelLaunch::startNs);
  markOverlaps(activity.launches);
  return activity;
}

void removeLogs(const fs::path& folder) {
  for (const fs::path& log : logsIn(folder)) fs::remove(log);
}

std::uintmax_t loggedBytes(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  for (const fs::path& log : logsIn(folder)) bytes += fs::file_size(log);
  return bytes;
}

void summarize(const Activity& activity, ProgramRun& run) {
  constexpr std::size_t mostSpans = 4000;
  constexpr int mostStreams = 8;
  constexpr std::size_t mostNames = 1000;

  std::map<std::uint32_t, int> streams;
  std::map<std::uint32_t, int> names;
  for (const Event& event : activity.spans) {
    const auto since = [&](std::uint64_t time) {
      return static_cast<double>(time - activity.spans.front().startNs) / nsPerMs;
    };
    Span span{kindOf(event),
              streams.try_emplace(event.stream, std::min<int>(streams.size(), mostStreams - 1))
                  .first->second,
              since(event.startNs), since(event.endNs),
              static_cast<double>(event.endNs - event.startNs) / nsPerMs};
    if (span.kind == SpanKind::Kernel && (names.size() < mostNames || names.contains(event.name))) {
      const auto [entry, isNew] = names.try_emplace(event.name, names.size());
      if (isNew)
        run.kernelNames.push_back(withoutSignature(ptx::demangle(activity.symbols[event.name]))
                                      .substr(0, ProgramRun::longestName));
      span.kernel = entry->second;
    }
    SpanTotal& total = run.total(span.kind);
    total = {total.ms + span.busyMs, total.count + 1,
             total.bytes + static_cast<double>(event.value)};
    run.idleMs += std::max(0.0, span.startMs - run.spanMs);
    run.spanMs = std::max(run.spanMs, span.endMs);
    run.spans.push_back(span);
  }
  for (double sliceMs = run.spanMs / (16 * mostSpans); run.spans.size() > mostSpans; sliceMs *= 2)
    run.spans = joined(run.spans, sliceMs);
}

}  // namespace roofline
