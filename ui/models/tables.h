#pragma once

#include "ui/models/scene.h"
#include "ui/models/table.h"

// The product's tables, each as a function of the scene.
namespace roofline::ui {

Table resultsTable(const Scene& scene);

Table deviceTable(const Scene& scene);
// The counters of the focused problem's results, side by side, then optionally those of the others.
Table countersTable(const Scene& scene, bool otherProblems);
// The selected result's traced accesses.
Table accessesTable(const Scene& scene);

// Profiles the result's one launch and nothing else. Empty for a run on the CPU.
QString ncuCommand(const Result& result, const Device& device);

}  // namespace roofline::ui
