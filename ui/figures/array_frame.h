#pragma once

#include "app/analysis/access_facts.h"
#include "ui/figures/sketch.h"

namespace roofline::ui {

// A part of an array, in its place in a picture.
struct ArrayFrame {
  QRectF area;
  ByteBox window;
  std::int64_t rowBytes = 1;
  double least = 1.5;  // The smallest side that a box is drawn with.

  // Empty outside the window. However small a box is, it stays visible.
  QRectF rectOf(const ByteBox& box) const;
  void fill(QPainter& painter, const ByteRun& run, std::int64_t offset, const QBrush& brush) const;
  // Its border, and lines between rows and between cells of this size where they can be told apart.
  void paintRules(const Sketch& sketch, std::int64_t cellBytes) const;
};

// A buffer with no rows is one strip as a whole, and lines of 32 elements from close by.
std::int64_t closeRowBytes(const WalkArray& array);
ByteBox wholeOf(const WalkArray& array);
// A window for boxes of this size, with a margin, around `centre` and inside the array.
ByteBox windowAround(const WalkArray& array, const ByteBox& size, const ByteBox& centre);
// As large as the slot allows, with square cells unless that would leave only a sliver.
ArrayFrame frameIn(const QRectF& slot, const WalkArray& array, const ByteBox& window);

// A whole buffer, and a window onto it.
struct MagnifiedArray {
  std::optional<ArrayFrame> whole;  // Left out when the window shows everything.
  ArrayFrame close;
  QRectF mark;  // Where the window lies in the whole.

  MagnifiedArray(QRectF slot, const WalkArray& array, const ByteBox& window, double em);
  void paintGround(const Sketch& sketch) const;
  void fill(QPainter& painter, const ByteRun& run, std::int64_t offset, const QBrush& brush) const;
  void paintRules(const Sketch& sketch, std::int64_t cellBytes) const;
};

// "A 2048×2048", or "a[1,024]" for a buffer with no rows.
QString withShape(const WalkArray& array);

}  // namespace roofline::ui
