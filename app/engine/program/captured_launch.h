#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/catalog/plan.h"
#include "app/engine/program/injected/exchange.h"

namespace roofline {

// All that a worker needs to replay one launch of a program. It goes to the worker as a file.
struct CapturedLaunch {
  std::string symbol;
  std::string ptx;
  std::string file, source;  // Empty for a kernel that none of the user's files defines.
  std::string unit;
  std::string request;  // The one that built the program, as a line of JSON.
  exchange::Shape shape;
  exchange::Snapshot snapshot;

  void members(auto& io) { io(symbol, ptx, file, source, unit, request, shape, snapshot); }
};

Params paramsOf(const exchange::Shape& shape);

// Those of its arguments that are plain numbers: "n = 1024, alpha = 2".
std::string describeNumbers(const CapturedLaunch& launch);

// The request's captured launch. With a source, it is that text in the shape of the request's
// parameters. Throws Error.
Plan capturedPlan(const Request& request);

}  // namespace roofline
