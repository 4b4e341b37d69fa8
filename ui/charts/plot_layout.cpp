#include <QLineSeries>
#include <QPainter>
#include <algorithm>

#include "ui/charts/canvas.h"
#include "ui/charts/label_placer.h"

namespace roofline::ui {
namespace {

QPen penFor(Stroke stroke, const Theme& theme) {
  const double unit = theme.em() / 13;
  switch (stroke) {
    case Stroke::Main:
      return {theme.text, 2.4 * unit, Qt::SolidLine, Qt::RoundCap};
    case Stroke::Faint:
      return {theme.muted, 1.2 * unit};
    case Stroke::Measured:
      return {theme.muted, 1.1 * unit, Qt::DotLine};
    case Stroke::Foreign:
      return {theme.warning, 1.8 * unit, Qt::DashLine};
    case Stroke::Series:
      break;
  }
  return {theme.muted, 1.8 * unit};
}

// The part of the line inside the area, as two fractions of its length.
std::optional<std::pair<double, double>> clip(const QLineF& line, const QRectF& area) {
  double from = 0;
  double to = 1;
  for (const auto& [start, step, low, high] :
       {std::array{line.x1(), line.dx(), area.left(), area.right()},
        std::array{line.y1(), line.dy(), area.top(), area.bottom()}}) {
    if (step == 0 && (start < low || start > high)) return std::nullopt;
    if (step == 0) continue;
    from = std::max(from, std::min((low - start) / step, (high - start) / step));
    to = std::min(to, std::max((low - start) / step, (high - start) / step));
  }
  return from < to ? std::optional(std::pair(from, to)) : std::nullopt;
}

QLineF partOf(const QLineF& line, std::pair<double, double> fractions) {
  return {line.pointAt(fractions.first), line.pointAt(fractions.second)};
}

class PlotLayout {
 public:
  PlotLayout(Canvas& canvas, const Plot& plot)
      : canvas_(canvas),
        plot_(plot),
        theme_(canvas.theme()),
        placer_(canvas.plotArea()),
        radius_(theme_.em() * 0.42) {}

  void draw() {
    for (const auto& point : plot_.points)
      placer_.block(around(canvas_.pixelOf(point.at), reach(point)));
    for (const auto& line : plot_.lines) addLine(line);
    for (const auto& point : plot_.points) {
      if (point.selected && visible(point.at)) guide(point);
    }
    labelLines(Stroke::Main);
    for (const auto& landmark : plot_.landmarks) addLandmark(landmark);
    for (const auto& point : plot_.points) {
      if (point.selected) labelPoint(point);
    }
    labelLines(Stroke::Foreign);
    labelLines(Stroke::Faint);
    for (const auto& point : plot_.points) {
      if (!point.selected) labelPoint(point);
    }
    labelLines(Stroke::Measured);
    std::for_each(plot_.points.rbegin(), plot_.points.rend(),
                  [&](const auto& point) { addMarker(point); });
  }

 private:
  static QRectF around(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
  }
  double reach(const PlotPoint& point) const {
    return radius_ * (point.scale + (point.selected ? 1 : 0.25));
  }
  bool visible(QPointF value) const {
    return canvas_.plotArea().adjusted(-1, -1, 1, 1).contains(canvas_.pixelOf(value));
  }
  std::optional<QLineF> onScreen(QPointF from, QPointF to) const {
    const QLineF line(canvas_.pixelOf(from), canvas_.pixelOf(to));
    const auto part = clip(line, canvas_.plotArea());
    return part ? std::optional(partOf(line, *part)) : std::nullopt;
  }

  void addLine(const PlotLine& line) {
    const QLineF pixels(canvas_.pixelOf(line.from), canvas_.pixelOf(line.to));
    const auto part = clip(pixels, canvas_.plotArea());
    if (!part) return;
    placer_.avoid(partOf(pixels, *part));
    // Cut here, because the SVG writer ignores the chart's own clipping.
    const QLineF cut = partOf({canvas_.chartPoint(line.from), canvas_.chartPoint(line.to)}, *part);
    auto* series = new QLineSeries;
    series->append({cut.p1(), cut.p2()});
    series->setPen(penFor(line.stroke, theme_));
    canvas_.addSeries(series);
  }

  // Takes the room for a text that runs along `direction`, as a chain of small squares.
  bool reserve(QPointF centre, QPointF direction, QSizeF size) {
    const double half = size.height() * 0.42;
    const int links = static_cast<int>(size.width() / half);
    std::vector<QRectF> chain;
    for (int i = 1; i < links; ++i)
      chain.push_back(around(centre + direction * size.width() * (i / double(links) - 0.5), half));
    if (!std::ranges::all_of(chain, [&](const QRectF& link) { return placer_.isFree(link); }))
      return false;
    for (const auto& link : chain) placer_.block(link);
    return true;
  }

  void labelLine(const PlotLine& line, const QLineF& shown) {
    const QFont font = theme_.font(0.88, line.stroke == Stroke::Main);
    const QSizeF size(canvas_.textWidth(line.label, font), canvas_.lineHeight(0.88));
    const QPointF direction = QPointF(shown.dx(), shown.dy()) / shown.length();
    const QPointF up(direction.y(), -direction.x());
    const double slack = shown.length() - size.width();
    // A flat roof is labelled from its right end, a slope from its middle, above it if possible.
    const auto places = shown.dy() == 0 ? std::vector{1.0, 0.75, 0.5, 0.25, 0.0}
                                        : std::vector{0.6, 0.8, 0.4, 1.0, 0.2, 0.0};
    const double firstSide = line.labelBelow ? -1 : 1;
    for (const double side : {firstSide, -firstSide}) {
      for (const double place : places) {
        const double distance = size.width() / 2 + (slack < 0 ? slack : slack * place * 0.97) - 2;
        const QPointF centre = shown.p1() + direction * distance + up * side * size.height() * 0.62;
        if (!reserve(centre, direction, size)) continue;
        canvas_.turnedText(centre, -shown.angle(), line.label, font,
                           penFor(line.stroke, theme_).color());
        return;
      }
    }
    // With no room along it, a roof is labelled like a point.
    if (line.stroke != Stroke::Measured)
      addLabel(shown.pointAt(0.7), radius_, line.label, font, penFor(line.stroke, theme_).color());
  }

  void labelLines(Stroke stroke) {
    for (const auto& line : plot_.lines) {
      const auto shown = onScreen(line.from, line.to);
      if (line.stroke == stroke && shown && !line.label.isEmpty()) labelLine(line, *shown);
    }
  }

  // A label has its point's colour, and a line to it unless it stands right beside it.
  void addLabel(QPointF anchor, double gap, const QString& label, const QFont& font,
                const QColor& colour) {
    const double width = canvas_.textWidth(label, font);
    std::vector<QSizeF> sizes{{width, canvas_.lineHeight(0.9)}};
    if (width > 11 * theme_.em()) sizes.push_back(canvas_.wrappedSize(label, font, width * 0.62));
    const auto area = placer_.place(anchor, sizes, gap);
    if (!area) return;
    const QLineF leader(anchor, nearestPoint(*area, anchor));
    if (leader.length() > gap * 1.1) canvas_.line(leader, QPen(colour, theme_.em() / 14));
    const auto side = area->center().x() < anchor.x() ? Qt::AlignRight : Qt::AlignLeft;
    canvas_.text(*area, label, font, colour, side | Qt::AlignVCenter | Qt::TextWordWrap,
                 /*backed=*/true);
  }

  void addLandmark(const Landmark& landmark) {
    if (!visible(landmark.at)) return;
    const QPointF at = canvas_.pixelOf(landmark.at);
    canvas_.line({at, {at.x(), canvas_.plotArea().bottom()}},
                 QPen(theme_.border, theme_.em() / 12, Qt::DashLine));
    canvas_.line({at, at + QPointF(0.01, 0)},
                 QPen(theme_.text, radius_ * 1.5, Qt::SolidLine, Qt::RoundCap));
    placer_.block(around(at, radius_));
    addLabel(at, radius_ * 1.6, landmark.label, theme_.font(0.88, true), theme_.text);
  }

  void labelPoint(const PlotPoint& point) {
    if (!visible(point.at)) return;
    addLabel(canvas_.pixelOf(point.at), reach(point) + 2, point.label,
             theme_.font(0.88, point.selected),
             theme_.colour(point.style).darker(theme_.dark ? 100 : 135));
  }

  // The distance to the roof, and the way from the previous run.
  void guide(const PlotPoint& point) {
    const QPen pen(theme_.colour(point.style), theme_.em() / 8, Qt::DotLine);
    if (const auto gap =
            point.roof ? onScreen(point.at, {point.at.x(), *point.roof}) : std::nullopt) {
      canvas_.line(*gap, pen);
      placer_.avoid(*gap);
    }
    auto arrow = plot_.cameFrom ? onScreen(*plot_.cameFrom, point.at) : std::nullopt;
    if (!arrow || arrow->length() < 1) return;
    // Points of one problem share an x, so the arrow runs beside them.
    const QLineF normal = arrow->normalVector().unitVector();
    arrow->translate(QPointF(normal.dx(), normal.dy()) * (normal.dx() > 0 ? 1 : -1) * radius_ *
                     2.9);
    const QPen shaft(theme_.text, theme_.em() / 9, Qt::SolidLine, Qt::RoundCap);
    canvas_.line(*arrow, shaft);
    for (const double turn : {150, -150}) {
      canvas_.line(QLineF::fromPolar(radius_ * 1.1, arrow->angle() + turn).translated(arrow->p2()),
                   shaft);
    }
    placer_.avoid(*arrow);
    placer_.block(around(arrow->p2(), radius_));
  }

  void addMarker(const PlotPoint& point) {
    if (!visible(point.at)) return;
    const QPointF at = canvas_.pixelOf(point.at);
    if (point.selected) {
      canvas_.paint([ring = around(at, reach(point)),
                     pen = QPen(theme_.text, theme_.em() / 10)](QPainter& painter) {
        painter.setPen(pen);
        painter.drawEllipse(ring);
      });
    }
    canvas_.marker(point.style, at, radius_ * point.scale * (point.selected ? 1.2 : 1));
    canvas_.target(
        {around(at, radius_ * (point.scale + 0.6)), point.id, point.tooltip, point.selected});
  }

  Canvas& canvas_;
  const Plot& plot_;
  const Theme& theme_;
  LabelPlacer placer_;
  double radius_;
};

}  // namespace

void layOut(Canvas& canvas, const QRectF& area, const Plot& plot) {
  const Theme& theme = canvas.theme();
  const QFont font = theme.font(0.9);
  const double line = canvas.lineHeight(0.9);
  const QSizeF xTitle = canvas.wrappedSize(plot.x.title, font, area.width());
  QRectF plotArea =
      area.adjusted(0, line / 2, -1.5 * theme.em(), -(line + 0.6 * theme.em() + xTitle.height()));
  const auto yTicks =
      ticksOf(plot.y, std::max(2, static_cast<int>(plotArea.height() / (1.5 * line))));
  double widest = 2.6 * theme.em();
  for (const auto& tick : yTicks) widest = std::max(widest, canvas.textWidth(tick.second, font));
  plotArea.setLeft(area.left() + line + widest + 0.5 * theme.em());
  if (plotArea.width() < line || plotArea.height() < line) return;

  canvas.setAxes(plotArea, plot.x, plot.y, yTicks);
  canvas.text({QPointF(area.left(), area.bottom() - xTitle.height()), xTitle}, plot.x.title, font,
              theme.muted, Qt::AlignCenter | Qt::TextWordWrap);
  canvas.turnedText({area.left() + line / 2, plotArea.center().y()}, -90, plot.y.title, font,
                    theme.muted);
  PlotLayout(canvas, plot).draw();
}

}  // namespace roofline::ui
