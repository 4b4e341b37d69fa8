#include <algorithm>
#include <cmath>

#include "app/engine/cuda/data_kernels.h"
#include "app/engine/cuda/device_types.cuh"

namespace roofline {
namespace {

constexpr int blockThreads = 256;
constexpr int mapSide = 32;

unsigned blocksFor(long long count) {
  return static_cast<unsigned>(std::min<long long>((count - 1) / blockThreads + 1, 1 << 13));
}

__device__ long long firstIndex() {
  return blockIdx.x * blockThreads + threadIdx.x;
}
__device__ long long stride() {
  return gridDim.x * blockThreads;
}

__device__ double uniformAt(unsigned long long seed, long long index) {
  return double(splitMix64(seed, index) >> 11) * 0x1p-53;
}

template <typename T>
__device__ T randomAt(RandomValues values, long long index) {
  double value = fma(uniformAt(values.seed, index), values.high - values.low, values.low);
  // No magnitude passes 1, which the tolerances assume. The other end of the sequence is unused.
  if (values.wideRanging) value = copysign(exp2(-40 * uniformAt(values.seed, -1 - index)), value);
  return T(Widened<T>(values.whole ? copysign(floor(fabs(value)) + 1, value) : value));
}

template <typename T>
__global__ void fill(T* data, long long count, RandomValues values) {
  for (long long i = firstIndex(); i < count; i += stride()) data[i] = randomAt<T>(values, i);
}

template <typename T>
__global__ void findChange(const T* data, long long count, RandomValues values, int* changed) {
  for (long long i = firstIndex(); i < count; i += stride()) {
    if (Widened<T>(data[i]) != Widened<T>(randomAt<T>(values, i))) *changed = 1;
  }
}

struct Tally {
  unsigned long long count;
  unsigned long long firstFromEnd;  // Counted backwards, so that all zeros is a valid start.
  double squaredErrors;
  double squaredExpected;
  double worstError;
  bool wrong[mapSide][mapSide];
};

// Every lane of the warp must call this.
__device__ void addErrors(double squaredErrors, double squaredExpected, double worst,
                          Tally* tally) {
  for (int distance = warpSize / 2; distance > 0; distance /= 2) {
    squaredErrors += __shfl_down_sync(~0U, squaredErrors, distance);
    squaredExpected += __shfl_down_sync(~0U, squaredExpected, distance);
    worst = fmax(worst, __shfl_down_sync(~0U, worst, distance));
  }
  if (threadIdx.x % warpSize != 0) return;
  atomicAdd(&tally->squaredErrors, squaredErrors);
  atomicAdd(&tally->squaredExpected, squaredExpected);
  // Doubles that are not negative have the order of their bits.
  atomicMax(reinterpret_cast<long long*>(&tally->worstError), __double_as_longlong(worst));
}

template <typename T>
__global__ void findMismatches(const T* output, const double* expected, long long count,
                               Tolerance tolerance, long long columns, Tally* tally) {
  const long long rows = count / columns;
  unsigned long long found = 0;
  double squaredErrors = 0, squaredExpected = 0, worst = 0;
  for (long long i = firstIndex(); i < count; i += stride()) {
    const double error = fabs(toDouble(output[i]) - expected[i]);
    squaredErrors += error * error;
    squaredExpected += expected[i] * expected[i];
    worst = fmax(worst, error);
    if (error <= tolerance.absolute + tolerance.relative * fabs(expected[i])) continue;
    if (found++ == 0) atomicMax(&tally->firstFromEnd, static_cast<unsigned long long>(count - i));
    tally->wrong[i / columns * min(rows, 1LL * mapSide) / rows]
                [i % columns * min(columns, 1LL * mapSide) / columns] = true;
  }
  if (found > 0) atomicAdd(&tally->count, found);
  addErrors(squaredErrors, squaredExpected, worst, tally);
}

template <typename T>
T readElement(const T* element) {
  T value;
  check(cudaMemcpy(&value, element, sizeof value, cudaMemcpyDeviceToHost), "reading an element");
  return value;
}

std::optional<OutputError> errorOf(const Tally& tally, std::int64_t count) {
  if (tally.squaredExpected == 0) return std::nullopt;
  return OutputError{std::sqrt(tally.squaredErrors / tally.squaredExpected),
                     tally.worstError / std::sqrt(tally.squaredExpected / double(count))};
}

MismatchMap drawMap(const Tally& tally, std::int64_t rows, std::int64_t columns) {
  MismatchMap map{rows, columns, {}};
  for (int row = 0; row < std::min<std::int64_t>(rows, mapSide); ++row) {
    std::string& cells = map.cells.emplace_back();
    for (int column = 0; column < std::min<std::int64_t>(columns, mapSide); ++column) {
      cells += tally.wrong[row][column] ? '#' : '.';
    }
  }
  return map;
}

}  // namespace

void fillRandom(Array array, RandomValues values) {
  withDeviceType(array.type, [&]<typename T>(T) {
    fill<<<blocksFor(array.count), blockThreads>>>(static_cast<T*>(array.data), array.count,
                                                   values);
  });
  check(cudaGetLastError(), "making the inputs");
}

std::vector<std::byte> encodeValues(const std::vector<double>& values, Dtype type) {
  std::vector<std::byte> bytes(values.size() * bytesOf(type));
  withDeviceType(type, [&]<typename T>(T) {
    std::transform(values.begin(), values.end(), reinterpret_cast<T*>(bytes.data()),
                   [](double value) { return T(Widened<T>(value)); });
  });
  return bytes;
}

bool stillHolds(Array array, RandomValues values) {
  const DeviceMemory changed(sizeof(int));
  changed.fill(0);
  withDeviceType(array.type, [&]<typename T>(T) {
    findChange<<<blocksFor(array.count), blockThreads>>>(static_cast<const T*>(array.data),
                                                         array.count, values, changed.get<int>());
  });
  check(cudaGetLastError(), "checking the inputs");
  return changed.read<int>() == 0;
}

Mismatches compare(Array output, const double* expected, Tolerance tolerance,
                   std::int64_t columns) {
  const DeviceMemory memory(sizeof(Tally));
  memory.fill(0);
  return withDeviceType(output.type, [&]<typename T>(T) {
    const auto* actual = static_cast<const T*>(output.data);
    findMismatches<<<blocksFor(output.count), blockThreads>>>(
        actual, expected, output.count, tolerance, columns, memory.get<Tally>());
    check(cudaGetLastError(), "checking the output");
    const auto tally = memory.read<Tally>();
    if (tally.count == 0) return Mismatches{.error = errorOf(tally, output.count)};
    const auto first = output.count - static_cast<std::int64_t>(tally.firstFromEnd);
    return Mismatches{static_cast<std::int64_t>(tally.count), first, readElement(expected + first),
                      toDouble(readElement(actual + first)),
                      drawMap(tally, output.count / columns, columns)};
  });
}

}  // namespace roofline
