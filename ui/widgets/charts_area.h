#pragma once

#include <QWidget>

#include "ui/charts/chart_view.h"
#include "ui/models/view_context.h"
#include "ui/widgets/parts.h"

class QCheckBox;

namespace roofline::ui {

// The bars and the Roofline, each under its own switches.
class ChartsArea : public QWidget {
 public:
  explicit ChartsArea(ViewContext& context);

  // For the projector: no switches, and points glide.
  void setPresenting(bool presenting);
  void setBarsVisible(bool visible);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void applySwitches(std::optional<BarMode> mode = {});

  ViewContext& context_;
  ChartView* bars_ = new ChartView;
  ChartView* roofline_ = new ChartView;
  Segments* mode_;
  QCheckBox* pinned_;
  QComboBox* traffic_ = makeComboBox("traffic", 0);
  QComboBox* overlay_ = makeComboBox("overlay", 14);
  std::vector<QWidget*> switchRows_;
};

}  // namespace roofline::ui
