#include "ui/charts/label_placer.h"

#include <algorithm>

namespace roofline::ui {
namespace {

bool crosses(const QLineF& line, const QRectF& area) {
  return std::ranges::any_of(std::initializer_list<QLineF>{{area.topLeft(), area.bottomRight()},
                                                           {area.topRight(), area.bottomLeft()}},
                             [&](const QLineF& diagonal) {
                               return line.intersects(diagonal) == QLineF::BoundedIntersection;
                             });
}

}  // namespace

QPointF nearestPoint(const QRectF& area, QPointF to) {
  return {std::clamp(to.x(), area.left(), area.right()),
          std::clamp(to.y(), area.top(), area.bottom())};
}

bool LabelPlacer::isFree(const QRectF& area) const {
  return bounds_.contains(area) &&
         std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(area); });
}

bool LabelPlacer::crossesLine(const QRectF& area) const {
  return std::ranges::any_of(lines_, [&](const QLineF& line) { return crosses(line, area); });
}

bool LabelPlacer::hidesLeader(const QLineF& leader) const {
  return std::ranges::any_of(labels_, [&](const QRectF& label) { return crosses(leader, label); });
}

// Such a leader would seem to belong to the point that it passes.
bool LabelPlacer::passesAnother(const QLineF& leader) const {
  return std::ranges::any_of(taken_, [&](const QRectF& other) {
    return !other.contains(leader.p1()) && crosses(leader, other);
  });
}

std::optional<QRectF> LabelPlacer::place(QPointF anchor, const std::vector<QSizeF>& sizes,
                                         double gap) {
  const double line = sizes.front().height();
  std::optional<QRectF> best;
  double bestCost = 0;
  for (const QSizeF size : sizes) {
    for (int row = -8; row <= 8; ++row) {
      const double top = anchor.y() - size.height() / 2 + row * line / 2;
      for (const double left :
           {anchor.x() + gap, anchor.x() - gap - size.width(), anchor.x() + 3 * gap,
            anchor.x() - 3 * gap - size.width(), anchor.x() - size.width() / 2, bounds_.left() + 1,
            bounds_.right() - size.width() - 1}) {
        const QRectF area(QPointF(left, top), size);
        const QLineF leader(anchor, nearestPoint(area, anchor));
        if (leader.length() > 5 * line || !isFree(area) || hidesLeader(leader)) continue;
        const double cost = leader.length() + std::abs(row) + size.height() +
                            (crossesLine(area) ? 4 * line : 0) +
                            (passesAnother(leader) ? 6 * line : 0);
        if (best && cost >= bestCost) continue;
        best = area;
        bestCost = cost;
      }
    }
  }
  if (best) {
    taken_.push_back(*best);
    labels_.push_back(*best);
    avoid({anchor, nearestPoint(*best, anchor)});
  }
  return best;
}

}  // namespace roofline::ui
