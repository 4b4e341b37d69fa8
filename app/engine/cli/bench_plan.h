#pragma once

#include "app/engine/cli/bench_shapes.h"
#include "app/engine/cli/selection.h"

// What the benchmark is to run. All of it is known before a GPU is looked for.
namespace roofline {

struct BenchProblem {
  std::string family;
  Settings settings;  // Its kernel is an experiment's name, or a step whose error is compared.
  bool inMean = true;
};

struct BenchPlan {
  std::vector<BenchProblem> forSpeed;
  std::vector<BenchProblem> forError;
};

// Throws Error for a name, a type or a size that the benchmark cannot use.
BenchPlan planBench(const Selection& selection, std::uint64_t seed, int perFamily);

}  // namespace roofline
