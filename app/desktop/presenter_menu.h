#pragma once

#include <QMenu>

#include "app/desktop/main_window.h"

namespace roofline::desktop {

// Fills the menu with every control that the projector does not show.
void fillPresenterMenu(QMenu& menu, MainWindow& window);

}  // namespace roofline::desktop
