#pragma once

#include <array>

#include "app/base/names.h"

namespace roofline {

// The parts of a GPU that have a peak rate: GFLOPS for the first four, GB/s for the rest.
enum class Resource { Fp32, Fp64, Tensor16, Tensor64, Dram, L2, L1 };
template <>
struct Names<Resource> {
  static constexpr std::array values{"fp32", "fp64", "tensor16", "tensor64", "dram", "l2", "l1"};
};
inline constexpr std::array allResources{Resource::Fp32,     Resource::Fp64, Resource::Tensor16,
                                         Resource::Tensor64, Resource::Dram, Resource::L2,
                                         Resource::L1};
constexpr bool isArithmetic(Resource resource) {
  return resource < Resource::Dram;
}

}  // namespace roofline
