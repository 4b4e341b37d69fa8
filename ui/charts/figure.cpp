#include "ui/charts/figure.h"

#include <cmath>

#include "app/base/format.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

std::vector<double> evenSteps(const Axis& axis, int most) {
  const double step = roundUp((axis.high - axis.low) / std::max(1, most - 1));
  std::vector<double> values;
  for (auto i = static_cast<long long>(std::ceil(axis.low / step - 1e-9));
       static_cast<double>(i) * step <= axis.high * (1 + 1e-9); ++i) {
    values.push_back(static_cast<double>(i) * step);
  }
  return values;
}

std::vector<double> logSteps(const Axis& axis, int most) {
  const double decades = std::log10(axis.high / axis.low);
  if (decades < 0.8) return evenSteps(axis, most);
  const int stride = static_cast<int>(std::ceil(decades / std::max(1, most - 1) - 1e-9));
  const auto factors = decades * 3 < most ? std::vector{1, 2, 5} : std::vector{1};
  std::vector<double> values;
  for (int power = static_cast<int>(std::floor(std::log10(axis.low)));
       power <= std::log10(axis.high) + 1e-9; ++power) {
    for (const int factor : factors) {
      const double value = factor * std::pow(10, power);
      if (power % stride == 0 && value >= axis.low * (1 - 1e-9) &&
          value <= axis.high * (1 + 1e-9)) {
        values.push_back(value);
      }
    }
  }
  return values;
}

}  // namespace

double roundUp(double value) {
  const double decade = std::pow(10, std::floor(std::log10(value)));
  for (const double factor : {1, 2, 5}) {
    if (factor * decade >= value * (1 - 1e-9)) return factor * decade;
  }
  return 10 * decade;
}

double roundDown(double value) {
  return 1 / roundUp(1 / value);
}

Axis linearAxis(const QString& title, double highest) {
  const double step = roundUp(highest / 5);
  return {title, false, 0, std::ceil(highest / step) * step};
}

std::vector<std::pair<double, QString>> ticksOf(const Axis& axis, int most) {
  std::vector<std::pair<double, QString>> ticks = axis.ticks;
  std::erase_if(ticks,
                [&](const auto& tick) { return tick.first < axis.low || tick.first > axis.high; });
  if (!axis.ticks.empty()) return ticks;
  std::vector<double> values = axis.logarithmic ? logSteps(axis, most) : evenSteps(axis, most);
  if (values.size() == 1 && !axis.logarithmic && axis.low == 0) values.push_back(axis.high);
  for (const double value : values) {
    const bool large = value >= 1e6 && axis.high >= axis.low * 3;
    ticks.emplace_back(value, large ? largeText(value) : qs(formatNumber(value, 5)));
  }
  return ticks;
}

}  // namespace roofline::ui
