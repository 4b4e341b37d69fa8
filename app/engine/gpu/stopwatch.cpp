#include "app/engine/gpu/stopwatch.h"

#include <algorithm>
#include <chrono>

#include "app/engine/gpu/probe_kernels.h"

namespace roofline {

Stopwatch::Event Stopwatch::createEvent() {
  cudaEvent_t event = nullptr;
  check(cudaEventCreate(&event), "creating an event");
  return Event(event);
}

Stopwatch::Stopwatch(const Device& device)
    : smCount_(device.smCount), ballast_(std::max<std::int64_t>(5 * device.l2Bytes, 64 << 20)) {
  ballast_.fill(1);
}

double Stopwatch::time(const Launch& launch) const {
  check(cudaEventRecord(start_.get()), "recording an event");
  launch();
  check(cudaEventRecord(stop_.get()), "running the kernel");
  check(cudaEventSynchronize(stop_.get()), "running the kernel");
  float milliseconds = 0;
  check(cudaEventElapsedTime(&milliseconds, start_.get(), stop_.get()), "reading the events");
  return milliseconds;
}

// By reading: writing would leave dirty lines, and the kernel would pay for their write-back.
void Stopwatch::evictL2() const {
  launchRead(ballast_.get(), ballast_.bytes(), 1, smCount_);
}

double Stopwatch::timeCold(const Launch& launch) const {
  evictL2();
  return time(launch);
}

double millisecondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double timeOnHost(const Launch& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return millisecondsSince(start);
}

Timing sampleRepeatedly(const std::function<double()>& sample, double roughMs, const Pulse& pulse) {
  constexpr double warmUpMs = 8;
  constexpr double warmsItselfMs = 200;
  for (double spent = 0; spent < warmUpMs && roughMs < warmsItselfMs;) {
    spent += timeOnHost([&] { roughMs = sample(); });
    pulse();
  }
  std::vector<double> samples(sampleCountFor(roughMs));
  for (double& milliseconds : samples) {
    milliseconds = sample();
    pulse();
  }
  return summarize(samples);
}

}  // namespace roofline
