#pragma once

#include "app/session/scene.h"

// What the figures and tables are made from.

namespace roofline::ui {

using roofline::BarMode;
using roofline::Scene;
using roofline::ViewOptions;

}  // namespace roofline::ui
