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

__global__ void observe(long long spanNanoseconds) {
  constexpr long long gapCycles = 100'000;
  // The timer of older cards ticks once in a microsecond, so the span starts and ends on a tick.
  long long startTime = nanosecondsNow();
  for (const long long before = startTime; startTime == before;) startTime = nanosecondsNow();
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

Observation observeFor(long long nanoseconds) {
  observe<<<1, 1>>>(nanoseconds);
  check(cudaGetLastError(), "launching the clock probe");
  Observation seen{};
  check(cudaMemcpyFromSymbol(&seen, observation, sizeof seen), "reading the clock probe");
  return seen;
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

int readSmClock() {
  // A reading that another program has interrupted is taken again.
  for (int tries = 0; tries < 4; ++tries) {
    const Observation seen = observeFor(20'000);
    if (seen.lostCycles == 0) return int(seen.cycles * 1'000 / seen.nanoseconds * 1'000);
  }
  return 0;
}

bool gpuIsBusy() {
  const Observation seen = observeFor(3'000'000);
  return seen.lostCycles > seen.cycles / 5;
}

std::vector<int> builtArchitectures() {
  std::vector<int> numbers{__CUDA_ARCH_LIST__};
  for (int& number : numbers) number /= 10;
  return numbers;
}

void launchEmpty(unsigned blocks, unsigned threads) {
  empty<<<blocks, threads>>>();
  check(cudaGetLastError(), "launching an empty kernel");
}

}  // namespace roofline
