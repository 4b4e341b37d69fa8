#include "ui/figures/traffic_picture.h"

#include <algorithm>

#include "app/analysis/banks.h"
#include "app/analysis/ceiling.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/figures/sketch.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

QStringList detailOf(const Demand& demand) {
  switch (demand.unit) {
    case Unit::Dram:
      return {say("the least that must move"), say("at the least")};
    case Unit::L2:
      return {say("%1 sectors", formatLarge(demand.amount / sectorBytes))};
    case Unit::L1:
      return {say("%1 wavefronts", formatLarge(demand.amount)), say("in wavefronts")};
    case Unit::Arithmetic:
      return {say("FLOPs")};
    default:
      return {say("warp instructions"), say("instructions")};
  }
}

class TrafficPainter {
 public:
  TrafficPainter(const Sketch& sketch, const Evidence& evidence)
      : sketch_(sketch),
        theme_(sketch.theme),
        evidence_(evidence),
        arrows_(trafficArrows(evidence)) {}

  void paint(QRectF area) const {
    if (arrows_.empty()) return;
    const bool roomy = sketch_.isRoomy(area);
    const QString headline = words(judge(evidence_).headline) + " · " +
                             say("%1 in all", formatTime(evidence_.measured.time.median));
    const bool marked = std::ranges::any_of(arrows_, &TrafficArrow::binds);
    sketch_.takeTop(
        area,
        {marked ? headline : headline + " · " + say("No arrow is busy enough to explain the time"),
         headline},
        {1.05, true});
    paintTerms(area, roomy);

    const double line = sketch_.lineHeight();
    const double above = sketch_.lineHeight(amountStyle) + 2 * line + theme_.em() * 0.3;
    const double below = sketch_.lineHeight(busyStyle) + line + theme_.em() * 1.2;
    const double band =
        std::clamp(area.height() - above - below - theme_.em(), 2 * line + 6, 11 * theme_.em());
    cutTop(area, std::max(0.0, area.height() - above - band - below) / 2);
    const Rows rows{cutTop(area, above), cutTop(area, band), cutTop(area, below)};
    paintLevels(rows);
  }

 private:
  struct Rows {
    QRectF above, band, below;
  };
  static inline const TextStyle amountStyle{1.35, true, {}, Qt::AlignHCenter};
  static inline const TextStyle busyStyle{1.1, true, {}, Qt::AlignHCenter};

  void paintTerms(QRectF& area, bool roomy) const {
    const QString brief =
        say("A sector is 32 bytes. A wavefront is one pass of up to 128 bytes, counted as full.");
    const QString more =
        say("Each arrow holds loads and stores together, and is as thick as its bytes. “Busy” is "
            "the time that it alone would need, as a share of the kernel's. DRAM's bytes leave out "
            "the output that is still in L2 at the end.");
    sketch_.takeBottom(area, {roomy ? more + ' ' + brief : brief}, sketch_.note(), 4);
  }

  void paintLevels(const Rows& rows) const {
    QStringList names{say("DRAM"), say("L2"), say("L1/shared"), say("Registers")};
    const QStringList places{say("off the chip"), say("for all SMs"), say("in each SM"),
                             say("per thread"), say("in each SM")};
    if (const auto& last = arrows_.back().demand; last && arrows_.size() == 4)
      names << words(last->name());
    double width = 0;
    for (const QString& name : names)
      width = std::max(width, sketch_.widthOf(name, {.bold = true}) + theme_.em() * 0.6);
    width = std::clamp(width, rows.band.width() * 0.11, rows.band.width() * 0.15);
    const double step = (rows.band.width() - width - 2) / static_cast<double>(arrows_.size());
    for (qsizetype level = 0; level < names.size(); ++level) {
      const QRectF box(rows.band.left() + 1 + static_cast<double>(level) * step, rows.band.top(),
                       width, rows.band.height());
      paintLevel(box, names[level], places[level]);
      if (level == std::ssize(arrows_)) break;
      const TrafficArrow& arrow = arrows_[level];
      const QRectF gap(box.topRight(), QSizeF(step - width, box.height()));
      const auto column = [&](const QRectF& row) {
        return QRectF(gap.center().x() - step / 2, row.top(), step, row.height())
            .adjusted(2, 0, -2, 0);
      };
      paintArrow(gap.adjusted(3, 0, -3, 0), arrow);
      paintFigures(column(rows.above), column(rows.below), arrow);
    }
  }

  void paintLevel(const QRectF& box, const QString& name, const QString& place) const {
    sketch_.box(box, theme_.window, theme_.border);
    QRectF inside = box.adjusted(2, 3, -2, -3);
    if (box.height() > 5 * sketch_.lineHeight() &&
        sketch_.widthOf(place, sketch_.note()) <= inside.width()) {
      sketch_.takeBottom(inside, {place}, sketch_.note(Qt::AlignHCenter));
      cutTop(inside, sketch_.lineHeight(sketch_.note()));
    }
    sketch_.drawCentred(inside, {name, say("Cores")}, {.bold = true});
  }

  QColor colourOf(const TrafficArrow& arrow) const {
    return arrow.binds ? theme_.colour(4) : theme_.accent;
  }

  // The arithmetic has no bytes, and a hairline stands for too few to draw.
  void paintArrow(const QRectF& gap, const TrafficArrow& arrow) const {
    const double most = std::ranges::max(arrows_, {}, &TrafficArrow::bytes).bytes;
    const double head = std::min(theme_.em() * 0.9, gap.width() / 3);
    const double half =
        arrow.bytes > 0 ? std::max(0.6, gap.height() * 0.33 * arrow.bytes / most) : 0;
    const double y = gap.center().y();
    const double neck = gap.right() - std::min(head + half / 2, gap.width() / 2);
    const double wing = half * 1.2 + head / 2;
    const QColor colour = arrow.demand ? colourOf(arrow) : theme_.border;
    QPainter& painter = sketch_.painter;
    painter.setPen(QPen(colour, 1.5, Qt::DashLine));
    if (half == 0) painter.drawLine(QLineF(gap.left(), y, neck, y));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{{gap.left(), y - half},
                                   {neck, y - half},
                                   {neck, y - wing},
                                   {gap.right(), y},
                                   {neck, y + wing},
                                   {neck, y + half},
                                   {gap.left(), y + half}}});
  }

  void paintFigures(QRectF above, QRectF below, const TrafficArrow& arrow) const {
    const TextStyle note = sketch_.note(Qt::AlignHCenter);
    if (!arrow.demand) {
      sketch_.drawCentred(
          above,
          {arrow.refuted ? say("Not known: its estimate came out over 100%") : say("Not known")},
          note);
      return;
    }
    const Demand& demand = *arrow.demand;
    sketch_.takeTop(above,
                    {qs(arrow.bytes > 0 ? formatBytes(arrow.bytes) : formatLarge(demand.amount))},
                    amountStyle);
    sketch_.takeTop(above, detailOf(demand), {.align = Qt::AlignHCenter});
    sketch_.takeTop(above, {words(basisName(demand.basis))}, note);

    cutTop(below, theme_.em() * 0.4);
    const double margin = below.width() * 0.1;
    // Clocks and times are measured apart, so a share may pass 100% by a little; its number says
    // so.
    sketch_.meter(cutTop(below, theme_.em() * 0.6).adjusted(margin, 0, -margin, 0),
                  std::min(1.0, arrow.busy), colourOf(arrow));
    cutTop(below, theme_.em() * 0.2);
    const std::string share = formatPercent(arrow.busy);
    TextStyle style = busyStyle;
    if (arrow.binds) style.colour = theme_.warning;
    sketch_.takeTop(below,
                    arrow.binds
                        ? QStringList{say("%1 busy: the limit", share), say("%1: the limit", share)}
                        : QStringList{say("%1 busy", share)},
                    style);
    sketch_.takeTop(below, {say("needs %1", formatTime(demand.milliseconds))}, note);
  }

  const Sketch& sketch_;
  const Theme& theme_;
  const Evidence& evidence_;
  std::vector<TrafficArrow> arrows_;
};

}  // namespace

std::vector<TrafficArrow> trafficArrows(const Evidence& evidence) {
  if (!evidence.measured.onGpu()) return {};
  const Demands demands = demandsOf(evidence);
  const Diagnosis diagnosis = findLimit(evidence, demands);
  const Unit blamed = blamedUnit(diagnosis).value_or(Unit::Launch);
  const bool pipeBinds = blamed >= Unit::Issue && blamed < Unit::BlockStarts;
  std::vector<TrafficArrow> arrows;
  for (const Unit unit : {Unit::Dram, Unit::L2, Unit::L1, pipeBinds ? blamed : Unit::Arithmetic}) {
    TrafficArrow arrow{unit, longestOf(demands.possible, unit),
                       longestOf(demands.refuted, unit).has_value()};
    const bool ofMemory = arrows.size() < 3;
    if (const std::optional<Demand> demand = arrow.demand) {
      if (ofMemory && demand->resource) arrow.bytes = demands.bytesThrough(*demand->resource);
      arrow.busy = demand->milliseconds / evidence.measured.time.median;
      arrow.binds = unit == blamed;
    }
    if (ofMemory || arrow.demand) arrows.push_back(arrow);
  }
  return arrows;
}

void paintTraffic(QPainter& painter, const QRectF& area, const Evidence& evidence,
                  const Theme& theme) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const Sketch sketch(painter, theme);
  TrafficPainter(sketch, evidence).paint(area);
  painter.restore();
}

}  // namespace roofline::ui
