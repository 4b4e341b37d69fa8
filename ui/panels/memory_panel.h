#pragma once

#include "ui/export/export.h"
#include "ui/panels/panel.h"
#include "ui/panels/walk_player.h"
#include "ui/widgets/parts.h"

class QSlider;

namespace roofline::ui {

// The selected result's memory accesses: a block's way through its data, one warp's access, or the
// traffic between the levels of memory.
class MemoryPanel : public Panel {
 public:
  explicit MemoryPanel(ViewContext& context);

  void nextView();
  // Only in the Block view.
  void togglePlaying();
  // By steps of the block, or by accesses in the Warp view. It wraps around.
  void step(int by);

  BankChoice choice() const;
  WalkPlayer& player() { return player_; }

 protected:
  void hideEvent(QHideEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Picture;
  void refresh() override;
  void connectControls();
  void setView(MemoryView view);
  MemoryView view() const { return context().scene().options.memory; }
  QString whyEmpty() const;
  void listAccesses(const Trace& trace);
  void showAccess();
  void showMoment();
  void showControls();

  WalkPlayer player_;
  std::string listedResult_;
  std::string listedArray_;
  QString preferredAccess_;  // What the user picked, which stays picked while padding is toggled.
  bool wasInSight_ = false;
  bool wantsTwin_ = false;
  Segments* views_;
  QPushButton* back_;
  QPushButton* play_;
  QPushButton* forward_;
  QSlider* position_;
  QComboBox* access_ = makeComboBox("access", 12);
  QSlider* repeat_;
  QLabel* repeatText_ = makeLabel("muted", {}, false);
  QLabel* code_ = makeLabel("code");
  QPushButton* showLine_;
  QWidget* codeRow_ = nullptr;
  QWidget* spacer_ = new QWidget;
  Picture* picture_;
  QLabel* totals_ = makeLabel("note");
  QLabel* missing_ = makeLabel("muted");
};

}  // namespace roofline::ui
