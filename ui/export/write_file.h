#pragma once

#include <QString>

namespace roofline::ui {

// Writes the whole file, or throws Refusal with the system's reason and leaves the old one whole.
void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace roofline::ui
