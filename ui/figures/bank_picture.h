#pragma once

#include <QRectF>

#include "ui/models/scene.h"
#include "ui/models/theme.h"

namespace roofline::ui {

// One warp's execution of one access, from a result's trace.
struct BankPanel {
  const Result* result = nullptr;
  const AccessGroup* group = nullptr;
  QString title;
};

// The selected result's access and, where there is a trace of it, the same access with padding
// switched: unpadded first. Empty when there is no such access.
std::vector<BankPanel> bankPanels(const Scene& scene, std::size_t groupIndex);
// The selected result's access that wastes the most, that padding changes the most, or else the
// busiest.
std::size_t mostTellingGroup(const Scene& scene);

// "Shared load, line 23"
QString accessTitle(const AccessGroup& group);
// "32 wavefronts, ideal 1", as the mean over the grid.
QString accessCost(const AccessGroup& group);

// Draws the tile coloured by bank and the lanes landing on the banks; for global memory, the
// sectors that the lanes touch.
void paintBankPanels(QPainter& painter, const QRectF& area, const std::vector<BankPanel>& panels,
                     std::size_t repeat, const Theme& theme);

}  // namespace roofline::ui
