#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "app/engine/program/launch_groups.h"
#include "app/engine/program/program_code.h"
#include "app/engine/program/user_process.h"

namespace roofline {

// Turns the launches of a timed run into results: chooses some to capture, and has them replayed.
class KernelResults {
 public:
  KernelResults(const Activity& activity, const ProgramRun& run, const ProgramCode& code);

  // Those that the second run is to capture.
  const std::vector<exchange::Probe>& probes() const { return probes_; }

  struct Outcome {
    Result result;
    std::string capture;  // The file of its captured launch, if it has one.
  };

  using Replay = std::function<Result(const Result&, const std::string&)>;

  // In the order of their first launches. `replay` measures the launch that a file holds.
  std::vector<Outcome> gather(const UserProcess& process, const std::filesystem::path& folder,
                              const Replay& replay);

 private:
  struct Entry {
    LaunchGroup group;
    Message obstacle;
    std::vector<std::size_t> probes;  // Its first launch comes first.
    Outcome outcome;
    bool unlike = false;
  };

  const std::string& symbolOf(const LaunchGroup& group) const {
    return activity_.symbols[group.first().kernel];
  }
  Message obstacleFor(const KernelLaunch& launch);
  void choose(LaunchGroup group);
  void probe(Entry& entry, const KernelLaunch& launch);
  void leaveOver(const LaunchGroup& group);
  Result blankResult(const KernelLaunch& launch) const;
  Outcome outcomeOf(std::size_t probe, const UserProcess& process,
                    const std::filesystem::path& folder, const Replay& replay) const;
  static bool areAlike(const Entry& a, const Entry& b);
  static void keep(Entry entry, std::vector<Entry>& kept);
  // Parts the entry if its probes turn out to differ.
  void keepOrPart(Entry entry, std::vector<Entry> others, std::vector<Entry>& kept);
  Outcome finish(Entry entry) const;

  const Activity& activity_;
  const ProgramRun& run_;
  const ProgramCode& code_;
  std::vector<Entry> entries_;
  std::vector<exchange::Probe> probes_;
  std::vector<const KernelLaunch*> probed_;
  std::map<std::size_t, Message> obstacles_;  // These are by kernel.
  std::map<std::size_t, std::size_t> groupsOf_;
  std::map<std::size_t, LaunchGroup> leftOver_;
};

}  // namespace roofline
