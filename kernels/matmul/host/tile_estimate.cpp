// How long a tiling should take: the time of the busiest SM beside that of the memory, and then any
// further launches.
#include <algorithm>
#include <cmath>

#include "kernels/matmul/host/tile_rule.h"

namespace roofline::matmul {
namespace {

// Between the larger of the two and their sum.
double overlapped(double a, double b, double power) {
  return std::pow(std::pow(a, power) + std::pow(b, power), 1 / power);
}

double real(std::int64_t value) {
  return static_cast<double>(value);
}

class Estimate {
 public:
  Estimate(const Product& product, const Tiling& tiling, const TileTable& table)
      : product_(product),
        tiling_(tiling),
        shape_(tiling.shape),
        costs_(table.shapes.at(tiling.row)),
        loop_(table.loops.at(static_cast<std::size_t>(shape_.loop))) {}

  double totalUs() const {
    const std::int64_t steps = ceilDiv(product_.k, shape_.depth);
    const double smUs =
        jobsUs(tiling_.whole, steps) + jobsUs(parts(), ceilDiv(steps, tiling_.splits));
    const double crowd =
        std::min(1.0, real(tiling_.whole + parts()) * shape_.cluster / product_.sms);
    return costs_.startUs + loop_.crowdUs * crowd +
           overlapped(smUs, memoryUs(), loop_.dramOverlap) + addUs() + padUs();
  }

 private:
  std::int64_t parts() const { return (tiling_.tiles - tiling_.whole) * tiling_.splits; }
  double rowsInside() const { return std::min(real(shape_.rows), real(product_.m)); }
  double colsInside() const { return std::min(real(shape_.cols), real(product_.n)); }
  double streamUs(double elements) const { return elements * product_.bytes / product_.bytesPerUs; }

  // The bytes for one k of these rows of A and columns of B. Rows that straddle 128-byte lines
  // count for more, and most if they straddle 32-byte sectors too.
  double fetchedBytes(double rows, double cols) const {
    const auto weight = [&](std::int64_t length, bool padded) {
      const std::int64_t bytes = length * product_.bytes;
      if (padded || bytes % 128 == 0) return 1.0;
      return 1 + loop_.offLine * (bytes % 64 == 0 ? 0.3 : (bytes % 32 == 0 ? 0.45 : 1));
    };
    return product_.bytes *
           (rows * weight(product_.k, tiling_.padA) + cols * weight(product_.n, tiling_.padB));
  }

  // One step of K, for this many blocks together on an SM.
  double stepUs(double blocks) const {
    const double rows = shape_.blockRows(), cols = shape_.blockCols();
    const double fetchClocks = costs_.fetch * fetchedBytes(rows, cols) / 64;
    const double multiplyClocks = (1 + costs_.busy) * rows * cols /
                                  product_.fmasPerClock.at(static_cast<std::size_t>(shape_.loop));
    const double busyUs = shape_.depth * overlapped(multiplyClocks, fetchClocks, loop_.overlap) /
                          product_.clocksPerUs;
    const double ragged = (product_.isRagged(product_.k) && !tiling_.padA ? loop_.raggedA : 1) *
                          (product_.isRagged(product_.n) && !tiling_.padB ? loop_.raggedB : 1);
    return ragged * overlapped(costs_.aloneUs + loop_.latencyUs / shape_.stages, blocks * busyUs,
                               loop_.share);
  }

  // The busiest SM works through its jobs, as many at a time as it holds.
  double jobsUs(std::int64_t jobs, std::int64_t steps) const {
    if (jobs == 0) return 0;
    const double jobUs = costs_.jobUs * shape_.rows / costs_.rows *
                         (product_.isRagged(product_.n) ? loop_.raggedC : 1);
    const auto waveUs = [&](double blocks) {
      return blocks == 0 ? 0 : jobUs + real(steps) * stepUs(blocks);
    };
    const double average = real(jobs) / std::max(1, product_.sms / shape_.cluster);
    const double most = std::ceil(average), rest = std::fmod(most, shape_.resident);
    const double wavesUs = (most - rest) / shape_.resident * waveUs(shape_.resident) + waveUs(rest);
    return wavesUs * (1 - loop_.tailGain * (most - average) / most);
  }

  double memoryUs() const {
    const double m = real(product_.m), n = real(product_.n), k = real(product_.k);
    const double dramUs =
        streamUs((m + n) * k) * (1 + costs_.stream) + streamUs(m * n) * (1 + loop_.write);
    const double l2Us = loop_.l2 * real(tiling_.tiles) * k *
                        fetchedBytes(rowsInside(), colsInside()) /
                        (32 * product_.sms * product_.clocksPerUs);
    return overlapped(dramUs, l2Us, loop_.dramOverlap);
  }

  double addUs() const {
    if (parts() == 0) return 0;
    const double sums = real(parts()) * rowsInside() * colsInside();
    return loop_.addUs + loop_.addStream * streamUs(product_.bytes == 2 ? 2 * sums : sums) +
           loop_.addEachUs * std::sqrt(real(tiling_.splits));
  }

  double padUs() const {
    const std::int64_t lines = (tiling_.padA ? product_.m : 0) + (tiling_.padB ? product_.n : 0);
    return lines == 0
               ? 0
               : loop_.padUs + loop_.padStream * streamUs(2 * real(lines) * real(product_.k));
  }

  const Product& product_;
  const Tiling& tiling_;
  const TileShape& shape_;
  const TileShape& costs_;
  const LoopCosts& loop_;
};

}  // namespace

double estimateUs(const Product& product, const Tiling& tiling, const TileTable& table) {
  return Estimate(product, tiling, table).totalUs();
}

}  // namespace roofline::matmul
