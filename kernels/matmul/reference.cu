// Every step is checked against this naive product in double. Each thread adds TERMS terms to one
// element of C, which starts as zero. The kernel is launched once for each part of K, so that no
// launch runs long enough for a display's watchdog to stop it.
// 参考结果：用 double 计算的 Naive 乘法。每个线程向 C 的一个元素（初值为 0）累加 TERMS 项。
// 沿 K 分段多次启动，以免单次运行太久，被显示驱动的看门狗中止。

template <typename T>
__global__ void reference(const T* A, const T* B, double* C, long long M, long long N, long long K,
                          long long depth, long long part) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= M * N) return;
  const long long row = i / N, col = i % N;
  const long long first = (part * gridDim.y + blockIdx.y) * depth, end = min(first + depth, K);

  double sum = 0;
  for (long long k = first; k < end; ++k) sum += double(A[row * K + k]) * double(B[k * N + col]);
  atomicAdd(&C[i], sum);
}

template <typename T, int TERMS, int SLICES>
void launch(const T* A, const T* B, double* C, int M, int N, int K, long long part) {
  const dim3 grid(((long long)M * N + 255) / 256, SLICES);
  reference<T><<<grid, 256>>>(A, B, C, M, N, K, TERMS, part);
}
