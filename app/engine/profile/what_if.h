#pragma once

#include "app/engine/profile/background.h"
#include "app/engine/profile/suspects.h"

namespace roofline {

// One what-if. Its kernels compile while the GPU does other work.
class Trial {
 public:
  Trial(const Workbench& bench, Suspect suspect);

  // Empty until the counts have raised its suspect.
  std::optional<WhatIf> untimed;
  Limit cause() const { return suspect_.whatIf.cause; }
  // `unaltered` is what the sample's blocks did in the real kernel, which took `runMs`.
  WhatIf run(const Sample& sample, const ptx::BlockCounts& unaltered, double runMs) const;

 private:
  struct Compiled {
    ptx::Module module;
    Code plain, guarded;
  };
  Compiled compileBoth(const Heartbeat& heartbeat) const;
  bool flowHeld(const Compiled& altered, const ptx::BlockCounts& before,
                const ptx::BlockCounts& after) const;

  const Workbench& bench_;
  Suspect suspect_;
  Background<Compiled> compiled_;
};

}  // namespace roofline
