#include "app/engine/cuda/replay_kernels.h"

#include <algorithm>
#include <cstring>

#include "app/engine/cuda/cuda_support.h"
#include "app/engine/cuda/device_types.cuh"
#include "app/engine/ptx/marks.h"

namespace roofline {
namespace {

using Count = unsigned long long;

constexpr int threads = 256;
constexpr int blocks = 2048;

__device__ std::size_t firstPlace() {
  return blockIdx.x * threads + threadIdx.x;
}

template <typename T>
__device__ void addOverWarp(T* total, T value) {
  for (int distance = 16; distance > 0; distance /= 2)
    value += __shfl_down_sync(~0U, value, distance);
  if (threadIdx.x % 32 == 0 && value != 0) atomicAdd(total, value);
}

__global__ void tallyMarks(const unsigned* shadow, std::size_t words, MarkCounts* counts) {
  MarkCounts own;
  for (std::size_t i = firstPlace(); i < words; i += blocks * threads) {
    own.read += __popc(shadow[i] & 0x01010101U * ptx::markRead);
    own.written += __popc(shadow[i] & 0x01010101U * ptx::markWritten);
  }
  addOverWarp(&counts->read, own.read);
  addOverWarp(&counts->written, own.written);
}

struct Tally {
  double squares;
  Count changed;
  Count different;
  Count firstFromEnd;  // Counted backwards, so that all zeros is a valid start.
};

template <typename T>
__device__ bool sameBits(const T& a, const T& b) {
  using Bits = std::conditional_t<
      sizeof(T) == 8, Count,
      std::conditional_t<sizeof(T) == 4, unsigned,
                         std::conditional_t<sizeof(T) == 2, unsigned short, unsigned char>>>;
  return reinterpret_cast<const Bits&>(a) == reinterpret_cast<const Bits&>(b);
}

template <typename T>
__global__ void measureOutput(const T* before, const T* expected, std::size_t count, Tally* tally) {
  double squares = 0;
  Count changed = 0;
  for (std::size_t i = firstPlace(); i < count; i += blocks * threads) {
    const double value = toDouble(expected[i]);
    if (sameBits(before[i], expected[i]) || !isfinite(value * value)) continue;
    squares += value * value;
    ++changed;
  }
  addOverWarp(&tally->squares, squares);
  addOverWarp(&tally->changed, changed);
}

template <typename T>
__global__ void findDifferent(const T* expected, const T* actual, std::size_t count,
                              double tolerance, Tally* tally) {
  const double typical = tally->changed > 0 ? sqrt(tally->squares / tally->changed) : 0;
  Count different = 0;
  for (std::size_t i = firstPlace(); i < count; i += blocks * threads) {
    if (sameBits(expected[i], actual[i])) continue;
    const double wanted = toDouble(expected[i]), got = toDouble(actual[i]);
    if (isnan(wanted)
            ? isnan(got)
            : isfinite(wanted) && fabs(got - wanted) <= tolerance * (fabs(wanted) + typical))
      continue;
    if (different++ == 0) atomicMax(&tally->firstFromEnd, Count{count - i});
  }
  addOverWarp(&tally->different, different);
}

__global__ void poisonPieces(Versions versions, const unsigned char* marks, int pieceBytes) {
  for (std::size_t i = firstPlace(); i < versions.bytes / pieceBytes; i += blocks * threads) {
    if (marks[i] != ptx::markWritten) continue;
    const auto* before = static_cast<const char*>(versions.before) + i * pieceBytes;
    const auto* expected = static_cast<const char*>(versions.expected) + i * pieceBytes;
    bool same = true, zero = true;
    for (int j = 0; j < pieceBytes; ++j) {
      same = same && before[j] == expected[j];
      zero = zero && before[j] == 0;
    }
    if (same && !zero)
      memset(static_cast<char*>(versions.actual) + i * pieceBytes, 0xFF, pieceBytes);
  }
}

template <typename T>
Difference differenceAs(const Versions& versions, double tolerance) {
  const DeviceMemory memory(sizeof(Tally));
  memory.fill(0);
  const std::size_t count = versions.bytes / sizeof(T);
  const auto* expected = static_cast<const T*>(versions.expected);
  const auto* actual = static_cast<const T*>(versions.actual);
  if (tolerance > 0)
    measureOutput<<<blocks, threads>>>(static_cast<const T*>(versions.before), expected, count,
                                       memory.get<Tally>());
  findDifferent<<<blocks, threads>>>(expected, actual, count, tolerance, memory.get<Tally>());
  check(cudaGetLastError(), "comparing the output");
  const auto tally = memory.read<Tally>();
  if (tally.different == 0) return {};
  const std::size_t first = count - tally.firstFromEnd;
  return {static_cast<std::int64_t>(tally.different), static_cast<std::int64_t>(first),
          toDouble(download<T>(expected + first, 1).front()),
          toDouble(download<T>(actual + first, 1).front())};
}

}  // namespace

MarkCounts countMarks(const void* shadow, std::size_t bytes) {
  const DeviceMemory counts(sizeof(MarkCounts));
  counts.fill(0);
  tallyMarks<<<blocks, threads>>>(static_cast<const unsigned*>(shadow), bytes / sizeof(unsigned),
                                  counts.get<MarkCounts>());
  check(cudaGetLastError(), "counting bytes");
  return counts.read<MarkCounts>();
}

Difference findDifference(const Versions& versions, std::optional<Dtype> type, double tolerance) {
  if (!type) return differenceAs<unsigned char>(versions, 0);
  return withDeviceType(*type, [&]<typename T>(T) { return differenceAs<T>(versions, tolerance); });
}

void poisonStaleOutput(const Versions& versions, const void* marks, int pieceBytes) {
  poisonPieces<<<blocks, threads>>>(versions, static_cast<const unsigned char*>(marks), pieceBytes);
  check(cudaGetLastError(), "resetting the output");
}

}  // namespace roofline
