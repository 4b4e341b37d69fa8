#include "app/engine/service/request_queue.h"

#include <iostream>
#include <thread>

#include "app/records/codec.h"

namespace roofline {
namespace {

RequestQueue::Item parse(const std::string& line) {
  try {
    const auto record = decode(line);
    if (record && std::holds_alternative<Request>(*record)) return std::get<Request>(*record);
    return phrase("The engine was sent a record that is not a request.");
  } catch (const Error& error) {
    return phrase("The engine cannot read a request: %c.").because(error.message());
  }
}

}  // namespace

RequestQueue& RequestQueue::open(std::function<void()> atEnd) {
  // Never destroyed: its thread may be blocked on the input until the process ends.
  static RequestQueue* const requests = [&] {
    auto* created = new RequestQueue;
    std::cin.tie(nullptr);
    std::thread([created, atEnd = std::move(atEnd)] {
      created->read();
      if (atEnd) atEnd();
    }).detach();
    return created;
  }();
  return *requests;
}

void RequestQueue::read() {
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    Item item = parse(line);
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
    arrived_.notify_one();
  }
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  arrived_.notify_one();
}

std::optional<RequestQueue::Item> RequestQueue::take() {
  std::unique_lock lock(mutex_);
  arrived_.wait(lock, [&] { return closed_ || !items_.empty(); });
  if (items_.empty()) return std::nullopt;
  Item item = std::move(items_.front());
  items_.pop_front();
  return item;
}

bool RequestQueue::superseded() const {
  const std::scoped_lock lock(mutex_);
  return closed_ || !items_.empty();
}

}  // namespace roofline
