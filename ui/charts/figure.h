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

// An axis from zero to a round number that covers the values.
Axis linearAxis(const QString& title, double highest);

// The nearest of 1, 2 and 5 times a power of ten.
double roundUp(double value);
double roundDown(double value);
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
  std::optional<double> roof;  // A dotted line runs up to this height.
  double scale = 1;            // Of its marker.
};

struct Landmark {
  QPointF at;
  QString label;
  QString tooltip;
};

// A shaded part of the plot, between two x values and under a line that ends at these.
struct Region {
  QPointF from, to;
  QString label;
  bool warm = false;
};

// The selected point's own limit: a level line from `left` to `right`.
struct PlotCeiling {
  double left = 0;
  double right = 0;
  double height = 0;
  QString label;
  QString tooltip;
  std::optional<QPointF> before;  // Where the previous run's began.
};

struct Plot {
  Axis x, y;
  std::vector<PlotLine> lines;
  std::vector<Landmark> landmarks;
  std::vector<Region> regions;
  std::optional<PlotCeiling> ceiling;
  std::vector<PlotPoint> points;    // Earlier ones are labelled first when room is short.
  std::optional<QPointF> cameFrom;  // The selected point glides from here.
};

struct Bar {
  std::string id;
  int style = -1;  // -1 for a bar that is no result.
  QString label;
  std::vector<double> parts;  // Stacked. Of three, the middle one has the result's colour.
  QStringList partLabels;     // Each is written inside its part, if it fits.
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
  QStringList hints;  // Notes on how to read it, which a presenter says aloud.
};

}  // namespace roofline::ui
