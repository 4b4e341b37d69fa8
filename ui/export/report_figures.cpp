#include <QPainter>
#include <algorithm>

#include "ui/charts/chart_view.h"
#include "ui/export/report_parts.h"
#include "ui/figures/bank_picture.h"
#include "ui/figures/figures.h"
#include "ui/models/words.h"

namespace roofline::ui::report {
namespace {

// The text is 60 ems wide.
Theme figureTheme() {
  return Theme::make(false, 17);
}

// The stamp stays with a picture that is copied out of the report.
Drawing stamped(const Scene& scene, double ems,
                const std::function<void(QPainter&, QRectF)>& paint) {
  const Theme theme = figureTheme();
  const QRectF body(0, 0, textWidth, std::ceil(ems * theme.em()));
  const QRectF line(0, body.bottom(), textWidth - theme.em() / 2, theme.em());
  return {{textWidth, line.bottom()}, [=, stamp = stampLine(scene)](QPainter& painter) {
            painter.save();
            paint(painter, body);
            painter.restore();
            painter.setFont(theme.font(0.76));
            painter.setPen(theme.muted);
            painter.drawText(
                line, Qt::AlignRight | Qt::AlignVCenter,
                QFontMetricsF(painter.font()).elidedText(stamp, Qt::ElideMiddle, line.width()));
          }};
}

}  // namespace

Scene focusedOn(Scene scene, const Result& result) {
  scene.selected = &result;
  scene.previous = nullptr;
  return scene;
}

Drawing chartsOf(const Scene& scene, const std::vector<Figure>& sideBySide, double ems) {
  return stamped(scene, ems, [=](QPainter& painter, QRectF area) {
    area.setWidth(area.width() / static_cast<double>(sideBySide.size()));
    for (const Figure& figure : sideBySide) {
      painter.save();
      ChartView::paintExport(painter, figure, figureTheme(), area.size());
      painter.restore();
      painter.translate(area.width(), 0);
    }
  });
}

Drawing barsOf(const Scene& scene, const QString& title, const Results& results) {
  Figure figure = comparisonFigure(scene, title, results, /*asTime=*/false);
  figure.notes.clear();  // The report gives its cautions once, at the end.
  // A label must fit beside its bar, because there is no room for it above.
  const QFontMetricsF metrics(figureTheme().font(1, true));
  std::vector<Bar>& bars = std::get<Bars>(figure.content).bars;
  for (std::size_t i = 0; i < bars.size(); ++i) {
    bars[i].label =
        metrics.elidedText(labelOf(scene, *results[i]), Qt::ElideMiddle, textWidth / 2.0);
    bars[i].selected = false;
  }
  return chartsOf(scene, {figure}, 5.6 + 1.4 * static_cast<double>(bars.size()));
}

Drawing rooflineOf(const Scene& scene) {
  return chartsOf(scene, {rooflineFigure(scene)}, 24);
}

void addDemands(Document& document, const QString& name, const Scene& scene,
                const Results& results) {
  std::vector<Figure> figures;
  QString title;
  for (const Result* result : results) {
    Figure figure = demandsFigure(focusedOn(scene, *result));
    auto* bars = std::get_if<Bars>(&figure.content);
    if (bars == nullptr || !bars->reference) continue;
    // Without the name of the file, which the stamp has.
    bars->reference->label = measuredWord(scene) + ' ' + timeColumn(scene).cell(*result).text;
    title = std::exchange(figure.title, labelOf(scene, *result));
    figures.push_back(figure);
  }
  if (figures.empty()) return;
  double height = 0;
  for (const Figure& figure : figures) {
    const double width = textWidth / static_cast<double>(figures.size());
    height = std::max(height, ChartView::exportHeight(figure, figureTheme(), width));
  }
  document.add(name, title, chartsOf(scene, figures, height / figureTheme().em()));
  document.add(Style::Note, say("Each bar is the time that one resource alone would need, derived "
                                "as its label says. The dashed line is the kernel's real time."));
}

Drawing banksOf(const Scene& scene, std::size_t group) {
  return stamped(scene, 22, [panels = bankPanels(scene, group)](QPainter& painter, QRectF area) {
    paintBankPanels(painter, area, panels, 0, figureTheme());
  });
}

}  // namespace roofline::ui::report
