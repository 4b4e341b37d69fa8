// Pads each running sum to its own 128 bytes as against false sharing on a CPU so all lanes hit one
// bank; decoy: double atomics at the end.

// block: 256
// grid: SMS * 6
template <typename V>
__device__ V warpTotal(V v) {
  for (int gap = 16; gap > 0; gap /= 2) v += __shfl_down_sync(0xffffffff, v, gap);
  return v;
}

constexpr int SPACING = 32;

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ volatile float sums[256 * SPACING];
  const int mine = threadIdx.x * SPACING;
  sums[mine] = 0;
  for (long long i = blockIdx.x * 1024 + threadIdx.x; i < n; i += gridDim.x * 1024) {
    float v[4];
    for (int j = 0; j < 4; ++j) v[j] = i + j * 256 < n ? float(values[i + j * 256]) : 0.0f;
    for (int j = 0; j < 4; ++j) sums[mine] = sums[mine] + v[j];
  }
  const double sum = warpTotal(double(sums[mine]));
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}
