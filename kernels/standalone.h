#pragma once

#include "app/core/result_store.h"

namespace roofline {

// The files, by path, of a project that builds and times these results' kernels with make and nvcc
// alone: one small program for each result. Library and CPU steps are left out.
std::map<std::string, std::string> standaloneProject(const std::vector<const Result*>& results,
                                                     const ResultStore& store);

}  // namespace roofline
