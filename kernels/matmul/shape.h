#pragma once

#include "kernels/experiment.h"

// What the two halves of matmul's description share.
namespace roofline::matmul {

struct Shape {
  std::int64_t m, n, k;
  explicit Shape(const Settings& settings)
      : m(settings.size[0]), n(settings.size[1]), k(settings.size[2]) {}
};

// One block for each rows x cols tile of C.
void coverWithTiles(Plan& plan, const Settings& settings, int rows, int cols, Extent block);

// The steps that need a particular dtype, card or alignment.
std::vector<Step> upperSteps();

}  // namespace roofline::matmul
