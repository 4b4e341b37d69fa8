#pragma once

#include <QStringList>

#include "app/analysis/access_facts.h"
#include "app/base/message.h"

// The words of the picture of a block. A list of wordings runs from the longest to the shortest.
namespace roofline::ui {

// For each array, what is done to it at some moment.
using ActiveTouches = std::vector<std::vector<Touch>>;

QString arrayName(const WalkArray& array);
QStringList arrayTitle(const WalkArray& array);
// "Step 3 of 129 · Copy A → As · Wait at the barrier"
QStringList stepCaption(const BlockWalk& walk, int step, bool hurried,
                        const ActiveTouches& touches);

QStringList reuseTitle(Space space, Direction direction);
// "32×", or "≈7.11×" for a mean.
QString timesText(double times, bool even);

// What the picture would mislead without, and what it only gains from.
QStringList walkCaveats(const BlockWalk& walk, const QStringList& leftOut);
QString walkNotes(const BlockWalk& walk);

// Why a trace has no picture of a block; empty when it has one.
Message whyNoWalk(const Trace& trace);
// Why it has no accesses at all; empty when it has some.
Message whyNoAccesses(const Trace& trace);

}  // namespace roofline::ui
