// NVIDIA's cuBLAS. geam computes 1 * transpose(in) + 0 * out, for fp32 and fp64.
#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/blas.h"

namespace roofline::transpose {

template <typename T, typename Geam>
Action prepare(Geam geam, const Operands& operands) {
  const std::int64_t width = operands.size[0], height = operands.size[1];
  cublasHandle_t handle = blas();
  return [=] {
    const T one = 1, zero = 0;
    check(geam(handle, CUBLAS_OP_T, CUBLAS_OP_N, height, width, &one, operands.input<T>(0), width,
               &zero, operands.out<T>(), height, operands.out<T>(), height),
          "calling cuBLAS");
  };
}

Action prepareVendor(const Operands& operands) {
  return operands.dtype == Dtype::Fp64 ? prepare<double>(cublasDgeam_64, operands)
                                       : prepare<float>(cublasSgeam_64, operands);
}

}  // namespace roofline::transpose
