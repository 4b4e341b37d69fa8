#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "ui/export/document.h"

namespace roofline::ui::report {
namespace {

QRectF insideOf(const QRectF& box) {
  return box.adjusted(cellPadding.width(), cellPadding.height(), -cellPadding.width(), 0);
}

void paintBox(QPainter& painter, const QRectF& box, const QBrush& fill = Qt::NoBrush) {
  painter.setPen(QPen(QColor(ruleColour), 1));
  painter.setBrush(fill);
  painter.drawRect(box);
}

// Each paints at the origin.
void paintBlock(QPainter& painter, const Paragraph& paragraph, const Place& /*place*/) {
  setText(paragraph, QRectF(0, typeOf(paragraph.style).spaceAbove, textWidth, 0), &painter);
}

void paintBlock(QPainter& painter, const Table& table, const Place& place) {
  QRectF box;
  for (std::size_t row = 0; row < place.rows.size(); ++row) {
    box = {0, box.bottom(), 0, place.rows[row]};
    for (std::size_t column = 0; column < place.columns.size(); ++column) {
      box = QRectF(box.right(), box.top(), place.columns[column], box.height());
      paintBox(painter, box, row == 0 ? QBrush(QColor(headingFill)) : QBrush());
      setText(cellOf(table, row, column), insideOf(box), &painter,
              holdsNumbers(table, column) ? Qt::AlignRight : Qt::AlignLeft);
    }
  }
}

void paintBlock(QPainter& painter, const Picture& picture, const Place& /*place*/) {
  const double scale = picture.size().width() / picture.drawing.size.width();
  painter.translate((textWidth - picture.size().width()) / 2, 0);
  painter.scale(scale, scale);
  picture.drawing.paint(painter);
}

void paintBlock(QPainter& painter, const Room& room, const Place& place) {
  const QRectF box(0, 0, textWidth, place.height);
  paintBox(painter, box);
  setText({Style::Prompt, room.prompt}, insideOf(box), &painter);
}

void paintFooter(QPainter& painter, const QString& footer, int page) {
  const QRectF area(paperMargin, paperMargin + textHeight + blockGap, textWidth, 0);
  setText({Style::Note, footer + " · " + QString::number(page + 1)}, area, &painter,
          Qt::AlignHCenter);
}

}  // namespace

QByteArray pdfOf(const Document& document, const std::vector<Place>& places) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setCreator("Roofline Lab");
  pdf.setResolution(144);
  pdf.setPageSize(QPageSize::A4);
  pdf.setPageMargins({});
  QPainter painter(&pdf);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Place& place = places[i];
    painter.save();
    painter.translate(paperMargin, paperMargin + place.top);
    std::visit([&](const auto& block) { paintBlock(painter, block, place); }, document.blocks[i]);
    painter.restore();
    const bool last = i + 1 == places.size();
    if (!last && places[i + 1].page == place.page) continue;
    paintFooter(painter, document.footer, place.page);
    if (!last) pdf.newPage();
  }
  painter.end();
  return buffer.data();
}

}  // namespace roofline::ui::report
