#include "ui/figures/sketch.h"

#include <QTextLayout>
#include <algorithm>
#include <cmath>

namespace roofline::ui {
namespace {

QStringList brokenIntoLines(const QString& text, const QFont& font, double width) {
  QTextLayout layout(text, font);
  QStringList lines;
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(width);
    lines << text.mid(line.textStart(), line.textLength()).trimmed();
  }
  layout.endLayout();
  return lines;
}

}  // namespace

// The font's own spacing differs between Latin and Chinese, and would move the picture.
double Sketch::lineHeight(const TextStyle& style) const {
  return std::ceil(theme.font(style.scale).pixelSize() * 1.28);
}

double Sketch::widthOf(const QString& text, const TextStyle& style) const {
  return QFontMetricsF(theme.font(style.scale, style.bold)).horizontalAdvance(text);
}

bool Sketch::isRoomy(const QRectF& area) const {
  return area.height() >= 21 * lineHeight(note());
}

QStringList Sketch::fit(const QStringList& wordings, double width, const TextStyle& style,
                        int mostLines) const {
  const QFont font = theme.font(style.scale, style.bold);
  const QFontMetricsF metrics(font);
  const auto fits = [&](const QString& line) { return metrics.horizontalAdvance(line) <= width; };
  QStringList lines;
  for (const QString& wording : wordings) {
    if (fits(wording)) return {wording};
    lines = mostLines > 1 ? brokenIntoLines(wording, font, width) : QStringList{wording};
    if (lines.size() <= mostLines && std::ranges::all_of(lines, fits)) return lines;
  }
  if (lines.size() > mostLines)
    lines = lines.first(mostLines - 1) << lines.mid(mostLines - 1).join(' ');
  for (QString& line : lines) line = metrics.elidedText(line, Qt::ElideRight, width);
  return lines;
}

void Sketch::drawLines(const QStringList& lines, QRectF area, const TextStyle& style) const {
  const QFont font = theme.font(style.scale, style.bold);
  painter.setFont(font);
  painter.setPen(style.colour.isValid() ? style.colour : theme.text);
  const double side = style.align == Qt::AlignLeft ? 0 : style.align == Qt::AlignRight ? 1 : 0.5;
  for (const QString& line : lines) {
    const QRectF slot = cutTop(area, lineHeight(style));
    const double spare = side > 0 ? slot.width() - widthOf(line, style) : 0;
    painter.drawText(QPointF(slot.left() + side * spare, slot.top() + font.pixelSize()), line);
  }
}

void Sketch::takeTop(QRectF& area, const QStringList& wordings, const TextStyle& style,
                     int mostLines) const {
  const QStringList lines = fit(wordings, area.width(), style, mostLines);
  drawLines(lines, cutTop(area, static_cast<double>(lines.size()) * lineHeight(style)), style);
}

void Sketch::takeBottom(QRectF& area, const QStringList& wordings, const TextStyle& style,
                        int mostLines) const {
  const QStringList lines = fit(wordings, area.width(), style, mostLines);
  drawLines(lines, cutBottom(area, static_cast<double>(lines.size()) * lineHeight(style)), style);
}

void Sketch::drawCentred(const QRectF& area, const QStringList& wordings, TextStyle style) const {
  style.align = Qt::AlignHCenter;
  const int mostLines = std::max(1, static_cast<int>(area.height() / lineHeight(style)));
  const QStringList lines = fit(wordings, area.width(), style, mostLines);
  const double spare = area.height() - static_cast<double>(lines.size()) * lineHeight(style);
  drawLines(lines, area.translated(0, spare / 2), style);
}

QColor blend(const QColor& from, const QColor& to, double fraction) {
  const auto mixed = [&](int a, int b) { return qRound(a + (b - a) * fraction); };
  return {mixed(from.red(), to.red()), mixed(from.green(), to.green()),
          mixed(from.blue(), to.blue())};
}

QColor Sketch::tint(const QColor& colour, double strength) const {
  return blend(theme.panel, colour, strength);
}

void Sketch::box(const QRectF& area, const QColor& fill, const QColor& border,
                 double borderWidth) const {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(border.alpha() == 0 ? QPen(Qt::NoPen) : QPen(border, borderWidth));
  painter.setBrush(fill);
  const double radius = std::min({theme.em() * 0.35, area.height() / 4, area.width() / 4});
  painter.drawRoundedRect(area, radius, radius);
  painter.restore();
}

void Sketch::meter(const QRectF& area, double fraction, const QColor& colour) const {
  box(area, theme.grid);
  box({area.topLeft(), QSizeF(area.width() * fraction, area.height())}, colour);
}

QRectF cutTop(QRectF& area, double height) {
  const QRectF slice(area.topLeft(), QSizeF(area.width(), height));
  area.setTop(slice.bottom());
  return slice;
}

QRectF cutBottom(QRectF& area, double height) {
  area.setBottom(area.bottom() - height);
  return {area.bottomLeft(), QSizeF(area.width(), height)};
}

QRectF cutLeft(QRectF& area, double width) {
  const QRectF slice(area.topLeft(), QSizeF(width, area.height()));
  area.setLeft(slice.right());
  return slice;
}

}  // namespace roofline::ui
