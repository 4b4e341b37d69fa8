#pragma once

#include <QProcessEnvironment>

#include "app/desktop/engine_link.h"

// An engine behind the user's own ssh.
namespace roofline::desktop {

inline constexpr const char* defaultLaunchCommand = "roofline-engine serve";
// Set for ssh, so that this program, started as its SSH_ASKPASS, only asks and prints.
inline constexpr const char* askpassVariable = "ROOFLINE_LAB_ASKPASS";

// `launch` is run by the shell on the host. Throws Refusal for text that is no host name.
EngineCommand remoteCommand(const QString& host, const QString& launch);
QProcessEnvironment sshEnvironment();

Message loginNews(const QString& host, const QString& printed);
Message whyRemoteEnded(const QString& host, int exitCode, const QString& errors, bool wasConnected);

// Shows ssh's question and prints the answer, which is kept nowhere. Returns the exit code.
int askForSsh(const QString& prompt);

}  // namespace roofline::desktop
