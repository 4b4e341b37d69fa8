#pragma once

#include <QLineF>
#include <QRectF>
#include <optional>
#include <vector>

#include "ui/charts/canvas.h"

namespace roofline::ui {

// Finds room for labels. None overlaps another or the edge, lies across a line, or is nearer to
// another point or roof than to its own.
class LabelPlacer {
 public:
  LabelPlacer(const QRectF& bounds, std::vector<Overlay::Mark>& marks)
      : bounds_(bounds), marks_(marks) {}

  // Returns the mark's number.
  std::size_t add(const QLineF& shape, double radius, const QString& text);
  void block(const QRectF& area) { taken_.push_back(area); }
  bool isTaken(const QRectF& area) const;
  // It is inside the bounds, and neither taken nor crossed.
  bool isFree(const QRectF& area) const;

  // Each takes the first place that obeys the rules. `sizes` are the label on one line and wrapped.
  std::optional<QRectF> placeBeside(std::size_t point, const std::vector<QSizeF>& sizes, double gap,
                                    bool leftFirst);
  // `places` run from 0 at the line's start to 1 at its end. Returns the label's centre line.
  std::optional<QLineF> placeAlong(std::size_t line, QSizeF size, const std::vector<double>& places,
                                   bool belowFirst);

 private:
  bool isNearest(std::size_t own, const QLineF& label) const;

  QRectF bounds_;
  std::vector<Overlay::Mark>& marks_;
  std::vector<QRectF> taken_;
};

}  // namespace roofline::ui
