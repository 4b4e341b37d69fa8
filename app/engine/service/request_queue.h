#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "app/records/record.h"

namespace roofline {

// The requests on standard input, read by a thread of their own so that a new one can cancel the
// one at work. There is one for each process, and it lasts as long.
class RequestQueue {
 public:
  // `atEnd` is called on the reading thread when the input closes.
  static RequestQueue& open(std::function<void()> atEnd = {});

  // A line that is no request comes as the reason why.
  using Item = std::variant<Request, Message>;
  // Waits. Empty once the input has closed and every request has been taken.
  std::optional<Item> take();
  // Whether the request that was taken last should give way.
  bool superseded() const;

 private:
  RequestQueue() = default;
  void read();

  mutable std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Item> items_;
  bool closed_ = false;
};

}  // namespace roofline
