#pragma once

#include <QProcessEnvironment>

#include "app/session/engine_process.h"

// An engine behind the user's own ssh.
namespace roofline::session {

inline constexpr const char* defaultLaunchCommand = "roofline-engine serve";
// Set for ssh, so that this program, started as its SSH_ASKPASS, only asks and prints.
inline constexpr const char* askpassVariable = "ROOFLINE_LAB_ASKPASS";
// With this, the server's shell says that the set-up failed, and not the launch command after it.
inline constexpr int setUpFailedCode = 97;

// `launch` is run by the shell on the host. Throws Error for text that is no host or ssh command.
EngineCommand remoteCommand(const QString& host, const QString& launch);
QProcessEnvironment sshEnvironment();
// This version's source, which a set-up reads from its input.
QByteArray sourceArchive();

Message loginNews(const QString& host, const QString& printed);
Message setUpNews(const QString& host, const QString& printed);
// The shell did not find the engine, or the engine did not find its libraries.
bool engineIsMissing(int exitCode, const QString& errors);
Message whyRemoteEnded(const QString& host, int exitCode, const QString& errors, bool wasConnected);
// What follows the news that a host's engine is missing or of another version.
Message howToGetEngine(const EngineCommand& command);

}  // namespace roofline::session
