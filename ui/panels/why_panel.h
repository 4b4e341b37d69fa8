#pragma once

#include "ui/charts/chart_view.h"
#include "ui/panels/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table_view.h"

namespace roofline::ui {

// The verdict on the selected result, and the evidence for it.
class WhyPanel : public Panel {
 public:
  explicit WhyPanel(ViewContext& context);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  class TimelinePicture;

  void refresh() override;
  void fitCharts();
  void showVerdict(const Scene& scene);
  void showNotes(const Scene& scene);

  QLabel* headline_ = makeLabel("large");
  QLabel* finding_ = makeLabel("plain");
  QLabel* gain_ = makeLabel("plain");
  QLabel* advice_ = makeLabel("accent");
  QPushButton* showLine_;
  QLabel* whatIfsHeading_ = makeLabel("strong");
  QLabel* whatIfs_ = makeLabel("plain");
  QLabel* change_ = makeLabel("plain");
  QLabel* notes_ = makeLabel("note");
  ChartView* demands_ = new ChartView;
  ChartView* levels_ = new ChartView;
  QWidget* words_ = nullptr;
  QWidget* verdictPart_ = nullptr;
  QWidget* countersHeading_ = nullptr;
  QWidget* timeline_;
  QLabel* countsHeading_ = makeLabel("strong");
  TableView* counts_ = new TableView;
  QLabel* missing_ = makeLabel("muted");
  TableView* counters_ = new TableView;
  QPushButton* copyCommand_;
};

}  // namespace roofline::ui
