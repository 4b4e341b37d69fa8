#pragma once

#include "ui/panels/panel.h"
#include "ui/widgets/code_editor.h"
#include "ui/widgets/parts.h"

class QListWidget;

namespace roofline::ui {

// The source of the current run, and the editor for a copy of it.
class SourcePanel : public Panel {
 public:
  explicit SourcePanel(ViewContext& context);

 private:
  using Mode = session::SourceView::Mode;

  void refresh() override;
  QWidget* buildButtons();
  void showSource();
  void showFile();
  void showLine(int line);
  void showLessonLines();
  void listMessages();
  bool showsSass() const;
  void showCosts();
  void linkToSass();

  std::optional<session::SourceView> shown_;  // As last drawn, with what has been typed since.
  bool drawing_ = false;
  std::map<int, QColor> messageLines_;
  // What was last scrolled to for a lesson, and at what height of the editor.
  std::map<int, QColor> lessonLines_;
  int lessonHeight_ = 0;
  QWidget* buttonRow_ = nullptr;
  QComboBox* files_ = makeComboBox("sourceFile", 0);
  QLabel* note_ = makeLabel("note");
  QLabel* costs_ = makeLabel("muted");
  CodeEditor* editor_ = new CodeEditor;
  CodeEditor* viewer_ = new CodeEditor;  // For headers, PTX and SASS.
  QListWidget* messages_;
  std::map<Mode, std::vector<QWidget*>> buttons_;
};

}  // namespace roofline::ui
