#pragma once

#include "app/session/session.h"
#include "ui/models/scene.h"
#include "ui/models/table.h"

// The selected result's verdict and its evidence, as words and tables.

namespace roofline::ui {

// The selected result's verdict: its headline, evidence, gain and advice, without the empty ones.
QStringList verdictLines(const Scene& scene);
// Whether the evidence on a result that has a measurement is still on its way.
bool verdictPending(session::Session& session, const Result& result);
// The verdict in one sentence. Empty for a run on the CPU.
QString verdictSentence(session::Session& session, const Result& result);
// One sentence for each what-if.
QStringList whatIfLines(const Scene& scene);
QString whatIfsHeading();

// What each source line ran, with only the columns that count something.
Table countsTable(const Scene& scene);
// The instructions that run more or less often than in the run before; empty if none is known to.
QString instructionChanges(const Scene& scene);

}  // namespace roofline::ui
