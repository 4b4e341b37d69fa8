// Fits the tile table's costs to measured times, one number at a time.
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include "app/catalog/catalog.h"
#include "app/records/codec.h"
#include "benchmarks/tuning/trials.h"

namespace roofline::tuning {
namespace {

using namespace matmul;

// Longer runs heat the card until it slows down, so their times depend on which came first.
constexpr double longestUs = 2000;

struct Sample {
  Tiling tiling;
  double us = 0;
  double bestUs = 0;  // Of its problem.
};

struct Problem {
  std::string name;
  Product product;
  std::vector<Sample> samples;
  double libraryUs = 0;
};

std::vector<Problem> readProblems(const std::string& path) {
  Device device;
  std::vector<Problem> problems;
  std::map<std::string, Tiling> byLabel;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('{')) device = std::get<Device>(*decode(line));
    std::string dtype, size, label;
    double us = 0;
    if (line.starts_with('{') || !(std::istringstream(line) >> dtype >> size >> label >> us))
      continue;
    if (label == "cublas") {  // It is the first of each problem.
      const Product product({"", dtypeNamed(dtype), parseSize(size, 3)}, device);
      problems.push_back({fmt::format("{} {}", dtype, size), product, {}, us});
      byLabel.clear();
      for (const Tiling& tiling : tilingsOf(product, allFreedom(product)))
        byLabel[labelOf(tiling)] = tiling;
    } else if (byLabel.contains(label)) {
      problems.back().samples.push_back({byLabel.at(label), us});
    }
  }
  std::erase_if(problems, [](const Problem& problem) {
    return problem.samples.empty() || problem.libraryUs > longestUs;
  });
  for (Problem& problem : problems) {
    const double least = std::ranges::min(problem.samples, {}, &Sample::us).us;
    for (Sample& sample : problem.samples) sample.bestUs = least;
  }
  return problems;
}

using Samples = std::vector<std::pair<const Problem*, const Sample*>>;

// It matters little how slow a slow tiling is, as long as it is not taken for a fast one.
double errorOf(const Sample& sample, double estimateUs) {
  const double closeness = std::min(1.0, sample.bestUs / std::min(sample.us, estimateUs));
  return (std::pow(closeness, 6) + 0.01) * std::pow(std::log(estimateUs / sample.us), 2);
}

// Moves each number while that lowers the error. A weak pull
// towards its usual value keeps a number sensible where few times depend on it.
void improve(const std::vector<double*>& numbers, const std::vector<double*>& usual,
             const Samples& samples, const TileTable& table, double step) {
  const auto error = [&] {
    double sum = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i)
      sum += 0.001 * std::pow(std::log(*numbers[i] / *usual[i]), 2);
#pragma omp parallel for reduction(+ : sum) if (samples.size() > 2000)
    for (const auto& [problem, sample] : samples)
      sum += errorOf(*sample, estimateUs(problem->product, sample->tiling, table));
    return sum;
  };
  double least = error();
  for (double* number : numbers) {
    for (const double factor : {1 + step, 1 / (1 + step)}) {
      for (int tries = 0; tries < 4; ++tries) {
        const double old = std::exchange(*number, std::clamp(*number * factor, 0.001, 20.0));
        const double now = error();
        if (now >= least * (1 - 1e-5)) {
          *number = old;
          break;
        }
        least = now;
      }
    }
  }
}

std::vector<double*> numbersOf(TileShape& shape) {
  return {&shape.busy, &shape.aloneUs, &shape.jobUs, &shape.stream, &shape.startUs, &shape.fetch};
}

std::vector<double*> numbersOf(LoopCosts& loop) {
  return {&loop.raggedA,   &loop.raggedB,     &loop.raggedC, &loop.offLine,   &loop.write,
          &loop.overlap,   &loop.dramOverlap, &loop.share,   &loop.tailGain,  &loop.addUs,
          &loop.addStream, &loop.addEachUs,   &loop.padUs,   &loop.padStream, &loop.l2,
          &loop.latencyUs, &loop.crowdUs};
}

std::string listed(const std::vector<double*>& numbers) {
  std::vector<double> values(numbers.size());
  std::ranges::transform(numbers, values.begin(), [](const double* number) { return *number; });
  return fmt::format("{:.3g}", fmt::join(values, ", "));
}

// How the rule's choice compares with the best that was measured, and with the library.
void report(const std::vector<Problem>& problems, const TileTable& table) {
  for (const Problem& problem : problems) {
    const Sample best = std::ranges::min(problem.samples, {}, &Sample::us);
    const Sample chosen = std::ranges::min(problem.samples, {}, [&](const Sample& sample) {
      return estimateUs(problem.product, sample.tiling, table);
    });
    fmt::print(stderr, "{} {:.3f} {} {:.3f} {}\n", problem.name, problem.libraryUs / chosen.us,
               labelOf(chosen.tiling), problem.libraryUs / best.us, labelOf(best.tiling));
  }
}

}  // namespace

std::string labelOf(const Tiling& tiling) {
  const TileShape& s =
      tiling.shape.loop == Loop::Wgmma ? tiling.shape : tileTable().shapes.at(tiling.row);
  return fmt::format("{},{},{},{},{},{},{},{},{}/{:d}{:d}/{}", static_cast<int>(s.loop), s.rows,
                     s.cols, s.warpRows, s.warpCols, s.depth, s.stages, s.resident, s.cluster,
                     tiling.padA, tiling.padB, tiling.splits);
}

void fitTable(const std::string& path) {
  const std::vector<Problem> problems = readProblems(path);
  TileTable table = tileTable();
  std::vector<Samples> ofRow(table.shapes.size());
  std::array<Samples, loopCount> ofLoop;
  for (const Problem& problem : problems) {
    for (const Sample& sample : problem.samples) {
      ofRow.at(sample.tiling.row).emplace_back(&problem, &sample);
      ofLoop.at(static_cast<std::size_t>(sample.tiling.shape.loop)).emplace_back(&problem, &sample);
    }
  }
  TileShape usualShape;
  LoopCosts usualLoop;
  for (int round = 0; round < 75; ++round) {
    const double step = std::array{0.2, 0.05, 0.012}.at(round % 3);
    for (std::size_t i = 0; i < ofRow.size(); ++i)
      improve(numbersOf(table.shapes[i]), numbersOf(usualShape), ofRow[i], table, step);
    for (std::size_t i = 0; i < loopCount; ++i)
      improve(numbersOf(table.loops.at(i)), numbersOf(usualLoop), ofLoop.at(i), table, step);
  }
  report(problems, table);

  constexpr std::array names{"Fma", "Dmma", "Mma", "Wgmma", "FewRows", "FewColumns"};
  for (TileShape& s : table.shapes) {
    fmt::print("{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}},\n",
               names.at(static_cast<std::size_t>(s.loop)), s.rows, s.cols, s.warpRows, s.warpCols,
               s.depth, s.stages, s.resident, s.cluster, listed(numbersOf(s)));
  }
  for (LoopCosts& loop : table.loops) fmt::print("{{{}}},\n", listed(numbersOf(loop)));
}

}  // namespace roofline::tuning
