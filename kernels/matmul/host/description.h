#pragma once

#include "app/catalog/experiment.h"

// What the parts of matmul's description share.

namespace roofline::matmul {

// A block reads its rows of A and its columns of B once for each tile of C that it computes.
void requestTiles(PlanBuilder& builder, std::int64_t rows, std::int64_t cols);

// For steps in which the TMA unit makes the requests, not threads.
void requestNothing(PlanBuilder& builder);

// The elements from row to row of a padded copy.
std::int64_t paddedPitch(std::int64_t cols, Dtype dtype);

// The scratch memory and the constants for adding up a sum that is split along K.
void planParts(PlanBuilder& builder, std::int64_t splits, std::int64_t sumsPerSplit);

// Each throws Error, and names the constraint.
void requireArchitecture(const Device& device, int least);
void requireWgmma(const Device& device);
void requireDtype(const Settings& settings, Dtype dtype);
void requireAlignedRows(const PlanBuilder& builder);
void useTensorCores(PlanBuilder& builder);

// The steps that need a particular dtype, card or alignment.
std::vector<Step> advancedSteps();
// The steps whose shape a rule chooses.
std::vector<Step> fittedSteps();
Step splitStep();

std::string bestStep(const Settings& settings, const Device& device);

}  // namespace roofline::matmul
