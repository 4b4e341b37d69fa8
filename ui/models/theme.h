#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QPainter;

namespace roofline::ui {

struct Theme {
  bool dark = false;
  int fontPixels = 13;  // Every length in the window and its charts follows from this.
  QColor window, panel, border, grid, text, muted, accent, highlight, good, bad, warning;

  bool projected = false;  // Then no text is smaller than `fontPixels`.

  static Theme make(bool dark, int fontPixels);

  QFont font(double scale = 1, bool bold = false) const;
  double em() const { return fontPixels; }
  // The colour of the result with this style number. Safe for the common colour blindnesses.
  QColor colour(int style) const;
  QPalette palette() const;
  QString styleSheet() const;
};

// The result's marker: 14 shapes, so that results differ without colour too.
void paintMarker(QPainter& painter, const Theme& theme, int style, QPointF centre, double radius);

}  // namespace roofline::ui
