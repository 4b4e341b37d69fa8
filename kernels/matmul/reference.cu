#include "kernels/native/reference.cuh"

namespace roofline::matmul {

template <typename T>
struct Formula {
  const T* a;
  const T* b;
  long long columns, depth;
  __device__ Product operator()(long long i, long long k) const {
    return {toDouble(a[i / columns * depth + k]), toDouble(b[k * columns + i % columns])};
  }
};

void computeReference(const Operands& operands, double* expected, const Pulse& pulse) {
  const long long m = operands.size[0], n = operands.size[1], k = operands.size[2];
  withDeviceType(operands.dtype, [&]<typename T>(T) {
    sumTerms<T>(Formula<T>{operands.input<T>(0), operands.input<T>(1), n, k}, m * n, k, expected,
                pulse);
  });
}

}  // namespace roofline::matmul
