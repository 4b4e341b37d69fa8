#pragma once

#include <cstdint>

// How code inside a kernel finds out that its block is one of a few chosen ones: entry
// `block % sampleTableSize` holds `(block + 1) << slotBits | slot`.
namespace roofline {

inline constexpr std::uint64_t sampleTableSize = 1021;
inline constexpr unsigned slotBits = 6;

}  // namespace roofline
