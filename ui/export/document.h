#pragma once

#include <QFont>
#include <variant>

#include "ui/export/export.h"

// A document as plain data, and the formats that it is written in. Lengths are in half points.
// All of its text is plain text.
namespace roofline::ui::report {

inline constexpr QSize paperSize(1190, 1684);  // A4.
inline constexpr int paperMargin = 85;
inline constexpr int textWidth = paperSize.width() - 2 * paperMargin;
inline constexpr int textHeight = paperSize.height() - 2 * paperMargin;
inline constexpr int blockGap = 10;
inline constexpr QSize cellPadding(8, 3);
inline constexpr QRgb ruleColour = 0xb9c1cc;
inline constexpr QRgb headingFill = 0xeef2f7;

enum class Style { Title, Heading, Body, Missing, Note, Cell, ColumnHeading, Prompt };

struct Type {
  const char* name;  // Of the word processor's style.
  int size;
  int lineHeight;  // Exact, so that a page holds as many lines in any font.
  QRgb colour;
  bool bold = false;
  int spaceAbove = 0;
};
const Type& typeOf(Style style);
QFont fontOf(Style style);

struct Paragraph {
  Style style;
  QString text;
};

struct Picture {
  QString name;  // Of its file in figures/, with no extension.
  QString description;
  Drawing drawing;
  QByteArray png;

  // As large as it was drawn, unless that is wider than the text or higher than half a page.
  QSizeF size() const;
};

// A box for the student to write in.
struct Room {
  QString prompt;
};

using Block = std::variant<Paragraph, Table, Picture, Room>;

struct Document {
  QString footer;
  std::vector<Block> blocks;

  // An empty paragraph, or a table with no rows, adds nothing.
  void add(Style style, const QString& text);
  void add(Table table);
  void add(const QString& name, const QString& description, const Drawing& drawing);
  bool startsSection(std::size_t index) const;
  // Whether no page may end after this block.
  bool keepsWithNext(std::size_t index) const;
};

// On one line, with no control characters, and with its middle left out if it is longer.
QString shortened(const QString& text, std::size_t longest);

// What both paged formats follow, so that they break their pages alike.
struct Place {
  int page = 0;
  double top = 0;
  double height = 0;
  std::vector<int> columns;  // A table's widths.
  std::vector<double> rows;  // Its heights, with the headings first.
};
// A place for each block. Rooms take up what is left of their page.
std::vector<Place> paginate(const Document& document);
// Draws it too, if there is a painter.
double setText(const Paragraph& paragraph, const QRectF& area, QPainter* painter = nullptr,
               Qt::Alignment alignment = Qt::AlignLeft);
// Row 0 has the headings.
Paragraph cellOf(const Table& table, std::size_t row, std::size_t column);
bool holdsNumbers(const Table& table, std::size_t column);

QByteArray pdfOf(const Document& document, const std::vector<Place>& places);
QByteArray docxOf(const Document& document, const std::vector<Place>& places);
QString markdownOf(const Document& document);

}  // namespace roofline::ui::report
