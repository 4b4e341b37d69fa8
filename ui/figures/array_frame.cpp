#include "ui/figures/array_frame.h"

#include <algorithm>
#include <utility>

#include "app/base/format.h"
#include "app/catalog/plan.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

double real(std::int64_t value) {
  return static_cast<double>(value);
}

// Width over height.
double aspectOf(const WalkArray& array, const ByteBox& box) {
  constexpr double most = 6;
  return std::clamp(real(box.bytes) / array.elementBytes / real(box.rows), 1 / most, most);
}

QRectF centredIn(const QRectF& slot, QSizeF size) {
  return {slot.center() - QPointF(size.width(), size.height()) / 2, size};
}

}  // namespace

QRectF ArrayFrame::rectOf(const ByteBox& box) const {
  const double across = area.width() / real(window.bytes);
  const double down = area.height() / real(window.rows);
  QRectF rect(area.left() + real(box.byte - window.byte) * across,
              area.top() + real(box.row - window.row) * down, real(box.bytes) * across,
              real(box.rows) * down);
  const bool inside = box.row < window.row + window.rows && box.row + box.rows > window.row &&
                      box.byte < window.byte + window.bytes && box.byte + box.bytes > window.byte;
  if (!inside) return {};
  rect = rect.intersected(area);
  return centredIn(rect, rect.size().expandedTo({least, least}));
}

void ArrayFrame::fill(QPainter& painter, const ByteRun& run, std::int64_t offset,
                      const QBrush& brush) const {
  if (offset + run.end() <= window.row * rowBytes ||
      offset + run.at >= (window.row + window.rows) * rowBytes)
    return;
  QRect last;
  for (const ByteBox& box : boxesOf(run, offset, rowBytes)) {
    // Thousands of rows may fall on one pixel.
    const QRectF rect = rectOf(box);
    if (!rect.isEmpty() && std::exchange(last, rect.toRect()) != rect.toRect())
      painter.fillRect(rect, brush);
  }
}

void ArrayFrame::paintRules(const Sketch& sketch, std::int64_t cellBytes) const {
  constexpr double leastGap = 2.6;
  const double across = area.width() / real(window.bytes);
  const double down = area.height() / real(window.rows);
  QList<QLineF> rules;
  for (std::int64_t row = 1; down >= leastGap && row < window.rows; ++row)
    rules << QLineF(area.topLeft(), area.topRight()).translated(0, real(row) * down);
  for (std::int64_t byte = cellBytes - window.byte % cellBytes;
       across * real(cellBytes) >= leastGap && byte < window.bytes; byte += cellBytes)
    rules << QLineF(area.topLeft(), area.bottomLeft()).translated(real(byte) * across, 0);
  QColor faint = sketch.theme.panel;
  faint.setAlpha(120);
  sketch.painter.setPen(QPen(faint, 0.7));
  sketch.painter.drawLines(rules);
  sketch.painter.setPen(QPen(sketch.tint(sketch.theme.muted, 0.6), 1));
  sketch.painter.setBrush(Qt::NoBrush);
  sketch.painter.drawRect(area);
}

std::int64_t closeRowBytes(const WalkArray& array) {
  return array.rowBytes > 0 ? array.rowBytes : std::int64_t{warpLanes} * array.elementBytes;
}

ByteBox wholeOf(const WalkArray& array) {
  const std::int64_t rowBytes = closeRowBytes(array);
  return {0, ceilDiv(array.bytes, rowBytes), 0, std::min(rowBytes, array.bytes)};
}

ByteBox windowAround(const WalkArray& array, const ByteBox& size, const ByteBox& centre) {
  const ByteBox whole = wholeOf(array);
  const std::int64_t cell = array.elementBytes;
  const auto withMargin = [](std::int64_t cells) {
    return cells + 2 * std::max<std::int64_t>(3, cells / 6);
  };
  const std::int64_t rows = std::min(whole.rows, withMargin(size.rows));
  const std::int64_t bytes = std::min(whole.bytes, withMargin(ceilDiv(size.bytes, cell)) * cell);
  const std::int64_t left = (centre.byte + (centre.bytes - bytes) / 2) / cell * cell;
  return {std::clamp<std::int64_t>(centre.row + (centre.rows - rows) / 2, 0, whole.rows - rows),
          rows, std::clamp<std::int64_t>(left, 0, whole.bytes - bytes), bytes};
}

ArrayFrame frameIn(const QRectF& slot, const WalkArray& array, const ByteBox& window) {
  constexpr double largestCell = 28;
  const QSizeF most = slot.size().expandedTo({1, 1}).boundedTo(
      {std::max(largestCell, real(window.bytes) / array.elementBytes * largestCell),
       slot.height()});
  return {centredIn(slot, QSizeF(aspectOf(array, window), 1).scaled(most, Qt::KeepAspectRatio)),
          window, closeRowBytes(array)};
}

MagnifiedArray::MagnifiedArray(QRectF slot, const WalkArray& array, const ByteBox& window,
                               double em)
    : close(frameIn(slot, array, window)) {
  constexpr std::int64_t mostLines = 256;
  const auto stripIn = [&](const QRectF& area) {
    return ArrayFrame{area, {0, 1, 0, array.bytes}, array.bytes};
  };
  if (array.rowBytes == 0 && window.rows > mostLines) {
    close = stripIn(centredIn(slot, {slot.width(), std::min(slot.height(), 3 * em)}));
    return;
  }
  if (window == wholeOf(array)) return;
  const double gap = em * 0.6;
  if (array.rowBytes == 0) {
    mark = whole.emplace(stripIn(cutTop(slot, std::min(em * 1.3, slot.height() / 4))))
               .rectOf({0, 1, window.row * close.rowBytes, window.rows * close.rowBytes});
    cutTop(slot, 2 * gap);
  } else {
    const bool beside = slot.width() > 1.15 * slot.height();
    const double share = 0.52;
    const QRectF first = beside ? cutLeft(slot, (slot.width() - gap) * share)
                                : cutTop(slot, (slot.height() - gap) * share);
    beside ? cutLeft(slot, gap) : cutTop(slot, gap);
    mark = whole.emplace(frameIn(first, array, wholeOf(array))).rectOf(window);
  }
  close = frameIn(slot, array, window);
  whole->least = em * 0.25;
  mark = centredIn(mark, mark.size().expandedTo({em * 0.6, em * 0.6}));
}

void MagnifiedArray::paintGround(const Sketch& sketch) const {
  sketch.painter.fillRect(close.area, sketch.theme.grid);
  if (!whole) return;
  sketch.painter.fillRect(whole->area, sketch.theme.grid);
  const QRectF& to = close.area;
  const bool beside = to.left() > whole->area.right();
  sketch.painter.save();
  sketch.painter.setRenderHint(QPainter::Antialiasing);
  sketch.painter.setPen(QPen(sketch.tint(sketch.theme.muted, 0.45), 1));
  sketch.painter.drawLine(beside ? mark.topRight() : mark.bottomLeft(), to.topLeft());
  sketch.painter.drawLine(mark.bottomRight(), beside ? to.bottomLeft() : to.topRight());
  sketch.painter.restore();
}

void MagnifiedArray::fill(QPainter& painter, const ByteRun& run, std::int64_t offset,
                          const QBrush& brush) const {
  if (whole) whole->fill(painter, run, offset, brush);
  close.fill(painter, run, offset, brush);
}

void MagnifiedArray::paintRules(const Sketch& sketch, std::int64_t cellBytes) const {
  close.paintRules(sketch, cellBytes);
  if (!whole) return;
  whole->paintRules(sketch, cellBytes);
  sketch.painter.setPen(QPen(sketch.theme.text, 1));
  sketch.painter.drawRect(mark);
}

QString withShape(const WalkArray& array) {
  const std::int64_t elements =
      (array.rowBytes > 0 ? array.rowBytes : array.bytes) / array.elementBytes;
  return qs(array.rowBytes > 0 ? fmt::format("{} {}×{}", array.name, wholeOf(array).rows, elements)
                               : fmt::format("{}[{}]", array.name, formatCount(real(elements))));
}

}  // namespace roofline::ui
