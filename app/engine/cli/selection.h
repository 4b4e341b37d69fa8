#pragma once

#include "app/catalog/catalog.h"
#include "app/records/record.h"

namespace roofline {

// The kernels and values named on a command line, which multiply out.
struct Selection {
  std::vector<std::string> kernels;
  std::vector<std::string> sizes;
  std::vector<std::string> dtypes;
  Choices params;
  std::string sourceFile;
  std::vector<std::string> lessons;  // Names or files, whose runs come instead of `kernels`.
};

struct PlannedRun {
  Request request;
  bool implied = false;  // Named only through its experiment, so skipped where it does not apply.
  // What the user has left to the defaults, which depend on the card.
  bool sizeMayShrink = true;
  std::vector<std::string> defaultParams;
};

// Ordered so that runs of one problem follow each other and share its reference. Needs no GPU, and
// throws Error for anything that is wrong whatever the GPU.
std::vector<PlannedRun> expand(const Selection& selection);

// Fits the defaults to the device. Drops the implied runs that it or the dtype rules out, and says
// why on standard error.
std::vector<Request> applicable(const std::vector<PlannedRun>& runs, const Device& device);

}  // namespace roofline
