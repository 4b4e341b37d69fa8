#pragma once

#include <chrono>

#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/cuda_support.h"
#include "app/engine/cuda/warm_up.h"
#include "app/model/result.h"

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
  std::size_t flushBytes() const { return flushBuffer_.bytes(); }

  // Brings the clock of a GPU that has rested back up.
  void wake(const Heartbeat& heartbeat) const;
  // Warms up with `run` until the clock is steady, and then times it cold, each time after `reset`.
  // It gives the time, the clock and whether the GPU was busy.
  Measurement measure(const Action& reset, const Action& run, double roughMs,
                      const Heartbeat& heartbeat) const;

 private:
  using Event = Owned<cudaEvent_t, cudaEventDestroy>;
  static Event createEvent();
  static double between(const Event& start, const Event& stop);
  void warmUp(const Action& work, double leastMs) const;

  int smCount_;
  DeviceMemory flushBuffer_;
  Event start_ = createEvent();
  Event stop_ = createEvent();
  mutable WarmUp warmUp_;
  mutable std::chrono::steady_clock::time_point lastWarm_;
};

double millisecondsSince(std::chrono::steady_clock::time_point start);
double timeOnHost(const Action& work);

inline constexpr double usualWarmUpMs = 8;

// Warms up with at least one run, unless that is long, then takes as many samples as suit a run of
// about `roughMs`.
Timing sampleRepeatedly(const std::function<double()>& sample, double roughMs, double warmUpMs,
                        const Heartbeat& heartbeat);

}  // namespace roofline
