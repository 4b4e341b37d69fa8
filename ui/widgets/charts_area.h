#pragma once

#include <QWidget>

#include "ui/charts/chart_view.h"
#include "ui/models/view_context.h"
#include "ui/widgets/parts.h"

class QCheckBox;

namespace roofline::ui {

// In the order of BarMode and of RooflineView.
QStringList barModeTitles();
QStringList rooflineViewTitles();

// The bars and the Roofline, each under its own switches.
class ChartsArea : public QWidget {
 public:
  explicit ChartsArea(ViewContext& context);

  // For the projector: no switches.
  void setPresenting(bool presenting);
  void setBarsVisible(bool visible);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void arrange();
  void applySwitches(std::optional<BarMode> mode = {});

  ViewContext& context_;
  ChartView* bars_ = new ChartView;
  ChartView* roofline_ = new ChartView;
  bool roomForBars_ = true;
  Segments* mode_;
  QCheckBox* pinned_;
  QCheckBox* allProblems_;
  QComboBox* traffic_ = makeComboBox("traffic", 0);
  QComboBox* overlay_ = makeComboBox("overlay", 8);
  std::vector<QWidget*> switchRows_;
};

}  // namespace roofline::ui
