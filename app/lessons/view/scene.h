#pragma once

#include <set>

#include "app/analysis/roofline.h"
#include "app/catalog/sweep.h"
#include "app/lessons/lesson.h"
#include "app/model/result_store.h"

namespace roofline {

// A style is a colour, plus this many times a marker's shape.
inline constexpr int colourCount = 12;

enum class BarMode { Time, Throughput, EndToEnd, Sweep };

enum class RooflineView { Classic, ByLevel, Requested };

struct ViewOptions {
  BarMode bars = BarMode::Time;
  Traffic traffic = Traffic::Minimum;
  bool pinnedCopies = false;
  bool allCards = false;
  bool byLevel = false;        // Each kernel stands under the level of memory that it loads most.
  bool allProblems = false;    // The Roofline draws them, and not only the one in hand.
  bool rooflineAlone = false;  // On a projector, it takes the room of the bars too.
  MemoryView memory = MemoryView::Block;
  std::string array;  // The global buffer whose access a warp shows; empty for the most telling.
  std::optional<Device> overlay;     // Another card, whose theoretical roofs are drawn too.
  std::optional<Entered> onOverlay;  // A measurement that a lesson has entered for that card.

  RooflineView roofline() const {
    if (byLevel) return RooflineView::ByLevel;
    return traffic == Traffic::Minimum ? RooflineView::Classic : RooflineView::Requested;
  }
  void setRoofline(RooflineView view) {
    byLevel = view == RooflineView::ByLevel;
    traffic = view == RooflineView::Requested ? Traffic::Requested : Traffic::Minimum;
  }
};

ViewOptions viewOptionsFor(const LessonStep& step);

// What the charts, tables and exports are made from, in the window and without one.
struct Scene {
  const ResultStore* store = nullptr;
  const Card* card = nullptr;
  std::vector<const Result*> results;  // Oldest first; failed and hidden ones too.
  const Result* selected = nullptr;
  const Result* previous = nullptr;     // The baseline if there is one, else the run before.
  const ProgramRun* program = nullptr;  // The one in view: the selected result's, if there is one.
  ViewOptions options;
  std::optional<Sweep> sweep;
  std::vector<Settings> filter;    // If there are any, the charts show only these.
  std::set<std::string> checking;  // Ids of the edits whose hazard check is still to come.

  // Results that are being predicted. They are not among `results`, and only their names are shown.
  std::vector<const Result*> concealed;
  bool comparedByLesson = false;  // It chose `previous`.

  const Card& cardOf(const Result& result) const { return store->card(result.device); }
  // The colour is the step's and the marker is the variant's, whenever and wherever it ran.
  int styleOf(const Result& result) const;
  bool passesFilter(const Result& result) const;
  // The selected result if it has a measurement.
  const Result* measured() const;
  // What the charts are about: the selected result, or the latest.
  const Result* focus() const;
  // `previous`, if a ratio to it means something: both are ok, on one card and one problem.
  const Result* comparable() const;

  // The results of the program in view and their edits, with or without a measurement.
  std::vector<const Result*> ofProgram() const;

  // The results that get a bar or a point: ok, not hidden, and at most the latest `mostDrawn`.
  static constexpr std::size_t mostDrawn = 40;
  struct Drawn {
    std::vector<const Result*> results;
    std::size_t leftOut = 0;
  };
  Drawn drawn(const std::function<bool(const Result&)>& wanted) const;
  // Those of the focused problem, in the order of the ladder: CPU first, the library last.
  Drawn sameProblem() const;
  // Whether the Roofline draws it: it is of the problem in hand, or is being compared with that.
  bool isInHand(const Result& result) const;

  // The selected result's run with other settings, if its owner has one.
  const Result* sibling(const Settings& settings, const std::optional<std::string>& source) const;
};

// The card's results, with the latest ok one selected.
Scene sceneOf(const ResultStore& store, const std::string& cardId, const ViewOptions& options = {});

}  // namespace roofline
