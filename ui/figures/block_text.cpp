#include "ui/figures/block_text.h"

#include <algorithm>
#include <cmath>

#include "app/base/format.h"
#include "ui/figures/array_frame.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

bool does(const std::vector<Touch>& touches, Direction direction) {
  return std::ranges::count(touches, direction, &Touch::direction) > 0;
}

// In the order in which data flows.
QStringList actionsOf(const BlockWalk& walk, const ActiveTouches& touches) {
  QStringList copies;
  std::vector<bool> copied(walk.arrays.size());
  for (std::size_t tile = 0; tile < walk.arrays.size(); ++tile) {
    const WalkArray* source = bufferNamed(walk, walk.arrays[tile].copyOf);
    if (source == nullptr) continue;
    const std::size_t from = source - walk.arrays.data();
    if (!does(touches[tile], Direction::Store) || !does(touches[from], Direction::Load)) continue;
    copies << arrayName(*source) + " → " + arrayName(walk.arrays[tile]);
    copied[tile] = copied[from] = true;
  }
  std::array<QStringList, 3> others;
  for (std::size_t index = 0; index < walk.arrays.size(); ++index) {
    const WalkArray& array = walk.arrays[index];
    const Direction ofCopy = array.space == Space::Shared ? Direction::Store : Direction::Load;
    for (const Touch& touch : touches[index]) {
      if (!copied[index] || touch.direction != ofCopy)
        others.at(static_cast<std::size_t>(touch.direction)) << arrayName(array);
    }
  }
  QStringList actions;
  if (!copies.empty()) actions << say("Copy %1", copies.join(", "));
  if (!others[0].empty()) actions << say("Read %1", others[0].join(", "));
  if (!others[1].empty()) actions << say("Write %1", others[1].join(", "));
  if (!others[2].empty()) actions << say("Update %1 atomically", others[2].join(", "));
  return actions;
}

QString endingOf(StepEnd end) {
  switch (end) {
    case StepEnd::Barrier:
      return say("Wait at the barrier");
    case StepEnd::Loop:
      return say("The loop goes on");
    case StepEnd::Warp:
      return say("The warps really run side by side");
    case StepEnd::Kernel:
      break;
  }
  return say("The block is done");
}

}  // namespace

QString arrayName(const WalkArray& array) {
  return array.name.empty() ? say("Unnamed tile") : qs(array.name);
}

QStringList arrayTitle(const WalkArray& array) {
  const QString name = arrayName(array);
  if (array.space == Space::Global) return {withShape(array), name};
  if (array.copyOf.empty()) return {name};
  return {say("%1, copied from %2", name, array.copyOf), name + " ← " + qs(array.copyOf), name};
}

QStringList stepCaption(const BlockWalk& walk, int step, bool hurried,
                        const ActiveTouches& touches) {
  const QString place = walk.endOf(step) == StepEnd::Warp
                            ? say("Warp %1 of %2", step + 1, walk.steps())
                            : say("Step %1 of %2", step + 1, walk.steps());
  if (hurried) return {place + " · " + say("The same steps repeat, further along"), place};
  const QString actions = (QStringList{place} + actionsOf(walk, touches)).join(" · ");
  return {actions + " · " + endingOf(walk.endOf(step)), actions, place};
}

QStringList reuseTitle(Space space, Direction direction) {
  if (direction == Direction::Load)
    return {space == Space::Shared ? say("Reads per stored value") : say("Reads per element"),
            say("Reads of each"), say("Reads")};
  if (direction == Direction::Store)
    return {say("Writes per element"), say("Writes of each"), say("Writes")};
  return {say("Atomics per element"), say("Atomics")};
}

QString timesText(double times, bool even) {
  const bool whole = std::abs(times - std::round(times)) < 1e-4 * times;
  return (whole && even ? "" : "≈") + say("%1×", formatNumber(times, 3));
}

QStringList walkCaveats(const BlockWalk& walk, const QStringList& leftOut) {
  QStringList inferred;
  for (const WalkArray& array : walk.arrays) {
    if (array.space == Space::Global && array.rowsInferred && !leftOut.contains(arrayName(array)))
      inferred << arrayName(array);
  }
  QStringList full;
  QStringList brief;
  if (walk.partial) {
    full << say("Only the start of this block is shown and counted.");
    brief << say("Only the block's start.");
  }
  if (!inferred.empty()) {
    full << say("The rows of %1 are inferred from the addresses.", inferred.join(", "));
    brief << say("Rows are inferred.");
  }
  if (!leftOut.empty()) {
    full << say("There is no room for %1.", leftOut.join(", "));
    brief << say("Arrays not shown: %1.", leftOut.size());
  }
  if (!walk.kernel.empty()) {
    full << say("This is %1, the longest of several launches.", walk.kernel);
    brief << say("The longest launch.");
  }
  return full.empty() ? full : QStringList{full.join(' '), brief.join(' ')};
}

QString walkNotes(const BlockWalk& walk) {
  QStringList notes{
      say("Block (%1, %2, %3), one of %4, with %5 threads.", walk.block[0], walk.block[1],
          walk.block[2], formatCount(static_cast<double>(walk.gridBlocks)), walk.threads),
      say("Strong colour is now, pale is earlier, and grey is to come. The grid's counts are "
          "means, derived from a sample of blocks.")};
  const auto readsAndWrites = [](const std::vector<Touch>& touches) {
    return std::ranges::adjacent_find(touches, {}, &Touch::step) != touches.end();
  };
  if (std::ranges::any_of(touchesOf(walk), readsAndWrites))
    notes << say("Where a step both reads and writes an array, the writes are hatched.");
  const auto isStrip = [](const WalkArray& array) { return array.rowBytes == 0; };
  if (std::ranges::any_of(walk.arrays, isStrip))
    notes << say("A buffer with no known rows is magnified in lines of 32 elements.");
  if (std::ranges::count(walk.arrays, Space::Shared, &WalkArray::space) > 0)
    notes << say(
        "Under each tile, whose rows are inferred, are its 32 banks for the slowest access: each "
        "row is a wavefront, one pass in which a bank gives one word.");
  return notes.join(' ');
}

Message whyNoAccesses(const Trace& trace) {
  if (!trace.groups.empty()) return {};
  if (trace.untraced.empty()) return phrase("This trace lists no accesses.");
  return phrase(
      "This kernel moves its data with %1, which has no address for each "
      "lane and cannot be traced. The counters still show its traffic.",
      join(trace.untraced, ", "));
}

Message whyNoWalk(const Trace& trace) {
  if (trace.groups.empty()) return whyNoAccesses(trace);
  if (!trace.walk)
    return phrase(
        "This trace was saved without a block's steps. Run the kernel again to see them. The Warp "
        "and Traffic views work without them.");
  if (trace.walk->visits.empty())
    return phrase(
        "No step of this kernel's block can be drawn: its accesses are too many or too scattered, "
        "or reach no buffer. See the Warp view.");
  return {};
}

}  // namespace roofline::ui
