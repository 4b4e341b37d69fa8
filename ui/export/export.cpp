#include "ui/export/export.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "app/session/write_file.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

constexpr int unitsPerInch = 120;
constexpr int pixelsPerUnit = 3;  // 360 dots an inch.

void paintOn(QPaintDevice& device, const Drawing& drawing, double scale = 1) {
  QPainter painter(&device);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.scale(scale, scale);
  painter.fillRect(QRectF({}, drawing.size), Qt::white);
  drawing.paint(painter);
}

QByteArray encodeDrawing(const Drawing& drawing, const QString& format) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == "svg") {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(unitsPerInch);
    svg.setSize(drawing.size.toSize());
    svg.setViewBox(QRectF({}, drawing.size));
    svg.setTitle("Roofline Lab");
    paintOn(svg, drawing);
  } else if (format == "pdf") {
    QPdfWriter pdf(&buffer);
    pdf.setResolution(unitsPerInch);
    pdf.setPageSize(
        QPageSize(drawing.size / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, drawing);
  } else if (!imageOf(drawing).save(&buffer, "PNG")) {
    throw Error(phrase("The picture is too large to encode."));
  }
  return buffer.data();
}

}  // namespace

QImage imageOf(const Drawing& drawing) {
  QImage image(drawing.size.toSize() * pixelsPerUnit, QImage::Format_RGB32);
  image.fill(Qt::white);
  paintOn(image, drawing, pixelsPerUnit);
  const int dotsPerMetre = qRound(unitsPerInch * pixelsPerUnit / 0.0254);
  image.setDotsPerMeterX(dotsPerMetre);
  image.setDotsPerMeterY(dotsPerMetre);
  return image;
}

void exportTo(const QString& path, const Scene& scene, Exhibit subject, BankChoice banks) {
  const QString format = QFileInfo(path).suffix().toLower();
  QStringList formats{"png", "svg", "pdf"};
  if (formats.contains(format))
    return session::writeFile(path, encodeDrawing(drawingOf(scene, subject, banks), format));
  if (isTable(subject) || subject == Exhibit::Banks)
    formats << "csv"
            << "md";
  if (!formats.contains(format)) {
    throw Error(phrase("The name “%1” must end in one of: .%2", QFileInfo(path).fileName(),
                       formats.join(" .")));
  }
  const Table table = tableOf(scene, subject);
  session::writeFile(path, format == "csv" ? toCsv(table) : toMarkdown(table).toUtf8());
}

void copyToClipboard(const Scene& scene, Exhibit subject, BankChoice banks) {
  if (!isTable(subject))
    return QGuiApplication::clipboard()->setImage(imageOf(drawingOf(scene, subject, banks)));
  const Table table = tableOf(scene, subject);
  auto* data = new QMimeData;
  data->setHtml(toHtml(table));
  data->setText(toMarkdown(table));
  QGuiApplication::clipboard()->setMimeData(data);
}

}  // namespace roofline::ui
