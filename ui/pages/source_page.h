#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/code_editor.h"
#include "ui/widgets/parts.h"

class QListWidget;

namespace roofline::ui {

// The kernel's source, and the editor for a copy of it.
class SourcePage : public Page {
  Q_OBJECT

 public:
  explicit SourcePage(Workspace& workspace);

  // The step's own source, read-only.
  void showStep(const std::string& kernel);
  // Source that came with a result. It is only shown until the user chooses to run it.
  void showForeign(const std::string& kernel, const QString& text);
  // `file` is set when the text is followed from disk, and so is not edited here.
  void showEditor(const std::string& kernel, const QString& text, const QString& file = {});

  bool editing() const { return mode_ == Mode::Editing; }
  bool showsCompilerOutput() const { return files_->currentData().isNull(); }
  const std::string& kernel() const { return kernel_; }
  const QString& file() const { return file_; }
  QString text() const { return editor_->toPlainText(); }
  void showLine(int line);
  void setBuild(const Build& build);

 signals:
  void editRequested();
  void starterRequested();
  void resetRequested();
  void fileRequested();
  void adoptRequested();
  void runRequested();
  void closeRequested();
  void buildRequested();
  void edited();
  void sourceShown();

 private:
  enum class Mode { Step, Foreign, Editing };
  void refresh() override;
  void enter(Mode mode, const std::string& kernel);
  void listFiles();
  void showFile();
  void listMessages();

  Mode mode_ = Mode::Step;
  std::string kernel_;
  QString file_;
  QString foreignText_;  // As given: the editor changes line ends and odd spaces.
  Build build_;
  QComboBox* files_ = makeComboBox("sourceFile", 0);
  QLabel* note_ = makeLabel("note");
  CodeEditor* editor_ = new CodeEditor;
  CodeEditor* viewer_ = new CodeEditor;  // For headers, PTX and SASS.
  QListWidget* messages_;
  std::map<Mode, std::vector<QWidget*>> buttons_;
};

}  // namespace roofline::ui
