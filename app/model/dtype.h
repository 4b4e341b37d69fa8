#pragma once

#include <array>
#include <cmath>

#include "app/base/names.h"
#include "app/model/resource.h"

namespace roofline {

enum class Dtype { Fp32, Fp64, Fp16, Bf16 };

struct DtypeInfo {
  Dtype dtype;
  const char* name;
  int bytes;
  int significandBits;
  Dtype accumulator;    // The type that sums are kept in.
  Resource unit;        // What does its arithmetic in plain CUDA,
  Resource tensorUnit;  // and on the tensor cores. For fp32, which has none, the same.
  const char* cudaType;
  const char* cudaHeader;  // Empty for a built-in type.
  const char* helperType;  // Its name in kernels/common.cuh.
};

// The one table of data types, in the order of Dtype. A switch over them has no default, so that
// the compiler points out each one that a new type needs.
inline constexpr std::array<DtypeInfo, 4> dtypeTable{{
    {Dtype::Fp32, "fp32", 4, 24, Dtype::Fp32, Resource::Fp32, Resource::Fp32, "float", "", "float"},
    {Dtype::Fp64, "fp64", 8, 53, Dtype::Fp64, Resource::Fp64, Resource::Tensor64, "double", "",
     "double"},
    {Dtype::Fp16, "fp16", 2, 11, Dtype::Fp32, Resource::Fp32, Resource::Tensor16, "__half",
     "cuda_fp16.h", "Half"},
    {Dtype::Bf16, "bf16", 2, 8, Dtype::Fp32, Resource::Fp32, Resource::Tensor16, "__nv_bfloat16",
     "cuda_bf16.h", "BFloat16"},
}};

template <typename T>
constexpr auto dtypeColumn(T DtypeInfo::*field) {
  std::array<T, dtypeTable.size()> column{};
  for (std::size_t i = 0; i < column.size(); ++i) column.at(i) = dtypeTable.at(i).*field;
  return column;
}

template <>
struct Names<Dtype> {
  static constexpr auto values = dtypeColumn(&DtypeInfo::name);
};
inline constexpr auto allDtypes = dtypeColumn(&DtypeInfo::dtype);

constexpr const DtypeInfo& infoOf(Dtype dtype) {
  return dtypeTable.at(static_cast<std::size_t>(dtype));
}

constexpr int bytesOf(Dtype dtype) {
  return infoOf(dtype).bytes;
}

constexpr Dtype accumulatorOf(Dtype dtype) {
  return infoOf(dtype).accumulator;
}

// The largest relative error of one rounding to this type.
inline double unitRoundoff(Dtype dtype) {
  return std::ldexp(1.0, -infoOf(dtype).significandBits);
}

}  // namespace roofline
