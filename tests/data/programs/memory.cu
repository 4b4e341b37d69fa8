// Every way of reaching memory. Each kernel reads and writes 2^18 floats, with one FLOP for each.
#include <cooperative_groups.h>

const int N = 1 << 18;

__device__ int place() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

struct Pair {
  int n;
  const float* from;
  float* to;
};

__global__ void byValue(Pair pair) {
  pair.to[place()] = pair.from[place()] + 1;
}

__global__ void inMemory(const Pair* pair) {
  pair->to[place()] = pair->from[place()] + 1;
}

__global__ void range(const float* first, const float* last, float* to) {
  for (const float* each = first + place(); each < last; each += N) to[each - first] = *each + 1;
}

__global__ void pitched(float* rows, size_t pitch) {
  reinterpret_cast<float*>(reinterpret_cast<char*>(rows) + blockIdx.x * pitch)[threadIdx.x] += 1;
}

__global__ void managed(float* data) {
  data[place()] += 1;
}

__global__ void pooled(float* data) {
  data[place()] += 1;
}

__device__ float table[N];
static __device__ unsigned next;

// With the counter left as a launch leaves it, it would do nothing.
__global__ void queue() {
  __shared__ unsigned taken;
  if (threadIdx.x == 0) taken = atomicAdd(&next, blockDim.x);
  __syncthreads();
  if (taken < N) table[taken + threadIdx.x] += 1;
}

__global__ void clear(int* count) {
  *count = 0;
}
__global__ void setCount(int* count) {
  *count += N;
}
__global__ void inGraph(float* data, const int* count) {
  if (place() < *count) data[place()] += 1;
}

__global__ void together(float* data) {
  const int threads = gridDim.x * blockDim.x;
  for (int i = place(); i < N / 2; i += threads) data[i] += 1;
  cooperative_groups::this_grid().sync();
  for (int i = N / 2 + place(); i < N; i += threads) data[i] += 1;
}

namespace {
template <int Threads>
__global__ void staged(float* data) {
  extern __shared__ float stage[];
  stage[threadIdx.x] = data[place()];
  __syncthreads();
  data[place()] = stage[Threads - 1 - threadIdx.x] + 1;
}
}  // namespace

int main() {
  float *a, *b, *rows, *both, *pool;
  Pair* onGpu;
  int* count;
  size_t pitch;
  cudaMalloc(&a, N * sizeof(float));
  cudaMalloc(&b, N * sizeof(float));
  cudaMalloc(&onGpu, sizeof(Pair));
  cudaMalloc(&count, sizeof(int));
  cudaMallocPitch(&rows, &pitch, 260 * sizeof(float), N / 256);
  cudaMallocManaged(&both, N * sizeof(float));
  const Pair pair{N, a, b};
  cudaMemcpy(onGpu, &pair, sizeof pair, cudaMemcpyHostToDevice);
  for (int i = 0; i < N; ++i) both[i] = i;

  byValue<<<N / 256, 256>>>(pair);
  inMemory<<<N / 256, 256>>>(onGpu);
  range<<<N / 256, 256>>>(a, a + N, b);
  pitched<<<N / 256, 256>>>(rows, pitch);
  managed<<<N / 256, 256>>>(both);
  queue<<<N / 256, 256>>>();
  cudaFuncSetAttribute(staged<256>, cudaFuncAttributeMaxDynamicSharedMemorySize, 60 << 10);
  staged<256><<<N / 256, 256, 60 << 10>>>(a);
  void* arguments[] = {&a};
  cudaLaunchCooperativeKernel((void*)together, 8, 256, arguments);
  cudaDeviceSynchronize();

  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMallocAsync(&pool, N * sizeof(float), stream);
  pooled<<<N / 256, 256, 0, stream>>>(pool);

  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaMemsetAsync(count, 0, sizeof(int), stream);
  setCount<<<1, 1, 0, stream>>>(count);
  inGraph<<<N / 256, 256, 0, stream>>>(a, count);
  clear<<<1, 1, 0, stream>>>(count);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&runnable, graph, 0);
  cudaGraphDestroy(graph);
  for (int turn = 0; turn < 2; ++turn) cudaGraphLaunch(runnable, stream);
  return cudaDeviceSynchronize();
}
