#include "app/engine/cli/bench_tables.h"

#include <algorithm>
#include <cmath>

#include "app/base/format.h"
#include "app/catalog/catalog.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/table.h"

namespace roofline {
namespace {

using Cells = std::vector<std::string>;

constexpr const char* noValue = "–";

void printCells(const Cells& cells) {
  fmt::print("| {} |\n", join(cells, " | "));
  flushOutput();
}

void printHeading(Cells texts, const Cells& numbers) {
  Cells rule(texts.size(), "---");
  rule.insert(rule.end(), numbers.size(), "--:");
  texts.insert(texts.end(), numbers.begin(), numbers.end());
  fmt::print("\n");
  printCells(texts);
  printCells(rule);
}

std::string formatQuotient(double quotient) {
  return std::isfinite(quotient) ? formatFixed(quotient, 3) : noValue;
}

std::string inBackticks(const std::string& kernel) {
  return '`' + kernel + '`';
}

// Both times and their ratio.
Cells timeCells(const Contest& contest) {
  if (contest.outcome != Contest::Outcome::Timed) return {noValue, noValue, "**failed**"};
  const bool disturbed = contest.ours.last.measurement.value().gpuBusy ||
                         contest.rival.last.measurement.value().gpuBusy;
  return {formatTime(contest.ours.medianMs), formatTime(contest.rival.medianMs),
          formatQuotient(contest.ratio()) + (disturbed ? " (GPU busy)" : "")};
}

Cells errorCells(const Contest& contest, double OutputError::*part) {
  const auto& ours = contest.ours.last.measurement;
  const auto& rival = contest.rival.last.measurement;
  if (!ours || !ours->error || !rival || !rival->error) return {noValue, noValue, noValue};
  const double mine = *ours->error.*part;
  const double theirs = *rival->error.*part;
  return {formatError(mine), formatError(theirs), formatQuotient(mine / theirs)};
}

// A failure's words follow the last column, since they may be long.
void printRow(const std::vector<Cells>& groups, const Contest& contest) {
  Cells cells;
  for (const Cells& group : groups) cells.insert(cells.end(), group.begin(), group.end());
  std::string why = contest.why;
  std::ranges::replace_if(
      why, [](char c) { return c == '\n' || c == '|'; }, ' ');
  if (!why.empty()) cells.back() += ' ' + why;
  printCells(cells);
}

}  // namespace

void printSpeedHeading() {
  fmt::print("\nA ratio is the other's time over ours, so above 1 ours is the faster.\n");
  printHeading({"Family", "Size", "Type", "Step", "Chosen by rule", "Against"},
               {"Ours", "Theirs", "Ratio"});
}

void printSpeedRow(const std::string& family, const Settings& ours, const Contest& contest) {
  printRow({{family, formatSize(ours.size), nameOf(ours.dtype), inBackticks(ours.kernel),
             listParams(contest.ours.last.chosen), contest.rival.last.settings.step()},
            timeCells(contest)},
           contest);
}

void printErrorHeading() {
  fmt::print(
      "\nThese errors are measured against the fp64 reference, over its root mean square. An "
      "error ratio is ours over cuBLAS's, so below 1 ours is the more accurate.\n");
  printHeading({"Step", "Size", "Data"}, {"Ours", "cuBLAS", "Speed ratio", "RMS error", "cuBLAS",
                                          "Ratio", "Worst error", "cuBLAS", "Ratio"});
}

void printErrorRow(const Settings& ours, InputData inputs, const Contest& contest) {
  static constexpr std::array dataNames{"uniform", "wide-ranging", "wide-ranging, positive"};
  printRow({{inBackticks(ours.kernel), formatSize(ours.size),
             dataNames.at(static_cast<std::size_t>(inputs))},
            timeCells(contest),
            errorCells(contest, &OutputError::rms),
            errorCells(contest, &OutputError::worst)},
           contest);
}

void BenchSummary::add(const Settings& ours, const Contest& contest) {
  Group& group = groups_[{ours.experiment(), ours.dtype}];
  if (contest.outcome == Contest::Outcome::Timed) {
    group.rival = contest.rival.last.settings.kernel;
    group.ratios.emplace_back(contest.ratio(), ours.size);
  } else {
    ++(contest.outcome == Contest::Outcome::Failed ? group.failed : group.skipped);
  }
}

void BenchSummary::print() const {
  if (groups_.empty()) return;
  printHeading({"Experiment", "Type", "Against"},
               {"Shapes", "Geometric mean", "Worst", "Its shape"});
  bool copies = false;
  for (const auto& [key, group] : groups_) {
    std::string shapes = std::to_string(group.ratios.size());
    if (group.failed > 0) shapes += fmt::format(", without **{} failed**", group.failed);
    if (group.skipped > 0) shapes += fmt::format(", without {} skipped", group.skipped);
    if (group.ratios.empty()) {
      printCells({key.first, nameOf(key.second), noValue, shapes, noValue, noValue, noValue});
      continue;
    }
    double logSum = 0;
    for (const auto& entry : group.ratios) logSum += std::log(entry.first);
    const auto [worst, size] = std::ranges::min(group.ratios);
    printCells({key.first, nameOf(key.second), inBackticks(group.rival), shapes,
                formatQuotient(std::exp(logSum / static_cast<double>(group.ratios.size()))),
                formatQuotient(worst), formatSize(size)});
    copies = copies || stepNamed(group.rival).runner != Runner::Vendor;
  }
  if (copies)
    fmt::print(
        "\ncuBLAS has no 16-bit transpose, so those are held against a plain copy of the same "
        "bytes.\n");
}

}  // namespace roofline
