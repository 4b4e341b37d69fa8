#pragma once

#include <QString>

#include "app/report/standalone.h"
#include "ui/models/scene.h"

namespace roofline::ui {

// Writes the homework's hand-in to a new or empty folder: charts, tables, a Markdown skeleton, the
// results file, and the kernels with a main and a Makefile. Throws Error, leaving no part of it.
// It holds only the results that get a bar or a point: none that is hidden, failed or on another
// card.
void writeReportPack(const QString& folder, const Scene& scene, const Trust& trusted);

}  // namespace roofline::ui
