#pragma once

#include <QProcessEnvironment>

#include "app/session/engine_process.h"

// An engine behind the user's own ssh.
namespace roofline::session {

inline constexpr const char* defaultLaunchCommand = "roofline-engine serve";
// Set for ssh, so that this program, started as its SSH_ASKPASS, only asks and prints.
inline constexpr const char* askpassVariable = "ROOFLINE_LAB_ASKPASS";

// `launch` is run by the shell on the host. Throws Error for text that is no host name.
EngineCommand remoteCommand(const QString& host, const QString& launch);
QProcessEnvironment sshEnvironment();

Message loginNews(const QString& host, const QString& printed);
Message whyRemoteEnded(const QString& host, int exitCode, const QString& errors, bool wasConnected);

}  // namespace roofline::session
