#pragma once

#include <cublas_v2.h>

#include <map>

#include "app/engine/cuda/cuda_support.h"
#include "app/model/dtype.h"

namespace roofline {

inline void check(cublasStatus_t status, const char* doing) {
  if (status == CUBLAS_STATUS_ALLOC_FAILED) throw NoRoom(NoRoom::Cause::Allocation);
  if (status != CUBLAS_STATUS_SUCCESS) {
    throw CudaError(std::string(cublasGetStatusString(status)) + " (" + doing + ")");
  }
}

inline cudaDataType blasTypeOf(Dtype dtype) {
  switch (dtype) {
    case Dtype::Fp32:
      return CUDA_R_32F;
    case Dtype::Fp64:
      return CUDA_R_64F;
    case Dtype::Fp16:
      return CUDA_R_16F;
    case Dtype::Bf16:
      return CUDA_R_16BF;
  }
  throw std::invalid_argument("no such data type");
}

// The current GPU's handle; one serves only the GPU that it was made on. It never uses TF32, and
// never sums in 16 bits.
inline cublasHandle_t blas() {
  static std::map<int, Owned<cublasHandle_t, cublasDestroy>> byOrdinal;
  auto& handle = byOrdinal[currentOrdinal()];
  if (!handle) {
    cublasHandle_t created = nullptr;
    check(cublasCreate(&created), "starting cuBLAS");
    handle.reset(created);
    check(cublasSetMathMode(created, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
          "setting cuBLAS's precision");
  }
  return handle.get();
}

}  // namespace roofline
