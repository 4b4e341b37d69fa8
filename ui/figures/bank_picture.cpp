#include "ui/figures/bank_picture.h"

#include <QPainter>
#include <algorithm>
#include <set>

#include "app/analysis/banks.h"
#include "app/base/format.h"
#include "ui/models/labels.h"

namespace roofline::ui {
namespace {

// Hue names the bank, and lightness alternates so that neighbours differ without colour too.
QColor bankColour(int bank, bool strong, const Theme& theme) {
  const int base = strong ? 125 : (theme.dark ? 55 : 218);
  return QColor::fromHsl(bank * 330 / bankCount, strong ? 210 : 130,
                         base + (bank % 2 == 0 ? 0 : -14));
}

class PanelPainter {
 public:
  PanelPainter(QPainter& painter, const BankPanel& panel, std::size_t repeat, const Theme& theme)
      : painter_(painter),
        panel_(panel),
        group_(*panel.group),
        theme_(theme),
        lanes_(group_.addresses(std::min(repeat, group_.repeats.size() - 1))),
        line_(theme.em() * 1.35) {}

  void paint(QRectF area) {
    area.setTop(heading(area, panel_.title, theme_.font(1, true), theme_.text));
    if (group_.space != Space::Shared) return paintSectors(area);
    const SharedCost cost = sharedCost(lanes_, group_.width, group_.direction);
    area.setTop(heading(area,
                        cost.degree > 1 ? say("%1-way conflict. Wavefronts: %2, ideal %3",
                                              cost.degree, cost.wavefronts, cost.ideal)
                                        : say("No conflict. Wavefronts: %1", cost.wavefronts),
                        theme_.font(1.1, true), cost.degree > 1 ? theme_.bad : theme_.good));
    area.setTop(
        heading(area,
                say("%1 bytes per lane, %2 lanes served together · instructions in the code: %3",
                    group_.width, cost.groupLanes, group_.instructions),
                theme_.font(0.88), theme_.muted) +
        line_ / 3);
    const double side = std::min(area.width() * 0.46, area.height());
    paintTile({area.left(), area.top(), side, area.height()});
    paintLanes(area.adjusted(side + line_, 0, 0, 0), cost);
  }

 private:
  // Returns the bottom of the text.
  double heading(const QRectF& area, const QString& text, const QFont& font, const QColor& colour) {
    QRectF used;
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(area, Qt::TextWordWrap | Qt::TextDontClip, text, &used);
    return used.bottom() + theme_.em() * 0.15;
  }
  double caption(const QRectF& area, const QString& text) {
    return heading(area, text, theme_.font(0.85), theme_.muted);
  }

  std::set<std::int64_t> wordsOf(int firstLane, int count) const {
    std::set<std::int64_t> words;
    for (int lane = firstLane; lane < firstLane + count; ++lane) {
      for (int byte = 0; lanes_.at(lane) != idleLane && byte < group_.width; byte += bankBytes) {
        words.insert((lanes_.at(lane) + byte) / bankBytes);
      }
    }
    return words;
  }

  // A large tile is shown from the first row that the warp touches.
  void paintTile(QRectF area) {
    constexpr std::int64_t mostRows = 64;
    const std::int64_t rowBytes =
        group_.rowBytes > 0 && group_.rowBytes <= 1024 ? group_.rowBytes : lineBytes;
    const std::int64_t cellBytes = rowBytes % bankBytes == 0 ? bankBytes : 2;
    const std::int64_t allRows =
        std::max<std::int64_t>(1, (group_.tileBytes + rowBytes - 1) / rowBytes);
    const std::int64_t rows = std::min(allRows, mostRows);
    const std::int64_t columns = std::max<std::int64_t>(1, rowBytes / cellBytes);
    const auto touched = wordsOf(0, warpLanes);
    const std::int64_t firstRow = std::clamp<std::int64_t>(
        (*touched.begin() * bankBytes - group_.tileStart) / rowBytes, 0, allRows - rows);
    area.setTop(caption(area, rows < allRows ? say("Rows %1 to %2, of %3 bytes", firstRow,
                                                   firstRow + rows - 1, rowBytes)
                                             : say("The tile, in rows of %1 bytes", rowBytes)));
    const double width = std::min(area.width() / static_cast<double>(columns), 2 * line_);
    const double height =
        std::min(area.height() / static_cast<double>(rows), std::max(width, line_ / 3));
    for (std::int64_t row = 0; row < rows; ++row) {
      for (std::int64_t column = 0; column < columns; ++column) {
        const std::int64_t address =
            group_.tileStart + (firstRow + row) * rowBytes + column * cellBytes;
        const bool hit = touched.contains(address / bankBytes);
        painter_.setPen(hit ? QPen(theme_.text, std::min(width, height) / 7) : QPen(Qt::NoPen));
        painter_.setBrush(bankColour(bankOf(address), hit, theme_));
        painter_.drawRect(QRectF(area.left() + static_cast<double>(column) * width,
                                 area.top() + static_cast<double>(row) * height, width * 0.9,
                                 height * 0.9));
      }
    }
  }

  void paintLanes(QRectF area, const SharedCost& cost) {
    const double step = area.width() / warpLanes;
    const double laneTop = caption(area, say("Lanes 0 to 31"));
    const double bankTop = laneTop + std::max(2 * line_, area.height() * 0.28);
    const auto centre = [&](int index) { return area.left() + (index + 0.45) * step; };
    const auto cell = [&](int index, double top, double height, const QColor& colour) {
      painter_.fillRect(QRectF(area.left() + index * step, top, step * 0.9, height), colour);
    };
    for (int lane = 0; lane < warpLanes; ++lane) {
      const bool active = lanes_.at(lane) != idleLane;
      const int bank = bankOf(lanes_.at(lane));
      cell(lane, laneTop, line_ * 0.6, active ? theme_.muted : theme_.grid);
      if (!active) continue;
      painter_.setPen(QPen(bankColour(bank, true, theme_), theme_.em() / 11));
      painter_.drawLine(QLineF(centre(lane), laneTop + line_ * 0.6, centre(bank), bankTop));
    }
    for (int bank = 0; bank < bankCount; ++bank)
      cell(bank, bankTop, line_ * 0.6, bankColour(bank, false, theme_));

    // Each row below the banks is one wavefront.
    area.setTop(bankTop + line_ * 0.7);
    area.setTop(caption(area, say("Banks 0 to 31; a row for each wavefront")));
    const double rowHeight = std::min(line_ * 0.7, area.height() / std::max(1, cost.wavefronts));
    int firstRow = 0;
    for (int first = 0; first < warpLanes; first += cost.groupLanes) {
      std::array<int, bankCount> queued{};
      for (const auto word : wordsOf(first, cost.groupLanes)) ++queued.at(word % bankCount);
      const int rows = std::ranges::max(queued);
      for (int row = 0; row < rows; ++row) {
        for (int bank = 0; bank < bankCount; ++bank) {
          cell(bank, area.top() + (firstRow + row) * rowHeight, rowHeight * 0.85,
               row < queued.at(bank) ? bankColour(bank, true, theme_) : theme_.grid);
        }
      }
      firstRow += rows;
    }
  }

  void paintSectors(QRectF area) {
    const GlobalCost cost = globalCost(lanes_, group_.width);
    area.setTop(heading(
        area, say("Sectors touched: %1, needed: %2", cost.sectors, cost.neededSectors),
        theme_.font(1.1, true), cost.sectors > cost.neededSectors ? theme_.bad : theme_.good));
    area.setTop(
        caption(area, say("%1 bytes per lane. Each strip is a 128-byte line of four sectors; "
                          "the bytes that lanes want are dark.",
                          group_.width)) +
        line_ / 3);
    std::map<std::int64_t, std::vector<std::int64_t>> byLine;
    for (const auto address : lanes_) {
      if (address != idleLane) byLine[address / lineBytes].push_back(address % lineBytes);
    }
    const int columns = cost.lines > 8 ? 2 : 1;
    const int rows = (cost.lines + columns - 1) / columns;
    const QSizeF slot(area.width() / columns, std::min(line_ * 1.8, area.height() / rows));
    const double perByte = slot.width() * 0.96 / lineBytes;
    int index = 0;
    for (const auto& entry : byLine) {
      const int column = index / rows;
      const QPointF corner =
          area.topLeft() + QPointF(column * slot.width(), index % rows * slot.height());
      const auto span = [&](std::int64_t first, int bytes, const QColor& colour) {
        painter_.fillRect(QRectF(corner.x() + static_cast<double>(first) * perByte, corner.y(),
                                 bytes * perByte - 1, slot.height() * 0.8),
                          colour);
      };
      for (int first = 0; first < lineBytes; first += sectorBytes)
        span(first, sectorBytes, theme_.grid);
      for (const auto offset : entry.second)
        span(offset - offset % sectorBytes, sectorBytes, bankColour(3, false, theme_));
      for (const auto offset : entry.second) span(offset, group_.width, theme_.accent);
      ++index;
    }
  }

  QPainter& painter_;
  const BankPanel& panel_;
  const AccessGroup& group_;
  const Theme& theme_;
  LaneAddresses lanes_;
  double line_;
};

// The twin's accesses of the same line and kind may differ in width, but come in the same order.
const AccessGroup* counterpart(const Trace& own, const AccessGroup& group, const Trace& twin) {
  const auto alike = [&](const AccessGroup& other) {
    return other.space == group.space && other.direction == group.direction &&
           other.line == group.line && other.array == group.array;
  };
  auto rank = std::count_if(own.groups.data(), &group, alike);
  const AccessGroup* found = nullptr;
  for (const auto& other : twin.groups) {
    if (alike(other) && rank-- >= 0) found = &other;
  }
  return found;
}

}  // namespace

std::vector<BankPanel> bankPanels(const Scene& scene, std::size_t groupIndex) {
  const Result* result = scene.measured();
  const Trace* trace = result != nullptr ? scene.store->trace(result->id) : nullptr;
  if (trace == nullptr || groupIndex >= trace->groups.size()) return {};
  const auto panelOf = [&](const Result& of, const AccessGroup* group) {
    return BankPanel{
        &of, group,
        variantLabel(scene, of) + " · " + qs(formatTime(of.measurement.value().time.median))};
  };
  const AccessGroup& group = trace->groups[groupIndex];
  std::vector panels{panelOf(*result, &group)};

  const auto settings = paddingTwin(result->settings);
  const Result* twin = settings ? scene.sibling(*settings, result->source) : nullptr;
  const Trace* twinTrace =
      twin != nullptr && twin->measurement ? scene.store->trace(twin->id) : nullptr;
  if (const AccessGroup* other =
          twinTrace != nullptr ? counterpart(*trace, group, *twinTrace) : nullptr) {
    panels.insert(twin->settings.params.at("padding") == "off" ? panels.begin() : panels.end(),
                  panelOf(*twin, other));
  }
  return panels;
}

std::size_t mostTellingGroup(const Scene& scene) {
  std::size_t best = 0;
  std::array<double, 3> mostInterest{};
  for (std::size_t index = 0; !bankPanels(scene, index).empty(); ++index) {
    const auto panels = bankPanels(scene, index);
    double waste = 0;
    for (const auto& panel : panels)
      waste += panel.group->wavefronts * (1 - panel.group->idealCost / panel.group->cost);
    const double busy = panels.front().group->wavefronts;
    const std::array interest{waste, std::abs(panels.back().group->wavefronts - busy), busy};
    if (interest > mostInterest) best = index;
    mostInterest = std::max(mostInterest, interest);
  }
  return best;
}

QString accessTitle(const AccessGroup& group) {
  static const std::array shared{phrase("Shared load"), phrase("Shared store"),
                                 phrase("Shared atomic")};
  static const std::array global{phrase("Global load"), phrase("Global store"),
                                 phrase("Global atomic")};
  static const std::array local{phrase("Local load"), phrase("Local store"), phrase("Local store")};
  const QString kind = (words(std::array{&shared, &global, &local}
                                  .at(static_cast<std::size_t>(group.space))
                                  ->at(static_cast<std::size_t>(group.direction))) +
                        ' ' + qs(group.array))
                           .trimmed();
  return group.line > 0 ? say("%1, line %2", kind, group.line) : say("%1, line not known", kind);
}

QString accessCost(const AccessGroup& group) {
  const std::string cost = formatNumber(group.cost / group.executed, 3);
  const std::string ideal = formatNumber(group.idealCost / group.executed, 3);
  return group.space == Space::Shared ? say("wavefronts %1, ideal %2", cost, ideal)
                                      : say("sectors %1, needed %2", cost, ideal);
}

void paintBankPanels(QPainter& painter, const QRectF& area, const std::vector<BankPanel>& panels,
                     std::size_t repeat, const Theme& theme) {
  const double gap = theme.em() * 1.5;
  const double width = (area.width() + gap) / static_cast<double>(panels.size()) - gap;
  QRectF slot(area.left(), area.top(), width, area.height());
  painter.setRenderHint(QPainter::Antialiasing);
  for (const auto& panel : panels) {
    PanelPainter(painter, panel, repeat, theme).paint(slot);
    slot.translate(width + gap, 0);
  }
}

}  // namespace roofline::ui
