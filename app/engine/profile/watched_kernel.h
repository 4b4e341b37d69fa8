#pragma once

#include "app/engine/cuda/buffers.h"
#include "app/engine/measure/progress.h"
#include "app/engine/profile/hazard_log.h"
#include "app/engine/profile/patching.h"

namespace roofline {

inline constexpr hazard::Word noBlock = ~hazard::Word{0};

// Whether the PTX has a match for the regular expression.
bool uses(const std::string& ptx, const char* pattern);

// A kernel with the hazard patch in it, and the memory in which its accesses are followed.
class WatchedKernel {
 public:
  struct Blocks {
    hazard::Word first = 0;
    hazard::Word last = noBlock;
    bool edgesOnly = false;
  };
  struct Outcome {
    std::vector<hazard::Finding> findings;
    hazard::Word firstUnfinished = noBlock;
  };

  WatchedKernel(PatchedLaunch launch, const Device& device, const DeviceBuffers& buffers,
                bool followsBarriers);

  // Stops the blocks after `limitMs`, or soon after a finding.
  Outcome run(Blocks blocks, double limitMs, const ProgressCallback& report);
  // The last run's findings will not be reported again.
  void ignoreFindings() { ignored_ = last_; }
  // Then one block may depend on what others have done.
  bool hasOwnMemory() const { return hasOwnMemory_; }

 private:
  Callbacks callbacks() const;
  void findLines();
  void findRanges();
  void makeShadow(unsigned cellBytes);
  void launch(double limitMs, const ProgressCallback& report);
  void waitAtMost(double limitMs, const ProgressCallback& report) const;
  void stop() const;
  void copyWhileRunning(unsigned* to, const unsigned* from) const;

  const DeviceBuffers& buffers_;
  PatchedLaunch launch_;
  hazard::Watch watch_{};
  hazard::Log last_{};
  hazard::Log ignored_{};
  bool hasOwnMemory_ = false;
  std::size_t wantedSlots_ = 0;
  Owned<cudaStream_t, cudaStreamDestroy> side_;
  DeviceMemory log_{sizeof(hazard::Log)};
  DeviceMemory onGpu_{sizeof(hazard::Watch)};
  DeviceMemory lines_, ranges_, shadow_;
};

}  // namespace roofline
