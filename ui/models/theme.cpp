#include "ui/models/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>
#include <array>
#include <cmath>
#include <numbers>

#include "app/session/scene.h"

namespace roofline::ui {
namespace {

// Corners on a circle, alternating between two radii.
QPolygonF regularShape(int corners, double turn, double inner = 1) {
  QPolygonF shape;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * (i + turn) / corners;
    shape << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 1 : inner);
  }
  return shape;
}

}  // namespace

Theme Theme::make(bool dark, int fontPixels) {
  if (dark) {
    return {true,      fontPixels, "#14181f", "#1d232c", "#38414f", "#2b333f", "#e8ecf2",
            "#a3aebe", "#6cb2f0",  "#283b52", "#56c79a", "#ff8a7a", "#f0b955"};
  }
  return {false,     fontPixels, "#f1f3f6", "#ffffff", "#d0d6df", "#e7eaef", "#1a2230",
          "#566173", "#0b63b0",  "#e3effb", "#0a7550", "#b3261e", "#8a5300"};
}

QFont Theme::font(double scale, bool bold) const {
  QFont result = QGuiApplication::font();
  result.setPixelSize(qRound(fontPixels * (projected ? std::max(scale, 1.0) : scale)));
  result.setBold(bold);
  // Unhinted text measures the same on screen and when an export scales it.
  result.setHintingPreference(QFont::PreferVerticalHinting);
  return result;
}

QColor Theme::colour(int style) const {
  constexpr std::array onLight{0x5b3fa8, 0x009e73, 0x0072b2, 0xb8579a, 0xd55e00, 0x3fa7e0,
                               0xd99000, 0xc2185b, 0x6f8f00, 0x00838f, 0x8c5a2b, 0x4d5866};
  constexpr std::array onDark{0xa993f2, 0x2fcf9f, 0x4aa8f0, 0xe592c5, 0xff8a3d, 0x9bd8ff,
                              0xf0c040, 0xff6f9c, 0xb5d334, 0x3fd0dc, 0xc99a6b, 0xb8c2cf};
  static_assert(onLight.size() == colourCount);
  return QColor::fromRgb((dark ? onDark : onLight).at(style % onLight.size()));
}

QPalette Theme::palette() const {
  QPalette colours(panel, window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                          QPalette::HighlightedText, QPalette::ToolTipText}) {
    colours.setColor(role, text);
    colours.setColor(QPalette::Disabled, role, muted);
  }
  for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
    colours.setColor(role, panel);
  colours.setColor(QPalette::Highlight, highlight);
  colours.setColor(QPalette::PlaceholderText, muted);
  colours.setColor(QPalette::Link, accent);
  return colours;
}

QString Theme::styleSheet() const {
  QFile file(":/style.qss");
  QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  const std::initializer_list<std::pair<const char*, QColor>> colours{
      {"@window", window}, {"@panel", panel},         {"@border", border},  {"@grid", grid},
      {"@text", text},     {"@muted", muted},         {"@accent", accent},  {"@good", good},
      {"@bad", bad},       {"@highlight", highlight}, {"@warning", warning}};
  for (const auto& [name, value] : colours) sheet.replace(name, value.name());
  static const QRegularExpression smallType(R"(font-size: 0\.\d+rem)");
  if (projected)
    sheet.replace(smallType, "font-size: 1rem")
        .append(
            "QLabel[role^=\"huge\"] { font-size: 1.7rem; } QLabel[role=\"large\"] { font-size: "
            "1.2rem; }");
  static const QRegularExpression length("([0-9.]+)rem");
  for (auto found = length.match(sheet); found.hasMatch(); found = length.match(sheet)) {
    sheet.replace(found.capturedStart(), found.capturedLength(),
                  QString::number(qRound(found.captured(1).toDouble() * fontPixels)) + "px");
  }
  return sheet;
}

void paintMarker(QPainter& painter, const Theme& theme, int style, QPointF centre, double radius) {
  static const std::array shapes{
      regularShape(32, 0),  regularShape(4, 0.5),     regularShape(3, 0),      regularShape(4, 0),
      regularShape(3, 0.5), regularShape(10, 0, 0.5), regularShape(8, 1, 0.45)};
  constexpr std::array sizes{0.95, 1.2, 1.3, 1.25, 1.3, 1.4, 1.45};
  const auto variant = style / colourCount;
  const auto shape = variant % shapes.size();
  const bool hollow = variant / shapes.size() % 2 == 1;
  const double scale = radius * sizes.at(shape) * (hollow ? 0.85 : 1);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(hollow ? theme.colour(style) : theme.panel, radius * (hollow ? 0.4 : 0.15)));
  painter.setBrush(hollow ? theme.panel : theme.colour(style));
  painter.drawPolygon(QTransform(scale, 0, 0, scale, centre.x(), centre.y()).map(shapes.at(shape)));
  painter.restore();
}

}  // namespace roofline::ui
