#pragma once

#include <QPointF>
#include <QStringList>
#include <optional>
#include <variant>
#include <vector>

// What a chart shows, as plain data. Every string is plain text.
namespace roofline::ui {

struct Axis {
  QString title;
  bool logarithmic = false;
  double low = 0;
  double high = 1;
  std::vector<std::pair<double, QString>> ticks;  // Empty for round numbers.
};

// An axis from zero to a round number, or over whole decades, that covers the values.
Axis linearAxis(const QString& title, double highest);
Axis logAxis(const QString& title, double lowest, double highest);
std::vector<std::pair<double, QString>> ticksOf(const Axis& axis, int most);

enum class Stroke { Main, Faint, Measured, Foreign, Series };

struct PlotLine {
  QPointF from, to;
  QString label;
  Stroke stroke = Stroke::Main;
  bool labelBelow = false;
};

struct PlotPoint {
  std::string id;  // The result's, for selecting it.
  QPointF at;
  int style = 0;
  QString label;
  QString tooltip;
  bool selected = false;
  std::optional<double> roof;  // Its height right above the point.
  double scale = 1;            // Of its marker.
};

struct Landmark {
  QPointF at;
  QString label;
};

struct Plot {
  Axis x, y;
  std::vector<PlotLine> lines;
  std::vector<Landmark> landmarks;
  std::vector<PlotPoint> points;    // Earlier ones are labelled first when room is short.
  std::optional<QPointF> cameFrom;  // An arrow runs from here to the selected point.
};

struct Bar {
  std::string id;
  int style = -1;  // -1 for a bar that is no result.
  QString label;
  std::vector<double> parts;  // Stacked. Of three, the middle one has the result's colour.
  std::optional<std::pair<double, double>> spread;
  QString value;
  QString tooltip;
  bool selected = false;
};

struct Bars {
  Axis axis;
  std::vector<Bar> bars;
  std::optional<Landmark> reference;  // A line across all bars at `at.x()`.
};

struct Figure {
  QString title;
  std::variant<std::monostate, Plot, Bars> content;
  QStringList notes;                            // Under the chart; with no content, in its place.
  QStringList stamp;                            // Under an export: the GPU and settings.
  std::vector<std::pair<int, QString>> legend;  // Under an export: style and label.
};

}  // namespace roofline::ui
