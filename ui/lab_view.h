#pragma once

#include "ui/pages/banks_page.h"
#include "ui/pages/results_page.h"
#include "ui/pages/source_page.h"
#include "ui/widgets/charts_area.h"
#include "ui/widgets/controls_panel.h"
#include "ui/widgets/lesson_panel.h"
#include "ui/widgets/notice_bar.h"

class QMenu;
class QShortcut;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace roofline::ui {

enum class PageId { Results, Why, Banks, Source, Device };

// Arranges the window's parts. It knows nothing of engines or files.
class LabView : public QWidget {
  Q_OBJECT

 public:
  explicit LabView(Workspace& workspace);

  QComboBox& cardBox() const { return *cardBox_; }
  ControlsPanel& controls() const { return *controls_; }
  NoticeBar& notices() const { return *notices_; }
  LessonPanel& lesson() const { return *lesson_; }
  SourcePage& source() const { return *source_; }
  BanksPage& banks() const { return *banks_; }

  // Adds to the header, from left to right.
  QMenu* addMenu(const char* name, const QString& title);
  void addHeaderAction(QAction* action);

  PageId page() const;
  void showPage(PageId page);
  void setPresenting(bool presenting);

 signals:
  void picked(const std::string& resultId);
  void pageChanged();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void arrange();
  void scrollPage(int direction);

  Workspace& workspace_;
  bool presenting_ = false;
  QComboBox* cardBox_ = makeComboBox("card", 0);
  QWidget* header_;
  NoticeBar* notices_ = new NoticeBar;
  ControlsPanel* controls_ = new ControlsPanel;
  QWidget* readout_;
  LessonPanel* lesson_;
  ChartsArea* charts_;
  BanksPage* banks_;
  SourcePage* source_;
  QStackedWidget* pages_;
  QSplitter* splitter_;
  QTabBar* tabs_;
  QBoxLayout* body_;
  std::vector<QShortcut*> scrollKeys_;
};

}  // namespace roofline::ui

template <>
struct roofline::Names<roofline::ui::PageId> {
  static constexpr std::array values{"results", "why", "banks", "source", "device"};
};
