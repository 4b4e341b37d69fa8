#include "app/engine/cli/bench_plan.h"

#include <algorithm>

#include "app/lessons/view/accuracy.h"

namespace roofline {
namespace {

constexpr const char* splitStep = "matmul/split";

std::vector<std::string> everyBenchName() {
  std::vector<std::string> names;
  for (const Experiment& experiment : experiments()) {
    if (view::onLibrary({.kernel = experiment.name})) names.push_back(experiment.name);
  }
  if (findStep(splitStep) != nullptr) names.emplace_back(splitStep);
  return names;
}

// With no experiment named, a size goes to those that have its number of extents.
std::vector<Size> givenSizes(const Selection& selection, const Experiment& experiment) {
  std::vector<Size> sizes;
  for (const std::string& text : selection.sizes) {
    try {
      sizes.push_back(parseSize(text, experiment.extents.size()));
    } catch (const Error&) {
      if (!selection.kernels.empty()) throw;
    }
  }
  return sizes;
}

void requireAnExperimentFor(const std::string& size) {
  const auto takesIt = [&](const Experiment& experiment) {
    return !givenSizes({.sizes = {size}}, experiment).empty();
  };
  // This throws, and says what is wrong with it.
  if (std::ranges::none_of(experiments(), takesIt)) parseSize(size, 3);
}

void addForSpeed(BenchPlan& plan, const std::string& name, const std::vector<DrawnSize>& sizes,
                 const std::vector<Dtype>& dtypes, bool inMean) {
  for (const auto& [family, size] : sizes) {
    for (const Dtype dtype : dtypes) plan.forSpeed.push_back({family, {name, dtype, size}, inMean});
  }
}

}  // namespace

BenchPlan planBench(const Selection& selection, std::uint64_t seed, int perFamily) {
  std::vector<Dtype> dtypes(selection.dtypes.size());
  std::ranges::transform(selection.dtypes, dtypes.begin(), dtypeNamed);
  if (dtypes.empty()) dtypes.assign(allDtypes.begin(), allDtypes.end());
  std::ranges::for_each(selection.sizes, requireAnExperimentFor);

  BenchPlan plan;
  const bool draws = selection.sizes.empty();
  for (const std::string& name : selection.kernels.empty() ? everyBenchName() : selection.kernels) {
    const Experiment& experiment = experimentNamed(Settings{.kernel = name}.experiment());
    if (!view::onLibrary({.kernel = name}))
      throw Error(phrase("%1 has no library to be held against.", name));
    std::vector<Size> sizes = givenSizes(selection, experiment);
    if (name != experiment.name) {
      stepNamed(name);
      if (experiment.name != "matmul")
        throw Error(phrase("Name an experiment, or a step of matmul such as %1.", splitStep));
      if (draws) sizes = {Size(3, 2048), Size(3, 4096), Size(3, 8192)};
      // In 16 bits, most of the wide-ranging values would be lost.
      if (std::ranges::count(dtypes, Dtype::Fp32) == 0) {
        if (selection.kernels.size() == 1)
          throw Error(phrase("A single step is held against cuBLAS in fp32 only."));
        continue;
      }
      for (const Size& size : sizes) plan.forError.push_back({"", {name, Dtype::Fp32, size}});
      continue;
    }
    for (const Size& size : sizes)
      addForSpeed(plan, name, {{"given", size}}, dtypes, /*inMean=*/true);
    if (!draws) continue;
    addForSpeed(plan, name, drawSizes(name, seed, perFamily), dtypes, /*inMean=*/true);
    if (name == "matmul")
      addForSpeed(plan, name, {{"fixed", Size(3, 4096)}, {"fixed", Size(3, 8192)}}, dtypes,
                  /*inMean=*/false);
  }
  if (plan.forSpeed.empty() && plan.forError.empty())
    throw Error(phrase("No step can run these settings."));
  return plan;
}

}  // namespace roofline
