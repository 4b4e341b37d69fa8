#include "app/engine/cuda/replay_kernels.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <numeric>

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

// Each value is mixed with its place.
__global__ void sumScrambled(const void* start, std::size_t bytes, Count* total) {
  Count sum = 0;
  for (std::size_t i = firstPlace(); i < bytes / sizeof(Count); i += blocks * threads)
    sum += splitMix64(static_cast<const Count*>(start)[i], i);
  if (const std::size_t last = bytes - 1 - firstPlace(); firstPlace() < bytes % sizeof(Count))
    sum += splitMix64(static_cast<const unsigned char*>(start)[last], last);
  addOverWarp(total, sum);
}

// Sizes are binned by their exponents, from 2^-200. Those past the last bin stand for "none", as
// FLT_MAX does.
constexpr int lowestExponent = -200;
constexpr int bins = 256;

struct Tally {
  Count sizes[bins];
  Count different;
  Count firstFromEnd;  // Counted backwards, so that all zeros is a valid start.
};

struct Rule {
  double tolerance = 0, typical = 0, roundoff = 0;
  bool guessed = false;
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
__global__ void binSizes(Versions versions, Tally* tally) {
  static_assert(bins == threads);
  __shared__ unsigned own[bins];
  own[threadIdx.x] = 0;
  __syncthreads();
  const auto* expected = static_cast<const T*>(versions.expected);
  for (std::size_t i = firstPlace(); i < versions.bytes / sizeof(T); i += blocks * threads) {
    const bool written =
        versions.marks != nullptr
            ? (versions.marks[i * sizeof(T) / versions.pieceBytes] & ptx::markWritten) != 0
            : !sameBits(static_cast<const T*>(versions.before)[i], expected[i]);
    const double size = fabs(toDouble(expected[i]));
    if (written && size >= ldexp(1.0, lowestExponent) && size < ldexp(1.0, lowestExponent + bins))
      atomicAdd(own + ilogb(size) - lowestExponent, 1);
  }
  __syncthreads();
  if (own[threadIdx.x] > 0) atomicAdd(tally->sizes + threadIdx.x, Count{own[threadIdx.x]});
}

template <typename T>
__device__ bool agrees(const Versions& versions, std::size_t i, const Rule& rule) {
  const T expected = static_cast<const T*>(versions.expected)[i],
          actual = static_cast<const T*>(versions.actual)[i];
  if (sameBits(expected, actual)) return true;
  const double wanted = toDouble(expected), got = toDouble(actual);
  if (rule.guessed && !(fabs(wanted) >= (sizeof(T) == 8 ? DBL_MIN : FLT_MIN))) return false;
  if (!isfinite(wanted)) return isnan(wanted) && isnan(got);
  const double scale = fabs(wanted) + rule.typical;
  double allowed = rule.tolerance * scale;
  if (versions.marks != nullptr &&
      versions.marks[i * sizeof(T) / versions.pieceBytes] == (ptx::markRead | ptx::markWritten))
    allowed =
        fmin(allowed, 0.01 * fabs(wanted - toDouble(static_cast<const T*>(versions.before)[i])) +
                          16 * rule.roundoff * scale);
  return fabs(got - wanted) <= allowed;
}

template <typename T>
__global__ void findDifferent(Versions versions, Rule rule, Tally* tally) {
  const std::size_t count = versions.bytes / sizeof(T);
  Count different = 0;
  for (std::size_t i = firstPlace(); i < count; i += blocks * threads) {
    if (!agrees<T>(versions, i, rule) && different++ == 0)
      atomicMax(&tally->firstFromEnd, Count{count - i});
  }
  addOverWarp(&tally->different, different);
}

__global__ void poisonPieces(Versions versions) {
  const int pieceBytes = versions.pieceBytes;
  for (std::size_t i = firstPlace(); i < versions.bytes / pieceBytes; i += blocks * threads) {
    if (versions.marks[i] != ptx::markWritten) continue;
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

// The upper end of the median's bin.
double typicalSize(const Tally& tally) {
  const Count all = std::accumulate(tally.sizes, tally.sizes + bins, Count{0});
  Count below = 0;
  for (int bin = 0; bin < bins; ++bin) {
    below += tally.sizes[bin];
    if (2 * below > all) return std::ldexp(2.0, lowestExponent + bin);
  }
  return 0;
}

template <typename T>
Difference differenceAs(const Versions& versions, Rule rule) {
  const DeviceMemory memory(sizeof(Tally));
  memory.fill(0);
  if (rule.tolerance > 0) {
    binSizes<T><<<blocks, threads>>>(versions, memory.get<Tally>());
    rule.typical = typicalSize(memory.read<Tally>());
  }
  findDifferent<T><<<blocks, threads>>>(versions, rule, memory.get<Tally>());
  check(cudaGetLastError(), "comparing the output");
  const auto tally = memory.read<Tally>();
  if (tally.different == 0) return {};
  const std::size_t first = versions.bytes / sizeof(T) - tally.firstFromEnd;
  const auto at = [&](const void* values) {
    return toDouble(download<T>(static_cast<const T*>(values) + first, 1).front());
  };
  return {static_cast<std::int64_t>(tally.different), static_cast<std::int64_t>(first),
          at(versions.expected), at(versions.actual)};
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

std::uint64_t checksumOf(const void* start, std::size_t bytes) {
  const DeviceMemory total(sizeof(Count));
  total.fill(0);
  sumScrambled<<<blocks, threads>>>(start, bytes, total.get<Count>());
  check(cudaGetLastError(), "restoring captured data");
  return total.read<Count>();
}

Difference findDifference(const Versions& versions, std::optional<Reals> reals) {
  if (!reals) return differenceAs<unsigned char>(versions, {});
  return withDeviceType(reals->type, [&]<typename T>(T) {
    return differenceAs<T>(versions,
                           {reals->tolerance, 0, unitRoundoff(reals->type), reals->guessed});
  });
}

void poisonStaleOutput(const Versions& versions) {
  if (versions.marks == nullptr) return;
  poisonPieces<<<blocks, threads>>>(versions);
  check(cudaGetLastError(), "resetting the output");
}

}  // namespace roofline
