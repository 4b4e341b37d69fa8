#pragma once

#include "app/model/result_store.h"

namespace roofline {

// Whether the user wrote a result's source, or chose to run it.
using Trust = std::function<bool(const Result&)>;

// The files, by path, of a project that builds and times these results' kernels with make and nvcc
// alone: one small program for each of the last 64, and a device query. Library and CPU steps are
// left out. Source that is not trusted goes under not-built/, as text.
std::map<std::string, std::string> standaloneProject(const std::vector<const Result*>& results,
                                                     const ResultStore& store,
                                                     const Trust& trusted);

}  // namespace roofline
