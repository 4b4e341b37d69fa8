#include "app/engine/cuda/gpu_timer.h"

#include <algorithm>
#include <chrono>

#include "app/engine/cuda/probe_kernels.h"

namespace roofline {
namespace {

constexpr double warmsItselfMs = 16;
// A GPU keeps its clock for some time after its last work.
constexpr double restsAfterMs = 100;

}  // namespace

GpuTimer::Event GpuTimer::createEvent() {
  cudaEvent_t event = nullptr;
  check(cudaEventCreate(&event), "creating an event");
  return Event(event);
}

GpuTimer::GpuTimer(const Device& device)
    : smCount_(device.smCount),
      flushBuffer_(std::max<std::int64_t>(5 * device.l2Bytes, 64 << 20)),
      warmUp_(device.smClockKhz) {
  flushBuffer_.fill(1);
}

double GpuTimer::time(const Action& launch) const {
  check(cudaEventRecord(start_.get()), "recording an event");
  launch();
  check(cudaEventRecord(stop_.get()), "running the kernel");
  return between(start_, stop_);
}

double GpuTimer::between(const Event& start, const Event& stop) {
  check(cudaEventSynchronize(stop.get()), "running the kernel");
  float milliseconds = 0;
  check(cudaEventElapsedTime(&milliseconds, start.get(), stop.get()), "reading the events");
  return milliseconds;
}

// By reading: writing would leave dirty lines, and the kernel would pay for their write-back.
void GpuTimer::flushL2() const {
  launchRead(flushBuffer_.get(), flushBuffer_.bytes(), 1, smCount_);
}

double GpuTimer::timeCold(const Action& launch) const {
  flushL2();
  return time(launch);
}

std::vector<double> GpuTimer::timeEachCold(const std::vector<Action>& parts) const {
  std::vector<Event> events(parts.size() + 1);
  std::ranges::generate(events, createEvent);
  flushL2();
  for (std::size_t i = 0; i < events.size(); ++i) {
    check(cudaEventRecord(events[i].get()), "recording an event");
    if (i < parts.size()) parts[i]();
  }
  std::vector<double> times(parts.size());
  for (std::size_t i = 0; i < times.size(); ++i) times[i] = between(events[i], events[i + 1]);
  return times;
}

void GpuTimer::warmUp(const Action& work, double leastMs) const {
  const auto start = std::chrono::steady_clock::now();
  warmUp_.begin(millisecondsSince(lastWarm_) > restsAfterMs, leastMs);
  while (!warmUp_.isOver(millisecondsSince(start), readSmClock())) work();
  lastWarm_ = std::chrono::steady_clock::now();
}

void GpuTimer::wake(const Heartbeat& heartbeat) const {
  warmUp(
      [&] {
        flushL2();
        heartbeat();
      },
      0);
}

Measurement GpuTimer::measure(const Action& reset, const Action& run, double roughMs,
                              const Heartbeat& heartbeat) const {
  std::vector<double> clocks;
  const auto sample = [&] {
    reset();
    const double milliseconds = timeCold(run);
    if (const int clock = readSmClock(); clock > 0) clocks.push_back(clock);
    heartbeat();
    return milliseconds;
  };
  // A long run has warmed the GPU in its check, and so has one that was timed a moment ago.
  const bool warm = roughMs >= warmsItselfMs || millisecondsSince(lastWarm_) < 20;
  constexpr double surelyAwakeMs = 150;
  if (roughMs < surelyAwakeMs) warmUp(sample, warm ? 0 : usualWarmUpMs);
  clocks.clear();
  Measurement measured{sampleRepeatedly(sample, roughMs, 0, [] {})};
  measured.gpuBusy = gpuIsBusy();
  if (!clocks.empty()) measured.smClockKhz = static_cast<int>(summarize(clocks).median);
  lastWarm_ = std::chrono::steady_clock::now();
  return measured;
}

double millisecondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double timeOnHost(const Action& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return millisecondsSince(start);
}

Timing sampleRepeatedly(const std::function<double()>& sample, double roughMs, double warmUpMs,
                        const Heartbeat& heartbeat) {
  for (double spent = 0; spent <= warmUpMs && roughMs < warmsItselfMs;) {
    spent += timeOnHost([&] { roughMs = sample(); });
    heartbeat();
  }
  std::vector<double> samples(sampleCountFor(roughMs));
  for (double& milliseconds : samples) {
    milliseconds = sample();
    heartbeat();
  }
  return summarize(samples);
}

}  // namespace roofline
