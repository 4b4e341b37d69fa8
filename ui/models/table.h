#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace roofline::ui {

struct Cell {
  QString text;
  std::optional<double> number;  // What a spreadsheet gets, and what sorting goes by.
  QString tooltip;
};

Cell numberCell(double value, int digits = 4);

struct Table {
  QStringList headings;
  std::vector<std::vector<Cell>> rows;
};

// UTF-8 with a BOM and CRLF, as Excel expects. No text cell is read as a formula.
QByteArray toCsv(const Table& table);
QString toMarkdown(const Table& table);
QString escapeMarkdown(QString text);
// For the clipboard: pastes into a spreadsheet or a word processor as a table.
QString toHtml(const Table& table);

}  // namespace roofline::ui
