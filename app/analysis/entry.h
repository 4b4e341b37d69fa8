#pragma once

#include <optional>
#include <string>

#include "app/model/device.h"
#include "app/model/result.h"

namespace roofline {

// A card and a measurement as someone typed them, for a student who has no GPU.
struct Entry {
  std::string card;       // A reference card's name, or any other if `peak` is given.
  std::string peak;       // Of `unit`, in TFLOPS unless it names a unit.
  std::string bandwidth;  // The same in GB/s.
  Resource unit = Resource::Fp32;
  std::string name;
  std::string time;  // In ms unless it names a unit.
  std::string flops;
  std::string bytes;
};

struct Entered {
  Device device;
  Result result;
};

// The same entry always gets the same ids. Throws Error, naming the field that is wrong.
Entered readEntry(const Entry& entry);

}  // namespace roofline
