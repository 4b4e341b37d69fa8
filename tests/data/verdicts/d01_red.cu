// Folds a tiny array by four in each of eight launches that have almost nothing to do.
template <typename In>
__global__ void fold(const In* from, double* to, long long count, int outputs) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= outputs) return;
  double sum = 0;
  for (long long j = i; j < count; j += outputs) sum += from[j];
  to[i] = sum;
}

// Each level is stored right after the one before it.
__global__ void foldLevel(double* levels, int start, int outputs) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= outputs) return;
  const double* from = levels + start + i;
  levels[start + 4 * outputs + i] = from[0] + from[outputs] + from[2 * outputs] + from[3 * outputs];
}

__global__ void finish(const double* levels, double* total, int start) {
  *total = levels[start] + levels[start + 1] + levels[start + 2] + levels[start + 3];
}

template <typename T>
void launch(const T* values, double* total, long long n, double* partial) {
  fold<T><<<64, 256>>>(values, partial, n, 16384);
  foldLevel<<<16, 256>>>(partial, 0, 4096);
  foldLevel<<<4, 256>>>(partial, 16384, 1024);
  foldLevel<<<1, 256>>>(partial, 20480, 256);
  foldLevel<<<1, 256>>>(partial, 21504, 64);
  foldLevel<<<1, 256>>>(partial, 21760, 16);
  foldLevel<<<1, 256>>>(partial, 21824, 4);
  finish<<<1, 1>>>(partial, total, 21840);
}
