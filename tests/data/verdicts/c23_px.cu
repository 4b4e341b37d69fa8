// Finds each reciprocal as an integral of 32 hardware exponentials.
// block: 32, 8
// grid: W / 128, H / 8

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

__device__ float twoTo(float x) {
  float y;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(y) : "f"(x));
  return y;
}

// Gauss-Laguerre quadrature, centred on b = 2.
__device__ float inverse(float b) {
  const float rate[32] = {-3.20922937e-02f, -1.69174828e-01f, -4.16134297e-01f, -7.73608249e-01f,
                          -1.24245530e+00f, -1.82380941e+00f, -2.51909939e+00f, -3.33006964e+00f,
                          -4.25880583e+00f, -5.30776647e+00f, -6.47982216e+00f, -7.77830375e+00f,
                          -9.20706189e+00f, -1.07705406e+01f, -1.24738691e+01f, -1.43229761e+01f,
                          -1.63247357e+01f, -1.84871530e+01f, -2.08196056e+01f, -2.33331607e+01f,
                          -2.60410024e+01f, -2.89590154e+01f, -3.21066068e+01f, -3.55078953e+01f,
                          -3.91934952e+01f, -4.32033130e+01f, -4.75911748e+01f, -5.24330403e+01f,
                          -5.78430160e+01f, -6.40090178e+01f, -7.12904457e+01f, -8.06115939e+01f};
  const float weight[32] = {-4.19471293e+00f, -3.24849783e+00f, -3.08795889e+00f, -3.35178613e+00f,
                            -3.94359642e+00f, -4.82462489e+00f, -5.97660383e+00f, -7.39068803e+00f,
                            -9.06320270e+00f, -1.09937485e+01f, -1.31842824e+01f, -1.56386610e+01f,
                            -1.83624320e+01f, -2.13627767e+01f, -2.46485585e+01f, -2.82304594e+01f,
                            -3.21212041e+01f, -3.63358794e+01f, -4.08923749e+01f, -4.58119787e+01f,
                            -5.11201915e+01f, -5.68478496e+01f, -6.30327109e+01f, -6.97217520e+01f,
                            -7.69746150e+01f, -8.48689986e+01f, -9.35095589e+01f, -1.03043651e+02f,
                            -1.13691870e+02f, -1.25815612e+02f, -1.40100237e+02f, -1.58279250e+02f};
  float sum = 0;
#pragma unroll
  for (int i = 31; i >= 0; --i) sum += twoTo(rate[i] * (b - 2.0f) + weight[i]);
  return sum;
}

__global__ void pixel(const float* in, float* out, int width, int height, float cx, float cy,
                      float sx, float sy) {
  const int row = blockIdx.y * 8 + threadIdx.y;
  const int first = blockIdx.x * 128 + threadIdx.x;
  if (row >= height) return;
  const float y = (row - cy) * sy;
  float d[4];
  for (int j = 0; j < 4; ++j) {
    const int col = first + 32 * j;
    d[j] = col < width ? in[row * width + col] : 0.0f;
  }
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    const int col = first + 32 * j;
    const float x = (col - cx) * sx;
    const float above = top(x, y, d[j]), below = bottom(x, y, d[j]);
    if (col < width) out[row * width + col] = above * inverse(below);
  }
}
