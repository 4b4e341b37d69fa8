// Through the real ssh, to an sshd that the test starts on loopback with keys of its own.
#include "app/session/ssh.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <csignal>

#include "app/base/text_file.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class Remote : public WindowTest {
 protected:
  void SetUp() override {
    const QString program = QStandardPaths::findExecutable("sshd", {"/usr/sbin"});
    if (program.isEmpty()) GTEST_SKIP() << "No sshd.";
    for (const char* key : {"host", "user"})
      ASSERT_EQ(QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(key)}),
                0);
    QTcpServer freePort;
    ASSERT_TRUE(freePort.listen(QHostAddress::LocalHost));
    const quint16 port = freePort.serverPort();
    freePort.close();

    const std::string folder = scratch / "";
    scratch.write("banner", "Welcome to the cluster\n");
    scratch.write("sshd_config",
                  fmt::format("ListenAddress 127.0.0.1:{1}\nHostKey {0}host\nAuthorizedKeysFile "
                              "{0}user.pub\nBanner {0}banner\n"
                              "PidFile none\nStrictModes no\nPasswordAuthentication no\n",
                              folder, port));
    scratch.write("known_hosts",
                  fmt::format("[127.0.0.1]:{} {}", port, readFile(scratch / "host.pub", 1000)));
    scratch.write(
        "config",
        fmt::format(
            "Host lab\nHostName 127.0.0.1\nPort {1}\nIdentityFile {0}user\nIdentitiesOnly yes\n"
            "UserKnownHostsFile {0}known_hosts\nStrictHostKeyChecking yes\n",
            folder, port));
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
  }

  void connectWith(const QString& launch) {
    session::EngineCommand command = session::remoteCommand("lab", launch);
    command.arguments = QStringList{"-F", path("config")} + command.arguments;
    session().useEngine(command);
  }
  QString engine(const QString& fault) const {
    return QString("'%1' serve %2 '%3'").arg(programPath("fake-engine"), fault, path("marker"));
  }
  void cutLink() {
    for (const qint64 process : descendantsOf(sshd_.processId()))
      ::kill(static_cast<pid_t>(process), SIGKILL);
  }

 private:
  QProcess sshd_;
};

TEST_F(Remote, ALinkCutInMidSweepLosesNoResult) {
  connectWith("printf 'Message of the day\\nno line end'; " + engine("slow"));
  settle();
  EXPECT_EQ(text("notice"), "Connected to lab.");
  EXPECT_TRUE(contains(find<QComboBox>("card").currentText().toStdString(), "live on lab"));
  sweep("tile and padding");
  ASSERT_TRUE(waitUntil([&] { return session().activity().finished >= 2; }));
  cutLink();
  settle();
  EXPECT_TRUE(contains(text("notice"), "link to lab dropped"));
  EXPECT_GE(scene().results.size(), 6);

  sweep("tile and padding");
  settle();
  EXPECT_EQ(scene().results.size(), 9);
}

TEST_F(Remote, AProgramsSourcesAreSentAlong) {
  connectWith(engine("none"));
  settle();
  scratch.write("mine.cu", "#include \"mine.h\"\n");
  scratch.write("mine.h", "");
  session().openFiles({path("mine.cu")});
  settle();
  ASSERT_NE(scene().program, nullptr);
  // It names no folder of this machine.
  EXPECT_EQ(scene().program->output, "<b>2 files</b> in “”");
}

TEST_F(Remote, EachObstacleHasItsOwnState) {
  connectWith("echo 'srun: job 7 queued and waiting for resources' >&2; read line");
  EXPECT_TRUE(waitUntil([&] { return contains(text("notice"), "Waiting in the queue"); }));
  const auto expectState = [&](const QString& launch, const char* state) {
    connectWith(launch);
    settle();
    EXPECT_TRUE(contains(text("notice"), state));
  };
  expectState("no-such-engine serve", "engine was not found");
  expectState(engine("old"), "another version");
  scratch.write("known_hosts", "");
  expectState(engine("none"), "host key of lab is not known");
}

TEST(RemoteCommand, AHostIsNeverAnOptionOrShellText) {
  for (const char* host : {"-oProxyCommand=x", "a;b", "$(x)", "a b", "", "me@-x", "`x`", "a'b"}) {
    EXPECT_TRUE(contains(errorOf([&] { session::remoteCommand(host, "run"); }), "is not a host"))
        << host;
  }
  EXPECT_EQ(session::remoteCommand(" ssh me＠gpu.example:2222 ", "run it").arguments,
            (QStringList{"-T", "-p", "2222", "--", "me@gpu.example", "run it"}));
}

}  // namespace
}  // namespace roofline::test
