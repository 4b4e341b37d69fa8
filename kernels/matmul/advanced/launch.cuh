// A launch with two things that <<<>>> cannot ask for. Both need compute capability 9.0.
// - Blocks in clusters, which run side by side and can write to each other's shared memory.
// - A programmatic dependent launch: the blocks start while the kernel before is still running,
//   which hides the gap of a few microseconds between two kernels.
#pragma once

// A kernel that launchEx() starts must call this before it touches global memory.
__device__ inline void waitForKernelBefore() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

// Lets the next kernel's blocks start, and wait there for this one to end.
__device__ inline void startKernelAfter() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

#ifndef __CUDACC_RTC__
template <typename... Parameters, typename... Arguments>
void launchEx(void (*kernel)(Parameters...), dim3 grid, dim3 block, int sharedBytes,
              unsigned clusterBlocks, Arguments... arguments) {
  int major;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, sharedBytes);
  cudaLaunchAttribute attributes[2] = {{cudaLaunchAttributeProgrammaticStreamSerialization},
                                       {cudaLaunchAttributeClusterDimension}};
  attributes[0].val.programmaticStreamSerializationAllowed = major >= 9;
  attributes[1].val.clusterDim = {clusterBlocks, 1, 1};
  const cudaLaunchConfig_t config{grid, block,      size_t(sharedBytes),
                                  0,    attributes, clusterBlocks > 1 ? 2U : 1U};
  cudaLaunchKernelEx(&config, kernel, arguments...);
}
#endif
