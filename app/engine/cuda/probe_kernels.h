#pragma once

#include <cstddef>

#include "app/model/settings.h"

// Kernels that each load one part of the GPU. They return the FLOPs or bytes that they queued.
namespace roofline {

// Reads the buffer `passes` times, past L1.
double launchRead(const void* buffer, std::size_t bytes, int passes, int smCount);
double launchFmas(Dtype type, int iterations, int smCount);
double launchSharedLoads(int iterations, int smCount);
void launchEmpty(unsigned blocks = 1, unsigned threads = 32);

struct GpuState {
  int smClockKhz = 0;
  bool busy = false;
};

// Watches the clocks for 3 ms. They jump while another program has its turn on the GPU.
GpuState observeGpu();

}  // namespace roofline
