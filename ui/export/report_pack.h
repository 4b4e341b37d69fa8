#pragma once

#include <QString>

#include "ui/model/scene.h"

namespace roofline::ui {

// Writes the homework's hand-in to a new or empty folder: charts, tables, a Markdown skeleton, the
// results file, and the kernels with a main and a Makefile. Throws Refusal, leaving no part of it.
void writeReportPack(const QString& folder, const Scene& scene);

}  // namespace roofline::ui
