#include "ui/charts/chart_view.h"

#include <QChart>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QLegend>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/models/words.h"

namespace roofline::ui {
namespace {

double valueAt(const Axis& axis, double fraction) {
  return axis.logarithmic ? axis.low * std::pow(axis.high / axis.low, fraction)
                          : std::lerp(axis.low, axis.high, fraction);
}

void narrow(Axis& axis, double from, double to) {
  const double low = valueAt(axis, from);
  axis.high = valueAt(axis, to);
  axis.low = low;
}

// Hints give way to the chart itself, in a small window.
QString notesOf(const Figure& figure, const Theme& theme, QSizeF size) {
  const bool roomy =
      !theme.projected && size.height() * size.width() > 1000 * theme.em() * theme.em();
  return (roomy ? figure.notes + figure.hints : figure.notes).join(' ');
}

bool hasCeiling(const Figure& figure) {
  const auto* plot = std::get_if<Plot>(&figure.content);
  return plot != nullptr && plot->ceiling;
}

std::string selectedIn(const Figure& figure) {
  const auto* plot = std::get_if<Plot>(&figure.content);
  if (plot == nullptr) return {};
  const auto point = std::ranges::find(plot->points, true, &PlotPoint::selected);
  return point == plot->points.end() ? "" : point->id;
}

// The room that the title and the notes take, at this width.
struct Frame {
  double margin, width;
  QString text;
  QSizeF title, notes;

  Frame(const Canvas& canvas, const Figure& figure, QSizeF size)
      : margin(canvas.theme().em() * 0.6),
        width(size.width() - 2 * margin),
        text(notesOf(figure, canvas.theme(), size)),
        title(canvas.wrappedSize(figure.title, canvas.theme().font(1, true), width)),
        notes(canvas.wrappedSize(text, canvas.theme().font(0.85), width)) {}
  double height() const { return 2 * margin + title.height() + notes.height(); }

  double leastHeight(const Canvas& canvas, const Figure& figure) const {
    const auto* bars = std::get_if<Bars>(&figure.content);
    return height() + (bars != nullptr ? ui::leastHeight(canvas, width, *bars) : 0);
  }
};

}  // namespace

ChartView::ChartView(QWidget* parent) : QGraphicsView(parent), chart_(std::make_unique<QChart>()) {
  setScene(&scene_);
  setFrameShape(QFrame::NoFrame);
  setAlignment(Qt::AlignLeft | Qt::AlignTop);
  setRenderHint(QPainter::Antialiasing);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setViewportUpdateMode(FullViewportUpdate);
  setFocusPolicy(Qt::NoFocus);
  chart_->legend()->hide();
  chart_->setBackgroundVisible(false);
  chart_->setMargins({});
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  scene_.addItem(chart_.get());
  glide_.setDuration(700);
  glide_.setStartValue(0.0);
  glide_.setEndValue(1.0);

  connect(&glide_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

ChartView::~ChartView() = default;

void ChartView::display(Figure figure, const Theme& theme) {
  const auto* was = std::get_if<Plot>(&figure_.content);
  const auto* is = std::get_if<Plot>(&figure.content);
  if (was == nullptr || is == nullptr || was->x.title != is->x.title) view_ = {0, 0, 1, 1};
  const bool moved = is != nullptr && is->cameFrom && selectedIn(figure) != selectedIn(figure_);
  // On a live card the ceiling comes later than its point, with the trace.
  const bool gotCeiling = hasCeiling(figure) && !hasCeiling(figure_) && !gliding();
  figure_ = std::move(figure);
  theme_ = theme;
  if (!figure_.title.isEmpty()) setAccessibleName(figure_.title);
  if (isVisible() && (moved || gotCeiling)) {
    pointGlides_ = moved;
    glide_.stop();
    glide_.start();
  }
  invalidate();
}

void ChartView::invalidate() {
  stale_ = true;
  if (!isVisible()) return;
  const auto& targets = overlay().targets;
  const auto selected = std::ranges::find(targets, true, &Overlay::Target::selected);
  if (selected != targets.end()) ensureVisible(selected->area, 0, theme_.fontPixels);
}

const Overlay& ChartView::overlay() {
  if (!std::exchange(stale_, false)) return overlay_;
  const Canvas ruler(*chart_, overlay_, theme_);
  QSizeF size = contentsRect().size();
  const bool scrolls = Frame(ruler, figure_, size).leastHeight(ruler, figure_) > size.height();
  setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
  if (scrolls) {
    size.rwidth() -= verticalScrollBar()->sizeHint().width();
    // Twice, since a taller chart may have hints too.
    for (int pass = 0; pass < 2; ++pass)
      size.setHeight(
          std::max(size.height(), Frame(ruler, figure_, size).leastHeight(ruler, figure_)));
  }
  layOutAt(size);
  return overlay_;
}

Plot ChartView::plotAsShown(const Plot& plot) const {
  Plot shown = plot;
  narrow(shown.x, view_.left(), view_.right());
  narrow(shown.y, view_.top(), view_.bottom());
  return shown;
}

void ChartView::layOutAt(QSizeF size) {
  overlay_ = {};
  chart_->removeAllSeries();
  for (QAbstractAxis* axis : chart_->axes()) {
    // Qt deletes its grid later, which a dialog can put off for long.
    axis->hide();
    chart_->removeAxis(axis);
    delete axis;
  }
  scene_.setBackgroundBrush(theme_.panel);
  scene_.setSceneRect({{}, size});
  chart_->resize(size);

  Canvas canvas(*chart_, overlay_, theme_);
  const Frame frame(canvas, figure_, size);
  const QRectF area(frame.margin, frame.margin + frame.title.height(), frame.width,
                    size.height() - frame.height());
  canvas.text({{frame.margin, frame.margin}, frame.title}, figure_.title, theme_.font(1, true),
              theme_.text, Qt::TextWordWrap);
  if (std::holds_alternative<std::monostate>(figure_.content)) {
    canvas.text(area, figure_.notes.join(' '), theme_.font(), theme_.muted,
                Qt::AlignCenter | Qt::TextWordWrap);
  } else {
    canvas.text({area.bottomLeft(), frame.notes}, frame.text, theme_.font(0.85), theme_.muted,
                Qt::TextWordWrap);
  }
  if (const auto* plot = std::get_if<Plot>(&figure_.content))
    layOut(canvas, area, plotAsShown(*plot));
  if (const auto* bars = std::get_if<Bars>(&figure_.content)) layOut(canvas, area, *bars);
  plotArea_ = canvas.plotArea();
  chart_->layout()->activate();
  viewport()->update();
}

double ChartView::exportHeight(const Figure& figure, const Theme& theme, double width) {
  QChart chart;
  Overlay overlay;
  const Canvas ruler(chart, overlay, theme);
  const Frame frame(ruler, figure, {width, width});
  const auto* bars = std::get_if<Bars>(&figure.content);
  if (bars == nullptr) return frame.height() + width * 0.62;
  const double roomy =
      frame.height() + theme.em() * (5 + 2.9 * static_cast<double>(bars->bars.size()));
  return std::max(frame.leastHeight(ruler, figure), std::min(roomy, width));
}

void ChartView::paintExport(QPainter& painter, const Figure& figure, const Theme& theme,
                            QSizeF size) {
  // Qt Charts places no data until its view has been shown.
  ChartView view;
  view.setAttribute(Qt::WA_DontShowOnScreen);
  view.resize(size.toSize());
  view.show();
  view.figure_ = figure;
  view.theme_ = theme;
  view.layOutAt(size);
  QCoreApplication::sendPostedEvents(view.chart_.get());
  view.scene_.render(&painter, {{}, size}, {{}, size});
  view.drawForeground(&painter, {});
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
  for (const auto& stroke : overlay_.strokes) {
    painter->save();
    painter->translate(shiftOf(stroke.motion));
    stroke.paint(*painter);
    painter->restore();
  }
}

// The ceiling moves first, and the point follows. Nothing is laid out again for a frame.
QPointF ChartView::shiftOf(Overlay::Motion motion) const {
  const bool ofPoint = motion == Overlay::Motion::Point;
  if (!gliding() || !overlay_.starts.contains(motion) || (ofPoint && !pointGlides_)) return {};
  constexpr double lag = 0.25;
  const double progress = (glide_.currentValue().toDouble() - (ofPoint ? lag : 0)) / (1 - lag);
  return overlay_.starts.at(motion) *
         (1 - QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(progress));
}

void ChartView::showEvent(QShowEvent* event) {
  QGraphicsView::showEvent(event);
  invalidate();
}

void ChartView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  invalidate();
}

const Overlay::Target* ChartView::targetAt(QPoint position) {
  const Overlay::Target* nearest = nullptr;
  const QPointF at = mapToScene(position);
  const auto distance = [&](const Overlay::Target& target) {
    return QLineF(target.area.center(), at).length();
  };
  for (const auto& target : overlay().targets) {
    if (target.area.contains(at) && (nearest == nullptr || distance(target) <= distance(*nearest)))
      nearest = &target;
  }
  return nearest;
}

bool ChartView::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QGraphicsView::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const Overlay::Target* target = targetAt(help->pos());
  QToolTip::showText(help->globalPos(),
                     asTooltip(target != nullptr ? target->tooltip : figure_.hints.join('\n')),
                     this);
  return true;
}

void ChartView::moveView(QPointF about, double factor, QPointF shift) {
  const double side = std::clamp(view_.width() * factor, 0.01, 1.0);
  const QPointF corner = view_.topLeft() + about * (view_.width() - side) + shift * side;
  view_ = {std::clamp(corner.x(), 0.0, 1 - side), std::clamp(corner.y(), 0.0, 1 - side), side,
           side};
  invalidate();
}

void ChartView::wheelEvent(QWheelEvent* event) {
  const QPointF at = event->position();
  if (!std::holds_alternative<Plot>(figure_.content) || !plotArea_.contains(at)) {
    QGraphicsView::wheelEvent(event);
    return;
  }
  moveView({(at.x() - plotArea_.left()) / plotArea_.width(),
            (plotArea_.bottom() - at.y()) / plotArea_.height()},
           std::pow(0.8, event->angleDelta().y() / 120.0), {});
}

// Mouse events never reach the scene, where Qt Charts mishandles a press on nothing.
void ChartView::mousePressEvent(QMouseEvent* event) {
  pressed_ = dragged_ = event->pos();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons() != Qt::LeftButton || view_.width() == 1 || plotArea_.isEmpty()) return;
  const QPointF step = event->pos() - std::exchange(dragged_, event->pos());
  moveView({}, 1, {-step.x() / plotArea_.width(), step.y() / plotArea_.height()});
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
  const Overlay::Target* target = targetAt(event->pos());
  if (target != nullptr && !target->id.empty() && (event->pos() - pressed_).manhattanLength() < 5) {
    emit picked(std::string(target->id));
  }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
  view_ = {0, 0, 1, 1};
  invalidate();
}

}  // namespace roofline::ui
