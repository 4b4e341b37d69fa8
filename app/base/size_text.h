#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace roofline {

using Size = std::vector<std::int64_t>;

inline constexpr std::int64_t maxCount = std::int64_t{1} << 40;

// Reads a size with `dimensions` extents as people type it: 2048, 2^24, 16M (2^24), 1e6, 2048³,
// 1024x512x256, full-width forms. One number stands for every extent. Throws Error.
Size parseSize(std::string_view text, std::size_t dimensions);

// The short form, which parseSize reads back: 2^24, 2048³, 2448×2048.
std::string formatSize(const Size& size);
// Every digit: 16,777,216 or 1,024 × 512 × 256.
std::string formatExactSize(const Size& size);

}  // namespace roofline
