#pragma once

#include <functional>

#include "app/catalog/plan.h"
#include "app/model/device.h"
#include "kernels/matmul/host/tile_rule.h"

namespace roofline::tuning {

struct Trial {
  std::string label;
  Plan plan;
};

// Lists the trials of one problem, the most promising first.
using Lister = std::function<std::vector<Trial>(const Settings&)>;

// Prints "dtype size label microseconds" for each trial that passes its check, until each problem
// has had `budgetMs`. A wrong result is reported on standard error.
void runTrials(const std::vector<Settings>& problems, const Lister& list, const Device& device,
               double budgetMs);

std::string labelOf(const matmul::Tiling& tiling);

// Fits the costs in the tile table to such lines, and prints the table.
void fitTable(const std::string& path);

}  // namespace roofline::tuning
