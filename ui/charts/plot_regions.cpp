#include "ui/charts/plot_regions.h"

#include <QPainter>
#include <algorithm>

namespace roofline::ui {
namespace {

QColor tintOf(const Theme& theme, const Region& region) {
  return region.warm ? theme.warning : theme.accent;
}

QPolygonF outlineOf(const Canvas& canvas, const Region& region) {
  const QRectF plot = canvas.plotArea();
  const QPointF from = canvas.pixelOf(region.from);
  const QPointF to = canvas.pixelOf(region.to);
  const double floor = std::max({plot.bottom(), from.y(), to.y()});
  return QPolygonF({from, to, {to.x(), floor}, {from.x(), floor}}).intersected(plot);
}

}  // namespace

void shadeRegion(Canvas& canvas, const Region& region) {
  QColor tint = tintOf(canvas.theme(), region);
  tint.setAlphaF(0.09F);
  canvas.paint([tint, outline = outlineOf(canvas, region)](QPainter& painter) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawPolygon(outline);
  });
}

void labelRegion(Canvas& canvas, LabelPlacer& placer, const Region& region) {
  const QPolygonF outline = outlineOf(canvas, region);
  const QRectF bounds = outline.boundingRect();
  const QFont font = canvas.theme().font(0.88);
  const QSizeF size = canvas.labelSize(region.label, font);
  const double step = canvas.theme().em() * 0.42;
  for (int row = 1; row * size.height() < bounds.height(); ++row) {
    for (int away = 1; away * step < bounds.width(); ++away) {
      const double left =
          region.warm ? bounds.left() + away * step : bounds.right() - away * step - size.width();
      const QRectF area({left, bounds.bottom() - 2 - row * size.height()}, size);
      if (!outline.containsPoint(area.topLeft(), Qt::OddEvenFill) || !bounds.contains(area) ||
          !placer.isFree(area))
        continue;
      placer.block(area);
      return canvas.text(area, region.label, font, tintOf(canvas.theme(), region));
    }
  }
  // One name without the other would mislead, so it may cover the feet of the slopes.
  const QRectF corner({region.warm ? bounds.left() + step : bounds.right() - step - size.width(),
                       bounds.bottom() - 2 - size.height()},
                      size);
  if (!canvas.plotArea().contains(corner) || placer.isTaken(corner)) return;
  placer.block(corner);
  canvas.text(corner, region.label, font, tintOf(canvas.theme(), region), Qt::AlignVCenter,
              /*backed=*/true);
}

}  // namespace roofline::ui
