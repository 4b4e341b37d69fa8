#include "app/session/ssh.h"

#include "app/desktop/askpass.h"
#include "tests/desktop/sshd_test.h"

namespace roofline::test {
namespace {

class Remote : public SshdTest {
 protected:
  void SetUp() override { startSshd(); }
  void connectWith(const QString& launch) {
    session().useEngine(session::remoteCommand("lab", launch));
  }
  QString engine(const QString& fault) const {
    return QString("'%1' serve %2 '%3'").arg(programPath("fake-engine"), fault, path("marker"));
  }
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
  expectState("no-such-scheduler roofline-engine serve", "no-such-scheduler");
  expectState("/nowhere/roofline-engine serve", "engine was not found");
  expectState(engine("old"), "another version");
  // A set-up would not change what these commands start.
  EXPECT_TRUE(contains(text("notice"), "connect with the launch command"));
  EXPECT_FALSE(find<QPushButton>("noticeAction").isVisible());
  scratch.write("known_hosts", "");
  expectState(engine("none"), "host key of lab is not known");
}

TEST(RemoteCommand, AHostIsNeverAnOptionOrShellText) {
  for (const char* host : {"a;b", "$(x)", "a b", "", "me@-x", "`x`", "a'b"}) {
    EXPECT_TRUE(contains(errorOf([&] { session::remoteCommand(host, "run"); }), "is not a host"))
        << host;
  }
}

TEST(RemoteCommand, APastedCommandIsUnderstood) {
  const std::map<QString, QString> cases{
      {"lab", "-- lab"},
      {" ssh me＠gpu.example:2222 ", "-p 2222 -- me@gpu.example"},
      {"ssh -p 2222 root@gpu.example", "-p 2222 -- root@gpu.example"},
      {"$ ssh root@gpu.example -p2222\n", "-p 2222 -- root@gpu.example"},
      {"ｓｓｈ　－ｐ　２２　root＠gpu。example", "-p 22 -- root@gpu.example"},
      {"ssh –p 22 -l me gpu.example", "-p 22 -- me@gpu.example"},
      {"ssh://me@[::1]:22/", "-p 22 -- me@::1"},
      {"ssh me@lab -i '~/my keys/id'", "-i ~/my keys/id -- me@lab"},
      {"ssh -p 41 root@lab -L 8080:localhost:8080", "-p 41 -- root@lab"},
      {"ssh -CNg -L 6006:127.0.0.1:6006 root@lab -p 41", "-C -p 41 -- root@lab"},
      {"ssh -J me@gate:22 -o ServerAliveInterval=60 lab",
       "-J me@gate:22 -o ServerAliveInterval=60 -- lab"}};
  for (const auto& [pasted, wanted] : cases) {
    QStringList arguments = session::remoteCommand(pasted, "run").arguments;
    arguments.removeLast();
    EXPECT_EQ(arguments.join(' '), "-T -o RemoteCommand=none " + wanted);
  }
}

TEST(RemoteCommand, WhatCouldRunALocalCommandIsRefusedByName) {
  const std::map<QString, std::string> cases{
      {"ssh -oProxyCommand=x lab", "“-o ProxyCommand=x” cannot be used"},
      {"ssh -o 'LocalCommand x' lab", "“-o LocalCommand x” cannot be used"},
      {"ssh -F config lab", "“-F” cannot be used"},
      {"ssh -J '$(x)' lab", "“-J $(x)” cannot be used"},
      {"ssh -J -oProxyCommand=x lab", "cannot be used"},
      {"ssh -l 'a;b' lab", "“-l a;b” cannot be used"},
      {"ssh lab -p", "“-p” cannot be used"},
      {"ssh -p 70000 lab", "“70000” is not a port"},
      {"lab:0", "“0” is not a port"},
      {"ssh -p 22", "is not a host"},
      {"ssh lab reboot", "is not a host"}};
  for (const auto& refused : cases) {
    EXPECT_TRUE(
        contains(errorOf([&] { session::remoteCommand(refused.first, "run"); }), refused.second));
  }
}

class Askpass : public testing::TestWithParam<std::tuple<const char*, bool, int>> {};

TEST_P(Askpass, OnlyAQuestionHasABoxToTypeIn) {
  const auto [kind, asks, buttons] = GetParam();
  qputenv("SSH_ASKPASS_PROMPT", kind);
  std::pair<bool, qsizetype> seen;
  QTimer::singleShot(0, [&seen] {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    seen = {dialog->findChild<QLineEdit*>()->isVisible(),
            dialog->findChildren<QPushButton*>().size()};
    dialog->reject();
  });
  EXPECT_EQ(desktop::askForSsh("Confirm user presence"), 1);
  qunsetenv("SSH_ASKPASS_PROMPT");
  EXPECT_EQ(seen.first, asks);
  EXPECT_EQ(seen.second, buttons);
}

INSTANTIATE_TEST_SUITE_P(Prompts, Askpass,
                         testing::Values(std::tuple("", true, 2), std::tuple("confirm", false, 2),
                                         std::tuple("none", false, 1)));

}  // namespace
}  // namespace roofline::test
