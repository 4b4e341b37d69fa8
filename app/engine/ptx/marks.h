#pragma once

namespace roofline::ptx {

// The bits of a shadow's byte. A piece that the kernel wrote before it read it is not marked as
// read.
inline constexpr int markRead = 1, markWritten = 2;

}  // namespace roofline::ptx
