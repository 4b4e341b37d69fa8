#pragma once

#include <future>

#include "ui/model/workspace.h"

namespace roofline::desktop {

// The bundled runs of a real GPU, which answer the controls on a machine with none.
class Recording {
 public:
  Recording();

  const Device& device() const { return device_; }
  // Copies the card and its roofs to the workspace.
  void describe(ui::Workspace& workspace) const;
  // Copies the run of these settings, with its evidence, to the workspace. Returns its id, or ""
  // when it was not recorded.
  std::string play(const Settings& settings, ui::Workspace& workspace) const;

 private:
  Device device_;
  std::shared_future<ResultStore> store_;  // Read in the background, so that starting is quick.
};

}  // namespace roofline::desktop
