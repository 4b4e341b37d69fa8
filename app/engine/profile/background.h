#pragma once

#include <atomic>
#include <future>

#include "app/engine/cuda/baselines.h"
#include "app/engine/measure/progress.h"

namespace roofline {

// Work on another thread, which is asked to stop when nobody wants its answer any more.
template <typename T>
class Background {
 public:
  // The work calls its heartbeat now and then.
  explicit Background(std::function<T(const Heartbeat&)> work)
      : answer_(std::async(std::launch::async, [this, work = std::move(work)] {
          return work([this] {
            if (unwanted_) throw Unwanted{};
          });
        })) {}
  ~Background() { unwanted_ = true; }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  // Throws what the work threw.
  const T& get(const ProgressCallback& report) const {
    while (answer_.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready)
      report(Phase::Profiling);
    return answer_.get();
  }

 private:
  struct Unwanted {};
  std::atomic<bool> unwanted_ = false;
  std::shared_future<T> answer_;
};

}  // namespace roofline
