#pragma once

#include <QLineF>
#include <QRectF>
#include <optional>

namespace roofline::ui {

QRectF squareAround(QPointF centre, double radius);
double distanceBetween(const QLineF& first, const QLineF& second);
bool crosses(const QLineF& line, const QRectF& area);

// The part of the line inside the area, as two fractions of its length.
std::optional<std::pair<double, double>> clip(const QLineF& line, const QRectF& area);
QLineF partOf(const QLineF& line, std::pair<double, double> fractions);

}  // namespace roofline::ui
