#include "ui/charts/canvas.h"

#include <QCategoryAxis>
#include <QChart>
#include <QPainter>
#include <cmath>

namespace roofline::ui {
namespace {

double along(const Axis& axis, double value) {
  return axis.logarithmic ? std::log10(value) : value;
}

// Qt's logarithmic axis has no ticks inside a decade, and blanks a series for one zero. Plotting
// logarithms on an axis with named ticks has neither fault. Qt draws the grid; labels are ours.
QCategoryAxis* makeAxis(const Axis& axis, const std::vector<std::pair<double, QString>>& ticks,
                        const Theme& theme) {
  auto* made = new QCategoryAxis;
  made->setRange(along(axis, axis.low), along(axis, axis.high));
  made->setStartValue(made->min() - 1);
  for (const auto& [value, label] : ticks) made->append(label, along(axis, value));
  made->setLabelsVisible(false);
  made->setLinePen(QPen(theme.border, theme.em() / 12));
  made->setGridLinePen(QPen(theme.grid, theme.em() / 13));
  return made;
}

}  // namespace

Canvas::Canvas(QChart& chart, Overlay& overlay, const Theme& theme)
    : chart_(chart), overlay_(overlay), theme_(theme) {}

double Canvas::lineHeight(double scale) const {
  return std::ceil(theme_.font(scale).pixelSize() * 1.3);
}

double Canvas::textWidth(const QString& text, const QFont& font) const {
  return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 2;
}

QSizeF Canvas::wrappedSize(const QString& text, const QFont& font, double width) const {
  const QRectF area =
      QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), Qt::TextWordWrap, text);
  return {width, text.isEmpty() ? 0 : std::ceil(area.height()) + 1};
}

void Canvas::setAxes(const QRectF& plotArea, const Axis& x, const Axis& y,
                     const std::vector<std::pair<double, QString>>& yTicks) {
  plotArea_ = plotArea;
  x_ = x;
  y_ = y;
  const QFont font = theme_.font(0.9);
  const auto xTicks =
      ticksOf(x, std::max(2, static_cast<int>(plotArea.width() / (4.2 * font.pixelSize()))));
  chart_.addAxis(makeAxis(x, xTicks, theme_), Qt::AlignBottom);
  chart_.addAxis(makeAxis(y, yTicks, theme_), Qt::AlignLeft);
  chart_.setPlotArea(plotArea);

  const double height = lineHeight(0.9);
  const double gap = theme_.em() * 0.45;
  for (const auto& [value, label] : xTicks) {
    const double width = textWidth(label, font);
    text({pixelOf({value, y.low}).x() - width / 2, plotArea.bottom() + gap, width, height}, label,
         font, theme_.muted, Qt::AlignCenter);
  }
  for (const auto& [value, label] : yTicks) {
    const double width = textWidth(label, font);
    const double top =
        std::min(pixelOf({x.low, value}).y() - height / 2, plotArea.bottom() + gap - height);
    text({plotArea.left() - gap - width, top, width, height}, label, font, theme_.muted,
         Qt::AlignCenter);
  }
}

QPointF Canvas::chartPoint(QPointF value) const {
  return {along(x_, value.x()), along(y_, value.y())};
}

QPointF Canvas::pixelOf(QPointF value) const {
  const QPointF low = chartPoint({x_.low, y_.low});
  const QPointF span = chartPoint({x_.high, y_.high}) - low;
  const QPointF offset = chartPoint(value) - low;
  return {plotArea_.left() + offset.x() / span.x() * plotArea_.width(),
          plotArea_.bottom() - offset.y() / span.y() * plotArea_.height()};
}

void Canvas::addSeries(QAbstractSeries* series) {
  chart_.addSeries(series);
  for (QAbstractAxis* axis : chart_.axes()) series->attachAxis(axis);
  // Attaching a series may move an axis to fit it.
  chart_.axes(Qt::Horizontal).constFirst()->setRange(along(x_, x_.low), along(x_, x_.high));
  chart_.axes(Qt::Vertical).constFirst()->setRange(along(y_, y_.low), along(y_, y_.high));
}

void Canvas::text(const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
                  int flags, bool backed) {
  overlay_.texts.push_back({area, text});
  QColor backing = theme_.panel;
  backing.setAlphaF(0.85F);
  paint([=](QPainter& painter) {
    if (backed) painter.fillRect(area, backing);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, flags | Qt::TextDontClip, text);
  });
}

void Canvas::turnedText(QPointF centre, double degrees, const QString& text, const QFont& font,
                        const QColor& colour) {
  paint([=](QPainter& painter) {
    painter.translate(centre);
    painter.rotate(degrees);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRectF(-1, -1, 2, 2), Qt::AlignCenter | Qt::TextDontClip, text);
  });
}

void Canvas::line(const QLineF& line, const QPen& pen) {
  paint([=](QPainter& painter) {
    painter.setPen(pen);
    painter.drawLine(line);
  });
}

void Canvas::marker(int style, QPointF centre, double radius) {
  paint([=, theme = theme_](QPainter& painter) {
    paintMarker(painter, theme, style, centre, radius);
  });
}

}  // namespace roofline::ui
