#pragma once

#include <array>

#include "app/base/names.h"

namespace roofline {

// TimeOnly is for a program's kernel that has its time there, and could not be counted or replayed.
enum class Status { Ok, Refused, CompileError, Wrong, Fault, Timeout, Cancelled, TimeOnly };

template <>
struct Names<Status> {
  static constexpr std::array values{"ok",    "refused", "compile_error", "wrong",
                                     "fault", "timeout", "cancelled",     "time_only"};
};

}  // namespace roofline
