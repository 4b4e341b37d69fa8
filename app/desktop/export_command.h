#pragma once

#include <QStringList>

namespace roofline::desktop {

// `roofline-lab export ...`, given the arguments after the program's name. Throws Error.
void runExport(const QStringList& arguments);

}  // namespace roofline::desktop
