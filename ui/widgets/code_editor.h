#pragma once

#include <QPlainTextEdit>
#include <map>

#include "ui/models/theme.h"

class QSyntaxHighlighter;

namespace roofline::ui {

// CUDA source with highlighting and line numbers.
class CodeEditor : public QPlainTextEdit {
  Q_OBJECT

 public:
  CodeEditor();

  void setTheme(const Theme& theme);
  // Replaces the text as one step that can be undone.
  void replaceText(const QString& text);
  void goToLine(int line);
  // Scrolls no further than it must.
  void bringIntoSight(int line);
  // They would give away a prediction.
  void setCommentsHidden(bool hidden);
  // Tints these lines, counted from 1.
  void markLines(const std::map<int, QColor>& lines);

  // Shows these shares, from 0 to 1, in the margin of their lines.
  void showShares(std::map<int, double> shares);
  int currentLine() const { return textCursor().blockNumber() + 1; }

 signals:
  void marginClicked();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  int sharesWidth() const;
  void placeGutter();
  void paintGutter();

  Theme theme_ = Theme::make(false, 13);
  bool commentsHidden_ = false;
  std::map<int, double> shares_;
  QWidget* gutter_;
  QSyntaxHighlighter* highlighter_;
};

}  // namespace roofline::ui
