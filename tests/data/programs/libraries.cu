#include <cublas_v2.h>
#include <omp.h>
#include <thrust/device_vector.h>
#include <thrust/transform.h>

struct Twice {
  __device__ float operator()(float value) const { return value + value; }
};

int main() {
  const int n = 512;
  thrust::device_vector<float> a(n * n, 1.0f), b(n * n);
  thrust::transform(a.begin(), a.end(), b.begin(), Twice());
  cublasHandle_t handle;
  cublasCreate(&handle);
  const float one = 1, zero = 0;
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a.data().get(), n, a.data().get(), n,
              &zero, b.data().get(), n);
  return b[0] == n && omp_get_max_threads() > 0 ? 0 : 1;
}
