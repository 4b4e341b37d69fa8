#include "ui/figures/bank_picture.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "app/analysis/banks.h"
#include "app/analysis/evidence.h"
#include "app/base/format.h"
#include "ui/figures/global_access.h"
#include "ui/figures/shared_access.h"
#include "ui/models/labels.h"

namespace roofline::ui {
namespace {

// Padding moves the tiles, but keeps their order.
std::ptrdiff_t rankOfTile(const Trace& trace, const AccessGroup& group) {
  std::set<std::int64_t> earlier;
  for (const AccessGroup& other : trace.groups) {
    if (other.space == Space::Shared && other.tileStart < group.tileStart)
      earlier.insert(other.tileStart);
  }
  return std::ssize(earlier);
}

// The groups of `other` that stand for the same access in the source, whatever their widths.
std::vector<const AccessGroup*> counterparts(const Trace& own, const AccessGroup& group,
                                             const Trace& other) {
  std::vector<const AccessGroup*> found;
  for (const AccessGroup& each : other.groups) {
    if (each.space == group.space && each.direction == group.direction && each.line == group.line &&
        each.array == group.array && rankOfTile(other, each) == rankOfTile(own, group))
      found.push_back(&each);
  }
  return found;
}

BankPanel panelOf(const Scene& scene, const Result& result, const AccessGroup& group) {
  const Evidence evidence = evidenceOf(*scene.store, result);
  const QString time = qs(formatTime(evidence.measured.time.median));
  BankPanel panel{&result, &group, variantLabel(scene, result) + " · " + time, time,
                  evidence.trace};
  for (const AccessGroup* part : counterparts(*panel.trace, group, *panel.trace)) {
    panel.executed += part->executed / evidence.measured.passesPerLaunch;
    panel.wavefronts += part->wavefronts / evidence.measured.passesPerLaunch;
  }
  for (const auto& line : evidence.wavefrontsByLine()) panel.kernelWavefronts += line.second;
  return panel;
}

std::size_t mostTellingAmong(const Scene& scene, const std::string& array) {
  const Trace* trace = selectedTrace(scene);
  std::size_t best = 0;
  std::array<double, 3> mostInterest{};
  for (std::size_t index = 0; trace != nullptr && index < trace->groups.size(); ++index) {
    if (!array.empty() && trace->groups[index].array != array) continue;
    const auto panels = bankPanels(scene, index);
    double waste = 0;
    for (const auto& panel : panels) {
      if (isWasteful(*panel.group))
        waste += panel.group->wavefronts * (1 - panel.group->idealCost / panel.group->cost);
    }
    const double busy = panels.front().wavefronts;
    const std::array interest{waste, std::abs(panels.back().wavefronts - busy), busy};
    if (interest > mostInterest) best = index;
    mostInterest = std::max(mostInterest, interest);
  }
  return best;
}

class PanelPainter {
 public:
  PanelPainter(const Sketch& sketch, const std::vector<BankPanel>& panels)
      : sketch_(sketch), theme_(sketch.theme), panels_(panels) {}

  void paint(QRectF area, const BankPanel& panel, std::size_t repeat) const {
    const AccessGroup& group = *panel.group;

    // Both panels are worded alike.
    const bool longTitles = std::ranges::all_of(panels_, [&](const BankPanel& each) {
      return sketch_.widthOf(each.title, {.bold = true}) <= area.width();
    });
    sketch_.takeTop(area, {longTitles ? panel.title : panel.shortTitle}, {.bold = true});
    paintTotals(area, panel);
    const auto paintAccess = [&](const auto& access, const auto&... more) {
      sketch_.takeTop(area, access.outcome(), {1, true, access.colour(theme_)});
      access.paint(sketch_, area.adjusted(0, theme_.em() * 0.15, 0, -theme_.em() * 0.35), more...);
    };
    if (group.space == Space::Shared)
      return paintAccess(sharedAccessOf(panel, repeat), tileOf(*panel.trace, group),
                         mostWavefronts(repeat));
    const auto& walk = panel.trace->walk;
    paintAccess(GlobalAccess(instructionsOf(panel, repeat).front(), group),
                walk ? bufferNamed(*walk, group.array) : nullptr);
  }

 private:
  // One wide instruction does the work of several narrow ones, so the panels show equal data.
  double fewestExecuted() const {
    return std::ranges::min(panels_, {}, &BankPanel::executed).executed;
  }

  std::vector<LaneAddresses> instructionsOf(const BankPanel& panel, std::size_t repeat) const {
    const AccessGroup& group = *panel.group;
    const auto wanted = static_cast<std::size_t>(std::llround(panel.executed / fewestExecuted()));
    const std::size_t count = std::min(wanted, group.repeats.size());
    const std::size_t first = repeat % (group.repeats.size() / count) * count;
    std::vector<LaneAddresses> instructions(count);
    for (std::size_t i = 0; i < count; ++i) instructions[i] = group.addresses(first + i);
    return instructions;
  }

  SharedAccess sharedAccessOf(const BankPanel& panel, std::size_t repeat) const {
    return {instructionsOf(panel, repeat), panel.group->width, panel.group->direction};
  }

  std::size_t mostWavefronts(std::size_t repeat) const {
    std::size_t most = 0;
    for (const BankPanel& panel : panels_)
      most = std::max(most, sharedAccessOf(panel, repeat).wavefronts());
    return most;
  }

  QStringList sameDataText(const BankPanel& panel) const {
    const double fewest = fewestExecuted();
    const std::string count = formatNumber(panel.executed / fewest, 3);
    const std::string each = formatNumber(panel.wavefronts / panel.executed, 3);
    const std::string total = formatNumber(panel.wavefronts / fewest, 3);
    const QString instructions =
        count == "1" ? say("1 instruction") : say("%1 instructions", count);
    const QString wavefronts = each == "1" ? say("1 wavefront") : say("%1 wavefronts", each);
    const QString sum = instructions + " × " + wavefronts + " = " + qs(total);
    const QString brief = say("Wavefronts: %1 × %2 = %3", count, each, total);
    if (panels_.size() == 1) return {say("On average, %1 per instruction", wavefronts), brief};
    return {say("For the same data: %1", sum), say("Same data: %1", sum), sum, brief};
  }

  void paintTotals(QRectF& area, const BankPanel& panel) const {
    const double most =
        std::ranges::max(panels_, {}, &BankPanel::kernelWavefronts).kernelWavefronts;
    const std::string here = formatLarge(panel.wavefronts);
    const std::string all = formatLarge(panel.kernelWavefronts);
    const bool wasteful = isWasteful(*panel.group);
    const QColor waste = panel.group->space == Space::Shared ? theme_.bad : theme_.warning;
    const QRectF bar = cutBottom(area, theme_.em() * 0.6);
    const auto part = [&](double wavefronts, const QColor& colour) {
      sketch_.painter.fillRect(
          QRectF(bar.topLeft(), QSizeF(bar.width() * wavefronts / most, bar.height())), colour);
    };
    part(panel.kernelWavefronts, sketch_.tint(theme_.muted, 0.35));
    part(panel.wavefronts, wasteful ? waste : theme_.accent);
    sketch_.takeBottom(area, {say("Whole grid: %1 wavefronts here, of the kernel's %2", here, all),
                              say("Grid: %1 here, of the kernel's %2", here, all),
                              say("Grid: %1 of %2", here, all)});
    const auto fitsAll = [&](qsizetype wording) {
      return std::ranges::all_of(panels_, [&](const BankPanel& each) {
        return sketch_.widthOf(sameDataText(each).at(wording), {.bold = true}) <= area.width();
      });
    };
    const QStringList wordings = sameDataText(panel);
    qsizetype first = 0;
    while (first + 1 < wordings.size() && !fitsAll(first)) ++first;
    sketch_.takeBottom(area, {wordings.at(first)}, {.bold = true});
  }

  const Sketch& sketch_;
  const Theme& theme_;
  const std::vector<BankPanel>& panels_;
};

QStringList termsOf(const AccessGroup& group) {
  if (group.space != Space::Shared) {
    return {say("Memory moves in sectors of 32 bytes, used or not. A wavefront is one pass through "
                "the L1/shared pipe, which moves up to 128 bytes."),
            say("A sector is the 32 bytes that memory moves at once; a wavefront is one pass "
                "through L1.")};
  }
  return {say("Shared memory has 32 banks, which take turns holding its 4-byte words. A wavefront "
              "is one pass, in which each bank gives one word. The tile's rows are inferred from "
              "the addresses, and its cells are shaded from bank 0 to bank 31."),
          say("A bank holds every 32nd word. In one pass, a wavefront, each bank gives one word.")};
}

}  // namespace

const Trace* selectedTrace(const Scene& scene) {
  return scene.measured() != nullptr ? scene.store->trace(scene.measured()->id) : nullptr;
}

WalkArray tileOf(const Trace& trace, const AccessGroup& group) {
  constexpr std::int64_t longestRow = 4096;
  WalkArray tile{
      .space = Space::Shared,
      .start = group.tileStart,
      .bytes = std::max<std::int64_t>(group.tileBytes, group.width),
      .elementBytes = std::min(group.width, bankBytes),
      .rowBytes = group.rowBytes > 0 && group.rowBytes <= longestRow ? group.rowBytes : lineBytes};
  if (!trace.walk) return tile;
  for (const WalkArray& array : trace.walk->arrays) {
    if (array.space == Space::Shared && array.start == tile.start && array.bytes == tile.bytes)
      tile.name = array.name;
  }
  return tile;
}

std::vector<BankPanel> bankPanels(const Scene& scene, std::size_t groupIndex) {
  const Trace* trace = selectedTrace(scene);
  if (trace == nullptr || groupIndex >= trace->groups.size()) return {};
  const Result& result = *scene.measured();
  const AccessGroup& group = trace->groups[groupIndex];
  std::vector panels{panelOf(scene, result, group)};

  const auto settings = paddingTwin(result.settings);
  const Result* twin = settings ? scene.sibling(*settings, result.source) : nullptr;
  const Trace* twinTrace =
      twin != nullptr && twin->measurement ? scene.store->trace(twin->id) : nullptr;
  if (twinTrace == nullptr) return panels;
  const auto others = counterparts(*trace, group, *twinTrace);
  if (others.empty()) return panels;
  const AccessGroup* other = std::ranges::max(others, {}, [&](const AccessGroup* each) {
    return std::pair(each->width == group.width, each->wavefronts);
  });
  panels.insert(twin->settings.params.at("padding") == "off" ? panels.begin() : panels.end(),
                panelOf(scene, *twin, *other));
  for (BankPanel& panel : panels) {
    const Settings& own = panel.result->settings;
    panel.shortTitle = say("%1: %2", controlTitle(own, "padding"), choiceTitle(own, "padding")) +
                       " · " + panel.shortTitle;
  }
  return panels;
}

std::size_t mostTellingGroup(const Scene& scene) {
  return mostTellingAmong(scene, {});
}

std::size_t firstShownGroup(const Scene& scene) {
  const Trace* trace = selectedTrace(scene);
  const std::string& array = scene.options.array;
  const bool named =
      trace != nullptr && std::ranges::count(trace->groups, array, &AccessGroup::array) > 0;
  return mostTellingAmong(scene, named ? array : std::string());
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
  if (panels.empty()) return;
  const Sketch sketch(painter, theme);
  painter.save();
  // Smoothed edges would leave seams between the cells.
  painter.setRenderHint(QPainter::Antialiasing, false);
  QRectF rest = area;
  const QStringList terms = termsOf(*panels.front().group);
  sketch.takeBottom(rest, sketch.isRoomy(area) ? terms : terms.last(1), sketch.note(), 3);
  cutBottom(rest, theme.em() * 0.3);
  const double gap = theme.em() * 1.5;
  const bool stacked = area.height() > area.width();
  const double each =
      ((stacked ? rest.height() : rest.width()) + gap) / static_cast<double>(panels.size());
  for (const auto& panel : panels) {
    const QRectF slot = stacked ? cutTop(rest, each).adjusted(0, 0, 0, -gap)
                                : cutLeft(rest, each).adjusted(0, 0, -gap, 0);
    PanelPainter(sketch, panels).paint(slot, panel, repeat);
  }
  painter.restore();
}

}  // namespace roofline::ui
