#include "kernels/native/reference.cuh"
#include "kernels/pixel/formula.cuh"

namespace roofline::pixel {

// Shares only the coefficients with the kernels.
template <typename T>
struct Formula {
  const T* in;
  long long width, height;
  bool multiply;

  __device__ Product operator()(long long i, long long) const {
    const double x = double(2 * (i % width) + 1 - width) / double(width);
    const double y = double(2 * (i / width) + 1 - height) / double(height);
    const double d = toDouble(in[i]);
    const auto evaluate = [=](Coefficients c) {
      CompensatedSum sum{c.c0, 0};
      sum.add(Product{c.c1, d});
      sum.add(Product{c.c2, x});
      sum.add(Product{c.c3, d * x});
      sum.add(Product{c.c4, y});
      sum.add(Product{c.c5, d * y});
      return sum.high + sum.low;
    };
    return {multiply ? evaluate(p()) * evaluate(q()) : evaluate(p()) / evaluate(q())};
  }
};

void computeReference(const Operands& operands, double* expected, const Pulse& pulse) {
  const long long width = operands.size[0], height = operands.size[1];
  withDeviceType(operands.dtype, [&]<typename T>(T) {
    sumTerms<T>(Formula<T>{operands.input<T>(0), width, height, operands.formula != 0},
                width * height, 1, expected, pulse);
  });
}

}  // namespace roofline::pixel
