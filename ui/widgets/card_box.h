#pragma once

#include <QComboBox>

#include "ui/models/view_context.h"

namespace roofline::ui {

// The list of GPUs.
QComboBox* makeCardBox(const ViewContext& context);

}  // namespace roofline::ui
