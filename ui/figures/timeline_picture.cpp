#include "ui/figures/timeline_picture.h"

#include <QPainter>
#include <algorithm>

#include "app/analysis/evidence.h"
#include "app/base/format.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

int blocksIn(char slice) {
  return static_cast<int>(residentDigits.find(slice));
}

// `full` blocks would take every thread that an SM can hold.
QColor shade(const Theme& theme, int blocks, double full) {
  if (blocks == 0) return theme.grid;
  QColor colour = theme.accent;
  colour.setAlphaF(static_cast<float>(0.2 + 0.8 * std::min(1.0, blocks / full)));
  return colour;
}

void paintRow(QPainter& painter, const QRectF& row, const SmActivity& sm, double full,
              const Theme& theme) {
  const double width = row.width() / static_cast<double>(sm.resident.size());
  for (std::size_t from = 0, to = 0; from < sm.resident.size(); from = to) {
    to = std::min(sm.resident.find_first_not_of(sm.resident[from], from), sm.resident.size());
    const QRectF run(row.left() + width * static_cast<double>(from), row.top(),
                     width * static_cast<double>(to - from), row.height());
    painter.fillRect(run, shade(theme, blocksIn(sm.resident[from]), full));
  }
  painter.setPen(QPen(theme.text, theme.em() * 0.12));
  for (const int end : sm.ends) {
    const double x = row.left() + row.width() * end / 1000;
    painter.drawLine(QPointF(x, row.top() + 1), QPointF(x, row.bottom() - 1));
  }
}

}  // namespace

const Timeline* timelineOf(const Scene& scene) {
  const Timeline* timeline = scene.measured() != nullptr
                                 ? evidenceOf(*scene.store, *scene.measured()).timeline()
                                 : nullptr;
  return timeline != nullptr && !timeline->sms.empty() ? timeline : nullptr;
}

double timelineHeight(const Theme& theme) {
  return theme.em() * 15;
}

void paintTimeline(QPainter& painter, const QRectF& area, const Scene& scene, const Theme& theme) {
  const Timeline* timeline = timelineOf(scene);
  if (timeline == nullptr) return;
  const double em = theme.em();
  const Device& device = scene.cardOf(*scene.measured()).device;
  const auto& launch = scene.measured()->measurement.value().occupancy;
  const double full = launch ? std::max(1.0, 1.0 * device.threadsPerSm / launch->blockThreads) : 1;
  painter.setPen(theme.text);
  painter.setFont(theme.font(1, true));
  painter.drawText(area, Qt::AlignTop | Qt::AlignHCenter, say("Blocks on the SMs over time"));

  const QRectF rows = area.adjusted(em * 3.2, em * 1.7, -em * 0.5, -em * 4);
  const double height = rows.height() / static_cast<double>(timeline->sms.size());
  QRectF row(rows.left(), rows.top(), rows.width(), height * 0.85);
  for (const SmActivity& sm : timeline->sms) {
    paintRow(painter, row, sm, full, theme);
    row.translate(0, height);
  }

  painter.setPen(theme.muted);
  painter.setFont(theme.font(0.85));
  painter.drawText(QRectF(area.left(), rows.top(), em * 2.8, rows.height()),
                   Qt::AlignRight | Qt::AlignVCenter, "SM");
  const QRectF axis(rows.left(), rows.bottom(), rows.width(), em * 1.3);
  painter.drawText(axis, Qt::AlignLeft, "0");
  painter.drawText(axis, Qt::AlignHCenter, qs(formatTime(timeline->spanMs / 2)));
  painter.drawText(axis, Qt::AlignRight, qs(formatTime(timeline->spanMs)));
  QString key =
      say("%1 of the %2 SMs, in the order that they finish. Grey is idle, and full colour is an SM "
          "full of threads. Noting these times slows short blocks down.",
          timeline->sms.size(), device.smCount);
  if (std::ranges::any_of(timeline->sms, [](const SmActivity& sm) { return !sm.ends.empty(); }))
    key += ' ' + say("A tick is the end of a block.");
  painter.drawText(QRectF(QPointF(area.left(), axis.bottom()), area.bottomRight()),
                   Qt::AlignHCenter | Qt::TextWordWrap, key);
}

}  // namespace roofline::ui
