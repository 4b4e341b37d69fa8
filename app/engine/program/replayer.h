#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/engine/measure/measurer.h"
#include "app/engine/program/original_output.h"

namespace roofline {

// Counts and times a captured launch, or an edit of one, on the current GPU.
class Replayer {
 public:
  // Gives the result its measurement or its failure. After a fault, the process must end.
  void run(const Request& request, const Measurer& measurer, Result& result,
           const ProgressCallback& report);
  void release();

 private:
  void replay(const Request& request, const Plan& plan, const Measurer& measurer, Result& result,
              const ProgressCallback& report);

  // These are kept for the next edit of the same launch.
  std::string capture_;
  std::shared_ptr<const DeviceBuffers> buffers_;
  std::optional<OriginalOutput> original_;
};

}  // namespace roofline
