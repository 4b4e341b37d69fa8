#include <QProcess>

#include "app/records/results_file.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class EngineFault : public WindowTest,
                    public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(EngineFault, IsReportedCostsNoResultAndTheNextRunWorks) {
  patience = std::chrono::milliseconds(1500);
  open(fakeEngine(GetParam().first));
  const auto before = scene().results;
  arm();
  click("padding");
  settle();
  EXPECT_TRUE(contains(text("notice") + text("readoutDetail"), GetParam().second));
  EXPECT_EQ(text("readoutRate"), "No result");
  EXPECT_TRUE(std::equal(before.begin(), before.end(), scene().results.begin()));
  click("run");
  settle();
  EXPECT_TRUE(contains(text("readoutTitle"), "padding on · Matmul, fp32"));
  EXPECT_TRUE(contains(text("readoutRate"), "GFLOPS"));
}

INSTANTIATE_TEST_SUITE_P(Engine, EngineFault,
                         testing::Values(std::pair("crash", "crashed"),
                                         std::pair("hang", "stopped answering"),
                                         std::pair("garbage", "not a record"),
                                         std::pair("impossible", "impossible value"),
                                         std::pair("confuse", "no answer")),
                         [](const auto& entry) { return std::string(entry.param.first); });

using Engine = WindowTest;

TEST_F(Engine, TheLatestRequestWinsAndStopEndsASweep) {
  open(fakeEngine("slow"));
  for (const char* tile : {"8", "32", "16"}) clickSegment("tile", tile);
  settle();
  EXPECT_EQ(scene().selected->settings.params.at("tile"), "16");
  const auto before = scene().results.size();
  sweep("dtype");
  click("stop");
  settle();
  EXPECT_EQ(scene().results.size(), before);
  EXPECT_TRUE(contains(text("readoutDetail"), "Stopped"));
}

TEST_F(Engine, AfterStopInMidSweepTheControlsAreThoseOfTheResultShown) {
  open(fakeEngine("slow"));
  sweep("tile and padding");
  ASSERT_TRUE(waitUntil([&] { return session().activity().finished > 0; }));
  click("stop");
  settle();
  EXPECT_EQ(session().settings(), scene().selected->settings);
}

TEST_F(Engine, MissingEvidenceSaysWhy) {
  open(fakeEngine());
  press(Qt::Key_2);
  EXPECT_EQ(text("verdict"), "Cannot tell");
  EXPECT_EQ(text("countersMissing"), "The fake engine cannot do that.");
  press(Qt::Key_3);
  EXPECT_EQ(text("traceMissing"), "The fake engine cannot do that.");
}

TEST_F(Engine, AnotherVersionIsRefused) {
  open(fakeEngine("old"));
  EXPECT_TRUE(contains(text("notice"), "another version"));
  EXPECT_TRUE(scene().card->device.recorded);
}

TEST_F(Engine, ResultsWaitForRoomOnAFullDisk) {
  open(fakeEngine());
  const auto file = scratch / "data/results.jsonl";
  {
    const FullDisk full(std::filesystem::file_size(file) + 40);
    click("padding");
    settle();
  }
  EXPECT_TRUE(contains(text("notice"), "held in memory"));
  ASSERT_TRUE(waitUntil([&] { return contains(text("notice"), "saved again"); }));
  EXPECT_EQ(std::ranges::count(readResults(file).records, Record(*scene().selected)), 1);
}

// The real programs: the engine's input closes however the window ends.
TEST_F(Engine, DoesNotOutliveAKilledWindow) {
  if (!QFileInfo::exists(programPath("roofline-engine")))
    GTEST_SKIP() << "No engine in this build.";
  QProcess lab;
  auto environment = QProcessEnvironment::systemEnvironment();
  environment.insert("XDG_DATA_HOME", path("home"));
  lab.setProcessEnvironment(environment);
  lab.start(programPath("roofline-lab"), {});
  const auto saved = scratch / "home/roofline-lab/results.jsonl";
  ASSERT_TRUE(waitUntil(
      [&] { return std::filesystem::exists(saved) && std::filesystem::file_size(saved) > 3000; }));
  const auto family = descendantsOf(lab.processId());
  EXPECT_GE(family.size(), 2);
  lab.kill();
  lab.waitForFinished();
  EXPECT_TRUE(waitUntil([&] {
    return std::ranges::none_of(family, [](qint64 process) { return residentBytes(process) > 0; });
  }));
  EXPECT_GT(readResults(saved).records.size(), 2);
}

}  // namespace
}  // namespace roofline::test
