#pragma once

#include <QString>

#include "app/report/standalone.h"
#include "ui/export/report_parts.h"

namespace roofline::ui {

// Writes the hand-in to a new or empty folder (docs/report.md): the report in each format, charts,
// tables, the results file and the code. It holds only results that get a bar or a point: none that
// is hidden, failed or on another card. Throws Error, leaving no part of it. Returns false when the
// report has to say that something is missing.
bool writeReportPack(const QString& folder, const Scene& scene, const Trust& trusted,
                     const report::WhyMissing& whyMissing = {});

// A student's own writing may be in an earlier pack, so this throws Error unless it is new or
// empty.
void requireFreeFolder(const QString& folder);

}  // namespace roofline::ui
