#include "kernels/native/reference.cuh"

namespace roofline::reduce {

template <typename T>
struct Formula {
  const T* values;
  __device__ Product operator()(long long, long long k) const { return {toDouble(values[k])}; }
};

void computeReference(const Operands& operands, double* expected, const Pulse& pulse) {
  withDeviceType(operands.dtype, [&]<typename T>(T) {
    sumTerms<T>(Formula<T>{operands.input<T>(0)}, 1, operands.size[0], expected, pulse);
  });
}

}  // namespace roofline::reduce
