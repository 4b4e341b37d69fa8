#include <QPainter>
#include <QTextDocument>
#include <utility>

#include "app/analysis/program_text.h"
#include "ui/charts/chart_view.h"
#include "ui/export/export.h"
#include "ui/figures/bank_picture.h"
#include "ui/figures/block_picture.h"
#include "ui/figures/figures.h"
#include "ui/figures/program_picture.h"
#include "ui/figures/timeline_picture.h"
#include "ui/figures/traffic_picture.h"
#include "ui/models/labels.h"
#include "ui/models/program_labels.h"
#include "ui/models/tables.h"
#include "ui/models/verdict_text.h"

namespace roofline::ui {
namespace {

// At half a page wide (8.5 cm), this type prints at about 6 points.
constexpr double pageWidth = 760;
Theme paperTheme() {
  return Theme::make(false, 19);
}

using Footer = std::vector<std::pair<int, QString>>;  // A marker's style, and a line of text.
constexpr int mutedText = -1;
constexpr int plainText = -2;

Drawing withFooter(const Drawing& body, Footer footer, const QStringList& stamp) {
  for (const auto& line : stamp) footer.emplace_back(mutedText, line);
  const Theme theme = paperTheme();
  const QFont font = theme.font(0.8);
  const double margin = theme.em() * 0.6;
  std::vector<QRectF> areas;
  double top = body.size.height();
  for (const auto& [style, text] : footer) {
    const double left = margin + (style >= 0 ? theme.em() * 1.2 : 0);
    QRectF area(left, top, body.size.width() - left - margin, 1e4);
    area.setHeight(QFontMetricsF(font).boundingRect(area, Qt::TextWordWrap, text).height());
    areas.push_back(area);
    top = area.bottom() + theme.em() * 0.12;
  }
  return {{body.size.width(), std::ceil(top + margin)}, [=](QPainter& painter) {
            painter.save();
            body.paint(painter);
            painter.restore();
            painter.setFont(font);
            for (std::size_t i = 0; i < footer.size(); ++i) {
              const auto& [style, text] = footer[i];
              if (style >= 0)
                paintMarker(painter, theme, style,
                            {margin + theme.em() * 0.45, areas[i].top() + theme.em() * 0.5},
                            theme.em() * 0.32);
              painter.setPen(style == mutedText ? theme.muted : theme.text);
              painter.drawText(areas[i], Qt::TextWordWrap | Qt::TextDontClip, text);
            }
          }};
}

Drawing chartDrawing(const Figure& figure) {
  if (std::holds_alternative<std::monostate>(figure.content))
    throw Error(phrase("Nothing to export. %1", figure.notes.join(' ')));
  const QSizeF size(pageWidth, ChartView::exportHeight(figure, paperTheme(), pageWidth));
  return withFooter(
      {size,
       [=](QPainter& painter) { ChartView::paintExport(painter, figure, paperTheme(), size); }},
      figure.legend, figure.stamp);
}

Drawing whyDrawing(const Scene& scene) {
  Figure figure = demandsFigure(scene);
  QStringList lines = verdictLines(scene);
  if (!lines.empty()) figure.notes.prepend(std::exchange(figure.title, lines.takeFirst()) + '.');
  const QStringList stamp = std::exchange(figure.stamp, {});
  Footer footer = std::exchange(figure.legend, {});
  Drawing body = chartDrawing(figure);
  if (timelineOf(scene) != nullptr) {
    const Theme theme = paperTheme();
    const QRectF area(theme.em() * 0.6, body.size.height(), pageWidth - theme.em() * 1.2,
                      timelineHeight(theme));
    body = {{pageWidth, std::ceil(area.bottom())}, [=, chart = body.paint](QPainter& painter) {
              painter.save();
              chart(painter);
              painter.restore();
              paintTimeline(painter, area, scene, theme);
            }};
  }
  if (const QStringList whatIfs = whatIfLines(scene); !whatIfs.empty())
    lines << whatIfsHeading() << whatIfs;
  for (const QString& line : lines) footer.emplace_back(plainText, line);
  return withFooter(body, footer, stamp);
}

Drawing timelineDrawing(const Scene& scene) {
  if (scene.program == nullptr || scene.program->spans.empty())
    throw Error(phrase("Nothing to export. %c")
                    .because(phrase("Only a program that has used the GPU has a timeline.")));
  const Theme theme = paperTheme();
  const QRectF area(0, theme.em() * 0.6, pageWidth, ProgramPicture(scene, theme).height());
  const Drawing body{{pageWidth, std::ceil(area.bottom())},
                     [=](QPainter& painter) { ProgramPicture(scene, theme).paint(painter, area); }};
  Footer footer{
      {plainText, qs(scene.program->name) + " · " + words(describeTotals(*scene.program))},
      {plainText, timelineNote(*scene.program)}};
  constexpr qsizetype mostNamed = 24;
  const std::vector<const Result*> results = scene.ofProgram();
  const QStringList labels = distinctLabels(scene, results);
  for (qsizetype i = 0; i < std::min(labels.size(), mostNamed); ++i) {
    if (!results[i]->inProgram.value().isEdit())
      footer.emplace_back(scene.styleOf(*results[i]), labels[i]);
  }
  if (labels.size() > mostNamed)
    footer.emplace_back(plainText, say("Kernels not named here: %1.", labels.size() - mostNamed));
  return withFooter(body, footer, stampOf(scene, results));
}

Drawing banksDrawing(const Scene& scene, BankChoice choice) {
  const auto panels = bankPanels(scene, choice.group.value_or(firstShownGroup(scene)));
  if (panels.empty())
    throw Error(phrase("Nothing to export. %c").because(phrase("This result has no trace.")));
  const Theme theme = paperTheme();
  const double margin = theme.em() * 0.6;
  const QRectF area(margin, margin, pageWidth - 2 * margin,
                    theme.em() * 22 * static_cast<double>(panels.size()));
  const Drawing body{{pageWidth, std::ceil(area.bottom() + margin)}, [=](QPainter& painter) {
                       paintBankPanels(painter, area, panels, choice.repeat, theme);
                     }};
  const QString what =
      accessTitle(*panels.front().group) + " · " + problemLabel(scene.measured()->settings);
  return withFooter(body, {{mutedText, what}}, stampOf(scene, {scene.measured()}));
}

// These pictures are laid out for a page of the window, so they get its proportions.
Drawing pageDrawing(const Scene& scene, double heightInEms,
                    const std::function<void(QPainter&, const QRectF&, const Theme&)>& paint) {
  const Theme theme = Theme::make(false, 14);
  const double margin = paperTheme().em() * 0.6;
  const QRectF area(margin, margin, pageWidth - 2 * margin, heightInEms * theme.em());
  const Drawing body{{pageWidth, std::ceil(area.bottom() + margin)},
                     [=](QPainter& painter) { paint(painter, area, theme); }};
  return withFooter(body, {{mutedText, fullLabel(scene, *scene.measured())}},
                    stampOf(scene, {scene.measured()}));
}

Drawing blockDrawing(const Scene& scene, std::optional<int> step) {
  const Trace* trace = selectedTrace(scene);
  const Message why = trace != nullptr ? whyNoWalk(*trace) : phrase("This result has no trace.");
  if (trace == nullptr || !trace->walk || !why.empty())
    throw Error(phrase("Nothing to export. %c").because(why));
  const auto picture = std::make_shared<BlockPicture>(*trace->walk);
  const WalkMoment moment =
      step && *step < picture->walk().steps() ? WalkMoment{*step} : picture->tellingMoment();
  return pageDrawing(scene, 34, [=](QPainter& painter, const QRectF& area, const Theme& theme) {
    picture->paint(painter, area, moment, theme);
  });
}

Drawing trafficDrawing(const Scene& scene) {
  const Result* result = scene.measured();
  if (result == nullptr || !result->measurement.value().onGpu())
    throw Error(
        phrase("Nothing to export. %c").because(phrase("This picture needs a result from a GPU.")));
  return pageDrawing(scene, 26,
                     [evidence = evidenceOf(*scene.store, *result)](
                         QPainter& painter, const QRectF& area, const Theme& theme) {
                       paintTraffic(painter, area, evidence, theme);
                     });
}

Drawing tableDrawing(const Scene& scene, const Table& table,
                     const std::vector<const Result*>& results) {
  constexpr std::size_t mostRows = 100;
  if (table.rows.size() > mostRows)
    throw Error(phrase("A picture holds %1 rows. Export this table as CSV or Markdown.", mostRows));
  const auto document = std::make_shared<QTextDocument>();
  document->setDefaultFont(paperTheme().font(0.85));
  document->setDefaultStyleSheet("td { color: black; white-space: nowrap; }");
  document->setDocumentMargin(paperTheme().em() * 0.6);
  document->setHtml(toHtml(table));
  return withFooter(
      {document->size(), [=](QPainter& painter) { document->drawContents(&painter); }}, {},
      stampOf(scene, results));
}

}  // namespace

bool isTable(Exhibit subject) {
  return subject >= Exhibit::Results;
}

Table tableOf(const Scene& scene, Exhibit subject) {
  Table table;
  if (subject == Exhibit::Results) table = resultsTable(scene);
  if (subject == Exhibit::Counters) table = countersTable(scene, /*otherProblems=*/true);
  if (subject == Exhibit::Device) table = deviceTable(scene);
  if (subject == Exhibit::Banks) table = accessesTable(scene);
  if (table.rows.empty())
    throw Error(phrase("Nothing to export. %c").because(phrase("The table is empty.")));
  return table;
}

Drawing drawingOf(const Scene& scene, Exhibit subject, BankChoice banks) {
  switch (subject) {
    case Exhibit::Roofline:
      return chartDrawing(rooflineFigure(scene));
    case Exhibit::Timing:
      return chartDrawing(barsFigure(scene));
    case Exhibit::Why:
      return whyDrawing(scene);
    case Exhibit::Levels:
      return chartDrawing(levelsFigure(scene));
    case Exhibit::Timeline:
      return timelineDrawing(scene);
    case Exhibit::Banks:
      return banksDrawing(scene, banks);
    case Exhibit::Block:
      return blockDrawing(scene, banks.step);
    case Exhibit::Traffic:
      return trafficDrawing(scene);
    default:
      return tableDrawing(
          scene, tableOf(scene, subject),
          subject == Exhibit::Device ? std::vector<const Result*>() : scene.results);
  }
}

}  // namespace roofline::ui
