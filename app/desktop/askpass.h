#pragma once

#include <QString>

namespace roofline::desktop {

// Shows ssh's question and prints the answer, which is kept nowhere. Returns the exit code.
int askForSsh(const QString& prompt);

}  // namespace roofline::desktop
