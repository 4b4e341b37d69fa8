#include <algorithm>
#include <chrono>
#include <span>

#include "app/catalog/planner.h"
#include "app/catalog/user_program.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/program_batch.h"
#include "app/lessons/recorded_runs.h"
#include "app/records/results_file.h"
#include "app/records/snapshot.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

// It stands for the sample programs, among the experiments.
constexpr const char* programsName = "programs";

// And this one for the runs that a lesson shows failing.
constexpr const char* mistakesName = "mistakes";

// One file of a recording.
struct Part {
  fs::path path;
  std::vector<const Experiment*> experiments;
  std::vector<Record> records;  // What it holds now.
  bool hasMistakes = false;
  bool hasPrograms = false;
};

std::vector<Part> readParts(const fs::path& output) {
  const bool isFolder = fs::is_directory(output) || !output.has_filename();
  std::vector<Part> parts;
  for (const Experiment& experiment : experiments()) {
    if (isFolder || parts.empty())
      parts.push_back({isFolder ? output / (experiment.name + ".jsonl") : output});
    parts.back().experiments.push_back(&experiment);
  }
  if (isFolder) parts.push_back({output / (std::string(mistakesName) + ".jsonl")});
  parts.back().hasMistakes = isFolder;
  if (isFolder) parts.push_back({output / (std::string(programsName) + ".jsonl")});
  parts.back().hasPrograms = true;
  for (Part& part : parts) {
    if (holdsSomething(part.path)) part.records = readResults(part.path).records;
    for (const Record& record : part.records) {
      if (const auto* device = std::get_if<Device>(&record); device != nullptr && !device->recorded)
        throw Error(phrase("%1 holds results that are not a recording. Choose another file.",
                           part.path.string()));
    }
  }
  return parts;
}

// Its id keeps recorded results apart from live ones. It is the same for every card of one model
// under one toolkit, so that any such card can bring a recording up to date.
Device asRecorded(Device device) {
  device.id =
      fingerprint(fmt::format("recorded {} {} {} {} {}", device.name, device.smCount,
                              device.smClockKhz, device.memoryClockKhz, device.cudaVersion));
  device.recorded = true;
  device.ordinal = 0;  // Its place on this machine means nothing where it is shown.
  return device;
}

bool lacksWalk(const ResultStore& store, const Result& result) {
  const Trace* trace = store.trace(result.id);
  return trace != nullptr && !trace->groups.empty() && !trace->walk;
}

// Takes only the walk of a new trace, so that the result's other evidence stays as it is.
Supervisor::Sink walkKeeper(ResultStore& store, const Result& result) {
  return [&store, id = result.id](const Record& record) {
    const auto* fresh = std::get_if<Trace>(&record);
    if (fresh == nullptr) return;
    Trace trace = *store.trace(id);
    trace.walk = fresh->walk;
    store.add(trace);
  };
}

class Recorder {
 public:
  Recorder(const CommandLine& line, const std::vector<Part>& parts)
      : line_(line),
        batch_(line.supervision, line.deviceIndex),
        card_{asRecorded(batch_.device())} {
    const bool everything = line.selection.kernels.empty();
    for (const Part& part : parts) {
      const ResultStore old = storeOf(part.records);
      if (old.cards().contains(card_.device.id)) {
        if (!everything || !line.redoAll) card_ = old.card(card_.device.id);
      } else if (!old.cards().empty() && !everything) {
        throw Error(
            phrase("%1 is a recording of another card or toolkit. Record every experiment, or "
                   "choose another place.",
                   part.path.string()));
      }
    }
    if (!card_.measured) {
      batch_.measureRoofs(
          [&](const Record& record) { card_.measured = std::get<MeasuredRoofs>(record); });
      if (!card_.measured) throw Error(phrase("A recording needs the card's roofs."));
      card_.measured->device = card_.device.id;
    }
  }

  // Returns the number of runs that failed. The file changes only if that is none.
  int update(const Part& part) {
    ResultStore store = storeOf(part.records);
    store.add(card_.device);
    store.add(card_.measured.value());
    std::vector<const Result*> results;
    failures_ = 0;
    for (const Experiment* experiment : part.experiments)
      std::ranges::copy(update(store, *experiment), std::back_inserter(results));
    if (part.hasMistakes) std::ranges::copy(updateMistakes(store), std::back_inserter(results));
    if (part.hasPrograms) std::ranges::copy(updatePrograms(store), std::back_inserter(results));
    const std::vector<Record> records = recordsOf(store, results);
    if (results.empty() ||
        (!part.records.empty() && std::ranges::equal(records, std::span(part.records).subspan(1))))
      return failures_;

    const fs::path unfinished = part.path.string() + ".unfinished";
    if (part.path.has_parent_path()) fs::create_directories(part.path.parent_path());
    fs::remove(unfinished);
    ResultsAppender file(unfinished);
    for (const Record& record : records) file.append(record);
    if (failures_ == 0) fs::rename(unfinished, part.path);
    return failures_;
  }

 private:
  bool isChosen(const std::string& name) const {
    return line_.selection.kernels.empty() || std::ranges::count(line_.selection.kernels, name) > 0;
  }

  std::vector<const Result*> updateMistakes(ResultStore& store) {
    std::vector<const Result*> results;
    for (const Request& mistake : recordedMistakes()) {
      if (isChosen(mistakesName) &&
          (line_.redoAll || findMistake(store, card_.device, mistake) == nullptr))
        failures_ +=
            static_cast<int>(batch_.run(mistake, {}, keeper(store)).status != Status::Wrong);
      if (const Result* result = findMistake(store, card_.device, mistake))
        results.push_back(result);
    }
    return results;
  }

  void runProgram(const UserProgram& program, const Supervisor::Sink& sink) {
    ProgramService service(batch_.supervisor(), {batch_.device()});
    const Done done = profileWhole(
        service, {.task = Task::Program, .device = batch_.device().id, .program = program}, sink,
        [&](const Result& result) { failures_ += static_cast<int>(!result.measurement); });
    if (done.status != Status::Ok) throw Error(done.message);
  }

  // A launch can be traced only while it is captured, so the program runs again.
  void addWalks(ResultStore& store, const UserProgram& program,
                std::vector<const Result*> results) {
    std::erase_if(results, [&](const Result* result) { return !lacksWalk(store, *result); });
    if (results.empty()) return;
    Settings traced;
    runProgram(program, [&](const Record& record) {
      if (const auto* fresh = std::get_if<Result>(&record)) traced = fresh->settings;
      for (const Result* result : results) {
        if (result->settings == traced) walkKeeper(store, *result)(record);
      }
    });
  }

  std::vector<const Result*> updatePrograms(ResultStore& store) {
    std::vector<const Result*> results;
    for (const auto& sample : samplePrograms()) {
      const UserProgram& program = sample.second;
      const auto latest = [&] {
        return std::find_if(store.runs().rbegin(), store.runs().rend(),
                            [&](const ProgramRun& run) { return run.name == nameOf(program); });
      };
      if (isChosen(programsName) && (line_.redoAll || latest() == store.runs().rend() ||
                                     latest()->version != versionOf(program))) {
        runProgram(program, keeper(store));
      }
      const auto first = std::ssize(results);
      std::ranges::copy_if(store.current(), std::back_inserter(results), [&](const Result* result) {
        return latest() != store.runs().rend() && store.runOf(*result) == &*latest();
      });
      if (isChosen(programsName))
        addWalks(store, program, {results.begin() + first, results.end()});
    }
    return results;
  }

  std::vector<const Result*> update(ResultStore& store, const Experiment& experiment) {
    const bool chosen = isChosen(experiment.name);
    const auto start = std::chrono::steady_clock::now();
    const auto runs = recordedRuns(experiment, card_.device);
    std::vector<const Result*> results;
    std::vector<RecordedRun> stale;
    for (const RecordedRun& run : runs) {
      if (chosen && (line_.redoAll || findRecorded(store, card_.device, run) == nullptr))
        stale.push_back(run);
    }
    record(store, stale);
    std::vector<const Result*> counted;
    for (const RecordedRun& run : runs) {
      const Result* result = store.latest(card_.device.id, run.settings);
      if (result == nullptr || !result->measurement) continue;
      results.push_back(result);
      if (chosen && run.lacksProfile(store, *result)) batch_.trace(*result, keeper(store));
      if (chosen && lacksWalk(store, *result)) batch_.trace(*result, walkKeeper(store, *result));
      if (chosen && run.lacksCounters(store, *result)) counted.push_back(result);
    }
    batch_.readCounters(counted, keeper(store));
    if (chosen) {
      fmt::print("{}: {} of {} runs made, in {:.0f} s\n", experiment.name, stale.size(),
                 runs.size(),
                 std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
      flushOutput();
    }
    return results;
  }

  Supervisor::Sink keeper(ResultStore& store) const {
    return [&](Record record) {
      std::visit(
          [&](auto& value) {
            if constexpr (requires { value.device; }) value.device = card_.device.id;
          },
          record);
      store.add(record);
    };
  }

  void record(ResultStore& store, const std::vector<RecordedRun>& runs) {
    std::vector<Settings> all(runs.size());
    std::ranges::transform(runs, all.begin(), &RecordedRun::settings);
    batch_.compileAhead(all);
    for (const RecordedRun& run : runs) {
      batch_.setProgress(&run - runs.data(), runs.size());
      const bool hasCopies =
          store.transfers({.device = card_.device.id, .settings = run.settings}) != nullptr;
      const Result result = batch_.run({.settings = run.settings},
                                       {.transfers = line_.redoAll || !hasCopies}, keeper(store));
      if (result.measurement) continue;
      fmt::print(stderr, "{}\n", encode(result));
      ++failures_;
    }
  }

  const CommandLine& line_;
  Batch batch_;
  Card card_;
  int failures_ = 0;
};

}  // namespace

int makeRecording(const CommandLine& line) {
  for (const std::string& name : line.selection.kernels) {
    if (name != programsName && name != mistakesName) experimentNamed(name);
  }
  const std::vector<Part> parts = readParts(line.outputFile);
  Recorder recorder(line, parts);
  for (const Part& part : parts) {
    if (const int failures = recorder.update(part); failures > 0) {
      throw Error(phrase("%1 runs failed, so the recording stays in %2.", failures,
                         part.path.string() + ".unfinished"));
    }
  }
  return 0;
}

}  // namespace roofline
