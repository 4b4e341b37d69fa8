// Streams at the rate of DRAM; decoys: an integer division and a real but harmless four-way bank
// conflict.

// block: 256
// grid: N / 512

__constant__ unsigned pairsInRow = 1500;

// For fp64, with n even.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  __shared__ double staged[256][4];
  const unsigned thread = blockIdx.x * 256 + threadIdx.x;
  const unsigned row = thread / pairsInRow, col = thread % pairsInRow;
  const size_t pair = (size_t)row * pairsInRow + col;
  const bool inside = pair * 2 < n;
  if (inside) {
    const double2 x = ((const double2*)a)[pair], y = ((const double2*)b)[pair];
    staged[threadIdx.x][0] = x.x + y.x;
    staged[threadIdx.x][2] = x.y + y.y;
  }
  __syncthreads();
  if (inside) ((double2*)c)[pair] = make_double2(staged[threadIdx.x][0], staged[threadIdx.x][2]);
}
