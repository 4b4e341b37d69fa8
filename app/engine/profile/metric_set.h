#pragma once

#include <map>

#include "app/engine/profile/cupti_support.h"

namespace roofline {

// Those of the wanted metrics that a chip has, and the passes that collect them. Needs no GPU.
class MetricSet {
 public:
  // `availability` says which counters a real GPU offers; empty means all that the chip has.
  MetricSet(const std::string& chip, const std::vector<std::uint8_t>& availability,
            std::vector<const char*> wanted);

  static std::size_t kernelsIn(const std::vector<std::uint8_t>& data);
  // Counts add up over these kernels; percentages are weighted by the kernels' durations.
  std::map<std::string, double> evaluate(const std::vector<std::uint8_t>& data, std::size_t first,
                                         std::size_t count);

  std::vector<const char*> names;  // The first is the duration.
  std::vector<std::uint8_t> config;

 private:
  static CUptiResult release(CUpti_Profiler_Host_Object* host);

  Owned<CUpti_Profiler_Host_Object*, release> host_;
};

}  // namespace roofline
