#pragma once

#include <QPlainTextEdit>

#include "ui/panels/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/program_timeline.h"
#include "ui/widgets/table_view.h"

namespace roofline::ui {

// Where a whole program's time went, its kernels, and what it printed.
class ProgramPanel : public Panel {
 public:
  explicit ProgramPanel(ViewContext& context);

 private:
  void refresh() override;
  void showKernels(const Scene& scene);
  void showOutput(const ProgramRun* run);

  QLabel* totals_ = makeLabel("strong");
  QLabel* message_ = makeLabel("problem");
  ProgramTimeline* timeline_;
  QLabel* gaps_ = makeLabel("note");
  TableView* kernels_ = new TableView;
  QLabel* notes_ = makeLabel("plain");
  QPushButton* showError_;
  QLabel* outputHeading_ = makeLabel("strong");
  QPlainTextEdit* output_ = new QPlainTextEdit;
  const ProgramRun* shown_ = nullptr;
};

}  // namespace roofline::ui
