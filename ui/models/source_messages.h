#pragma once

#include <QString>
#include <vector>

#include "app/records/protocol.h"
#include "app/session/editor.h"
#include "ui/models/scene.h"

namespace roofline::ui {

// One entry of the list under the source.
struct SourceMessage {
  enum class Severity { Printed, Note, Warning, Error };

  QString text;
  Severity severity = Severity::Error;
  std::vector<int> lines;  // In the source shown.
};

// The selected result's hazards, what the compiler said, and what the kernel printed.
std::vector<SourceMessage> sourceMessages(const Scene& scene, const session::SourceView& view,
                                          const Build& build);

}  // namespace roofline::ui
