// The grid-stride loop is launched with two blocks as in a first tutorial.
// block: 1024
// grid: 2
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, int n) {
  const int stride = blockDim.x * gridDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) c[i] = a[i] + b[i];
}
