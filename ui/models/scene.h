#pragma once

#include "app/session/scene.h"

// What the figures and tables are made from.

namespace roofline::ui {

using session::BarMode;
using session::Scene;
using session::ViewOptions;

}  // namespace roofline::ui
