#pragma once

#include <QLineF>
#include <QRectF>
#include <optional>
#include <vector>

namespace roofline::ui {

// Finds room for labels, so that none overlaps another, a marker or the edge.
class LabelPlacer {
 public:
  explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

  void block(const QRectF& area) { taken_.push_back(area); }
  // Labels cross a line only when there is no other room.
  void avoid(const QLineF& line) { lines_.push_back(line); }
  bool isFree(const QRectF& area) const;

  // The nearest free place at least `gap` from the anchor, which it then takes. `sizes` are the
  // label on one line and, if it may wrap, on several.
  std::optional<QRectF> place(QPointF anchor, const std::vector<QSizeF>& sizes, double gap);

 private:
  bool crossesLine(const QRectF& area) const;
  bool passesAnother(const QLineF& leader) const;
  bool hidesLeader(const QLineF& leader) const;

  QRectF bounds_;
  std::vector<QRectF> taken_;
  std::vector<QRectF> labels_;
  std::vector<QLineF> lines_;
};

QPointF nearestPoint(const QRectF& area, QPointF to);

}  // namespace roofline::ui
