#pragma once

#include <QWidget>

#include "ui/panels/registry.h"
#include "ui/widgets/charts_area.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/program_controls.h"

class QMenu;
class QShortcut;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace roofline::desktop {

// Arranges the window's parts.
class LabView : public QWidget {
 public:
  explicit LabView(ui::ViewContext& context);

  ui::Controls& controls() const { return *controls_; }
  ui::NoticeBar& notices() const { return *notices_; }
  template <typename Kind>
  Kind& panel() const {
    for (ui::Panel* each : panels_) {
      if (auto* found = dynamic_cast<Kind*>(each)) return *found;
    }
    throw std::logic_error("the registry has no such panel");
  }
  // Adds to the header, from left to right.
  QMenu* addMenu(const char* name, const QString& title);
  const std::vector<QMenu*>& menus() const { return menus_; }
  // In the header, or beside the projector's strip of controls.
  void addButton(QAction* action, bool forProjector = false);
  void setPresenting(bool presenting);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showPanel();
  void showControls();
  void showSetUp();
  void arrange();
  void scrollPanel(int direction);

  ui::ViewContext& context_;
  bool presenting_ = false;
  QWidget* header_;
  std::vector<QMenu*> menus_;
  QWidget* presenterButtons_ = ui::wrap(ui::makeRow({}, 0, 2));
  ui::NoticeBar* notices_ = new ui::NoticeBar;
  ui::Controls* controls_;
  ui::ProgramControls* programControls_;
  ui::ChartsArea* charts_;
  std::vector<ui::Panel*> panels_;
  QStackedWidget* stack_;
  QSplitter* splitter_;
  QString splitName_;  // Each arrangement keeps a split of its own.
  QTabBar* tabs_;
  QBoxLayout* body_;
  std::vector<QShortcut*> scrollKeys_;
};

}  // namespace roofline::desktop
