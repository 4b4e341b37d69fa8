#pragma once

#include <optional>
#include <string>

#include "app/model/device.h"
#include "app/model/settings.h"

namespace roofline {

// The unit that does a compiled kernel's arithmetic, going by its instructions: the tensor cores if
// it uses them, else the lanes of the one precision that it computes in, else those of its dtype.
// Empty for tensor types that have no roof here, such as TF32.
std::optional<Resource> arithmeticUnitOf(const std::string& ptx, Dtype dtype);

}  // namespace roofline
