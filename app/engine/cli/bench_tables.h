#pragma once

#include "app/engine/cli/bench_contest.h"

// The benchmark's Markdown. A row is printed as soon as it is known.
namespace roofline {

void printSpeedHeading();
void printSpeedRow(const std::string& family, const Settings& ours, const Contest& contest);

void printErrorHeading();
void printErrorRow(const Settings& ours, InputData inputs, const Contest& contest);

// The geometric mean and the worst of the ratios, for each experiment and type.
class BenchSummary {
 public:
  void add(const Settings& ours, const Contest& contest);
  void print() const;

 private:
  struct Group {
    std::string rival;
    std::vector<std::pair<double, Size>> ratios;
    int failed = 0;
    int skipped = 0;
  };
  std::map<std::pair<std::string, Dtype>, Group> groups_;
};

}  // namespace roofline
