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

QColor shade(const Theme& theme, int blocks, int most) {
  if (blocks == 0) return theme.grid;
  QColor colour = theme.accent;
  colour.setAlphaF(0.25F + 0.75F * static_cast<float>(blocks) / static_cast<float>(most));
  return colour;
}

void paintRow(QPainter& painter, const QRectF& row, const SmActivity& sm, int most,
              const Theme& theme) {
  const double width = row.width() / static_cast<double>(sm.resident.size());
  for (std::size_t from = 0, to = 0; from < sm.resident.size(); from = to) {
    to = std::min(sm.resident.find_first_not_of(sm.resident[from], from), sm.resident.size());
    const QRectF run(row.left() + width * static_cast<double>(from), row.top(),
                     width * static_cast<double>(to - from), row.height());
    painter.fillRect(run, shade(theme, blocksIn(sm.resident[from]), most));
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
  int most = 1;
  for (const SmActivity& sm : timeline->sms)
    most = std::max(most, blocksIn(std::ranges::max(sm.resident)));
  painter.setPen(theme.text);
  painter.setFont(theme.font(1, true));
  painter.drawText(area, Qt::AlignTop | Qt::AlignHCenter, say("Blocks on the SMs over time"));

  const QRectF rows = area.adjusted(em * 3.2, em * 1.7, -em * 0.5, -em * 4);
  const double height = rows.height() / static_cast<double>(timeline->sms.size());
  QRectF row(rows.left(), rows.top(), rows.width(), height * 0.85);
  for (const SmActivity& sm : timeline->sms) {
    paintRow(painter, row, sm, most, theme);
    row.translate(0, height);
  }

  painter.setPen(theme.muted);
  painter.setFont(theme.font(0.85));
  painter.drawText(QRectF(area.left(), rows.top(), em * 2.8, rows.height()),
                   Qt::AlignRight | Qt::AlignVCenter, say("SMs"));
  const QRectF axis(rows.left(), rows.bottom(), rows.width(), em * 1.3);
  painter.drawText(axis, Qt::AlignLeft, "0");
  painter.drawText(axis, Qt::AlignHCenter, qs(formatTime(timeline->spanMs / 2)));
  painter.drawText(axis, Qt::AlignRight, qs(formatTime(timeline->spanMs)));
  QString key =
      say("%1 of the %2 SMs, in the order that they finish, timed on an altered copy. Grey is "
          "idle, and the strongest colour is the most blocks at once (%3).",
          timeline->sms.size(), scene.cardOf(*scene.measured()).device.smCount, most);
  if (std::ranges::any_of(timeline->sms, [](const SmActivity& sm) { return !sm.ends.empty(); }))
    key += ' ' + say("A tick is the end of a block.");
  painter.drawText(QRectF(QPointF(area.left(), axis.bottom()), area.bottomRight()),
                   Qt::AlignHCenter | Qt::TextWordWrap, key);
}

}  // namespace roofline::ui
