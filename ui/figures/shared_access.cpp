#include "ui/figures/shared_access.h"

#include <algorithm>

#include "app/analysis/banks.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

QRectF columnOf(const QRectF& row, int index) {
  const double step = row.width() / bankCount;
  return {row.left() + index * step, row.top(), step - std::min(1.0, step / 6), row.height()};
}

}  // namespace

SharedAccess::SharedAccess(const std::vector<LaneAddresses>& instructions, int width,
                           Direction direction)
    : instructions_(instructions),
      lanes_(instructions.front()),
      width_(width),
      direction_(direction) {
  for (const LaneAddresses& lanes : instructions) {
    std::ranges::copy(wavefrontsOf(lanes, width, direction), std::back_inserter(wavefronts_));
    if (const int degree = sharedCost(lanes, width, direction).degree; degree > degree_) {
      degree_ = degree;
      lanes_ = lanes;
    }
  }
}

QStringList SharedAccess::outcome() const {
  if (hasConflict()) {
    // A wide access is served a group of lanes at a time, and the picture stacks all the groups.
    const int groups = sharedCost(lanes_, width_, direction_).ideal;
    return {groups > 1 ? say("%1-way conflict in each of %2 groups of lanes", degree_, groups)
                       : say("%1-way conflict: %1 words wait for one bank", degree_),
            say("%1-way conflict", degree_), say("%1-way", degree_)};
  }
  const auto [active, addresses] = countLanes(lanes_);
  if (direction_ != Direction::Load || addresses == active)
    return {say("No conflict: no lane waits for a bank"), say("No conflict")};
  return {addresses == 1 ? say("Broadcast: %1 lanes share one address", active)
                         : say("Broadcast: %1 lanes share %2 addresses", active, addresses),
          say("Broadcast, no conflict"), say("Broadcast")};
}

QColor SharedAccess::colourOfBank(const Theme& theme, int bank) const {
  const bool contested = std::ranges::any_of(wavefronts_, [&](const Wavefront& each) {
    return each.forced && each.words.at(bank) != idleLane;
  });
  return contested ? theme.bad : theme.good;
}

QRectF SharedAccess::paintWavefronts(const Sketch& sketch, const QRectF& area,
                                     std::size_t rows) const {
  const Theme& theme = sketch.theme;
  const double height = std::min(theme.em() * 0.8, area.height() / static_cast<double>(rows));
  QRectF rest = area;
  for (const Wavefront& wavefront : wavefronts_) {
    const QRectF row = cutTop(rest, height).adjusted(0, 0, 0, height >= 3 ? -1 : 0);
    for (int bank = 0; bank < bankCount; ++bank) {
      sketch.painter.fillRect(columnOf(row, bank), wavefront.words.at(bank) == idleLane
                                                       ? theme.grid
                                                       : colourOfBank(theme, bank));
    }
  }
  return {area.topLeft(), rest.topRight()};
}

// Cells are shaded from bank 0 to bank 31, which shows how padding shifts the banks from row to
// row.
void SharedAccess::paintTile(const Sketch& sketch, const QRectF& area,
                             const WalkArray& tile) const {
  constexpr std::int64_t mostRows = 64;
  ByteBox window = wholeOf(tile);
  const std::int64_t lowest = (lowestActive(lanes_) - tile.start) / tile.rowBytes;
  const std::int64_t highest = (std::ranges::max(lanes_) - tile.start) / tile.rowBytes;
  const std::int64_t rows = std::min(window.rows, std::max(mostRows, highest - lowest + 1));
  window.row = std::clamp<std::int64_t>(lowest, 0, window.rows - rows);
  window.rows = rows;
  ArrayFrame frame = frameIn(area, tile, window);
  frame.area.moveTopLeft(area.topLeft());
  sketch.painter.fillRect(frame.area, sketch.theme.grid);
  const std::int64_t first = (tile.start + window.row * tile.rowBytes) / bankBytes * bankBytes;
  for (std::int64_t word = first;
       rows <= mostRows && word < tile.start + (window.row + rows) * tile.rowBytes;
       word += bankBytes) {
    const double shade = 0.07 + 0.33 * bankOf(word) / bankCount;
    frame.fill(sketch.painter, {.bytes = bankBytes}, std::max<std::int64_t>(0, word - tile.start),
               sketch.tint(sketch.theme.muted, shade));
  }
  for (const LaneAddresses& lanes : instructions_) {
    for (const auto address : lanes) {
      if (address == idleLane || address < tile.start) continue;
      frame.fill(sketch.painter, {.bytes = width_}, address - tile.start,
                 colourOfBank(sketch.theme, bankOf(address)));
    }
  }
  frame.paintRules(sketch, bankBytes);
}

QStringList SharedAccess::wavefrontsText() const {
  const auto count = wavefronts_.size();
  if (count == 1) return {say("1 wavefront")};
  return {instructions_.size() == 1
              ? say("%1 wavefronts, one per row", count)
              : say("%1 wavefronts, for %2 instructions", count, instructions_.size()),
          say("%1 wavefronts", count)};
}

void SharedAccess::paintLanes(const Sketch& sketch, const QRectF& area) const {
  const Theme& theme = sketch.theme;
  QRectF between = area;
  const QRectF lanes = cutTop(between, theme.em() * 0.45);
  const QRectF banks = cutBottom(between, theme.em() * 0.45);
  const double step = area.width() / bankCount;
  const int wordsPerLane = std::max(1, width_ / bankBytes);
  for (int index = 0; index < warpLanes; ++index) {
    sketch.painter.fillRect(columnOf(lanes, index),
                            lanes_.at(index) == idleLane ? theme.grid : theme.muted);
    sketch.painter.fillRect(columnOf(banks, index),
                            sketch.tint(theme.muted, 0.2 + 0.5 * index / bankCount));
  }
  sketch.painter.save();
  sketch.painter.setRenderHint(QPainter::Antialiasing);
  for (int lane = 0; lane < warpLanes; ++lane) {
    if (lanes_.at(lane) == idleLane) continue;
    const int bank = bankOf(lanes_.at(lane));
    const QColor colour = colourOfBank(theme, bank);
    sketch.painter.setPen(colour == theme.bad ? QPen(colour, theme.em() / 12)
                                              : QPen(sketch.tint(colour, 0.5), theme.em() / 16));
    sketch.painter.drawLine(QLineF(area.left() + (lane + 0.45) * step, between.top(),
                                   area.left() + (bank + wordsPerLane / 2.0) * step,
                                   between.bottom()));
  }
  sketch.painter.restore();
}

void SharedAccess::paint(const Sketch& sketch, QRectF area, const WalkArray& tile,
                         std::size_t rows) const {
  const double em = sketch.theme.em();
  const double side =
      std::min(area.width() * 0.45, area.height() - sketch.lineHeight(sketch.note()));
  QRectF left = cutLeft(area, std::max(side, area.width() * 0.3));
  cutLeft(area, em);
  const QString name = tile.name.empty() ? say("The tile") : qs(tile.name);
  sketch.takeTop(left,
                 {say("%1, drawn in rows of %2 bytes", name, tile.rowBytes),
                  say("%1, %2 B rows", name, tile.rowBytes), name},
                 sketch.note());
  paintTile(sketch, left, tile);

  sketch.takeTop(area, {say("32 lanes, onto 32 banks"), say("Lanes → banks")}, sketch.note());
  paintLanes(sketch, cutTop(area, std::min(6 * em, area.height() * 0.35)));
  sketch.takeTop(area, wavefrontsText(), sketch.note());
  paintWavefronts(sketch, area, rows);
}

}  // namespace roofline::ui
