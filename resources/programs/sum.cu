// "How fast is my sum?" A whole program, as a learner would write it: 2^28 doubles and one block
// per SM, timed as a loop of launches and as a loop inside the kernel, then with eight blocks per
// SM.
#include <cstdio>
#include <vector>

const int THREADS = 256;

__global__ void sum(const double* values, double* total, long count, int repeats) {
  __shared__ double partial[THREADS];
  for (int repeat = 0; repeat < repeats; ++repeat) {
    partial[threadIdx.x] = 0;
    for (long i = blockIdx.x * THREADS + threadIdx.x; i < count; i += gridDim.x * THREADS)
      partial[threadIdx.x] += values[i];
    __syncthreads();
    for (int half = THREADS / 2; half > 0; half /= 2) {
      if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
      __syncthreads();
    }
    if (threadIdx.x == 0) atomicAdd(total, partial[0]);
    __syncthreads();
  }
}

bool timeSum(const double* values, long count, int blocks, int launches, int repeats) {
  double* total;
  cudaMalloc(&total, sizeof(double));
  cudaMemset(total, 0, sizeof(double));
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventRecord(start);
  for (int launch = 0; launch < launches; ++launch)
    sum<<<blocks, THREADS>>>(values, total, count, repeats);
  cudaEventRecord(stop);

  double result = 0;
  cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  float ms = 0;
  cudaEventElapsedTime(&ms, start, stop);
  const int sums = launches * repeats;
  std::printf("%4d blocks, %d launches of %d: %.3f ms per sum, %.0f GB/s\n", blocks, launches,
              repeats, ms / sums, count * sizeof(double) * sums / ms / 1e6);
  cudaEventDestroy(start);
  cudaEventDestroy(stop);
  cudaFree(total);
  return result == double(count) * sums;
}

int main() {
  const long count = 1L << 28;
  int sms = 0;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const std::vector<double> ones(count, 1.0);
  double* values;
  cudaMalloc(&values, count * sizeof(double));
  cudaMemcpy(values, ones.data(), count * sizeof(double), cudaMemcpyHostToDevice);
  const bool right = timeSum(values, count, sms, 5, 1) && timeSum(values, count, sms, 1, 5) &&
                     timeSum(values, count, 8 * sms, 5, 1);
  std::puts(right ? "The sums are right." : "WRONG");
  cudaFree(values);
  return right ? 0 : 1;
}
