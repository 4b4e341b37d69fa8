#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QPainter>
#include <algorithm>
#include <numeric>

#include "ui/charts/canvas.h"

namespace roofline::ui {
namespace {

double total(const Bar& bar) {
  return std::accumulate(bar.parts.begin(), bar.parts.end(), 0.0);
}

// A label stands above its bar while there is height for that, and beside it when it is narrow.
struct Metrics {
  QFont font;  // Bold, as the selected row is, so that nothing moves with the selection.
  double line, markerRoom, axisRoom, topRoom;
  double labelWidth = 0;
  double valueWidth = 0;
  double labelHeight = 0;  // Above a bar, wrapped.

  Metrics(const Canvas& canvas, double width, const Bars& bars)
      : font(canvas.theme().font(0.92, true)),
        line(canvas.lineHeight(0.92)),
        markerRoom(canvas.theme().em() * 1.4),
        axisRoom(2 * line + canvas.theme().em() / 2),
        topRoom(bars.reference ? line : 0) {
    for (const auto& bar : bars.bars) {
      labelWidth = std::max(labelWidth, canvas.textWidth(bar.label, font));
      valueWidth = std::max(valueWidth, canvas.textWidth(bar.value, font) + line / 2);
      labelHeight =
          std::max(labelHeight, canvas.wrappedSize(bar.label, font, width - markerRoom).height());
    }
  }
  bool fitsBeside(double width) const {
    return markerRoom + labelWidth + valueWidth < 0.72 * width;
  }
  double rowAbove() const { return labelHeight + line * 1.1; }
  double rowBeside() const { return line * 1.1; }
};

QColor colourOf(const Bar& bar, std::size_t part, const Theme& theme) {
  if (bar.parts.size() == 3 && part != 1) return part == 0 ? theme.border : theme.muted;
  if (bar.style >= 0) return theme.colour(bar.style);
  return bar.selected ? theme.accent : theme.muted;
}

void labelParts(Canvas& canvas, const Bar& bar, double y, double thickness) {
  const QFont font = canvas.theme().font(0.88);
  double start = 0;
  for (qsizetype part = 0; part < bar.partLabels.size(); ++part) {
    const double left = canvas.pixelOf({start, 0}).x();
    start += bar.parts.at(part);
    const QRectF area(left, y - thickness / 2, canvas.pixelOf({start, 0}).x() - left, thickness);
    if (canvas.textWidth(bar.partLabels[part], font) > area.width() || font.pixelSize() > thickness)
      continue;
    const bool light = colourOf(bar, part, canvas.theme()).lightnessF() > 0.55;
    canvas.text(area, bar.partLabels[part], font, light ? Qt::black : Qt::white, Qt::AlignCenter);
  }
}

void addSeries(Canvas& canvas, const Bars& bars, double thickness) {
  const Theme& theme = canvas.theme();
  auto* series = new QHorizontalStackedBarSeries;
  series->setBarWidth(thickness);
  const auto rows = std::ssize(bars.bars);
  for (std::ptrdiff_t row = 0; row < rows; ++row) {
    const Bar& bar = bars.bars[row];
    for (std::size_t part = 0; part < bar.parts.size(); ++part) {
      // Colour belongs to a set, so every piece is a set that is zero in the other rows.
      QList<qreal> values(rows - row, 0);
      values.last() = bar.parts[part];
      auto* set = new QBarSet({});
      set->append(values);

      set->setColor(colourOf(bar, part, theme));
      set->setPen(QPen(Qt::transparent));
      series->append(set);
    }
  }
  canvas.addSeries(series);
}

void addSpread(Canvas& canvas, std::pair<double, double> spread, double y, double height) {
  const double left = canvas.pixelOf({spread.first, 0}).x();
  const double right = canvas.pixelOf({spread.second, 0}).x();
  const QPen pen(canvas.theme().text, canvas.theme().em() / 12);
  canvas.line({left, y, right, y}, pen);
  for (const double x : {left, right}) canvas.line({x, y - height / 4, x, y + height / 4}, pen);
}

void addReference(Canvas& canvas, const Landmark& reference, const QRectF& area,
                  const Metrics& metrics) {
  const double x = canvas.pixelOf(reference.at).x();
  const double width = canvas.textWidth(reference.label, metrics.font);
  canvas.line({x, area.top() + metrics.line, x, canvas.plotArea().bottom()},
              QPen(canvas.theme().text, canvas.theme().em() / 10, Qt::DashLine));
  canvas.text({std::max(area.left(), std::min(x - width / 2, area.right() - width)), area.top(),
               width, metrics.line},
              reference.label, metrics.font, canvas.theme().text);
}

}  // namespace

double leastHeight(const Canvas& canvas, double width, const Bars& bars) {
  const Metrics metrics(canvas, width, bars);
  const double rows = static_cast<double>(bars.bars.size());
  const double forRows = metrics.fitsBeside(width)
                             ? metrics.rowBeside() * rows
                             : metrics.rowAbove() * rows + metrics.labelHeight / 2;
  return forRows + metrics.axisRoom + metrics.topRoom;
}

void layOut(Canvas& canvas, const QRectF& area, const Bars& bars) {
  const Theme& theme = canvas.theme();
  const Metrics metrics(canvas, area.width(), bars);
  const double rows = static_cast<double>(bars.bars.size());
  const double height = area.height() - metrics.axisRoom - metrics.topRoom;
  const bool above = !metrics.fitsBeside(area.width()) ||
                     height >= metrics.rowAbove() * rows + metrics.labelHeight / 2;
  const double headroom = above ? metrics.labelHeight / 2 : 0;
  const double row = std::min((height - headroom) / rows, metrics.rowAbove() * 2);
  const double thickness =
      above ? std::min(row - metrics.labelHeight - metrics.line * 0.3, metrics.line * 1.5)
            : row * 0.68;
  const double left =
      area.left() + metrics.markerRoom + (above ? 0 : metrics.labelWidth + metrics.line / 3);
  const QRectF plotArea(left, area.top() + metrics.topRoom + headroom,
                        area.right() - metrics.valueWidth - left, row * rows);
  if (plotArea.width() < metrics.line || thickness <= 0) return;

  canvas.setAxes(plotArea, bars.axis, {.low = -0.5, .high = rows - 0.5}, {});
  addSeries(canvas, bars, thickness / row);
  canvas.text({area.left(), plotArea.bottom() + metrics.axisRoom - metrics.line, area.width(),
               metrics.line},
              bars.axis.title, theme.font(0.9), theme.muted, Qt::AlignCenter);
  if (bars.reference) addReference(canvas, *bars.reference, area, metrics);

  double y = plotArea.top() + row / 2;
  for (const auto& bar : bars.bars) {
    const QFont font = theme.font(0.92, bar.selected);
    const double labelLeft = area.left() + metrics.markerRoom;
    const double labelTop = y - std::max(thickness, metrics.line * 0.8) / 2 - metrics.labelHeight;
    const QRectF label =
        above ? QRectF(labelLeft, labelTop, area.right() - labelLeft,
                       metrics.labelHeight - metrics.line * 0.1)
              : QRectF(labelLeft, y - metrics.line / 2, metrics.labelWidth, metrics.line);
    canvas.text(label, bar.label, font, theme.text,
                above ? Qt::AlignBottom | Qt::TextWordWrap : Qt::AlignVCenter);
    if (bar.style >= 0)
      canvas.marker(bar.style, {area.left() + theme.em() * 0.55, y}, theme.em() * 0.38);
    labelParts(canvas, bar, y, thickness);
    if (bar.spread) addSpread(canvas, *bar.spread, y, thickness);
    const double end =
        canvas.pixelOf({std::max(total(bar), bar.spread ? bar.spread->second : 0), 0}).x();
    canvas.text({end + metrics.line / 3, y - metrics.line * 0.48, canvas.textWidth(bar.value, font),
                 metrics.line * 0.96},
                bar.value, font, theme.text, Qt::AlignVCenter,
                /*backed=*/bars.reference.has_value());
    canvas.target({{area.left(), y - row / 2 - headroom, area.width(), row},
                   bar.id,
                   bar.tooltip,
                   bar.selected});
    y += row;
  }
}

}  // namespace roofline::ui
