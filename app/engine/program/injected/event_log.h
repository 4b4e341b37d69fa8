#pragma once

#include <fstream>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "app/engine/program/injected/exchange.h"

namespace roofline::injected {

// This process's file of events. Any thread may add to it.
class EventLog {
 public:
  explicit EventLog(const std::string& folder);

  void add(exchange::Event event, const char* name = nullptr);
  void flush();

 private:
  std::mutex mutex_;
  std::ofstream file_;
  std::unordered_map<std::string, std::uint32_t> names_;
};

// Has CUPTI add each kernel and copy, and flushes the log often, at the exit and at a fatal signal.
// The log must never be destroyed.
void recordActivity(EventLog& log);
void flushActivity(bool unfinishedToo);

}  // namespace roofline::injected
