#pragma once

#include <functional>
#include <map>

#include "ui/charts/figure.h"
#include "ui/models/theme.h"

class QChart;
class QAbstractSeries;

namespace roofline::ui {

// What Qt Charts cannot draw (markers, error bars, labels), laid out once and painted over the
// chart, with the areas that answer the mouse.
struct Overlay {
  struct Text {
    QRectF area;
    QString text;
  };
  struct Target {
    QRectF area;
    std::string id;
    QString tooltip;
    bool selected = false;
  };
  // What glides into place when the selection changes.
  enum class Motion { None, Point, Ceiling };
  struct Stroke {
    std::function<void(QPainter&)> paint;
    Motion motion = Motion::None;
  };
  // A point, as a line of no length, or a roof. Its label lies along `label`, if it has one.
  struct Mark {
    QLineF shape;
    double radius = 0;
    std::optional<QLineF> label;
    QString text;
  };
  std::vector<Stroke> strokes;
  std::map<Motion, QPointF> starts;  // Where each starts from, relative to its place.
  std::vector<Mark> marks;
  std::vector<Text> texts;  // Every upright text, so that tests can see overlaps.
  std::vector<Target> targets;
};

// One layout of a figure: a Qt chart for the axes, lines and bars, and an overlay for the rest.
class Canvas {
 public:
  Canvas(QChart& chart, Overlay& overlay, const Theme& theme);

  const Theme& theme() const { return theme_; }
  double lineHeight(double scale = 1) const;
  double textWidth(const QString& text, const QFont& font) const;
  // On one line, with no space above or below.
  QSizeF labelSize(const QString& text, const QFont& font) const {
    return {textWidth(text, font), font.pixelSize() * 1.2};
  }
  QSizeF wrappedSize(const QString& text, const QFont& font, double width) const;

  // Adds the axes; series come after. A vertical axis with no title is hidden.
  void setAxes(const QRectF& plotArea, const Axis& x, const Axis& y,
               const std::vector<std::pair<double, QString>>& yTicks);
  // Series take these coordinates, in which a logarithmic axis is linear.
  QPointF chartPoint(QPointF value) const;
  QPointF pixelOf(QPointF value) const;
  const QRectF& plotArea() const { return plotArea_; }
  void addSeries(QAbstractSeries* series);

  void text(const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
            int flags = Qt::AlignVCenter, bool backed = false);
  void turnedText(QPointF centre, double degrees, const QString& text, const QFont& font,
                  const QColor& colour);
  void line(const QLineF& line, const QPen& pen);
  void marker(int style, QPointF centre, double radius);
  void paint(std::function<void(QPainter&)> stroke) {
    overlay_.strokes.push_back({std::move(stroke), motion_});
  }
  // For what is drawn from now on.
  void setMotion(Overlay::Motion motion) { motion_ = motion; }
  Overlay& overlay() { return overlay_; }
  void target(Overlay::Target target) { overlay_.targets.push_back(std::move(target)); }

 private:
  QChart& chart_;
  Overlay& overlay_;
  const Theme& theme_;
  QRectF plotArea_;
  Axis x_, y_;
  Overlay::Motion motion_ = Overlay::Motion::None;
};

// Each fills `area`.
void layOut(Canvas& canvas, const QRectF& area, const Plot& plot);
void layOut(Canvas& canvas, const QRectF& area, const Bars& bars);
// The least height at which no label is cut, at this width.
double leastHeight(const Canvas& canvas, double width, const Bars& bars);

}  // namespace roofline::ui
