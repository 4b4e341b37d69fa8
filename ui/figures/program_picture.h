#pragma once

#include <QPainter>
#include <QRectF>
#include <QString>
#include <map>
#include <vector>

#include "ui/models/scene.h"
#include "ui/models/theme.h"

namespace roofline::ui {

// A program's copies and kernels over time, and the gaps between them.
class ProgramPicture {
 public:
  // It shows the part of the time from `from` to `to`, as fractions. The scene must have a program.
  ProgramPicture(const Scene& scene, const Theme& theme, double from = 0, double to = 1);

  double height() const;
  void paint(QPainter& painter, const QRectF& area) const;

  // Where the time runs, from left to right.
  QRectF plotOf(const QRectF& area) const;
  const Span* spanAt(const QRectF& area, QPointF position) const;
  // The result that a span's kernel has, or null.
  const Result* resultOf(const Span& span) const;
  QString describe(const Span& span) const;

 private:
  using Row = std::pair<SpanKind, int>;

  QRectF placeOf(const Span& span, const QRectF& plot) const;
  void paintAxis(QPainter& painter, const QRectF& plot) const;

  const Scene& scene_;
  const Theme& theme_;
  const ProgramRun& run_;
  double fromMs_, toMs_;
  std::vector<Row> rows_;  // One for each kind of copy, and one for each stream's kernels.
  std::map<std::string, std::vector<const Result*>> byKernel_;
};

}  // namespace roofline::ui
