#pragma once

#include <cublas_v2.h>

#include "kernels/native/cuda_support.h"

namespace roofline {

inline void check(cublasStatus_t status, const char* doing) {
  if (status != CUBLAS_STATUS_SUCCESS) {
    throw CudaError(std::string(cublasGetStatusString(status)) + " (" + doing + ")");
  }
}

// The process's handle. It never uses TF32, and never sums in 16 bits.
inline cublasHandle_t blas() {
  static const auto handle = [] {
    cublasHandle_t created = nullptr;
    check(cublasCreate(&created), "starting cuBLAS");
    Owned<cublasHandle_t, cublasDestroy> owned(created);
    check(cublasSetMathMode(created, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
          "setting cuBLAS's precision");
    return owned;
  }();
  return handle.get();
}

}  // namespace roofline
