// How a program of the report pack calls its kernel. The kernel is compiled in a file of its own,
// so that none of its names or macros can clash with the program's.
#pragma once

namespace report_pack {

// It becomes whichever type the kernel declares.
struct Argument {
  const void* pointer = nullptr;
  double number = 0;  // Holds every count below 2^53 exactly.

  template <typename T>
  Argument(T* address) : pointer(address) {}
  Argument(double value) : number(value) {}

  template <typename T>
  T* as(T**) const {
    return (T*)pointer;
  }
  template <typename T>
  T as(T*) const {
    if constexpr (__is_class(T)) {
      return *static_cast<const T*>(pointer);
    } else {
      return T(number);
    }
  }
};

struct LaunchShape {
  dim3 grid, block;
  int sharedBytes;
  unsigned clusterBlocks;
  bool startsEarly;
};

// One for each launch of a run, defined beside its kernel.
using Launcher = void(const LaunchShape& shape, const Argument* arguments);
Launcher launch0, launch1, launch2, launch3, launch4, launch5, launch6, launch7;

template <int TAKEN, typename... Parameters, typename... Values>
void launchWith(void (*kernel)(Parameters...), const LaunchShape& shape, const Argument* next,
                const Values&... taken) {
  if constexpr (TAKEN < sizeof...(Parameters)) {
    launchWith<TAKEN + 1>(kernel, shape, next + 1, taken..., *next);
  } else {
    // A failure of any of these shows in cudaGetLastError().
    cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, shape.sharedBytes);
    cudaLaunchAttribute options[2] = {{cudaLaunchAttributeProgrammaticStreamSerialization},
                                      {cudaLaunchAttributeClusterDimension}};
    options[0].val.programmaticStreamSerializationAllowed = shape.startsEarly;
    options[1].val.clusterDim = {shape.clusterBlocks, 1, 1};
    const cudaLaunchConfig_t config{shape.grid, shape.block, size_t(shape.sharedBytes),
                                    0,          options,     shape.clusterBlocks > 1 ? 2U : 1U};
    cudaLaunchKernelEx(&config, kernel, taken.as((Parameters*)nullptr)...);
  }
}

}  // namespace report_pack

// The kernel's own macros are defined by the time this is used, so its names are unlikely ones.
#define PACK_KERNEL(name, ...)                                           \
  void report_pack::name(const report_pack::LaunchShape& packShape,      \
                         const report_pack::Argument* packArguments) {   \
    report_pack::launchWith<0>(::__VA_ARGS__, packShape, packArguments); \
  }
