#include "app/engine/cuda/cuda_support.h"
#include "app/engine/cuda/probe_kernels.h"

namespace roofline {
namespace {

constexpr int blockThreads = 256;
constexpr int blocksPerSm = 4;  // 1,024 threads, which every supported SM holds at once.
constexpr int inFlight = 8;

// Results go here on a condition that never holds, which the compiler cannot know.
__device__ double sink;

__global__ void __launch_bounds__(blockThreads, blocksPerSm)
    read(const uint4* data, long long chunks, int passes) {
  unsigned folded = 0;
  for (long long turn = blockIdx.x; turn < chunks * passes; turn += gridDim.x) {
    const uint4* chunk = data + turn % chunks * blockThreads * inFlight + threadIdx.x;
    uint4 loaded[inFlight];
    for (int i = 0; i < inFlight; ++i) loaded[i] = __ldcg(chunk + i * blockThreads);
    for (const uint4 value : loaded) folded ^= value.x ^ value.y ^ value.z ^ value.w;
  }
  if (folded == 0x5EED5EED) sink = folded;
}

constexpr int fmasPerTurn = 64;

template <typename Real>
__global__ void fmas(int iterations, Real factor) {
  Real chains[inFlight];
  for (int i = 0; i < inFlight; ++i) chains[i] = Real(threadIdx.x + i);
  for (int turn = 0; turn < iterations; ++turn) {
#pragma unroll
    for (int step = 0; step < fmasPerTurn; ++step) {
      for (Real& value : chains) value = value * factor + Real(0.5);
    }
  }
  Real sum = 0;
  for (const Real value : chains) sum += value;
  if (sum == Real(-1)) sink = sum;
}

__global__ void sharedLoads(int iterations) {
  __shared__ uint4 tile[inFlight][blockThreads];
  for (auto& row : tile) row[threadIdx.x] = make_uint4(threadIdx.x, 1, 2, 3);
  __syncthreads();
  unsigned folded = 0;
  for (int turn = 0; turn < iterations; ++turn) {
    for (const auto& row : tile) {
      const uint4 value = row[(threadIdx.x + turn * 32) % blockThreads];
      folded += value.x ^ value.y ^ value.z ^ value.w;
    }
  }
  if (folded == 0x5EED5EED) sink = folded;
}

__global__ void empty() {}

struct Observation {
  long long cycles, nanoseconds, lostCycles;
};
__device__ Observation observation;

__device__ long long nanosecondsNow() {
  long long time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

__global__ void observe() {
  constexpr long long spanNanoseconds = 3'000'000;
  constexpr long long gapCycles = 100'000;
  const long long startTime = nanosecondsNow();
  Observation seen{};
  for (long long last = clock64(); seen.nanoseconds < spanNanoseconds;) {
    seen.nanoseconds = nanosecondsNow() - startTime;
    const long long now = clock64();
    // A negative step means that the kernel was resumed on another SM.
    if (now < last) seen.lostCycles += spanNanoseconds;
    if (now - last > gapCycles) seen.lostCycles += now - last;
    seen.cycles += now - last;
    last = now;
  }
  observation = seen;
}

double threadsOn(int smCount) {
  return double(smCount) * blocksPerSm * blockThreads;
}

}  // namespace

double launchRead(const void* buffer, std::size_t bytes, int passes, int smCount) {
  constexpr std::size_t chunkBytes = sizeof(uint4) * blockThreads * inFlight;
  const auto chunks = static_cast<long long>(bytes / chunkBytes);
  read<<<smCount * blocksPerSm, blockThreads>>>(static_cast<const uint4*>(buffer), chunks, passes);
  check(cudaGetLastError(), "launching the read probe");
  return double(chunks) * chunkBytes * passes;
}

double launchFmas(Dtype type, int iterations, int smCount) {
  if (type == Dtype::Fp64) {
    fmas<<<smCount * blocksPerSm, blockThreads>>>(iterations, 0.999);
  } else {
    fmas<<<smCount * blocksPerSm, blockThreads>>>(iterations, 0.999F);
  }
  check(cudaGetLastError(), "launching the FMA probe");
  return threadsOn(smCount) * iterations * fmasPerTurn * inFlight * 2;
}

double launchSharedLoads(int iterations, int smCount) {
  sharedLoads<<<smCount * blocksPerSm, blockThreads>>>(iterations);
  check(cudaGetLastError(), "launching the shared-memory probe");
  return threadsOn(smCount) * iterations * inFlight * sizeof(uint4);
}

GpuState observeGpu() {
  observe<<<1, 1>>>();
  check(cudaGetLastError(), "launching the clock probe");
  Observation seen{};
  check(cudaMemcpyFromSymbol(&seen, observation, sizeof seen), "reading the clock probe");
  if (seen.lostCycles > seen.cycles / 5) return {0, true};
  return {int(seen.cycles * 1'000 / seen.nanoseconds * 1'000), false};
}

void launchEmpty(unsigned blocks, unsigned threads) {
  empty<<<blocks, threads>>>();
  check(cudaGetLastError(), "launching an empty kernel");
}

}  // namespace roofline
