#include "app/engine/cuda/driver.h"

#include <map>

namespace roofline {

void* findDriverFunction(const char* name) {
  constexpr int apiVersion = 12000;  // Pins each function to the signature that cuda.h declares.
  static std::map<std::string, void*> found;
  void*& function = found[name];
  if (function == nullptr) {
    check(cudaGetDriverEntryPointByVersion(name, &function, apiVersion, cudaEnableDefault, nullptr),
          name);
    if (function == nullptr) throw CudaError(std::string("the driver has no ") + name);
  }
  return function;
}

void check(CUresult status, const char* doing) {
  // The driver and the runtime number their errors alike.
  check(static_cast<cudaError_t>(status), doing);
}

CUcontext currentContext() {
  CUcontext context = nullptr;
  check(DRIVER(cuCtxGetCurrent)(&context), "finding the context");
  return context;
}

}  // namespace roofline
