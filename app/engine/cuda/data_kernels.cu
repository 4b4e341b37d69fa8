#include <algorithm>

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

template <typename T>
__device__ T randomAt(RandomValues values, long long index) {
  const double unit = double(splitMix64(values.seed, index) >> 11) * 0x1p-53;
  const double value = fma(unit, values.high - values.low, values.low);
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
  bool wrong[mapSide][mapSide];
};

template <typename T>
__global__ void findMismatches(const T* output, const double* expected, long long count,
                               Tolerance tolerance, long long columns, Tally* tally) {
  const long long rows = count / columns;
  unsigned long long found = 0;
  for (long long i = firstIndex(); i < count; i += stride()) {
    const double error = fabs(toDouble(output[i]) - expected[i]);
    if (error <= tolerance.absolute + tolerance.relative * fabs(expected[i])) continue;
    if (found++ == 0) atomicMax(&tally->firstFromEnd, static_cast<unsigned long long>(count - i));
    tally->wrong[i / columns * min(rows, 1LL * mapSide) / rows]
                [i % columns * min(columns, 1LL * mapSide) / columns] = true;
  }
  if (found > 0) atomicAdd(&tally->count, found);
}

template <typename T>
T readElement(const T* element) {
  T value;
  check(cudaMemcpy(&value, element, sizeof value, cudaMemcpyDeviceToHost), "reading an element");
  return value;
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
    if (tally.count == 0) return Mismatches{};
    const auto first = output.count - static_cast<std::int64_t>(tally.firstFromEnd);
    return Mismatches{static_cast<std::int64_t>(tally.count), first, readElement(expected + first),
                      toDouble(readElement(actual + first)),
                      drawMap(tally, output.count / columns, columns)};
  });
}

}  // namespace roofline
