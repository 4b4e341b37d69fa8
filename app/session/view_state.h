#pragma once

#include "app/session/result_library.h"
#include "app/session/scene.h"

namespace roofline::session {

// What the user is looking at.
struct ViewState {
  std::string cardId;
  std::string selectedId;
  std::string previousId;
  std::string runId;  // A program's run that is in view while none of its results is selected.
  ViewOptions options;
  std::optional<Sweep> sweep;
  // While it is not empty, the charts show only these runs and those selected since.
  std::vector<Settings> filter;

  // A lesson's step says which run its last one is compared with, or that there is none.
  struct Comparison {
    Settings selected;
    std::optional<Settings> against;
  };
  std::optional<Comparison> comparison;
  // While it is set, a result is being predicted, and those of these runs are kept out of sight.
  std::optional<std::vector<Settings>> concealed;

  // The result that was selected becomes the previous one.
  void select(const Result& result, const ResultStore& store);
  // Null for a result that is removed, or on a card that is not shown.
  const Result* shown(const std::string& id, const ResultStore& store) const;
  Scene scene(const ResultLibrary& library) const;
};

}  // namespace roofline::session
