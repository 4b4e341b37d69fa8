#include "app/engine/cli/bench_shapes.h"

#include <cmath>
#include <random>
#include <utility>

namespace roofline {
namespace {

// The values low, low + step, ... up to high.
struct ExtentRange {
  std::int64_t low = 1;
  std::int64_t high = 1;
  std::int64_t step = 1;
};

struct SizeFamily {
  std::string name;
  std::vector<ExtentRange> extents;
  std::size_t copies = 1;  // Of each drawn extent.
};

// Most extents are multiples of 8. On others cuBLAS falls back on slow kernels, and many of those
// would flatter the mean.
std::vector<SizeFamily> familiesOf(const std::string& experiment) {
  constexpr ExtentRange side{256, 8192, 8};
  constexpr ExtentRange odd{129, 5001, 2};
  if (experiment == "matmul") {
    constexpr ExtentRange few{1, 256};
    constexpr ExtentRange large{2048, 16384, 8};
    constexpr ExtentRange small{16, 512, 8};
    constexpr ExtentRange wide{1024, 8192, 8};
    return {{"square", {side}, 3},
            {"few rows", {few, large, large}},
            {"few columns", {large, few, large}},
            {"deep K", {small, small, {4096, 131072, 8}}},
            {"shallow K", {wide, wide, {16, 256, 8}}},
            {"odd", {odd, odd, odd}}};
  }
  if (experiment == "transpose") {
    constexpr ExtentRange thin{1, 128};
    constexpr ExtentRange length{1 << 14, 1 << 20, 8};
    return {{"square", {side}, 2},
            {"odd", {odd, odd}},
            {"few rows", {length, thin}},
            {"few columns", {thin, length}}};
  }
  if (experiment == "reduce" || experiment == "vector-add")
    return {{"any count", {{1 << 8, 1 << 28}}}};
  return {};
}

// The standard fixes this generator's numbers, but not those of its distributions or of shuffle.
using Generator = std::mt19937_64;

// One value from each of `count` parts of the range, which are equal on a log scale.
std::vector<std::int64_t> drawAscending(const ExtentRange& range, int count, Generator& random) {
  const auto low = static_cast<double>(range.low);
  const auto high = static_cast<double>(range.high);
  std::vector<std::int64_t> values;
  for (int part = 0; part < count; ++part) {
    const double within = static_cast<double>(random() >> 11) * 0x1p-53;
    const double value = low * std::pow(high / low, (part + within) / count);
    values.push_back(range.low +
                     range.step * std::llround((value - low) / static_cast<double>(range.step)));
  }
  return values;
}

}  // namespace

std::vector<DrawnSize> drawSizes(const std::string& experiment, std::uint64_t seed, int perFamily) {
  Generator random(seed);
  std::vector<DrawnSize> drawn;
  for (const SizeFamily& family : familiesOf(experiment)) {
    std::vector<Size> sizes(perFamily);
    for (std::size_t extent = 0; extent < family.extents.size(); ++extent) {
      auto values = drawAscending(family.extents[extent], perFamily, random);
      // Unshuffled, the extents would all be small together or large together.
      for (std::size_t left = values.size(); extent > 0 && left > 1; --left)
        std::swap(values[left - 1], values[random() % left]);
      for (std::size_t i = 0; i < sizes.size(); ++i)
        sizes[i].insert(sizes[i].end(), family.copies, values[i]);
    }
    for (Size& size : sizes) drawn.push_back({family.name, std::move(size)});
  }
  return drawn;
}

}  // namespace roofline
