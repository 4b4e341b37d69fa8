#pragma once

#include <chrono>

#include "app/core/device.h"
#include "app/core/statistics.h"
#include "kernels/native/cuda_support.h"
#include "kernels/native/native.h"

namespace roofline {

// Times work on the default stream with CUDA events, in milliseconds.
class Stopwatch {
 public:
  explicit Stopwatch(const Device& device);

  double time(const Launch& launch) const;
  // Evicts L2 first. That also keeps the GPU busy while the launch is queued, so the host's
  // share of launching stays out of the time.
  double timeCold(const Launch& launch) const;
  void evictL2() const;

 private:
  using Event = Owned<cudaEvent_t, cudaEventDestroy>;
  static Event createEvent();

  int smCount_;
  DeviceMemory ballast_;
  Event start_ = createEvent();
  Event stop_ = createEvent();
};

double millisecondsSince(std::chrono::steady_clock::time_point start);
double timeOnHost(const Launch& work);

// Warms up, then takes as many samples as suit a run of about `roughMs`.
Timing sampleRepeatedly(const std::function<double()>& sample, double roughMs, const Pulse& pulse);

}  // namespace roofline
