#include "ui/charts/geometry.h"

#include <algorithm>
#include <array>

namespace roofline::ui {
namespace {

double distanceTo(const QLineF& line, QPointF point) {
  const QPointF step = line.p2() - line.p1();
  const double along = line.isNull() ? 0
                                     : QPointF::dotProduct(point - line.p1(), step) /
                                           QPointF::dotProduct(step, step);
  return QLineF(line.pointAt(std::clamp(along, 0.0, 1.0)), point).length();
}

}  // namespace

QRectF squareAround(QPointF centre, double radius) {
  return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

double distanceBetween(const QLineF& first, const QLineF& second) {
  if (first.intersects(second) == QLineF::BoundedIntersection) return 0;
  return std::min({distanceTo(first, second.p1()), distanceTo(first, second.p2()),
                   distanceTo(second, first.p1()), distanceTo(second, first.p2())});
}

bool crosses(const QLineF& line, const QRectF& area) {
  return std::ranges::any_of(std::initializer_list<QLineF>{{area.topLeft(), area.bottomRight()},
                                                           {area.topRight(), area.bottomLeft()}},
                             [&](const QLineF& diagonal) {
                               return line.intersects(diagonal) == QLineF::BoundedIntersection;
                             });
}

std::optional<std::pair<double, double>> clip(const QLineF& line, const QRectF& area) {
  double from = 0;
  double to = 1;
  for (const auto& [start, step, low, high] :
       {std::array{line.x1(), line.dx(), area.left(), area.right()},
        std::array{line.y1(), line.dy(), area.top(), area.bottom()}}) {
    if (step == 0 && (start < low || start > high)) return std::nullopt;
    if (step == 0) continue;
    from = std::max(from, std::min((low - start) / step, (high - start) / step));
    to = std::min(to, std::max((low - start) / step, (high - start) / step));
  }
  return from < to ? std::optional(std::pair(from, to)) : std::nullopt;
}

QLineF partOf(const QLineF& line, std::pair<double, double> fractions) {
  return {line.pointAt(fractions.first), line.pointAt(fractions.second)};
}

}  // namespace roofline::ui
