#pragma once

#include <unordered_map>

#include "app/model/block_walk.h"

namespace roofline {

// Counts how often each byte is touched.
class ByteTally {
 public:
  void add(std::int64_t at, std::int64_t bytes, std::int64_t times);
  void add(const LaneAddresses& lanes, int width);

  // The longest stretches whose bytes have one count, in order. Each has one row.
  std::vector<ByteRun> stretches() const;

 private:
  std::unordered_map<std::int64_t, std::int64_t> changes_;  // Of the count, at each address.
};

// Joins stretches that are alike and evenly spaced, and moves the lowest to 0.
std::vector<ByteRun> foldIntoRows(const std::vector<ByteRun>& stretches);

// Votes on the length of a matrix's rows, by the distances between the pieces that are touched.
class RowGuess {
 public:
  void add(const std::vector<ByteRun>& stretches);
  // The commonest distance; 0 unless it is at least a third of them all.
  std::int64_t rowBytes() const;

 private:
  std::unordered_map<std::int64_t, std::int64_t> votes_;
  std::int64_t all_ = 0;
};

}  // namespace roofline
