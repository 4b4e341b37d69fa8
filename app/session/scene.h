#pragma once

#include "app/lessons/view/scene.h"

namespace roofline::session {

using roofline::RooflineView;
using roofline::sceneOf;

}  // namespace roofline::session
