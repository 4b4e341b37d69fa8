#pragma once

#include <cstdint>

// Shared by the tracer and the patch that runs inside the traced kernel.
namespace roofline {

enum class LoggedKind : std::uint32_t { Shared, Global, Matrix };

struct LoggedAccess {
  std::uint64_t pc;
  LoggedKind kind;
  std::uint32_t flags;  // Sanitizer_DeviceMemoryFlags
  std::uint32_t width;
  std::uint32_t warp;
  std::uint32_t lanes;  // A bit for each lane that has an address.
  std::uint32_t unused;
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): device code cannot index a std::array.
  std::uint64_t addresses[32];
};

struct TraceLog {
  std::uint32_t blockColumn;  // Every other block exits at once.
  std::uint32_t blockRow;
  std::uint32_t capacity;
  std::uint32_t count;  // May pass the capacity; the excess is not stored.
  LoggedAccess* accesses;
};

}  // namespace roofline
