#pragma once

#include "ui/models/scene.h"
#include "ui/models/table.h"

// The columns of the results, in the window and in exports.

namespace roofline::ui {

QStringList resultHeadings();
inline constexpr int problemColumn = 1;
bool isNumberColumn(int column);

// A cell at a time, so that the window formats only what is in sight.
Cell resultCell(const Scene& scene, const Result& result, int column);

}  // namespace roofline::ui
