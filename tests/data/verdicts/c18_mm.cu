// Each block makes one row of C and so streams all 8 MB of B from L2.
// block: 1024
// grid: M / LINES

#define LINES 1

// N must be a multiple of 4, and M of LINES.
__global__ void __launch_bounds__(1024)
    matmul(const float* A, const float* B, float* C, int M, int N, int K) {
  const int top = blockIdx.x * LINES, quads = N / 4;
  const float4* wide = reinterpret_cast<const float4*>(B);
  for (int c = threadIdx.x; c < quads; c += 1024) {
    float4 sum[LINES] = {};
#pragma unroll 4
    for (int k = 0; k < K; ++k) {
      const float4 b = wide[k * quads + c];
      for (int r = 0; r < LINES; ++r) {
        const float a = A[(top + r) * K + k];
        sum[r].x += a * b.x;
        sum[r].y += a * b.y;
        sum[r].z += a * b.z;
        sum[r].w += a * b.w;
      }
    }
    for (int r = 0; r < LINES; ++r) reinterpret_cast<float4*>(C)[(top + r) * quads + c] = sum[r];
  }
}
