#include "app/base/text_file.h"
#include "app/records/results_file.h"
#include "app/report/homework.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class ReportOffer : public WindowTest {
 protected:
  ~ReportOffer() override { ui::setLanguage(ui::Language::English); }

  void ask(const QString& folder) {
    QTimer::singleShot(0, [&] {
      auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
      dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder);
      static_cast<QDialog*>(dialog)->accept();
    });
    trigger("export-report");
  }
  bool asking() const {
    return std::ranges::any_of(window->findChildren<QDialog*>("reportDialog"), &QDialog::isVisible);
  }
  void waitForReport() {
    ASSERT_TRUE(waitUntil([&] { return !asking(); }, 300));
  }
  static std::string reportIn(const QString& folder) {
    return readFile((folder + "/report.md").toStdString(), maxFileBytes);
  }
  std::ptrdiff_t runsDone() const {
    return std::ranges::count_if(homeworkRuns(), [&](const Settings& run) {
      return Author{session().view().cardId}.find(session().store().current(), run) != nullptr;
    });
  }
};

TEST_F(ReportOffer, FillsEveryTaskFromTheRecordingWhateverIsOnScreen) {
  open();
  const Result* naive =
      session().store().latest(session().view().cardId, defaultSettings("matmul/naive"));
  session().library().setMark({.result = naive->id, .hidden = true});
  session().setPredicting(true);
  session().lesson().startNext();
  settle();
  ASSERT_TRUE(session().concealed());
  const std::string selected = session().view().selectedId;
  ask(path("pack"));
  EXPECT_TRUE(contains(text("reportGaps"), "Task 2: 1 of 2"));
  EXPECT_FALSE(contains(text("reportGaps"), "Task 3"));
  expectNothingCut("report-offer");
  click("reportRun");
  waitForReport();
  const std::string report = reportIn(path("pack"));
  for (const char* part : {"| 5,146 |", "| 0.77× |", "| 97.7 | 89.2 |", "| 41,403 |"})
    EXPECT_TRUE(contains(report, part));
  EXPECT_FALSE(contains(report, "missing"));
  EXPECT_TRUE(session().concealed());
  EXPECT_EQ(session().view().selectedId, selected);
  EXPECT_EQ(QDir(path("pack/code/main")).entryList({"matmul-tiled-*"}).size(), 4);
}

TEST_F(ReportOffer, DecliningRunsNothingAndTheReportSaysWhatIsMissing) {
  open();
  ask(path("pack"));
  click("reportNow");
  waitForReport();
  EXPECT_EQ(runsDone(), 4);
  EXPECT_TRUE(contains(reportIn(path("pack")), "missing, hidden or failed"));
  EXPECT_TRUE(contains(text("notice"), "still missing"));
}

TEST_F(ReportOffer, RunsTheStepsAndNotAnOpenEditAndGivesTheEnginesReason) {
  open(fakeEngine());
  press(Qt::Key_4);
  click("editCopy");
  find<QPlainTextEdit>("editor").appendPlainText("int mine;");
  session().run();
  settle();
  ask(path("pack"));
  click("reportRun");
  waitForReport();
  EXPECT_EQ(runsDone(), 10);
  const std::string report = reportIn(path("pack"));
  for (const char* part : {"The fake engine cannot do that.", "Edited kernels: 1", "(measured)"})
    EXPECT_TRUE(contains(report, part));
  EXPECT_FALSE(contains(report, "missing, hidden or failed"));
}

TEST_F(ReportOffer, CancellingStopsTheRunsAndWritesNothing) {
  open(fakeEngine("slow"));
  ask(path("pack"));
  click("reportRun");
  ASSERT_TRUE(waitUntil([&] { return runsDone() > 4; }));
  click("reportCancel");
  settle();
  EXPECT_LT(runsDone(), 10);
  EXPECT_FALSE(QFileInfo::exists(path("pack")));
}

TEST_F(ReportOffer, ALostEngineIsReportedAndTheOfferStands) {
  open(fakeEngine("crash"));
  arm();
  ask(path("pack"));
  click("reportRun");
  ASSERT_TRUE(waitUntil([&] { return bool(contains(text("reportGaps"), "stopped answering")); }));
  EXPECT_FALSE(QFileInfo::exists(path("pack")));
  click("reportRun");
  waitForReport();
  EXPECT_EQ(runsDone(), 10);
  EXPECT_TRUE(QFileInfo::exists(path("pack/report.pdf")));
}

TEST_F(ReportOffer, DoesTheWholeHomeworkLiveInBothLanguages) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  const QString folder = qEnvironmentVariable("ROOFLINE_SCREENSHOTS", path(""));
  for (const QString language : {"en", "zh"}) {
    window->setLanguage(language == "zh" ? ui::Language::Chinese : ui::Language::English);
    const QString pack = QDir(folder).absoluteFilePath("report-live-" + language);
    ask(pack);
    if (language == "en") click("reportRun");
    waitForReport();
    const QString report = ui::qs(reportIn(pack));
    EXPECT_EQ(report.count("](figures/task-"), 5);
    // Only the counters may be missing, where the driver does not allow them.
    EXPECT_EQ(report.count("\n**"), report.count("NVGPUCTRPERM"));
    EXPECT_TRUE(report.contains("| 335,544,320 |") || !report.contains("| 9.0 |"));
    const std::string pdf = readFile((pack + "/report.pdf").toStdString(), maxFileBytes);
    EXPECT_EQ(QByteArray::fromStdString(pdf).count("/Type /Page\n"), 4);
  }
  EXPECT_EQ(runsDone(), 10);
}

}  // namespace
}  // namespace roofline::test
