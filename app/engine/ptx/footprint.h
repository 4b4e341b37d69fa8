#pragma once

#include <cstdint>
#include <string>

#include "app/engine/ptx/module.h"

namespace roofline::ptx {

// Marks each piece of global memory that a kernel touches, in a shadow with one byte per piece.

inline constexpr int pageBits = 21;
inline constexpr std::size_t pageTableSize = 1 << 16;

// The variable that holds, for each page of addresses, its number and where its shadow is. An
// access to any other page sets the last entry.
inline constexpr const char* pageTableName = "roofline_pages";

struct PageEntry {
  std::uint64_t page = 0;
  std::uint64_t shadow = 0;
};

// The bytes of a piece: those of the narrowest access, or 16.
int pieceBytesOf(const Module& module);

std::string withFootprint(const Module& module);

}  // namespace roofline::ptx
