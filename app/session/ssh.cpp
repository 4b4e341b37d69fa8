#include "app/session/ssh.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "app/session/text.h"

namespace roofline::session {

EngineCommand remoteCommand(const QString& host, const QString& launch) {
  // People paste the whole command that they log in with.
  const QString name = host.normalized(QString::NormalizationForm_KC)
                           .simplified()
                           .remove(QRegularExpression("^ssh "));
  static const QRegularExpression plain(
      R"(\A(?:[\w.][\w.@-]*@)?(?:\w[\w.-]*|\[[0-9A-Fa-f:]+\])(:\d{1,5})?\z)");
  const auto match = plain.match(name);
  if (!match.hasMatch()) {
    throw Error(
        phrase("“%1” is not a host. Write a name from your ssh config, user@host or "
               "user@host:port; other options belong in that config.",
               host));
  }
  if (launch.trimmed().isEmpty()) throw Error(phrase("The launch command is empty."));
  QStringList arguments{"-T"};
  if (match.hasCaptured(1)) arguments << "-p" << match.captured(1).mid(1);
  arguments << "--" << name.chopped(match.capturedLength(1)).remove('[').remove(']') << launch;
  return {"ssh", arguments, name};
}

QProcessEnvironment sshEnvironment() {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  if (!environment.contains("SSH_ASKPASS")) {
    environment.insert("SSH_ASKPASS", QCoreApplication::applicationFilePath());
    environment.insert(askpassVariable, "1");
  }
  environment.insert("SSH_ASKPASS_REQUIRE", "force");
  return environment;
}

Message loginNews(const QString& host, const QString& printed) {
  const QString text = printed.simplified().right(200);
  if (printed.contains("queued and waiting"))
    return phrase("Waiting in the queue on %1: %2", host, text);
  return phrase("Connecting to %1, which says: %2", host, text);
}

Message whyRemoteEnded(const QString& host, int exitCode, const QString& errors,
                       bool wasConnected) {
  constexpr int notFound = 127;
  constexpr int sshFailed = 255;
  const QString last = errors.trimmed().section('\n', -1).simplified().right(200);
  if (wasConnected)
    return phrase(
        "The link to %1 dropped. Finished results are kept, and the next run connects again. %2",
        host, last);
  if (errors.contains("IDENTIFICATION HAS CHANGED")) {
    return phrase(
        "The host key of %1 has changed, so ssh refuses it. Ask the server's administrator before "
        "you trust the new one.",
        host);
  }
  if (errors.contains("Host key verification failed")) {
    return phrase(
        "The host key of %1 is not known. Log in once with ssh in a terminal, check the key and "
        "accept it.",
        host);
  }
  if (exitCode == sshFailed) return phrase("ssh could not log in to %1: %2", host, last);
  if (exitCode == notFound || errors.contains("No such file")) {
    return phrase(
        "The engine was not found on %1. Install it there, or give its full path in the launch "
        "command. %2",
        host, last);
  }
  return phrase("The launch command on %1 ended with code %2 before an engine answered. %3", host,
                exitCode, last);
}

}  // namespace roofline::session
