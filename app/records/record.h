#pragma once

#include <variant>

#include "app/model/annotations.h"
#include "app/model/counters.h"
#include "app/model/profile.h"
#include "app/model/result.h"
#include "app/model/trace.h"
#include "app/records/protocol.h"

// The lines of a results file, and of the conversation with an engine (docs/format.md).
namespace roofline {

inline constexpr int formatVersion = 1;

struct Hello {
  int format = formatVersion;
  std::string catalog;  // From `serve`: identifies the engine's kernels and their parameters.
  bool operator==(const Hello&) const = default;
};

// Those from Ready on only steer the conversation with an engine.
using Record = std::variant<Hello, Device, MeasuredRoofs, ProgramRun, Result, Transfers, Counters,
                            Trace, Profile, VerdictSummary, Hazards, Removal, Mark, Ready, Progress,
                            Build, Done, Request>;

inline bool belongsInFile(const Record& record) {
  return record.index() < Record(Ready{}).index();
}

}  // namespace roofline
