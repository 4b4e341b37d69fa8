// Each launch adds one contiguous half.
__global__ void addPart(const float* a, const float* b, float* c, long long n, int part) {
  const long long first = blockIdx.x * 1024LL + threadIdx.x;
  float sum[4];
  long long at[4];
  for (int j = 0; j < 4; ++j) {
    at[j] = first + 256 * j + part * 1024LL * gridDim.x;
    sum[j] = at[j] < n ? a[at[j]] + b[at[j]] : 0.0f;
  }
  for (int j = 0; j < 4; ++j) {
    if (at[j] < n) c[at[j]] = sum[j];
  }
}

void launch(const float* a, const float* b, float* c, long long n) {
  const int blocks = (n + 2047) / 2048;
  addPart<<<blocks, 256>>>(a, b, c, n, 0);
  addPart<<<blocks, 256>>>(a, b, c, n, 1);
}
