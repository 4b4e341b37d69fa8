#include "ui/widgets/code_editor.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace roofline::ui {
namespace {

class CudaHighlighter : public QSyntaxHighlighter {
 public:
  CudaHighlighter(QTextDocument* document, const Theme& theme, const bool& commentsHidden)
      : QSyntaxHighlighter(document), theme_(theme), commentsHidden_(commentsHidden) {}

 protected:
  void highlightBlock(const QString& line) override {
    // One group for each colour below; the leftmost match wins, so a keyword in a comment is a
    // comment.
    static const QRegularExpression tokens(
        R"((//.*|/\*.*?(?:\*/|$))|("(?:\\.|[^"\\])*"|^\s*#\s*\w+))"
        R"(|\b(__\w+|threadIdx|blockIdx|blockDim|gridDim|atomic\w+)\b)"
        R"(|\b(template|typename|const|constexpr|void|int|long|unsigned|float|double|bool|auto|for|while|if|else|return)"
        R"(|struct|using|namespace|static|inline|extern|asm|volatile|sizeof|\w+_cast)\b|\b(\d[\w.']*))");
    const std::array colours{commentsHidden_ ? QColor(Qt::transparent) : theme_.good,
                             theme_.warning, theme_.colour(3), theme_.accent, theme_.colour(4)};
    int start = 0;
    setCurrentBlockState(0);
    if (previousBlockState() == inComment) {
      const auto end = static_cast<int>(line.indexOf("*/"));
      start = end < 0 ? static_cast<int>(line.size()) : end + 2;
      setFormat(0, start, colours[0]);
      if (end < 0) setCurrentBlockState(inComment);
    }
    for (auto matches = tokens.globalMatch(line, start); matches.hasNext();) {
      const auto match = matches.next();
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                colours.at(match.lastCapturedIndex() - 1));
      if (match.captured(1).startsWith("/*") && !match.captured(1).endsWith("*/"))
        setCurrentBlockState(inComment);
    }
  }

 private:
  static constexpr int inComment = 1;
  const Theme& theme_;
  const bool& commentsHidden_;
};

}  // namespace

CodeEditor::CodeEditor()
    : gutter_(new QWidget(this)),
      highlighter_(new CudaHighlighter(document(), theme_, commentsHidden_)) {
  setFrameShape(NoFrame);
  gutter_->installEventFilter(this);
  connect(this, &QPlainTextEdit::updateRequest, this, [this] {
    placeGutter();
    gutter_->update();
  });
}

void CodeEditor::setTheme(const Theme& theme) {
  const bool recolour = theme.dark != theme_.dark;
  theme_ = theme;
  if (recolour) highlighter_->rehighlight();
}

void CodeEditor::replaceText(const QString& text) {
  QTextCursor cursor(document());
  cursor.select(QTextCursor::Document);
  cursor.insertText(text);
  moveCursor(QTextCursor::Start);
}

void CodeEditor::goToLine(int line) {
  const QTextBlock block = document()->findBlockByNumber(line - 1);
  if (!block.isValid()) return;
  setTextCursor(QTextCursor(block));
  centerCursor();
}

void CodeEditor::bringIntoSight(int line) {
  const QTextBlock block = document()->findBlockByNumber(line - 1);
  if (!block.isValid()) return;
  setTextCursor(QTextCursor(block));
  // Both of its ends, since it may be wrapped.
  for (const auto end : {QTextCursor::EndOfBlock, QTextCursor::StartOfBlock}) moveCursor(end);
}

void CodeEditor::setCommentsHidden(bool hidden) {
  if (std::exchange(commentsHidden_, hidden) != hidden) highlighter_->rehighlight();
}

void CodeEditor::markLines(const std::map<int, QColor>& lines) {
  QList<QTextEdit::ExtraSelection> marks;
  for (auto [line, colour] : lines) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid()) continue;
    QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
    colour.setAlphaF(0.18F);
    mark.format.setBackground(colour);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    marks << mark;
  }
  setExtraSelections(marks);
}

void CodeEditor::showShares(std::map<int, double> shares) {
  shares_ = std::move(shares);
  gutter_->setCursor(shares_.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
  placeGutter();
  gutter_->update();
}

int CodeEditor::sharesWidth() const {
  return shares_.empty() ? 0 : fontMetrics().horizontalAdvance("100% ");
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
  const bool plain = !isReadOnly() && event->modifiers() == Qt::NoModifier;
  if (plain && event->key() == Qt::Key_Tab) return insertPlainText("  ");
  if (plain && event->key() == Qt::Key_Return) {
    static const QRegularExpression indent("^ *");
    return insertPlainText(
        '\n' +
        indent.match(textCursor().block().text().left(textCursor().positionInBlock())).captured());
  }
  QPlainTextEdit::keyPressEvent(event);
}

void CodeEditor::placeGutter() {
  const int width = sharesWidth() + fontMetrics().horizontalAdvance(
                                        QString::number(std::max(99, blockCount())) + "  ");
  if (viewportMargins().left() != width) setViewportMargins(width, 0, 0, 0);
  gutter_->setGeometry(contentsRect().left(), viewport()->y(), width, viewport()->height());
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  placeGutter();
}

void CodeEditor::paintGutter() {
  QPainter painter(gutter_);
  painter.setFont(font());
  QColor bar = theme_.warning;
  bar.setAlphaF(0.35F);
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
    if (area.top() > gutter_->height()) break;
    const auto share = shares_.find(block.blockNumber() + 1);
    if (share != shares_.end() && share->second >= 0.005) {
      const QRectF cell(0, area.top(), sharesWidth(), fontMetrics().height());
      painter.fillRect(QRectF(cell.topLeft(), QSizeF(cell.width() * share->second, cell.height())),
                       bar);
      painter.setPen(theme_.text);
      painter.drawText(cell, Qt::AlignRight, QString("%1%").arg(100 * share->second, 0, 'f', 0));
    }
    painter.setPen(theme_.muted);
    painter.drawText(QRectF(0, area.top(), gutter_->width(), area.height()),
                     Qt::AlignRight | Qt::TextIncludeTrailingSpaces,
                     QString::number(block.blockNumber() + 1) + ' ');
  }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched == gutter_ && event->type() == QEvent::MouseButtonPress) {
    setTextCursor(
        cursorForPosition({0, static_cast<QMouseEvent*>(event)->position().toPoint().y()}));
    emit marginClicked();
    return true;
  }
  if (watched != gutter_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(watched, event);
  paintGutter();
  return true;
}

}  // namespace roofline::ui
