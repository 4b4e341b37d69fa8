// Launches one block of one thread for every element.
// block: 1
// grid: N

__global__ void vectorAdd(const double* a, const double* b, double* c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}
