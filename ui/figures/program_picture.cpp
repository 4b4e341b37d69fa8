#include "ui/figures/program_picture.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "ui/figures/sketch.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

constexpr double rowHeight = 1.7;  // In ems.

std::pair<SpanKind, int> rowOf(const Span& span) {
  return {span.kind, span.kind == SpanKind::Kernel ? span.stream : 0};
}

}  // namespace

ProgramPicture::ProgramPicture(const Scene& scene, const Theme& theme, double from, double to)
    : scene_(scene),
      theme_(theme),
      run_(*scene.program),
      fromMs_(from * run_.spanMs),
      toMs_(to * run_.spanMs) {
  std::set<Row> rows;
  for (const Span& span : run_.spans) rows.insert(rowOf(span));
  rows_.assign(rows.begin(), rows.end());
  for (const Result* result : scene.ofProgram()) {
    if (!result->inProgram.value().isEdit())
      byKernel_[withoutSignature(result->settings.kernel).substr(0, ProgramRun::longestName)]
          .push_back(result);
  }
}

double ProgramPicture::height() const {
  return theme_.em() * (rowHeight * static_cast<double>(rows_.size()) + 1.8);
}

QRectF ProgramPicture::plotOf(const QRectF& area) const {
  return {area.left() + theme_.em() * 9.8, area.top(), area.width() - theme_.em() * 10.3,
          theme_.em() * rowHeight * static_cast<double>(rows_.size())};
}

QRectF ProgramPicture::placeOf(const Span& span, const QRectF& plot) const {
  const auto xOf = [&](double ms) {
    return plot.left() + plot.width() * std::clamp((ms - fromMs_) / (toMs_ - fromMs_), 0.0, 1.0);
  };
  if (span.endMs < fromMs_ || span.startMs > toMs_) return {};
  const auto row = static_cast<double>(std::ranges::find(rows_, rowOf(span)) - rows_.begin());
  // The shortest must still be seen.
  return {xOf(span.startMs), plot.top() + theme_.em() * (rowHeight * row + 0.15),
          std::max(xOf(span.endMs) - xOf(span.startMs), theme_.em() / 8),
          theme_.em() * (rowHeight - 0.3)};
}

const Result* ProgramPicture::resultOf(const Span& span) const {
  const auto found =
      span.kernel >= 0 ? byKernel_.find(run_.kernelNames.at(span.kernel)) : byKernel_.end();
  if (found == byKernel_.end()) return nullptr;
  // Of a kernel's several results, the one whose launches take about as long.
  return std::ranges::min(found->second, {}, [&](const Result* each) {
    return std::abs(each->inProgram.value().medianMs -
                    span.busyMs / static_cast<double>(span.count));
  });
}

void ProgramPicture::paintAxis(QPainter& painter, const QRectF& plot) const {
  const QRectF axis(plot.left(), plot.bottom() + theme_.em() * 0.2, plot.width(),
                    theme_.em() * 1.4);
  painter.setPen(theme_.muted);
  painter.drawText(axis, Qt::AlignLeft, fromMs_ > 0 ? qs(formatTime(fromMs_)) : "0");
  painter.drawText(axis, Qt::AlignRight,
                   fromMs_ > 0 ? '+' + qs(formatTime(toMs_ - fromMs_)) : qs(formatTime(toMs_)));
  if (fromMs_ == 0) painter.drawText(axis, Qt::AlignHCenter, qs(formatTime(toMs_ / 2)));
}

void ProgramPicture::paint(QPainter& painter, const QRectF& area) const {
  if (rows_.empty() || toMs_ <= fromMs_) return;
  const QRectF plot = plotOf(area);
  const bool severalStreams = std::ranges::count(rows_, SpanKind::Kernel, &Row::first) > 1;
  painter.setFont(theme_.font(0.88));
  QRectF row(plot.left(), plot.top() + theme_.em() * 0.15, plot.width(),
             theme_.em() * (rowHeight - 0.3));
  for (const auto& [kind, stream] : rows_) {
    painter.fillRect(row, theme_.grid);
    painter.setPen(theme_.text);
    painter.drawText(
        QRectF(area.left(), row.top(), plot.left() - area.left() - theme_.em() / 2, row.height()),
        Qt::AlignRight | Qt::AlignVCenter,
        kind == SpanKind::Kernel && severalStreams ? say("stream %1", stream + 1)
                                                   : words(spanKindName(kind)));
    row.translate(0, theme_.em() * rowHeight);
  }
  for (const Span& span : run_.spans) {
    const QRectF place = placeOf(span, plot);
    if (place.isNull()) continue;
    const Result* result = resultOf(span);
    QColor colour =
        span.kind == SpanKind::Kernel ? theme_.accent : blend(theme_.grid, theme_.muted, 0.45);
    if (result != nullptr) colour = theme_.colour(scene_.styleOf(*result));
    // Several with gaps between them are paler.
    if (span.count > 1 && span.busyMs < span.endMs - span.startMs)
      colour = blend(theme_.grid, colour, 0.15 + 0.85 * span.busyMs / (span.endMs - span.startMs));
    painter.fillRect(place, colour);
    if (place.width() > theme_.em() / 2)
      painter.fillRect(QRectF(place.right() - 1, place.top(), 1, place.height()), theme_.panel);
    const QString label = span.kernel >= 0 ? qs(shortKernelName(run_.kernelNames.at(span.kernel)))
                                           : qs(formatTime(span.busyMs));
    if (place.width() < theme_.em() * 2 ||
        painter.fontMetrics().horizontalAdvance(label) > place.width() - theme_.em() / 2)
      continue;
    painter.setPen(colour.lightnessF() > 0.55 ? Qt::black : Qt::white);
    painter.drawText(place, Qt::AlignCenter, label);
  }
  paintAxis(painter, plot);
}

const Span* ProgramPicture::spanAt(const QRectF& area, QPointF position) const {
  for (const double slack : {0.0, theme_.em() / 3}) {
    const auto found = std::ranges::find_if(run_.spans, [&](const Span& span) {
      const QRectF place = placeOf(span, plotOf(area));
      return !place.isNull() && place.adjusted(-slack, 0, slack, 0).contains(position);
    });
    if (found != run_.spans.end()) return &*found;
  }
  return nullptr;
}

QString ProgramPicture::describe(const Span& span) const {
  const QString name =
      span.kernel >= 0 ? qs(run_.kernelNames.at(span.kernel)) : words(spanKindName(span.kind));
  return name + '\n' +
         (span.count == 1
              ? say("%1, starting at %2", formatTime(span.busyMs), formatTime(span.startMs))
              : say("%3 of them in %1, starting at %2", formatTime(span.busyMs),
                    formatTime(span.startMs), formatCount(static_cast<double>(span.count))));
}

}  // namespace roofline::ui
