#include "app/session/write_file.h"

#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

#include "app/base/error.h"
#include "app/session/text.h"

namespace roofline::session {

void writeFile(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  const auto failure = [&](const QString& reason) {
    return Error(phrase("Cannot write %1: %2.", path, reason));
  };
  // commit() flushes and syncs too, but replaces the old file even when those fail.
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
    throw failure(file.errorString());
#ifdef Q_OS_UNIX
  // A server's home folder may report a full quota only now.
  if (::fsync(file.handle()) != 0 && errno != EINVAL) throw failure(qt_error_string());
#endif
  if (!file.commit()) throw failure(file.errorString());
}

}  // namespace roofline::session
