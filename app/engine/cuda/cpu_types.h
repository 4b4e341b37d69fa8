#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace roofline::cpu {

// Finite 16-bit values. The conversions have no branches, so that loops over them vectorise.
struct Half {
  std::uint16_t bits = 0;

  Half() = default;
  explicit Half(float value) {
    constexpr std::uint32_t exponentGap = 112U << 23;
    const auto wide = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t magnitude = wide & 0x7fffffffU;
    const std::uint32_t normal =
        (magnitude - exponentGap + 0xfffU + ((magnitude >> 13) & 1U)) >> 13;
    // Adding 0.5 lines a subnormal's digits up with the low bits, and rounds them.
    const std::uint32_t subnormal =
        std::bit_cast<std::uint32_t>(std::bit_cast<float>(magnitude) + 0.5F) & 0x7ffU;
    const std::uint32_t rounded = magnitude < (113U << 23) ? subnormal : std::min(normal, 0x7c00U);
    bits = static_cast<std::uint16_t>(rounded | ((wide >> 16) & 0x8000U));
  }
  explicit operator float() const {
    const std::uint32_t wide = bits;
    return std::bit_cast<float>(((wide & 0x8000U) << 16) | ((wide & 0x7fffU) << 13)) * 0x1p112F;
  }
};

struct BFloat16 {
  std::uint16_t bits = 0;

  BFloat16() = default;
  explicit BFloat16(float value) {
    const auto wide = std::bit_cast<std::uint32_t>(value);
    bits = static_cast<std::uint16_t>((wide + 0x7fffU + ((wide >> 16) & 1U)) >> 16);
  }
  explicit operator float() const { return std::bit_cast<float>(std::uint32_t{bits} << 16); }
};

}  // namespace roofline::cpu
