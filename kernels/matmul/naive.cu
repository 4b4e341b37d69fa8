// C (M x N) = A (M x K) * B (K x N), with one element of C per thread. Neighbouring threads take
// neighbouring columns, so their loads are coalesced. Each element of A is still requested N times.
// 每个线程计算 C 的一个元素。相邻线程处理相邻的列，是合并访存，但 A 的每个元素仍要被读 N 次。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockIdx.y * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= M || col >= N) return;

  Acc sum = 0;
  for (int k = 0; k < K; ++k) sum += Acc(A[row * K + k]) * Acc(B[(long long)k * N + col]);
  C[row * N + col] = T(sum);
}

template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((N + block.x - 1) / block.x, (M + block.y - 1) / block.y);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
