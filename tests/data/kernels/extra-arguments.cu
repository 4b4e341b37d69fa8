// Eight parameters where the engine passes six.
template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K, float scale,
                       float offset) {
  int r = blockIdx.y * blockDim.y + threadIdx.y, c = blockIdx.x * blockDim.x + threadIdx.x;
  if (r >= M || c >= N) return;
  T dot = 0;
  for (int k = 0; k < K; ++k) dot += A[r * K + k] * B[k * N + c];
  C[r * N + c] = scale * dot + offset;
}
