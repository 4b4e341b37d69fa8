#pragma once

#include <QString>

namespace roofline::session {

// Writes the whole file, or throws Error with the system's reason and leaves the old one whole.
void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace roofline::session
