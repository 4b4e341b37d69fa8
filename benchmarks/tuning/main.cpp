// Measures many tilings of drawn products, and fits the rule's table to those times.
#include <CLI/CLI.hpp>

#include "app/catalog/planner.h"
#include "app/engine/cli/bench_shapes.h"
#include "app/engine/cuda/devices.h"
#include "benchmarks/tuning/trials.h"

namespace roofline::tuning {
namespace {

// The library, and then the tilings that the rule likes best. A few per shape, or one shape's many
// splits would crowd out the others.
std::vector<Trial> trialsOf(const Settings& problem, const Device& device, std::size_t most) {
  constexpr int mostPerShape = 3;
  const matmul::Product product(problem, device);
  std::multimap<double, matmul::Tiling> byEstimate;
  for (const auto& tiling : tilingsOf(product, allFreedom(product)))
    byEstimate.emplace(estimateUs(product, tiling, matmul::tileTable()), tiling);

  std::vector<Trial> trials{{"cublas", makePlan(problem, device)}};
  std::map<std::pair<std::size_t, int>, int> taken;
  for (const auto& entry : byEstimate) {
    const matmul::Tiling& tiling = entry.second;
    if (trials.size() > most || ++taken[{tiling.row, tiling.shape.rows}] > mostPerShape) continue;
    trials.push_back({labelOf(tiling),
                      planVariant(onStep(problem, "matmul/" + stepFor(tiling.shape.loop)), device,
                                  [&](PlanBuilder& builder) { planTiling(builder, tiling); })});
  }
  return trials;
}

int run(int argc, char** argv) {
  std::uint64_t seed = 1;
  int perFamily = 7;
  std::size_t most = 30;
  std::vector<std::string> sizes;
  std::string times;
  CLI::App app("Tunes the rule that chooses matmul's tiles");
  app.require_subcommand(1);
  CLI::App* measure = app.add_subcommand("measure", "Print the times of many tilings");
  measure->add_option("--seed", seed);
  measure->add_option("--shapes", perFamily, "How many to draw from each family");
  measure->add_option("--size", sizes, "Further shapes");
  measure->add_option("--tilings", most, "How many to try for each shape");
  app.add_subcommand("fit", "Print the table that fits such times")
      ->add_option("FILE", times)
      ->required()
      ->check(CLI::ExistingFile);
  CLI11_PARSE(app, argc, argv);
  if (!*measure) {
    fitTable(times);
    return 0;
  }

  const Device device = queryDevices().at(0);
  std::vector<Settings> problems;
  for (const Dtype dtype : {Dtype::Fp32, Dtype::Fp64, Dtype::Bf16}) {
    for (const DrawnSize& drawn : drawSizes("matmul", seed, perFamily))
      problems.push_back({"matmul/cublas", dtype, drawn.size});
    for (const std::string& size : sizes)
      problems.push_back({"matmul/cublas", dtype, parseSize(size, 3)});
  }
  constexpr double budgetMs = 150;
  runTrials(
      problems, [&](const Settings& problem) { return trialsOf(problem, device, most); }, device,
      budgetMs);
  return 0;
}

}  // namespace
}  // namespace roofline::tuning

int main(int argc, char** argv) {
  try {
    return roofline::tuning::run(argc, argv);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
