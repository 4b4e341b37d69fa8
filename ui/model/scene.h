#pragma once

#include <set>

#include "app/core/result_store.h"
#include "app/core/roofline.h"

namespace roofline::ui {

enum class BarMode { Time, Throughput, EndToEnd, Sweep };

// Runs that differ in one control: a parameter's name, "dtype", "size" or "kernel".
struct Sweep {
  std::string control;
  std::vector<Settings> runs;
  std::optional<std::string> source;
};

struct ViewOptions {
  BarMode bars = BarMode::Time;
  Traffic traffic = Traffic::Minimum;
  bool pinnedCopies = false;
  bool allCards = false;
  std::optional<Device> overlay;  // Another card, whose theoretical roofs are drawn too.
};

// What the charts, tables and exports are made from, in the window and without one.
struct Scene {
  const ResultStore* store = nullptr;
  const Card* card = nullptr;
  std::vector<const Result*> results;  // Oldest first; failed and hidden ones too.
  const Result* selected = nullptr;
  const Result* previous = nullptr;  // The baseline if there is one, else the run before.
  ViewOptions options;
  std::optional<Sweep> sweep;
  std::vector<Settings> spotlight;  // If there are any, the charts show only these.
  std::set<std::string> checking;   // Ids of the edits whose hazard check is still to come.

  const Card& cardOf(const Result& result) const { return store->card(result.device); }
  int styleOf(const Result& result) const { return static_cast<int>(store->arrivalOf(result)); }
  bool inSpotlight(const Result& result) const;
  // The selected result if it has a measurement.
  const Result* measured() const;
  // What the charts are about: the selected result, or the latest.
  const Result* focus() const;
  // `previous`, if a ratio to it means something: both are ok, on one card and one problem.
  const Result* comparable() const;

  // The results that get a bar or a point: ok, not hidden, and at most the latest `mostDrawn`.
  static constexpr std::size_t mostDrawn = 40;
  struct Drawn {
    std::vector<const Result*> results;
    std::size_t leftOut = 0;
  };
  Drawn drawn(const std::function<bool(const Result&)>& wanted) const;
  // Those of the focused problem, in the order of the ladder: CPU first, the library last.
  Drawn sameProblem() const;
  // The selected result's run with other settings, if its owner has one.
  const Result* sibling(const Settings& settings, const std::optional<std::string>& source) const;
};

// The card's results, with the latest ok one selected.
Scene sceneOf(const ResultStore& store, const std::string& cardId, const ViewOptions& options = {});

// The same settings with padding switched, for a step that has it.
std::optional<Settings> paddingTwin(const Settings& settings);

// The sweep of one control around these settings.
Sweep sweepOf(const Settings& settings, const std::string& control);
// Leaves out the steps of a ladder that this card or dtype rules out.
void dropUnavailable(Sweep& sweep, const Device& device);

}  // namespace roofline::ui
