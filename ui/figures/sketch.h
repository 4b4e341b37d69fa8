#pragma once

#include <QPainter>

#include "ui/models/theme.h"

namespace roofline::ui {

// Not by transparency, which would add up where shapes overlap.
QColor blend(const QColor& from, const QColor& to, double fraction);

struct TextStyle {
  double scale = 1;
  bool bold = false;
  QColor colour;  // The theme's text colour, unless it is set.
  Qt::Alignment align = Qt::AlignLeft;
};

// Lays out a picture whose text must fit at any size. A text is given as wordings from the longest
// to the shortest, and the first that fits is drawn.
class Sketch {
 public:
  Sketch(QPainter& onto, const Theme& in) : painter(onto), theme(in) {}

  TextStyle note(Qt::Alignment align = Qt::AlignLeft) const {
    return {0.9, false, theme.muted, align};
  }
  double lineHeight(const TextStyle& style = {}) const;
  double widthOf(const QString& text, const TextStyle& style = {}) const;
  // Whether an area is high enough for secondary notes.
  bool isRoomy(const QRectF& area) const;

  QStringList fit(const QStringList& wordings, double width, const TextStyle& style,
                  int mostLines) const;
  // These draw at one edge of the area, and take the lines that they use out of it.
  void takeTop(QRectF& area, const QStringList& wordings, const TextStyle& style = {},
               int mostLines = 1) const;
  void takeBottom(QRectF& area, const QStringList& wordings, const TextStyle& style = {},
                  int mostLines = 1) const;
  void drawCentred(const QRectF& area, const QStringList& wordings, TextStyle style) const;

  // A colour thinned toward the panel's, and opaque, so that overlaps do not darken.
  QColor tint(const QColor& colour, double strength) const;
  void box(const QRectF& area, const QColor& fill, const QColor& border = Qt::transparent,
           double borderWidth = 1) const;
  // A bar that is filled to `fraction`.
  void meter(const QRectF& area, double fraction, const QColor& colour) const;

  QPainter& painter;
  const Theme& theme;

 private:
  void drawLines(const QStringList& lines, QRectF area, const TextStyle& style) const;
};

// These take a slice out of the area, and return it.
QRectF cutTop(QRectF& area, double height);
QRectF cutBottom(QRectF& area, double height);
QRectF cutLeft(QRectF& area, double width);

}  // namespace roofline::ui
