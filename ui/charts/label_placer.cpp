#include "ui/charts/label_placer.h"

#include <algorithm>

#include "ui/charts/geometry.h"

namespace roofline::ui {
namespace {

// Beside the anchor, then shifted up or down, then above and below it.
std::vector<QRectF> placesAround(QPointF anchor, QSizeF size, double gap, bool leftFirst) {
  std::vector<QRectF> places;
  for (const bool onLeft : {leftFirst, !leftFirst}) {
    for (const double reach : {gap, gap * 1.35, gap * 1.8}) {
      const double left = onLeft ? anchor.x() - reach - size.width() : anchor.x() + reach;
      for (const double shift : {0.0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6})
        places.emplace_back(QPointF(left, anchor.y() + size.height() * (shift - 0.5)), size);
    }
  }
  for (const double top : {anchor.y() + gap, anchor.y() - gap - size.height()}) {
    for (const double shift : {0.5, 0.0, 1.0})
      places.emplace_back(QPointF(anchor.x() - size.width() * shift, top), size);
  }
  return places;
}

}  // namespace

std::size_t LabelPlacer::add(const QLineF& shape, double radius, const QString& text) {
  marks_.push_back({shape, radius, {}, text});
  return marks_.size() - 1;
}

bool LabelPlacer::isTaken(const QRectF& area) const {
  return std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(area); });
}

bool LabelPlacer::isFree(const QRectF& area) const {
  return bounds_.contains(area) && !isTaken(area) &&
         std::ranges::none_of(marks_, [&](const Overlay::Mark& mark) {
           return crosses(mark.shape, area.adjusted(1, 1, -1, -1));
         });
}

bool LabelPlacer::isNearest(std::size_t own, const QLineF& label) const {
  // A point's label is measured from the edges of markers, and a roof's from their centres.
  const bool ofPoint = marks_[own].radius > 0;
  const auto distance = [&](const Overlay::Mark& mark) {
    return distanceBetween(mark.shape, label) - (ofPoint ? mark.radius : 0);
  };
  return std::ranges::all_of(marks_, [&, mine = distance(marks_[own])](const Overlay::Mark& mark) {
    return distance(mark) + 0.01 >= mine;
  });
}

std::optional<QRectF> LabelPlacer::placeBeside(std::size_t point, const std::vector<QSizeF>& sizes,
                                               double gap, bool leftFirst) {
  for (const QSizeF size : sizes) {
    for (const QRectF& area : placesAround(marks_[point].shape.p1(), size, gap, leftFirst)) {
      const QLineF label(area.left(), area.center().y(), area.right(), area.center().y());
      if (!isFree(area) || !isNearest(point, label)) continue;
      block(area);
      marks_[point].label = label;
      return area;
    }
  }
  return std::nullopt;
}

std::optional<QLineF> LabelPlacer::placeAlong(std::size_t line, QSizeF size,
                                              const std::vector<double>& places, bool belowFirst) {
  const QLineF shape = marks_[line].shape;
  const QPointF direction = (shape.p2() - shape.p1()) / shape.length();
  const QPointF up(direction.y(), -direction.x());
  // A turned text takes its room as a chain of small squares.
  const double half = size.height() * 0.36;
  const int links = std::max(2, static_cast<int>(size.width() / half));
  // A label that is longer than its line hangs over the end.
  const double slack = std::max(shape.length() - size.width(), 3 * size.height());
  const double first = belowFirst ? -1 : 1;
  for (const double side : {0.62 * first, -0.62 * first, first, -first}) {
    for (const double place : places) {
      const QPointF start = shape.p1() + direction * slack * place + up * side * size.height();
      const QLineF label(start, start + direction * size.width());
      std::vector<QRectF> chain;
      for (int i = 1; i < links; ++i)
        chain.push_back(squareAround(label.pointAt(1.0 * i / links), half));
      if (!isNearest(line, label) || !std::ranges::all_of(chain, [&](const QRectF& link) {
            return isFree(link) && !isTaken(squareAround(link.center(), half * 1.25));
          }))
        continue;
      for (const QRectF& link : chain) block(link.adjusted(0, -half / 3, 0, half / 3));
      return marks_[line].label = label;
    }
  }
  return std::nullopt;
}

}  // namespace roofline::ui
