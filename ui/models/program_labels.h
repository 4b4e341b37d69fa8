#pragma once

#include <QStringList>
#include <vector>

#include "ui/models/scene.h"
#include "ui/models/table.h"

namespace roofline::ui {

// How a program's run and its kernels are put into words and tables.

// The kernel's name, with only what tells the result from others of the same name.
QString distinctKernelLabel(const Scene& scene, const Result& result,
                            const std::vector<const Result*>& namesakes);
// The same among all the results of its run, and always with its grid and block.
QString fullKernelLabel(const Scene& scene, const Result& result);

// "Finished", "Build error" and so on, with the exit code.
QString runTitle(const ProgramRun& run);

// The process's time and the gaps in it, and what a pale stretch of the timeline means.
QString timelineNote(const ProgramRun& run);

// The times inside the program and how the work was counted; empty for other results.
QStringList programNotes(const Scene& scene, const Result& result);

// A row for each of Scene::ofProgram().
Table kernelsTable(const Scene& scene);

}  // namespace roofline::ui
