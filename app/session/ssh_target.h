#pragma once

#include <QStringList>

namespace roofline::session {

// Where to log in. Each part has been checked, so that none can make ssh run a local command.
struct SshTarget {
  QString destination;  // host or user@host
  QStringList options;
  QString name;  // For messages.
};

// Reads a host, or the whole ssh command that a rental site hands out. Throws Error.
SshTarget parseSshTarget(const QString& text);

}  // namespace roofline::session
