// NVIDIA's cuBLAS. fp32 is true FP32, never TF32; the other types use tensor cores where the card
// has them, and the 16-bit types sum in fp32.
#include "app/engine/cuda/blas.h"
#include "app/engine/cuda/device_types.cuh"

namespace roofline::matmul {

Action prepareVendor(const Operands& operands) {
  const cudaDataType type = blasTypeOf(operands.dtype);
  const auto compute = operands.dtype == Dtype::Fp64 ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F;
  const std::int64_t m = operands.size[0], n = operands.size[1], k = operands.size[2];
  const cublasHandle_t handle = blas();

  return withDeviceType(operands.dtype, [&]<typename T>(T) -> Action {
    return [=] {
      const Widened<T> one = 1, zero = 0;
      // cuBLAS reads columns first, so it sees our matrices transposed: C' = B' * A'.
      check(cublasGemmEx_64(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &one, operands.inputs[1],
                            type, n, operands.inputs[0], type, k, &zero, operands.output, type, n,
                            compute, CUBLAS_GEMM_DEFAULT),
            "calling cuBLAS");
    };
  });
}

}  // namespace roofline::matmul
