#pragma once

#include <QByteArray>
#include <utility>
#include <vector>

namespace roofline::ui {

using ZipEntries = std::vector<std::pair<QByteArray, QByteArray>>;  // ASCII paths, and contents.

// A ZIP archive with no compression. Qt's own writer is not part of its public interface.
QByteArray zipOf(const ZipEntries& entries);

}  // namespace roofline::ui
