#pragma once

#include <QImage>

#include "app/base/names.h"
#include "ui/charts/figure.h"
#include "ui/models/scene.h"
#include "ui/models/table.h"

// Exports are white and of a fixed size, whatever the window looks like. Failures throw Error
// and leave an existing file whole.
namespace roofline::ui {

enum class Exhibit {
  Roofline,
  Timing,
  Banks,
  Why,
  Levels,
  Timeline,
  Block,
  Traffic,
  Results,
  Counters,
  Device
};

// Something that can be painted at any resolution.
struct Drawing {
  QSizeF size;
  std::function<void(QPainter&)> paint;
};

// The access and the repeat of it that the bank picture shows; by default the most telling one.
struct BankChoice {
  std::optional<std::size_t> group;
  std::size_t repeat = 0;
  std::optional<int> step;  // The same for the picture of a block.
};

bool isTable(Exhibit subject);
Table tableOf(const Scene& scene, Exhibit subject);
Drawing drawingOf(const Scene& scene, Exhibit subject, BankChoice banks = {});
QImage imageOf(const Drawing& drawing);

// The extension picks the format: png, svg or pdf, and for tables also csv or md.
void exportTo(const QString& path, const Scene& scene, Exhibit subject, BankChoice banks = {});
void copyToClipboard(const Scene& scene, Exhibit subject, BankChoice banks = {});

}  // namespace roofline::ui

template <>
struct roofline::Names<roofline::ui::Exhibit> {
  static constexpr std::array values{"roofline", "timing",   "banks", "why",
                                     "levels",   "timeline", "block", "traffic",
                                     "results",  "counters", "device"};
};
