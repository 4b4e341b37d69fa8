#pragma once

#include "app/analysis/evidence.h"

// Why a kernel is as fast as it is, computed from the evidence (docs/method.md).
namespace roofline {

// Where a demand's amount comes from.
enum class Basis { Formula, Counters, Trace, Benchmark };
Message basisName(Basis basis);

// The time that one resource alone would need. With no resource, it is the launch.
struct Demand {
  std::optional<Resource> resource;
  double milliseconds = 0;
  Basis basis = Basis::Formula;
  double amount = 0;  // FLOPs, bytes, or wavefronts for L1.
};

std::vector<Demand> demandsOf(const Evidence& evidence);

struct Verdict {
  Limit limit = Limit::Unknown;
  std::vector<Demand> demands;
  Message headline;
  Message finding;  // One sentence, with its numbers.
  Message advice;
};

Verdict judge(const Evidence& evidence);

// What changed between two runs of one problem on one card, and why.
std::vector<Message> explainChange(const Evidence& before, const Evidence& after);

}  // namespace roofline
