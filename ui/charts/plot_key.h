#pragma once

#include <QPen>
#include <optional>
#include <vector>

#include "ui/charts/label_placer.h"

namespace roofline::ui {

// A box in a corner of the plot, which names what found no room for a label of its own.
class PlotKey {
 public:
  struct Row {
    QString text;
    QPen pen;
    std::optional<int> marker;  // Its style; without one, the row shows a piece of line.
    bool needed = false;        // It is shown even if it covers something.
  };

  PlotKey(Canvas& canvas, LabelPlacer& placer) : canvas_(canvas), placer_(placer) {}
  void add(Row row) { rows_.push_back(std::move(row)); }
  // Shows as many of the rows added so far as fit, those that are needed first.
  void draw();
  bool isNeeded() const { return std::ranges::any_of(rows_, &Row::needed); }

 private:
  std::array<QRectF, 2> corners() const;
  void paint(const QRectF& box);

  Canvas& canvas_;
  LabelPlacer& placer_;
  std::vector<Row> rows_;
};

}  // namespace roofline::ui
