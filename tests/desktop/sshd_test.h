#pragma once

#include <QProcess>
#include <QTcpServer>
#include <csignal>

#include "app/base/text_file.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {

// Through the real ssh, to an sshd that the test starts on loopback with keys of its own.
class SshdTest : public WindowTest {
 protected:
  // `variables` are set on the server, as in sshd's SetEnv. It then opens the window.
  void startSshd(const std::string& variables = "LANG=C") {
    const QString program = QStandardPaths::findExecutable("sshd", {"/usr/sbin"});
    if (program.isEmpty()) GTEST_SKIP() << "No sshd.";
    for (const char* key : {"host", "user"})
      ASSERT_EQ(QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(key)}),
                0);
    QTcpServer freePort;
    ASSERT_TRUE(freePort.listen(QHostAddress::LocalHost));
    port = freePort.serverPort();
    freePort.close();
    configureServer(variables);
    configureClient();
    sshd_.start(program, {"-D", "-e", "-f", path("sshd_config")});
    QString log;
    ASSERT_TRUE(waitUntil([&] {
      return (log += sshd_.readAllStandardError()).contains("listening") ||
             sshd_.state() == QProcess::NotRunning;
    }));
    if (log.contains("privilege separation")) GTEST_SKIP() << log.toStdString();
    ASSERT_EQ(sshd_.state(), QProcess::Running) << log.toStdString();
    open();
  }

  void TearDown() override {
    window.reset();
    sshd_.kill();
    sshd_.waitForFinished();
    qputenv("PATH", path_);
  }

  void cutLink() {
    for (const qint64 process : descendantsOf(sshd_.processId()))
      ::kill(static_cast<pid_t>(process), SIGKILL);
  }

  void writeProgram(const std::string& name, const std::string& commands) const {
    std::filesystem::create_directories((scratch / name).parent_path());
    std::filesystem::permissions(scratch.write(name, "#!/bin/sh\n" + commands + '\n'),
                                 std::filesystem::perms::owner_all);
  }

  quint16 port = 0;

 private:
  void configureServer(const std::string& variables) const {
    scratch.write("banner", "Welcome to the cluster\n");
    scratch.write("sshd_config",
                  fmt::format("ListenAddress 127.0.0.1:{1}\nHostKey {0}host\nAuthorizedKeysFile "
                              "{0}user.pub\nBanner {0}banner\nSetEnv {2}\n"
                              "PidFile none\nStrictModes no\nPasswordAuthentication no\n",
                              (scratch / "").string(), port, variables));
  }

  // The ssh on the PATH reads this config instead of the user's. Many configs have a RemoteCommand.
  void configureClient() const {
    scratch.write("known_hosts",
                  fmt::format("[127.0.0.1]:{} {}", port, readFile(scratch / "host.pub", 1000)));
    scratch.write("config",
                  fmt::format("Host lab\nHostName 127.0.0.1\nPort {1}\nIdentityFile {0}user\n"
                              "Host *\nIdentitiesOnly yes\nRemoteCommand tmux\n"
                              "UserKnownHostsFile {0}known_hosts\nStrictHostKeyChecking yes\n",
                              (scratch / "").string(), port));
    writeProgram("client/ssh", fmt::format(R"(exec '{}' -F '{}' "$@")",
                                           QStandardPaths::findExecutable("ssh"), path("config")));
    qputenv("PATH", path("client").toUtf8() + ':' + path_);
  }

  QByteArray path_ = qgetenv("PATH");
  QProcess sshd_;
};

}  // namespace roofline::test
