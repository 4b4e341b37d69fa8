#pragma once

#include <cuda.h>

#include "app/engine/cuda/cuda_support.h"

// Driver functions are fetched through the runtime, because linking libcuda would stop the engine
// from starting on a machine with no driver.
#define DRIVER(name) ::roofline::driverFunction<decltype(&(name))>(#name)

namespace roofline {

void* findDriverFunction(const char* name);

template <typename Function>
Function driverFunction(const char* name) {
  return reinterpret_cast<Function>(findDriverFunction(name));
}

void check(CUresult status, const char* doing);

CUcontext currentContext();

}  // namespace roofline
