#pragma once

#include "app/engine/cli/checklist.h"
#include "app/engine/service/supervisor.h"
#include "app/model/result_store.h"

namespace roofline {

// What the doctor finds out by really doing it on one GPU.
class GpuChecks {
 public:
  GpuChecks(Supervisor& supervisor, const Device& device, Checklist& list);

  // False when not even a run works.
  bool tryEachFeature();
  // In each data type at an awkward size, and then at its default size, with a verdict.
  void tryEveryStep();
  void tryAProgram();
  const Card& card() const { return store_.card(device_.id); }

 private:
  Result run(const Settings& settings);
  Done gather(Task task, const Result& result);
  void tryEvidence(const Result& result);
  void tryStep(const std::string& kernel);

  Supervisor& supervisor_;
  const Device& device_;
  Checklist& list_;
  ResultStore store_;
};

}  // namespace roofline
