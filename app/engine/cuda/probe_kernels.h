#pragma once

#include <cstddef>
#include <vector>

#include "app/model/settings.h"

// Kernels that each load one part of the GPU. They return the FLOPs or bytes that they queued.
namespace roofline {

// Reads the buffer `passes` times, past L1.
double launchRead(const void* buffer, std::size_t bytes, int passes, int smCount);
double launchFmas(Dtype type, int iterations, int smCount);
double launchSharedLoads(int iterations, int smCount);
void launchEmpty(unsigned blocks = 1, unsigned threads = 32);

// The SM clock in kHz, over 20 µs that start right behind the queued work.
int readSmClock();
// Watches the clock for 3 ms. It jumps while another program has its turn on the GPU.
bool gpuIsBusy();

// The architectures that this engine has machine code for, oldest first: 75, 90.
std::vector<int> builtArchitectures();

}  // namespace roofline
