// NVIDIA's cuBLAS. fp32 is true FP32, never TF32; the other types use tensor cores where the card
// has them, and the 16-bit types sum in fp32.
#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/blas.h"

namespace roofline::matmul {

namespace {

template <typename Acc>
Action prepare(const Operands& operands, cublasComputeType_t compute) {
  const cudaDataType type = blasTypeOf(operands.dtype);
  const std::int64_t m = operands.size[0], n = operands.size[1], k = operands.size[2];
  cublasHandle_t handle = blas();
  return [=] {
    const Acc one = 1, zero = 0;
    // cuBLAS reads columns first, so it sees our matrices transposed: C' = B' * A'.
    check(cublasGemmEx_64(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &one, operands.inputs[1], type,
                          n, operands.inputs[0], type, k, &zero, operands.output, type, n, compute,
                          CUBLAS_GEMM_DEFAULT),
          "calling cuBLAS");
  };
}

}  // namespace

Action prepareVendor(const Operands& operands) {
  return operands.dtype == Dtype::Fp64 ? prepare<double>(operands, CUBLAS_COMPUTE_64F)
                                       : prepare<float>(operands, CUBLAS_COMPUTE_32F);
}

}  // namespace roofline::matmul
