#pragma once

#include "app/catalog/expression.h"
#include "app/catalog/plan.h"

namespace roofline {

inline constexpr Dim3 largestBlock{1024, 1024, 64};
inline constexpr Dim3 largestGrid{0x7fffffff, 65535, 65535};

// Throws Error with a clause that names the axis and its limit.
void checkShape(const Dim3& shape, const Dim3& limit);

// Gives the launch the shape that the source sets in lines such as
//   // block: TILE, TILE
//   // grid: N / TILE, M / TILE
//   // shared: 2 * TILE * TILE * BYTES
// docs/own-kernels.md has the rules. Throws Error, naming the line.
void applyLaunchLines(const std::string& source, const Variables& variables, Launch& launch);

// Sets the "grid", the "block" or the "shared" memory from text such as 16x16. Throws Error.
void applyShape(const std::string& key, const std::string& text, Launch& launch);

bool mayBeLaunchLine(std::string_view comment);

}  // namespace roofline
