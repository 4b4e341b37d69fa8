#include "app/session/ssh.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QResource>

#include "app/session/ssh_target.h"
#include "app/session/text.h"

namespace roofline::session {
namespace {

constexpr int sshFailed = 255;

QString lastLineOf(const QString& text) {
  return text.trimmed().section('\n', -1).simplified().right(200);
}

// A set-up is of no use to a launch command that names an engine somewhere else.
bool usesHomeEngine(const QString& launch) {
  static const QRegularExpression engine(R"((^|[\s'";]|/\.local/bin/)roofline-engine\s)");
  return launch.contains(engine);
}

// The part in quotes is for sh, since the user's own shell may be fish or csh. It reads only the
// archive's bytes, so the input stays open for the set-up to watch, and then for the engine.
QString setUpScript(const QString& launch) {
  // A scheduler's GPU need not be like one that the login node has.
  const bool scheduled = launch.contains(QRegularExpression(R"(\b(srun|salloc|bsub|qrsh)\b)"));
  return QString(
             R"(sh -c 'c="${XDG_CACHE_HOME:-$HOME/.cache}"; mkdir -p "$c" && )"
             R"(d=$(mktemp -d "$c/roofline-lab.XXXXXX") && head -c %1 | tar -xzmof - -C "$d" && )"
             R"(exec bash "$d/tools/set-up-over-ssh" "$d"%2' || exit %3; )")
      .arg(sourceArchive().size())
      .arg(scheduled ? " -DROOFLINE_GPUS=all" : "")
      .arg(setUpFailedCode);
}

}  // namespace

EngineCommand remoteCommand(const QString& host, const QString& launch) {
  const SshTarget target = parseSshTarget(host);
  if (launch.trimmed().isEmpty()) throw Error(phrase("The launch command is empty."));
  // ssh refuses a command when the user's config has one too.
  const QStringList login = QStringList{"-T", "-o", "RemoteCommand=none"} + target.options +
                            QStringList{"--", target.destination};
  // A shell that ssh starts lacks this folder. srun passes the PATH on.
  const QString start = R"(export PATH="$HOME/.local/bin:$PATH"; )" + launch;
  EngineCommand command{"ssh", login + QStringList{start}, target.name};
  if (usesHomeEngine(launch)) {
    // A router may drop a link that is silent for as long as a download takes.
    command.setUpArguments = QStringList{"-o", "ServerAliveInterval=30"} + login +
                             QStringList{setUpScript(launch) + start};
  }
  return command;
}

QByteArray sourceArchive() {
  return QResource(":/engine-source.tar.gz").uncompressedData();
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

Message setUpNews(const QString& host, const QString& printed) {
  if (printed.contains("queued and waiting")) return loginNews(host, printed);
  static const QRegularExpression step(R"(^Building: step (\d+) of (\d+))");
  if (const auto match = step.match(printed); match.hasMatch()) {
    return phrase("Building the engine on %1: step %2 of %3.", host, match.captured(1),
                  match.captured(2));
  }
  return phrase("Setting up the engine on %1: %2", host, printed.simplified().left(400));
}

bool engineIsMissing(int exitCode, const QString& errors) {
  // Only 127 holds in every language. srun and csh have other codes.
  constexpr int notFound = 127;
  static const QRegularExpression words("roofline-engine: (No such file|Command not found)");
  return exitCode != sshFailed &&
         ((exitCode == notFound && errors.contains("roofline-engine")) || errors.contains(words));
}

Message howToGetEngine(const EngineCommand& command) {
  if (command.setUpArguments.isEmpty()) {
    return phrase("To have this window set the engine up, connect with the launch command “%1”.",
                  defaultLaunchCommand);
  }
  return phrase(
      "“Set up” builds this version in your home folder there, with no root. That takes some "
      "minutes, and may download 1.5 GB of tools.");
}

Message whyRemoteEnded(const QString& host, int exitCode, const QString& errors,
                       bool wasConnected) {
  const QString last = lastLineOf(errors);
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
  if (engineIsMissing(exitCode, errors))
    return phrase("The engine was not found on %1 (%2).", host, last);
  return phrase("The launch command on %1 ended with code %2 before an engine answered. %3", host,
                exitCode, last);
}

}  // namespace roofline::session
