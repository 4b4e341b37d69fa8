#pragma once

#include <chrono>

#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/cuda_support.h"
#include "app/model/device.h"
#include "app/model/statistics.h"

namespace roofline {

// Times work on the default stream with CUDA events, in milliseconds.
class GpuTimer {
 public:
  explicit GpuTimer(const Device& device);

  double time(const Action& launch) const;
  // Flushes L2 first. That also keeps the GPU busy while the launch is queued, so the host's
  // share of launching stays out of the time.
  double timeCold(const Action& launch) const;
  // The same for work that is queued back to back, with an event between each part and the next.
  std::vector<double> timeEachCold(const std::vector<Action>& parts) const;
  void flushL2() const;

 private:
  using Event = Owned<cudaEvent_t, cudaEventDestroy>;
  static Event createEvent();
  static double between(const Event& start, const Event& stop);

  int smCount_;
  DeviceMemory flushBuffer_;
  Event start_ = createEvent();
  Event stop_ = createEvent();
};

double millisecondsSince(std::chrono::steady_clock::time_point start);
double timeOnHost(const Action& work);

inline constexpr double usualWarmUpMs = 8;

// Warms up with at least one run, unless that is long, then takes as many samples as suit a run of
// about `roughMs`.
Timing sampleRepeatedly(const std::function<double()>& sample, double roughMs, double warmUpMs,
                        const Heartbeat& heartbeat);

}  // namespace roofline
