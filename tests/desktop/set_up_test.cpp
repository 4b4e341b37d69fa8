// Connect builds the engine on a server that lacks it.
#include "app/session/ssh.h"
#include "tests/desktop/sshd_test.h"

namespace roofline::test {
namespace {

class ServerTest : public SshdTest {
 protected:
  // Pastes what a rental site would hand out into the dialog.
  void connectAs(const QString& user, const QString& launch = session::defaultLaunchCommand) {
    QTimer::singleShot(0, [&] {
      QWidget* dialog = QApplication::activeModalWidget();
      dialog->findChild<QLineEdit*>("host")->setText(
          QString("ssh -p %1 %2 -i %3 -L 8080:localhost:8080")
              .arg(QString::number(port), user.isEmpty() ? "127.0.0.1" : user + "@127.0.0.1",
                   path("user")));
      dialog->findChild<QLineEdit*>("launch")->setText(launch);
      emit dialog->findChild<QDialogButtonBox*>()->accepted();
      EXPECT_FALSE(dialog->isVisible());
      dialog->close();
    });
    trigger("connect");
    settle();
  }
  bool says(const char* words) const { return text("notice").find(words) != std::string::npos; }
};

// The real scripts, with a made-up CUDA Toolkit and a CMake that "builds" the fake engine.
class MockServer : public ServerTest {
 protected:
  void SetUp() override {
    for (const char* folder : {"home", "bin"}) std::filesystem::create_directory(scratch / folder);
    for (const char* name : {"nvidia-smi", "nvcc", "cmake", "c++", "ninja"})
      std::filesystem::create_symlink(ROOFLINE_MOCK, scratch / "bin" / name);
    scratch.write("bin/release", "12.9");
    startSshd(
        fmt::format("HOME={} PATH={}:/usr/bin:/bin MOCK_DRIVER=550 MOCK_CARDS=8.6 MOCK_ENGINE={}",
                    path("home"), path("bin"), programPath("fake-engine")));
  }
  void startHeldBuild() {
    scratch.write("home/hold", "");
    connectAs({});
    click("noticeAction");
    ASSERT_TRUE(waitUntil([&] {
      return says("step 1 of 9") && QFileInfo(path("home/builder")).size() > 0;
    })) << text("notice");
  }
  void expectBuildStopped() {
    const qint64 builder = std::stoll(readFile(scratch / "home/builder", 100));
    EXPECT_TRUE(waitUntil([&] { return residentBytes(builder) == 0; }));
    EXPECT_FALSE(QFile::exists(path("home/.local/bin/roofline-engine")));
  }
  void expectSetUpConnects() {
    click("noticeAction");
    settle();
    EXPECT_EQ(text("notice"), fmt::format("Connected to 127.0.0.1:{}.", port));
    EXPECT_TRUE(contains(find<QComboBox>("card").currentText().toStdString(), "live on"));
    EXPECT_FALSE(find<QPushButton>("noticeAction").isVisible());
  }
};

TEST_F(MockServer, OneClickSetsItUpAndEveryLaunchCommandThenWorks) {
  connectAs({});
  EXPECT_TRUE(contains(text("notice"), "engine was not found"));
  EXPECT_TRUE(std::filesystem::is_empty(scratch / "home"));
  expectNothingCut("set-up-offered");
  expectSetUpConnects();
  EXPECT_FALSE(scene().results.empty());

  writeProgram("bin/srun", R"(shift; exec "$@")");
  for (const char* launch : {"roofline-engine serve", "~/.local/bin/roofline-engine serve",
                             "CUDA_VISIBLE_DEVICES=2 roofline-engine serve",
                             "srun --gres=gpu:1 roofline-engine serve"}) {
    connectAs({}, launch);
    EXPECT_TRUE(text("notice").starts_with("Connected to")) << launch << text("notice");
  }
}

TEST_F(MockServer, AnotherVersionIsReplacedAndASchedulerGetsEveryCard) {
  writeProgram("home/.local/bin/roofline-engine",
               fmt::format("exec '{}' serve old none", programPath("fake-engine")));
  writeProgram("bin/srun", R"(exec "$@")");
  connectAs({}, "srun roofline-engine serve");
  EXPECT_TRUE(contains(text("notice"), "another version"));
  expectSetUpConnects();
  EXPECT_TRUE(contains(readFile(scratch / "home/calls", 100'000), "-DROOFLINE_GPUS=all"));
}

TEST_F(MockServer, CancellingStopsTheBuildThere) {
  startHeldBuild();
  expectNothingCut("set-up-running");
  // The recording stays usable meanwhile.
  sweep("tile and padding");
  finishRuns();
  EXPECT_NE(session().currentResult(), nullptr);
  click("noticeAction");
  settle();
  EXPECT_TRUE(contains(text("notice"), "was cancelled"));
  expectBuildStopped();
  std::filesystem::remove(scratch / "home/hold");
  expectSetUpConnects();
}

TEST_F(MockServer, ClosingTheWindowStopsTheBuildThere) {
  startHeldBuild();
  window.reset();
  expectBuildStopped();
}

TEST_F(MockServer, AFailureGivesItsCauseAndCanBeTriedAgain) {
  scratch.write("home/break", "");
  connectAs({});
  click("noticeAction");
  settle();
  EXPECT_TRUE(contains(text("notice"), "failed. The engine did not build"));
  EXPECT_TRUE(contains(text("notice"), "No space left on device"));
  expectNothingCut("set-up-failed");
  std::filesystem::remove(scratch / "home/break");
  expectSetUpConnects();
}

// Nothing is made up here, so it takes minutes. .ci/run names a new user, and the server's
// variables.
class RealServer : public ServerTest {
 protected:
  void SetUp() override {
    if (user.isEmpty()) GTEST_SKIP() << "ROOFLINE_SET_UP_USER names no user to log in as.";
    startSshd("LANG=C " + qgetenv("ROOFLINE_SET_UP_VARIABLES").toStdString());
  }
  // With no GPU, the only proof that an engine of this version answers is that it compiles.
  void expectEngineCompiles() const {
    session::EngineProcess engine(
        session::remoteCommand(user + "@lab", session::defaultLaunchCommand), patience);
    std::optional<Done> done;
    const QObject scope;
    QObject::connect(&engine, &session::EngineProcess::received, &scope, [&](const Record& record) {
      if (const auto* answer = std::get_if<Done>(&record)) done = *answer;
    });
    engine.start();
    Request request{.id = 1, .task = Task::Compile, .settings = defaultSettings("matmul/tiled")};
    request.computeCapability = "8.6";
    engine.send(request);
    ASSERT_TRUE(waitUntil([&] { return done.has_value(); }));
    EXPECT_EQ(done.value().status, Status::Ok) << done.value().message.text();
  }

  QString user = qEnvironmentVariable("ROOFLINE_SET_UP_USER");
};

TEST_F(RealServer, AnEmptyHomeGetsAnEngine) {
  connectAs(user);
  ASSERT_TRUE(contains(text("notice"), "engine was not found"));
  click("noticeAction");
  bool sawProgress = false;
  constexpr int patientSeconds = 2400;
  ASSERT_TRUE(waitUntil(
      [&] {
        QTest::qWait(100);
        sawProgress = sawProgress || says("Building the engine");
        return session().setUp() != session::SetUp::Running;
      },
      patientSeconds));
  settle();
  ASSERT_EQ(session().setUp(), session::SetUp::None) << text("notice");
  EXPECT_TRUE(sawProgress);
  expectEngineCompiles();
}

}  // namespace
}  // namespace roofline::test
