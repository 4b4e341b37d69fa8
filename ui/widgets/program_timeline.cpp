#include "ui/widgets/program_timeline.h"

#include <QHelpEvent>
#include <QToolTip>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>

#include "ui/models/words.h"

namespace roofline::ui {

void ProgramTimeline::refresh() {
  const ProgramRun* run = context_.scene().program;
  setVisible(run != nullptr && !run->spans.empty());
  if (run == nullptr) return;
  if (std::exchange(runId_, run->id) != run->id) std::tie(from_, to_) = std::pair(0, 1);
  setFixedHeight(static_cast<int>(picture().height()));
  update();
}

bool ProgramTimeline::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || !hasProgram()) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const Span* span = picture().spanAt(rect(), help->pos());
  QToolTip::showText(
      help->globalPos(),
      asTooltip(span != nullptr ? picture().describe(*span)
                                : say("The wheel zooms, and a double click shows it all.")),
      this);
  return true;
}

void ProgramTimeline::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (hasProgram()) picture().paint(painter, rect());
}

void ProgramTimeline::wheelEvent(QWheelEvent* event) {
  if (!hasProgram()) return;
  constexpr double narrowest = 1e-7;
  const QRectF plot = picture().plotOf(rect());
  const double place = std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0);
  const double width =
      std::clamp((to_ - from_) * std::pow(0.6, event->angleDelta().y() / 120.0), narrowest, 1.0);
  from_ = std::clamp(from_ + place * (to_ - from_ - width), 0.0, 1 - width);
  to_ = from_ + width;
  update();
}

void ProgramTimeline::mousePressEvent(QMouseEvent* event) {
  const Span* span = hasProgram() ? picture().spanAt(rect(), event->position()) : nullptr;
  if (const Result* result = span != nullptr ? picture().resultOf(*span) : nullptr)
    context_.session().pick(result->id);
}

void ProgramTimeline::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
  std::tie(from_, to_) = std::pair(0, 1);
  update();
}

}  // namespace roofline::ui
