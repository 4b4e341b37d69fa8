#include "ui/figures/block_picture.h"

#include <QEasingCurve>
#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "ui/figures/shared_access.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

// From left to right.
enum class Section { Inputs, Tiles, Outputs };

Section sectionOf(const WalkArray& array) {
  if (array.space == Space::Shared) return Section::Tiles;
  return array.use(Direction::Load) != nullptr ? Section::Inputs : Section::Outputs;
}

ByteBox boundsOfTouch(const WalkArray& array, const Touch& touch) {
  return boundsOf(touch.shape->runs, touch.offset, closeRowBytes(array));
}

// The busiest arrays, in the order of their sections.
std::vector<std::size_t> arraysShown(const BlockWalk& walk, std::size_t room,
                                     QStringList& leftOut) {
  std::vector<std::size_t> shown(walk.arrays.size());
  std::iota(shown.begin(), shown.end(), 0);
  std::ranges::stable_sort(shown, std::greater(), [&](std::size_t index) {
    const auto& uses = walk.arrays[index].uses;
    return std::pair(
        std::accumulate(uses.begin(), uses.end(), 0.0,
                        [](double sum, const ArrayUse& use) { return sum + use.bytes; }),
        sectionOf(walk.arrays[index]));
  });
  for (; shown.size() > room; shown.pop_back())
    leftOut.prepend(arrayName(walk.arrays[shown.back()]));
  std::ranges::sort(shown, {}, [&](std::size_t index) {
    return std::pair(sectionOf(walk.arrays[index]), index);
  });
  return shown;
}

}  // namespace

class BlockPicture::Painter {
 public:
  Painter(const BlockPicture& picture, const Sketch& sketch, WalkMoment moment)
      : picture_(picture),
        walk_(picture.walk_),
        sketch_(sketch),
        theme_(sketch.theme),
        moment_(moment),
        active_(picture.activeAt(moment)),
        marks_(walk_.arrays.size()) {}

  std::vector<Flight> paint(QRectF area) {
    const bool roomy = sketch_.isRoomy(area);
    const double leastCard = 8.4 * theme_.font(0.9).pixelSize();
    QStringList leftOut;
    const auto shown = arraysShown(
        walk_, static_cast<std::size_t>(std::max(1.0, area.width() / leastCard)), leftOut);
    sketch_.takeTop(area, stepCaption(walk_, moment_.step, moment_.hurried, active_), {1.05, true});
    if (roomy) sketch_.takeBottom(area, {walkNotes(walk_)}, sketch_.note(), 6);
    sketch_.takeBottom(area, walkCaveats(walk_, leftOut), {0.9, false, theme_.warning},
                       roomy ? 2 : 1);
    area.adjust(1, theme_.em() * 0.25, -1, roomy ? -theme_.em() * 0.4 : -1);
    paintSections(area, shown);
    if (moment_.hurried) return {};
    addCopies();
    return flights_;
  }

 private:
  // With no tiles between them, the inputs and the outputs share one section.
  void paintSections(QRectF area, const std::vector<std::size_t>& shown) {
    const double gap = theme_.em() * 0.5;
    const double each = (area.width() + gap) / static_cast<double>(shown.size());
    for (auto first = shown.begin(); first != shown.end();) {
      const Space space = walk_.arrays[*first].space;
      const auto end = std::find_if(first, shown.end(), [&](std::size_t index) {
        return walk_.arrays[index].space != space;
      });
      QRectF section =
          cutLeft(area, each * static_cast<double>(end - first)).adjusted(0, 0, -gap, 0);
      const bool shared = space == Space::Shared;
      sketch_.box(section, shared ? sketch_.tint(theme_.highlight, 0.45) : theme_.panel,
                  theme_.border);
      section.adjust(gap * 0.7, gap * 0.3, -gap * 0.7, -gap * 0.3);
      sketch_.takeTop(section,
                      shared ? QStringList{say("Shared memory, and its 32 banks"),
                                           say("Shared memory"), say("Shared")}
                             : QStringList{say("Global memory"), say("Global")},
                      sketch_.note());
      for (; first != end; ++first)
        paintCard(cutLeft(section, each).adjusted(0, 0, -gap * 2.4, 0), *first);
    }
  }

  // A tile has its source's colour. None is red, which is kept for conflicts.
  QColor colourOf(std::size_t index) const {
    constexpr std::array calm{0, 6, 4, 5, 7, 8};
    const WalkArray* source = bufferNamed(walk_, walk_.arrays[index].copyOf);
    return theme_.colour(
        calm.at((source != nullptr ? source - walk_.arrays.data() : index) % calm.size()));
  }

  void paintCard(QRectF area, std::size_t index) {
    const WalkArray& array = walk_.arrays[index];
    sketch_.takeTop(area, arrayTitle(array), {.bold = true});
    paintReuse(area, array);
    area.adjust(0, theme_.em() * 0.15, 0, -theme_.em() * 0.25);
    const QRectF banks = array.space == Space::Shared ? paintBanks(area, index) : QRectF();
    const MagnifiedArray view(area, array, windowOf(index), theme_.em());
    paintTouches(view, index);
    for (const Touch& touch : active_[index]) {
      const QRectF place =
          view.close.rectOf(boundsOf(touch.shape->runs, touch.offset, view.close.rowBytes));
      const bool load = touch.direction == Direction::Load;
      if (load == (array.space == Space::Global)) marks_[index] = place;
      if (array.space == Space::Shared && load) flights_.push_back({place, banks, colourOf(index)});
      if (view.whole && !isCopied(array))
        flights_.push_back({load ? view.mark : place, load ? place : view.mark, colourOf(index)});
    }
  }

  void paintReuse(QRectF& area, const WalkArray& array) const {
    const Reuse reuse = reuseOf(walk_, array);
    const TextStyle number{1.1, true, {}, Qt::AlignRight};
    const bool wide = area.width() >= 11 * theme_.em();
    const auto row = [&](const QStringList& label, std::optional<double> times, bool even) {
      QRectF slot = cutBottom(area, sketch_.lineHeight(number));
      if (!times) return;
      slot.setWidth(std::min(slot.width(), 15 * theme_.em()));
      const QString value = timesText(*times, even);
      QRectF words = slot.adjusted(0, theme_.em() * 0.1, -sketch_.widthOf(value + ' ', number), 0);
      sketch_.takeTop(slot, {value}, number);
      sketch_.takeTop(words, wide ? label : label.last(1));
    };
    row({say("Whole grid"), say("Grid")}, reuse.inGrid, true);
    row({say("This block"), say("Block")}, reuse.inBlock, reuse.even);
    sketch_.takeBottom(area, reuseTitle(array.space, reuse.direction), sketch_.note());
  }

  // Returns where the banks are drawn.
  QRectF paintBanks(QRectF& area, std::size_t index) const {
    const QRectF banks = cutBottom(area, std::min(area.height() * 0.2, 4 * theme_.em()));
    QRectF label = cutBottom(area, sketch_.lineHeight());
    cutBottom(area, theme_.em() * 0.15);
    const Touch* worst = nullptr;
    const auto rank = [](const Touch& touch) {
      return std::pair(touch.shape->wavefronts - touch.shape->idealWavefronts,
                       touch.direction == Direction::Load);
    };
    for (const Touch& touch : active_[index]) {
      if (worst == nullptr || rank(touch) > rank(*worst)) worst = &touch;
    }
    const std::optional<LaneAddresses> lanes =
        worst != nullptr ? worst->shape->lanes : std::nullopt;
    if (!lanes) return banks;
    const SharedAccess access({shifted(*lanes, walk_.arrays[index].start + worst->offset)},
                              worst->shape->width, worst->direction);
    sketch_.takeTop(label, access.outcome().mid(1), {1, true, access.colour(theme_)});
    return access.paintWavefronts(sketch_, banks, access.wavefronts());
  }

  // A short reach is shown whole. Otherwise the window follows the latest step.
  ByteBox windowOf(std::size_t index) const {
    constexpr std::int64_t mostCells = 64;
    const WalkArray& array = walk_.arrays[index];
    const auto& [all, largestStep] = picture_.reaches_[index];
    if (array.space == Space::Shared || all.rows == 0) return wholeOf(array);
    if (walk_.endOf(0) == StepEnd::Warp ||
        std::max(all.rows, all.bytes / array.elementBytes) <= mostCells)
      return windowAround(array, all, all);
    const auto& touches = picture_.touches_[index];
    const auto after = std::ranges::upper_bound(touches, moment_.step, {}, &Touch::step);
    return windowAround(
        array, largestStep,
        boundsOfTouch(array, after == touches.begin() ? *after : *std::prev(after)));
  }

  // A tile is touched in the same few ways hundreds of times.
  void paintFlat(const MagnifiedArray& view, std::span<const Touch> touches,
                 const QColor& colour) const {
    std::set<std::pair<const StepShape*, std::int64_t>> drawn;
    for (const Touch& touch : touches) {
      if (!drawn.emplace(touch.shape, touch.offset).second) continue;
      for (const ByteRun& run : touch.shape->runs)
        view.fill(sketch_.painter, run, touch.offset, colour);
    }
  }

  // Within a step, the elements that are touched more often are darker.
  void paintTouches(const MagnifiedArray& view, std::size_t index) const {
    const QColor colour = colourOf(index);
    view.paintGround(sketch_);
    const std::span touches(picture_.touches_[index]);
    const auto later = std::ranges::upper_bound(touches, moment_.step, {}, &Touch::step);
    if (walk_.arrays[index].space == Space::Global)
      paintFlat(view, {later, touches.end()}, sketch_.tint(theme_.muted, 0.33));
    paintFlat(view, {touches.begin(), later}, sketch_.tint(colour, 0.42));
    for (const Touch& touch : active_[index]) {
      const auto most =
          static_cast<double>(std::ranges::max(touch.shape->runs, {}, &ByteRun::times).times);
      for (const ByteRun& run : touch.shape->runs)
        view.fill(sketch_.painter, run, touch.offset,
                  sketch_.tint(colour, 0.6 + 0.4 * static_cast<double>(run.times) / most));
    }
    hatchWrites(view, active_[index]);
    view.paintRules(sketch_, walk_.arrays[index].elementBytes);
  }

  void hatchWrites(const MagnifiedArray& view, const std::vector<Touch>& now) const {
    if (now.size() < 2) return;
    for (const Touch& touch : now) {
      if (touch.direction == Direction::Load) continue;
      for (const ByteRun& run : touch.shape->runs)
        view.close.fill(sketch_.painter, run, touch.offset,
                        QBrush(theme_.panel, Qt::DiagCrossPattern));
    }
  }

  bool isCopied(const WalkArray& buffer) const {
    return std::ranges::count(walk_.arrays, buffer.name, &WalkArray::copyOf) > 0;
  }

  void addCopies() {
    for (std::size_t tile = 0; tile < walk_.arrays.size(); ++tile) {
      if (const WalkArray* source = bufferNamed(walk_, walk_.arrays[tile].copyOf))
        flights_.push_back({marks_[source - walk_.arrays.data()], marks_[tile], colourOf(tile)});
    }
    std::erase_if(flights_, [](const Flight& flight) {
      return flight.from.isEmpty() || flight.to.isEmpty();
    });
  }

  const BlockPicture& picture_;
  const BlockWalk& walk_;
  const Sketch& sketch_;
  const Theme& theme_;
  WalkMoment moment_;
  ActiveTouches active_;
  std::vector<QRectF> marks_;  // What this step loads from each buffer, or stores in each tile.
  std::vector<Flight> flights_;
};

BlockPicture::BlockPicture(BlockWalk walk)
    : walk_(std::move(walk)),
      touches_(touchesOf(walk_)),
      repetitive_(repetitiveSteps(walk_)),
      reaches_(touches_.size()) {
  for (std::size_t index = 0; index < touches_.size(); ++index) {
    Reach& reach = reaches_[index];
    for (const Touch& touch : touches_[index]) {
      const ByteBox bounds = boundsOfTouch(walk_.arrays[index], touch);
      reach.all = reach.all.united(bounds);
      reach.largestStep = reach.largestStep.united({0, bounds.rows, 0, bounds.bytes});
    }
  }
}

WalkMoment BlockPicture::tellingMoment() const {
  const int step = walk_.steps() / 2;
  return isRepetitive(step) ? WalkMoment{step, true} : WalkMoment{};
}

// In a hurry, each array shows its latest load, or else whatever was done to it last.
ActiveTouches BlockPicture::activeAt(WalkMoment moment) const {
  const int first = moment.hurried ? moment.step - 3 : moment.step;
  ActiveTouches active(touches_.size());
  for (std::size_t index = 0; index < touches_.size(); ++index) {
    const auto& touches = touches_[index];
    std::vector<Touch>& now = active[index];
    now.assign(std::ranges::lower_bound(touches, first, {}, &Touch::step),
               std::ranges::upper_bound(touches, moment.step, {}, &Touch::step));
    if (!moment.hurried || now.empty()) continue;
    now = {std::ranges::max(now, {}, [](const Touch& touch) {
      return std::pair(touch.direction == Direction::Load, touch.step);
    })};
  }
  return active;
}

std::vector<Flight> BlockPicture::paint(QPainter& painter, QRectF area, WalkMoment moment,
                                        const Theme& theme) const {
  painter.save();
  // Smoothed edges would leave seams between the cells.
  painter.setRenderHint(QPainter::Antialiasing, false);
  const Sketch sketch(painter, theme);
  std::vector<Flight> flights = Painter(*this, sketch, moment).paint(area);
  painter.restore();
  return flights;
}

void paintFlights(QPainter& painter, const std::vector<Flight>& flights, double progress) {
  if (progress <= 0 || progress >= 1) return;
  const double eased = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(progress);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  for (const auto& [from, to, colour] : flights) {
    QColor fill = colour;
    fill.setAlpha(150);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(fill);
    painter.drawRect(QRectF(from.topLeft() + (to.topLeft() - from.topLeft()) * eased,
                            from.size() + (to.size() - from.size()) * eased));
  }
  painter.restore();
}

}  // namespace roofline::ui
