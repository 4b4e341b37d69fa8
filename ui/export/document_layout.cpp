#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "ui/export/document.h"

namespace roofline::ui::report {
namespace {

constexpr int mostPages = 4;
// A word processor may break a few lines differently, and must still fit the same on each page.
constexpr double usableHeight = textHeight - 36;
constexpr double largestRoom = 600;

// A column gets the width of its longest cell, and the widest ones share what is left.
std::vector<int> columnWidths(const Table& table) {
  const auto count = static_cast<std::size_t>(table.headings.size());
  std::vector<double> wanted(count);
  for (std::size_t column = 0; column < count; ++column) {
    for (std::size_t row = 0; row <= table.rows.size(); ++row) {
      const Paragraph cell = cellOf(table, row, column);
      // A word processor's bold may be wider, and it would break a one-word heading.
      const double slack = row == 0 && !cell.text.contains(' ') ? 1.1 : 1;
      wanted[column] = std::max(
          wanted[column], slack * QFontMetricsF(fontOf(cell.style)).horizontalAdvance(cell.text));
    }
    wanted[column] += 2 * cellPadding.width() + 6;
  }
  std::vector<std::size_t> narrowestFirst(count);
  std::iota(narrowestFirst.begin(), narrowestFirst.end(), 0);
  std::ranges::stable_sort(narrowestFirst, {}, [&](std::size_t column) { return wanted[column]; });
  const double stretch =
      std::max(1.0, textWidth / std::accumulate(wanted.begin(), wanted.end(), 0.0));
  std::vector<int> widths(count);
  int left = textWidth;
  auto columnsLeft = static_cast<int>(count);
  for (const std::size_t column : narrowestFirst) {
    const int share = left / columnsLeft--;
    widths[column] = columnsLeft == 0 ? left : std::min(qRound(wanted[column] * stretch), share);
    left -= widths[column];
  }
  return widths;
}

Place measure(const Paragraph& paragraph) {
  return {.height = typeOf(paragraph.style).spaceAbove + setText(paragraph, {0, 0, textWidth, 0})};
}

Place measure(const Table& table) {
  Place place{.columns = columnWidths(table)};
  for (std::size_t row = 0; row <= table.rows.size(); ++row) {
    double text = 0;
    for (std::size_t column = 0; column < place.columns.size(); ++column) {
      const double width = place.columns[column] - 2 * cellPadding.width();
      text = std::max(text, setText(cellOf(table, row, column), {0, 0, width, 0}));
    }
    place.height += place.rows.emplace_back(text + 2 * cellPadding.height() + 1);
  }
  return place;
}

Place measure(const Picture& picture) {
  return {.height = std::ceil(picture.size().height())};
}

Place measure(const Room& room) {
  return {.height = setText({Style::Prompt, room.prompt},
                            {0, 0, textWidth - 2.0 * cellPadding.width(), 0}) +
                    2 * cellPadding.height()};
}

// From the most comfortable to the tightest.
struct Attempt {
  bool wholeSections;
  int linesToWriteIn;
};
constexpr std::array<Attempt, 4> attempts{{{true, 4}, {false, 6}, {false, 4}, {false, 2}}};

// Gives each block its page. False if something that must stay together is higher than a page.
bool breakPages(const Document& document, bool wholeSections, std::vector<Place>& places) {
  bool fits = true;
  int chunks = 0;
  int page = 0;
  double used = 0;
  double height = 0;
  std::size_t first = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    height += places[i].height + blockGap;
    const bool inSection = i + 1 < places.size() && !document.startsSection(i + 1);
    if (document.keepsWithNext(i) || (wholeSections && inSection)) continue;
    // The title must not have a page to itself.
    const bool overflows = used + height > usableHeight;
    fits = fits && height <= usableHeight && !(overflows && chunks == 1);
    ++chunks;
    if (used > 0 && overflows) {
      ++page;
      used = 0;
    }
    used += std::exchange(height, 0);
    for (; first <= i; ++first) places[first].page = page;
  }
  return fits;
}

void fillPages(const Document& document, std::vector<Place>& places) {
  const auto isRoom = [&](std::size_t i) {
    return std::holds_alternative<Room>(document.blocks[i]);
  };
  std::map<int, double> used;
  std::map<int, int> rooms;
  for (std::size_t i = 0; i < places.size(); ++i) {
    used[places[i].page] += places[i].height + blockGap;
    rooms[places[i].page] += isRoom(i) ? 1 : 0;
  }
  std::map<int, double> bottoms;
  for (std::size_t i = 0; i < places.size(); ++i) {
    Place& place = places[i];
    if (isRoom(i)) {
      const double more = std::max(0.0, usableHeight - used[place.page]) / rooms[place.page];
      place.height = std::floor(std::min(largestRoom, place.height + more));
    }
    place.top = bottoms[place.page];
    bottoms[place.page] += place.height + blockGap;
  }
}

}  // namespace

double setText(const Paragraph& paragraph, const QRectF& area, QPainter* painter,
               Qt::Alignment alignment) {
  const Type& type = typeOf(paragraph.style);
  QTextDocument text;
  text.setUseDesignMetrics(true);
  text.setDocumentMargin(0);
  text.setDefaultFont(fontOf(paragraph.style));
  text.setPlainText(paragraph.text);
  QTextBlockFormat format;
  format.setLineHeight(type.lineHeight, QTextBlockFormat::FixedHeight);
  format.setAlignment(alignment);
  QTextCursor(&text).setBlockFormat(format);
  text.setTextWidth(area.width());
  text.documentLayout()->documentSize();  // Breaks the lines.
  if (painter != nullptr) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, type.colour);
    painter->save();
    painter->translate(area.topLeft());
    text.documentLayout()->draw(painter, context);
    painter->restore();
  }
  return std::max(1, text.firstBlock().layout()->lineCount()) * type.lineHeight;
}

Paragraph cellOf(const Table& table, std::size_t row, std::size_t column) {
  if (row == 0) return {Style::ColumnHeading, table.headings.at(static_cast<qsizetype>(column))};
  return {Style::Cell, table.rows.at(row - 1).at(column).text};
}

bool holdsNumbers(const Table& table, std::size_t column) {
  return std::ranges::any_of(table.rows,
                             [&](const auto& row) { return row.at(column).number.has_value(); });
}

std::vector<Place> paginate(const Document& document) {
  std::vector<Place> measured(document.blocks.size());
  std::ranges::transform(document.blocks, measured.begin(), [](const Block& block) {
    return std::visit([](const auto& each) { return measure(each); }, block);
  });
  std::vector<Place> places;
  for (const Attempt& attempt : attempts) {
    places = measured;
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (std::holds_alternative<Room>(document.blocks[i]))
        places[i].height += attempt.linesToWriteIn * typeOf(Style::Body).lineHeight;
    }
    if (breakPages(document, attempt.wholeSections, places) && places.back().page < mostPages)
      break;
  }
  fillPages(document, places);
  return places;
}

}  // namespace roofline::ui::report
