#include "ui/charts/plot_key.h"

#include <QPainter>
#include <algorithm>

namespace roofline::ui {

std::array<QRectF, 2> PlotKey::corners() const {
  const double em = canvas_.theme().em();
  const QRectF plot = canvas_.plotArea().adjusted(2, 2, -2, -2);
  QRectF box(plot.topLeft(),
             QSizeF(0, canvas_.lineHeight(0.88) * static_cast<double>(rows_.size()) + 4));
  for (const Row& row : rows_)
    box.setWidth(
        std::max(box.width(), canvas_.textWidth(row.text, canvas_.theme().font(0.88)) + 2 * em));
  box.setWidth(std::min(box.width(), plot.width()));
  return {box, box.translated(plot.bottomRight() - box.bottomRight())};
}

void PlotKey::draw() {
  std::ranges::stable_sort(rows_, std::greater{}, &Row::needed);
  for (; !rows_.empty(); rows_.pop_back()) {
    for (const QRectF& box : corners()) {
      if (placer_.isFree(box)) return paint(box);
    }
    if (rows_.back().needed) return paint(corners().front());
  }
}

void PlotKey::paint(const QRectF& box) {
  const Theme& theme = canvas_.theme();
  const QFont font = theme.font(0.88);
  placer_.block(box);
  canvas_.paint([box, theme](QPainter& painter) {
    painter.setPen(QPen(theme.muted, theme.em() / 12));
    painter.setBrush(theme.window);
    painter.drawRoundedRect(box, theme.em() / 4, theme.em() / 4);
  });
  QRectF area(box.left() + 1.7 * theme.em(), box.top() + 2, box.width() - 1.9 * theme.em(),
              canvas_.lineHeight(0.88));
  for (const Row& row : rows_) {
    const QPointF sample(box.left() + 0.85 * theme.em(), area.center().y());
    if (row.marker) {
      canvas_.marker(*row.marker, sample, theme.em() * 0.36);
    } else {
      canvas_.line({sample - QPointF(theme.em() / 2, 0), sample + QPointF(theme.em() / 2, 0)},
                   row.pen);
    }
    canvas_.text(area, QFontMetricsF(font).elidedText(row.text, Qt::ElideMiddle, area.width()),
                 font, row.pen.color());
    area.translate(0, area.height());
  }
  rows_.clear();
}

}  // namespace roofline::ui
