#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace roofline::injected {

struct Allocation {
  enum class Place { Device, Managed, Host };

  std::uint64_t start = 0, bytes = 0;
  Place place = Place::Device;
  std::string variable;
};

// The memory that a program's kernels can reach.
class Allocations {
 public:
  void add(const Allocation& allocation) { byStart_[allocation.start] = allocation; }
  void remove(std::uint64_t start) { byStart_.erase(start); }
  void clear() { byStart_.clear(); }

  // The address just past an allocation belongs to it too, as the end of a range does.
  const Allocation* holding(std::uint64_t address) const {
    auto after = byStart_.upper_bound(address);
    if (after == byStart_.begin()) return nullptr;
    const Allocation& nearest = (--after)->second;
    return address - nearest.start <= nearest.bytes ? &nearest : nullptr;
  }

  const std::map<std::uint64_t, Allocation>& all() const { return byStart_; }

 private:
  std::map<std::uint64_t, Allocation> byStart_;
};

}  // namespace roofline::injected
