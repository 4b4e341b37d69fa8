#include "ui/models/table.h"

#include <QRegularExpression>

#include "app/base/format.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

// A leading apostrophe is the spreadsheets' sign for "this is text".
QString inert(const QString& text) {
  static const QRegularExpression formula(R"(^\s*[=+\-@＝＋－＠]|^[\t\r])");
  return text.contains(formula) ? '\'' + text : text;
}

QString csvCell(const Cell& cell) {
  if (cell.number) return QString::number(*cell.number, 'g', 10);
  return '"' + inert(cell.text).replace('"', "\"\"") + '"';
}

QString joinRows(const Table& table, const std::function<QString(const std::vector<Cell>&)>& row,
                 const QString& afterHeadings = {}) {
  std::vector<Cell> headings;
  for (const auto& heading : table.headings) headings.push_back({heading});
  QString text = row(headings) + afterHeadings;
  for (const auto& cells : table.rows) text += row(cells);
  return text;
}

QString joinCells(const std::vector<Cell>& cells, const QString& separator,
                  const std::function<QString(const Cell&)>& print) {
  QStringList texts;
  for (const auto& cell : cells) texts << print(cell);
  return texts.join(separator);
}

}  // namespace

Cell numberCell(double value, int digits) {
  return {qs(formatNumber(value, digits)), value};
}
QByteArray toCsv(const Table& table) {
  return "\xEF\xBB\xBF" + joinRows(table, [](const auto& cells) {
                            return joinCells(cells, ",", csvCell) + "\r\n";
                          }).toUtf8();
}

QString escapeMarkdown(QString text) {
  static const QRegularExpression special(R"(([\\`*_\[\]<>|~&$]))");
  return text.replace(special, R"(\\1)").simplified();
}

QString toMarkdown(const Table& table) {
  const auto row = [](const auto& cells) {
    return "| " +
           joinCells(cells, " | ", [](const Cell& cell) { return escapeMarkdown(cell.text); }) +
           " |\n";
  };
  return joinRows(table, row, QString("|---").repeated(table.headings.size()) + "|\n");
}

QString toHtml(const Table& table) {
  const auto row = [](const auto& cells) {
    return "<tr><td>" +
           joinCells(cells, "</td><td>",
                     [](const Cell& cell) { return inert(cell.text).toHtmlEscaped(); }) +
           "</td></tr>";
  };
  return "<table border='1' cellspacing='0' cellpadding='4' style='border-collapse:collapse'>" +
         joinRows(table, row) + "</table>";
}

}  // namespace roofline::ui
