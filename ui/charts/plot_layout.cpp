#include <QLineSeries>
#include <QPainter>
#include <algorithm>
#include <span>

#include "ui/charts/canvas.h"
#include "ui/charts/geometry.h"
#include "ui/charts/label_placer.h"
#include "ui/charts/plot_key.h"
#include "ui/charts/plot_regions.h"
#include "ui/models/words.h"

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

class PlotLayout {
 public:
  PlotLayout(Canvas& canvas, const Plot& plot)
      : canvas_(canvas),
        plot_(plot),
        theme_(canvas.theme()),
        placer_(canvas.plotArea(), canvas.overlay().marks),
        key_(canvas, placer_),
        radius_(theme_.em() * 0.42) {}

  // What matters most gets its room first.
  void draw() {
    for (const Region& region : plot_.regions) shadeRegion(canvas_, region);
    for (const PlotLine& line : plot_.lines) addLine(line);
    for (const Landmark& landmark : plot_.landmarks) addLandmark(landmark);
    for (const PlotPoint& point : plot_.points) addPoint(point);
    labelPoints(/*selected=*/true);
    labelCeiling();
    if (key_.isNeeded()) key_.draw();
    for (const std::size_t mark : landmarks_)
      labelBeside(mark, radius_ * 1.3, theme_.font(0.88, true), theme_.text, /*leftFirst=*/true);
    labelLines(Stroke::Main);
    labelPoints(/*selected=*/false);
    for (const Stroke stroke : {Stroke::Foreign, Stroke::Faint}) labelLines(stroke);
    for (const auto& [guide, style] : guides_) addGuide(guide, style);
    key_.draw();
    for (const Region& region : plot_.regions) labelRegion(canvas_, placer_, region);
    labelLines(Stroke::Measured);
    std::for_each(plot_.points.rbegin(), plot_.points.rend(),
                  [&](const PlotPoint& point) { addMarker(point); });
  }

 private:
  using Motion = Overlay::Motion;
  struct Spot {
    std::vector<const PlotPoint*> points;
    std::size_t mark = 0;
  };

  double reach(const PlotPoint& point) const {
    return radius_ * (point.scale + (point.selected ? 0.8 : 0.25));
  }
  bool visible(QPointF value) const {
    return canvas_.plotArea().adjusted(-1, -1, 1, 1).contains(canvas_.pixelOf(value));
  }
  std::optional<QLineF> inPlot(const QLineF& line) const {
    const auto part = clip(line, canvas_.plotArea());
    return part ? std::optional(partOf(line, *part)) : std::nullopt;
  }
  QColor inkOf(int style) const { return theme_.colour(style).darker(theme_.dark ? 100 : 135); }
  void addLine(const PlotLine& line) {
    const QLineF pixels(canvas_.pixelOf(line.from), canvas_.pixelOf(line.to));
    const auto part = clip(pixels, canvas_.plotArea());
    if (!part) return;
    lines_.emplace_back(&line, placer_.add(partOf(pixels, *part), 0, line.label));
    // Cut here, because the SVG writer ignores the chart's own clipping.
    const QLineF cut = partOf({canvas_.chartPoint(line.from), canvas_.chartPoint(line.to)}, *part);
    auto* series = new QLineSeries;
    series->append({cut.p1(), cut.p2()});
    series->setPen(penFor(line.stroke, theme_));
    canvas_.addSeries(series);
  }

  bool labelAlong(std::size_t index, const std::vector<double>& places, bool below,
                  const QFont& font, const QColor& colour) {
    const QString& text = canvas_.overlay().marks[index].text;
    const auto label = placer_.placeAlong(index, canvas_.labelSize(text, font), places, below);
    if (label) canvas_.turnedText(label->center(), -label->angle(), text, font, colour);
    return label.has_value();
  }

  // A flat roof is labelled from its right end, and a slope from its middle.
  void labelLines(Stroke stroke) {
    for (const auto& [line, mark] : lines_) {
      if (line->stroke != stroke || line->label.isEmpty()) continue;
      const auto places = line->from.y() == line->to.y()
                              ? std::vector{0.98, 0.8, 0.6, 0.4, 0.2, 0.02}
                              : std::vector{0.6, 0.75, 0.45, 0.9, 0.3, 0.15};
      const QPen pen = penFor(stroke, theme_);
      if (!labelAlong(mark, places, line->labelBelow, theme_.font(0.88, stroke == Stroke::Main),
                      pen.color()) &&
          stroke != Stroke::Measured)
        key_.add({line->label, pen});
    }
  }

  bool labelBeside(std::size_t index, double gap, const QFont& font, const QColor& colour,
                   bool leftFirst = false) {
    const Overlay::Mark& mark = canvas_.overlay().marks[index];
    std::vector sizes{canvas_.labelSize(mark.text, font)};

    for (const double share : {0.66, 0.48}) {
      const double width = sizes[0].width() * share;
      // A word that is too long for a line would stick out.
      const QRectF used =
          QFontMetricsF(font).boundingRect({0, 0, width, 1e4}, Qt::TextWordWrap, mark.text);
      if (width > 4 * theme_.em()) sizes.emplace_back(std::ceil(used.width()) + 2, used.height());
    }
    const auto area = placer_.placeBeside(index, sizes, gap, leftFirst);
    if (!area) return false;
    const auto side = area->center().x() < mark.shape.x1() ? Qt::AlignRight : Qt::AlignLeft;
    canvas_.text(*area, mark.text, font, colour, side | Qt::AlignVCenter | Qt::TextWordWrap);
    return true;
  }

  void addLandmark(const Landmark& landmark) {
    if (!visible(landmark.at)) return;
    const QPointF at = canvas_.pixelOf(landmark.at);
    canvas_.line({at, {at.x(), canvas_.plotArea().bottom()}},
                 QPen(theme_.border, theme_.em() / 12, Qt::DashLine));
    canvas_.line({at, at + QPointF(0.01, 0)},
                 QPen(theme_.text, radius_ * 1.5, Qt::SolidLine, Qt::RoundCap));
    placer_.block(squareAround(at, radius_));
    landmarks_.push_back(placer_.add({at, at}, radius_, landmark.label));
    canvas_.target({squareAround(at, radius_ * 2), {}, landmark.tooltip});
  }

  void addPoint(const PlotPoint& point) {
    if (!visible(point.at)) return;
    const QPointF at = canvas_.pixelOf(point.at);
    placer_.block(squareAround(at, reach(point) * 0.85));
    // Points that cover each other share one label, since none could be nearer to either.
    const auto over = std::ranges::find_if(spots_, [&](const Spot& spot) {
      return QLineF(canvas_.pixelOf(spot.points.front()->at), at).length() < radius_;
    });
    if (over != spots_.end()) {
      over->points.push_back(&point);
    } else {
      spots_.push_back({{&point}, placer_.add({at, at}, radius_, point.label)});
    }
    if (const auto gap =
            point.roof ? inPlot({at, canvas_.pixelOf({point.at.x(), *point.roof})}) : std::nullopt)
      guides_.emplace_back(*gap, point.style);
    if (!point.selected) return;
    if (plot_.cameFrom)
      canvas_.overlay().starts[Motion::Point] = canvas_.pixelOf(*plot_.cameFrom) - at;
    if (plot_.ceiling) addCeiling(*plot_.ceiling, point);
  }

  void addCeiling(const PlotCeiling& ceiling, const PlotPoint& point) {
    const auto lineFrom = [&](QPointF left) {
      return inPlot({canvas_.pixelOf(left), canvas_.pixelOf({ceiling.right, left.y()})});
    };
    const auto line = lineFrom({ceiling.left, ceiling.height});
    if (!line) return;
    QPen pen(theme_.colour(point.style), theme_.em() / 5, Qt::SolidLine, Qt::FlatCap);
    canvas_.setMotion(Motion::Ceiling);
    canvas_.line({line->p1(), line->p2() + QPointF(reach(point), 0)}, pen);
    canvas_.setMotion(Motion::None);
    canvas_.target(
        {QRectF(line->p1(), line->p2()).adjusted(0, -radius_, 0, radius_), {}, ceiling.tooltip});
    ceiling_ = {placer_.add(*line, 0, ceiling.label), point.style};

    const auto before = ceiling.before ? lineFrom(*ceiling.before) : std::nullopt;
    if (!before || std::abs(before->y1() - line->y1()) < radius_) return;
    canvas_.overlay().starts[Motion::Ceiling] = {0, before->y1() - line->y1()};
    canvas_.line(*before, QPen(theme_.muted, theme_.em() / 11, Qt::DashLine));
    placer_.add(*before, 0, {});
    const double x = canvas_.pixelOf(point.at).x() - radius_ * 4;
    addArrow({x, before->y1(), x, line->y1()});
  }

  // It passes behind the labels that are there, and keeps later ones away.
  void addGuide(const QLineF& guide, int style) {
    QPolygonF dots;
    const int count = static_cast<int>(guide.length() / (radius_ * 0.7));
    for (int i = 1; i < count; ++i) {
      if (const QPointF dot = guide.pointAt(1.0 * i / count);
          !placer_.isTaken(squareAround(dot, 0.5)))
        dots << dot;
    }
    canvas_.paint([dots, pen = QPen(theme_.colour(style), theme_.em() / 8, Qt::SolidLine,
                                    Qt::RoundCap)](QPainter& painter) {
      painter.setPen(pen);
      painter.drawPoints(dots);
    });
    placer_.block(QRectF(guide.p1(), guide.p2()).normalized().adjusted(-1, 0, 1, 0));
  }

  void addArrow(const QLineF& arrow) {
    const QPen pen(theme_.text, theme_.em() / 9, Qt::SolidLine, Qt::RoundCap);
    canvas_.line(arrow, pen);
    for (const double turn : {150, -150})
      canvas_.line(QLineF::fromPolar(radius_ * 1.1, arrow.angle() + turn).translated(arrow.p2()),
                   pen);
    placer_.block(QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-radius_, 0, radius_, 0));
  }

  void labelCeiling() {
    if (!ceiling_) return;
    const auto [mark, style] = *ceiling_;
    canvas_.setMotion(Motion::Ceiling);
    const bool placed = labelAlong(mark, {0.75, 0.5, 0.25, 0.9, 0.1, 0}, false,
                                   theme_.font(0.88, true), inkOf(style));
    canvas_.setMotion(Motion::None);
    if (!placed)
      key_.add({canvas_.overlay().marks[mark].text,
                QPen(theme_.colour(style), theme_.em() / 5),
                {},
                /*needed=*/true});
  }

  // Returns how many of its points the label names.
  std::size_t labelSpot(const Spot& spot) {
    const PlotPoint& point = *spot.points.front();
    for (std::size_t named = std::min<std::size_t>(spot.points.size(), 2); named > 0; --named) {
      canvas_.overlay().marks[spot.mark].text =
          named == 2 ? say("%1, which covers %2", point.label, spot.points[1]->label) : point.label;
      if (labelBeside(spot.mark, reach(point) + 2, theme_.font(0.88, point.selected),
                      inkOf(point.style)))
        return named;
    }
    return 0;
  }

  void labelPoints(bool selected) {
    for (const Spot& spot : spots_) {
      if (spot.points.front()->selected != selected) continue;
      const std::size_t named = labelSpot(spot);
      // A neighbour's label beside the ring would be taken for its own.
      if (selected && named == 0)
        placer_.block(squareAround(canvas_.pixelOf(spot.points.front()->at), 3.5 * radius_));
      for (const PlotPoint* point : std::span(spot.points).subspan(named))
        key_.add(
            {point->label, QPen(inkOf(point->style)), point->style, /*needed=*/point->selected});
    }
  }

  void addMarker(const PlotPoint& point) {
    if (!visible(point.at)) return;
    const QPointF at = canvas_.pixelOf(point.at);
    canvas_.setMotion(point.selected ? Motion::Point : Motion::None);
    if (point.selected) {
      canvas_.paint([ring = squareAround(at, reach(point)),
                     pen = QPen(theme_.text, theme_.em() / 10)](QPainter& painter) {
        painter.setPen(pen);
        painter.drawEllipse(ring);
      });
    }
    canvas_.marker(point.style, at, radius_ * point.scale);
    canvas_.setMotion(Motion::None);
    canvas_.target(
        {squareAround(at, radius_ * (point.scale + 0.6)), point.id, point.tooltip, point.selected});
  }

  Canvas& canvas_;
  const Plot& plot_;
  const Theme& theme_;
  LabelPlacer placer_;
  PlotKey key_;
  double radius_;
  // Those that are in sight, each with its mark's number.
  std::vector<std::pair<const PlotLine*, std::size_t>> lines_;
  std::vector<Spot> spots_;
  std::vector<std::size_t> landmarks_;
  std::vector<std::pair<QLineF, int>> guides_;
  std::optional<std::pair<std::size_t, int>> ceiling_;  // Its mark's number, and its style.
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
