// Blocks of 256.
// block: 256
// grid: N / 256

__global__ void vectorAdd(const double* a, const double* b, double* c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}
