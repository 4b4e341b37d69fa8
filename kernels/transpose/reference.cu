#include "kernels/native/reference.cuh"

namespace roofline::transpose {

template <typename T>
struct Formula {
  const T* in;
  long long width, height;
  bool copy;
  __device__ Product operator()(long long i, long long) const {
    return {toDouble(in[copy ? i : i % height * width + i / height])};
  }
};

void computeReference(const Operands& operands, double* expected, const Pulse& pulse) {
  const long long width = operands.size[0], height = operands.size[1];
  withDeviceType(operands.dtype, [&]<typename T>(T) {
    sumTerms<T>(Formula<T>{operands.input<T>(0), width, height, operands.formula != 0},
                width * height, 1, expected, pulse);
  });
}

}  // namespace roofline::transpose
