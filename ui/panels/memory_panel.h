#pragma once

#include "ui/export/export.h"
#include "ui/panels/panel.h"
#include "ui/widgets/parts.h"

class QSlider;

namespace roofline::ui {

// The selected result's memory accesses, one warp at a time.
class MemoryPanel : public Panel {
 public:
  explicit MemoryPanel(ViewContext& context);

  BankChoice choice() const;

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  class Picture;
  void refresh() override;
  void showAccess();
  const Trace* trace() const;

  std::string listedResult_;
  QString preferredAccess_;  // What the user picked, which stays picked while padding is toggled.
  QComboBox* access_ = makeComboBox("access", 20);
  QSlider* repeat_;
  QLabel* repeatText_ = makeLabel("muted", {}, false);
  QLabel* code_ = makeLabel("code");
  QPushButton* showLine_;
  QWidget* details_;
  QWidget* picture_;
  QLabel* totals_ = makeLabel("note");
  QLabel* missing_ = makeLabel("muted");
};

}  // namespace roofline::ui
