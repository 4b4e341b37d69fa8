#pragma once

#include <cstdint>
#include <map>

#include "app/engine/profile/workbench.h"

namespace roofline {

// The distinct bytes of global memory that one launch reads and writes.
class Footprint {
 public:
  // Runs code from ptx::withFootprint. Throws Error if the kernel leaves the captured memory.
  Footprint(const Workbench& bench, const Code& marking);

  // A byte that is read and then written counts twice.
  double bytes() const { return bytes_; }
  double writtenBytes() const { return writtenBytes_; }
  int pieceBytes() const { return pieceBytes_; }
  // On the GPU, for a buffer that starts here.
  const unsigned char* marksOf(const void* start) const;

 private:
  int pieceBytes_;
  std::map<std::uint64_t, std::size_t> offsets_;  // In the shadow, by page.
  DeviceMemory shadow_;
  double bytes_ = 0;
  double writtenBytes_ = 0;
};

}  // namespace roofline
