#pragma once

#include <QPlainTextEdit>
#include <map>

#include "ui/models/theme.h"

class QSyntaxHighlighter;

namespace roofline::ui {

// CUDA source with highlighting and line numbers.
class CodeEditor : public QPlainTextEdit {
 public:
  CodeEditor();

  void setTheme(const Theme& theme);
  // Replaces the text as one step that can be undone.
  void replaceText(const QString& text);
  void goToLine(int line);
  // Tints these lines, counted from 1.
  void markLines(const std::map<int, QColor>& lines);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void placeGutter();
  void paintGutter();

  Theme theme_ = Theme::make(false, 13);
  QWidget* gutter_;
  QSyntaxHighlighter* highlighter_;
};

}  // namespace roofline::ui
