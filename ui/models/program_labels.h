#pragma once

#include <QStringList>
#include <vector>

#include "ui/models/scene.h"
#include "ui/models/table.h"

namespace roofline::ui {

// How a program's run and its kernels are put into words and tables.

// "Finished", "Build error" and so on, with the exit code.
QString runTitle(const ProgramRun& run);

// The process's time and the gaps in it, and what a pale stretch of the timeline means.
QString timelineNote(const ProgramRun& run);

// The times inside the program and how the work was counted; empty for other results.
QStringList programNotes(const Scene& scene, const Result& result);

// A row for each of Scene::ofProgram().
Table kernelsTable(const Scene& scene);

}  // namespace roofline::ui
