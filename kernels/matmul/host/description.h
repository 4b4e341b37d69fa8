#pragma once

#include "app/catalog/experiment.h"

// What the two halves of matmul's description share.

namespace roofline::matmul {

// A block reads its rows of A and its columns of B once for each tile of C that it computes.
void requestTiles(PlanBuilder& builder, std::int64_t rows, std::int64_t cols);

// The steps that need a particular dtype, card or alignment.
std::vector<Step> advancedSteps();

}  // namespace roofline::matmul
