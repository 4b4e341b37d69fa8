#include "kernels/native/reference.cuh"

namespace roofline::vector_add {

template <typename T>
struct Formula {
  const T* a;
  const T* b;
  __device__ Product operator()(long long i, long long k) const {
    return {toDouble(k == 0 ? a[i] : b[i])};
  }
};

void computeReference(const Operands& operands, double* expected, const Pulse& pulse) {
  withDeviceType(operands.dtype, [&]<typename T>(T) {
    sumTerms<T>(Formula<T>{operands.input<T>(0), operands.input<T>(1)}, operands.size[0], 2,
                expected, pulse);
  });
}

}  // namespace roofline::vector_add
