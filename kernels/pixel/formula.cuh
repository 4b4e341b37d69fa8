// For a pixel with value d at (x, y):  out = f(p) / f(q),  25 FLOPs with the coordinates.
// The CPU steps use these constants, the GPU steps get them in memory, and an edit may do either.
// With d in [0, 1] and x, y in [-1, 1], f(q) stays at 1 or more.
#pragma once

#ifdef __CUDACC__
#define PIXEL_FUNCTION __host__ __device__ constexpr
#else
#define PIXEL_FUNCTION constexpr
#endif

struct Coefficients {
  double c0, c1, c2, c3, c4, c5;
};
PIXEL_FUNCTION Coefficients p() {
  return {0.3, 0.9, 0.7, -0.2, -0.4, 0.6};
}
PIXEL_FUNCTION Coefficients q() {
  return {1.6, 0.8, -0.1, 0.3, 0.45, -0.35};
}

template <typename Real>
PIXEL_FUNCTION Real f(Coefficients c, Real x, Real y, Real d) {
  return Real(c.c0) + Real(c.c2) * x + Real(c.c4) * y +
         d * (Real(c.c1) + Real(c.c3) * x + Real(c.c5) * y);
}
