#include "ui/figures/global_access.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/analysis/banks.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

QColor wasteColour(const Sketch& sketch) {
  return sketch.tint(sketch.theme.colour(4), 0.4);
}

void paintSectorKey(const Sketch& sketch, QRectF& area, int used, int wasted) {
  const double line = sketch.lineHeight(sketch.note());
  const std::array entries{std::pair(say("%1 B used", used), sketch.theme.accent),
                           std::pair(say("%1 B wasted", wasted), wasteColour(sketch))};
  const auto widthOf = [&](int index) {
    return sketch.widthOf(entries.at(index).first, sketch.note()) + 1.3 * line;
  };
  const bool oneLine = widthOf(0) + widthOf(1) <= area.width();
  QRectF row = cutTop(area, line);
  for (int index = 0; index < 2; ++index) {
    if (index == 1 && !oneLine) row = cutTop(area, line);
    QRectF slot = cutLeft(row, widthOf(index));
    sketch.painter.fillRect(cutLeft(slot, line * 0.8).adjusted(0, line / 5, -line / 5, -line / 5),
                            entries.at(index).second);
    sketch.takeTop(slot, {entries.at(index).first}, sketch.note());
  }
}

}  // namespace

GlobalAccess::GlobalAccess(const LaneAddresses& lanes, const AccessGroup& group)
    : lanes_(lanes),
      width_(group.width),
      direction_(group.direction),
      sectors_(sectorsOf(lanes, group.width)) {
  for (const UsedSector& sector : sectors_) usedBytes_ += std::popcount(sector.used);
}

int GlobalAccess::movedBytes() const {
  return static_cast<int>(sectors_.size()) * sectorBytes;
}

// By the rule that the verdict uses.
bool GlobalAccess::isScattered() const {
  const GlobalCost cost = globalCost(lanes_, width_);
  return isWasteful({.space = Space::Global,
                     .executed = 1,
                     .cost = static_cast<double>(cost.sectors),
                     .idealCost = static_cast<double>(cost.neededSectors)});
}

bool GlobalAccess::isBroadcast() const {
  const auto [active, addresses] = countLanes(lanes_);
  return direction_ == Direction::Load && addresses < active && usedBytes_ < movedBytes();
}

QColor GlobalAccess::colour(const Theme& theme) const {
  return isScattered() ? theme.warning : theme.good;
}

QString GlobalAccess::kindText() const {
  if (isScattered()) return say("Scattered");
  if (isBroadcast()) return say("Broadcast");
  if (countLanes(lanes_).addresses == 1) return say("One address");
  return movedBytes() - usedBytes_ < sectorBytes ? say("Coalesced") : say("Partly coalesced");
}

QStringList GlobalAccess::outcome() const {
  const QString kind = kindText();
  const QString sectors =
      sectors_.size() == 1 ? say("1 sector") : say("%1 sectors", sectors_.size());
  return {say("%1: %2, and %3 of %4 bytes are used", kind, sectors, usedBytes_, movedBytes()),
          say("%1: %2", kind, sectors)};
}

void GlobalAccess::paintOnBuffer(const Sketch& sketch, QRectF area, const WalkArray& buffer) const {
  const QString title = withShape(buffer);
  sketch.takeTop(area,
                 buffer.rowsInferred ? QStringList{say("%1 (rows inferred)", title),
                                                   say("%1 (rows inferred)", buffer.name)}
                                     : QStringList{title},
                 sketch.note());
  std::vector<ByteRun> moved;
  moved.reserve(sectors_.size());
  for (const UsedSector& sector : sectors_) moved.push_back({sector.address, sectorBytes});
  const ByteBox bounds = boundsOf(moved, 0, closeRowBytes(buffer));
  const MagnifiedArray view(area.adjusted(1, 2, 0, -1), buffer,
                            windowAround(buffer, bounds, bounds), sketch.theme.em());
  view.paintGround(sketch);
  for (const ByteRun& sector : moved)
    view.close.fill(sketch.painter, sector, 0, wasteColour(sketch));
  for (const auto address : lanes_) {
    if (address != idleLane)
      view.fill(sketch.painter, {.bytes = width_}, address, sketch.theme.accent);
  }
  view.paintRules(sketch, buffer.elementBytes);
}

void GlobalAccess::paintSectors(const Sketch& sketch, QRectF area) const {
  const Theme& theme = sketch.theme;
  sketch.takeTop(area, {say("Each bar is one 32-byte sector"), say("32-byte sectors")},
                 sketch.note());
  paintSectorKey(sketch, area, usedBytes_, movedBytes() - usedBytes_);
  cutTop(area, theme.em() * 0.3);
  const int count = static_cast<int>(sectors_.size());
  const double line = sketch.lineHeight(sketch.note());
  const int columns =
      std::min(4, static_cast<int>(std::ceil(count * line * 1.1 / std::max(area.height(), 1.0))));
  const int rows = (count + columns - 1) / columns;
  const QSizeF slot(area.width() / columns, std::min(line * 1.7, area.height() / rows));
  const double label = sketch.widthOf(" 32/32", sketch.note());
  const bool labelled = slot.height() >= line && slot.width() > 2 * label;
  for (int index = 0; index < count; ++index) {
    const int column = index / rows;
    QRectF cell(area.topLeft() + QPointF(column * slot.width(), index % rows * slot.height()),
                slot);
    const double gap = slot.height() * 0.1;
    const QRectF bar = cutLeft(cell, slot.width() - (labelled ? label * 1.15 : theme.em() * 0.3))
                           .adjusted(0, gap, 0, -gap);
    const ArrayFrame frame{bar, {0, 1, 0, sectorBytes}, sectorBytes};
    const std::uint32_t used = sectors_[index].used;
    sketch.painter.fillRect(bar, wasteColour(sketch));
    for (int byte = 0; byte < sectorBytes; ++byte) {
      if ((used >> byte & 1U) != 0) frame.fill(sketch.painter, {.bytes = 1}, byte, theme.accent);
    }
    frame.paintRules(sketch, width_);
    if (labelled)
      sketch.drawCentred(cell, {QString("%1/32").arg(std::popcount(used))}, sketch.note());
  }
}

void GlobalAccess::paint(const Sketch& sketch, QRectF area, const WalkArray* buffer) const {
  if (buffer != nullptr) {
    paintOnBuffer(sketch, cutLeft(area, area.width() * 0.52), *buffer);
    cutLeft(area, sketch.theme.em());
  } else {
    sketch.takeBottom(area, {say("This trace does not have the buffer's shape.")}, sketch.note(),
                      2);
  }
  paintSectors(sketch, area);
}

}  // namespace roofline::ui
