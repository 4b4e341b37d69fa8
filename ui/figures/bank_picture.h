#pragma once

#include <QRectF>

#include "app/model/trace.h"
#include "ui/models/scene.h"
#include "ui/models/theme.h"

namespace roofline::ui {

// One access of a result's trace, and what it costs over the grid.
struct BankPanel {
  const Result* result = nullptr;
  const AccessGroup* group = nullptr;
  QString title;
  QString shortTitle;
  const Trace* trace = nullptr;
  // For one pass, and for all the widths that the compiler split the access into.
  double executed = 0;
  double wavefronts = 0;
  double kernelWavefronts = 0;  // All that the kernel asks of the L1/shared pipe.
};

// The selected result's access and, where there is a trace of it, the same access with padding
// switched: unpadded first. Empty when there is no such access.
std::vector<BankPanel> bankPanels(const Scene& scene, std::size_t groupIndex);
// The selected result's access that wastes the most, that padding changes the most, or else the
// busiest.
std::size_t mostTellingGroup(const Scene& scene);
// The same among the accesses to the buffer that the scene's options name, if there are any.
std::size_t firstShownGroup(const Scene& scene);

// Null unless the selected result has a measurement and a trace.
const Trace* selectedTrace(const Scene& scene);
// The shared array that an access reaches, with its name if the trace has that.
WalkArray tileOf(const Trace& trace, const AccessGroup& group);

// "Shared load, line 23"
QString accessTitle(const AccessGroup& group);
// "32 wavefronts, ideal 1", as the mean over the grid.
QString accessCost(const AccessGroup& group);

// Draws one warp's execution of the access in each panel, with the total costs below. The panels
// stand side by side, or one above the other in an upright area.
void paintBankPanels(QPainter& painter, const QRectF& area, const std::vector<BankPanel>& panels,
                     std::size_t repeat, const Theme& theme);

}  // namespace roofline::ui
