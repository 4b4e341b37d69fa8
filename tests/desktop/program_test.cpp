#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTest>

#include "app/base/text_file.h"
#include "app/lessons/recorded_runs.h"
#include "tests/support/window/window_test.h"
#include "ui/export/export.h"
#include "ui/figures/figures.h"
#include "ui/models/words.h"

namespace roofline::test {
namespace {

const char* const twoKernels =
    "// mine\n__global__ void first(float*) {}\n__global__ void second(float*) {}\n";

class ProgramWindow : public WindowTest {
 protected:
  void drop(const std::string& name) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path(name))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &event);
    settle();
  }

  void openMine() {
    scratch.write("my file.cu", twoKernels);
    open(fakeEngine());
    drop("my file.cu");
  }

  void saveAndWait(const std::string& name, const std::string& text) {
    const std::size_t runs = session().store().runs().size();
    scratch.write(name, text);
    ASSERT_TRUE(waitUntil([&] { return session().store().runs().size() > runs; }));
    settle();
  }

  void edit(const QString& from, const QString& to) {
    auto& editor = find<QPlainTextEdit>("editor");
    editor.setPlainText(editor.toPlainText().replace(from, to));
  }

  std::vector<ui::PlotPoint> points() const {
    return std::get<ui::Plot>(ui::rooflineFigure(scene()).content).points;
  }
};

TEST_F(ProgramWindow, ADroppedFileShowsItsKernelsAlone) {
  openMine();
  EXPECT_EQ(session().panel(), "program");
  EXPECT_TRUE(find<QWidget>("programControls").isVisible());
  EXPECT_FALSE(find<QWidget>("size").isVisible());
  EXPECT_TRUE(contains(text("programTotals"), "kernel 6.000 ms"));
  EXPECT_TRUE(find<QPlainTextEdit>("programOutput").toPlainText().startsWith("<b>1 files</b>"));
  EXPECT_TRUE(contains(text("readoutOrigin"), "Not checked"));
  ASSERT_EQ(points().size(), 2);
  EXPECT_GT(points()[0].scale, points()[1].scale);
  EXPECT_EQ(std::get<ui::Bars>(ui::barsFigure(scene()).content).bars.size(), 3);

  // Another kernel is no version of this one.
  session().pick(scene().ofProgram().at(1)->id);
  EXPECT_EQ(scene().previous, nullptr);
  session().pick(scene().ofProgram().at(2)->id);
  settle();
  EXPECT_EQ(text("readoutRate"), "1.000 ms in the program");

  click("leaveProgram");
  settle();
  EXPECT_TRUE(find<QWidget>("size").isVisible());
  for (const auto& point : points()) EXPECT_FALSE(scene().store->find(point.id)->inProgram);
}

TEST_F(ProgramWindow, AnEditIsPlottedBesideItsOriginalAndKeptAsADraft) {
  openMine();
  const Result* original = scene().selected;
  press(Qt::Key_4);
  edit("first(float*) {}", "first(float*) { ; }");
  find<QLineEdit>("blockShape").selectAll();
  QTest::keyClicks(&find<QLineEdit>("blockShape"), "16, 8");
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_EQ(scene().previous, original);
  EXPECT_EQ(scene().selected->settings.params.at("block"), "16x8");
  EXPECT_TRUE(contains(scene().selected->source.value(), "{ ; }"));
  EXPECT_TRUE(contains(text("readoutDetail"), "2.00× the speed"));
  EXPECT_FALSE(scene().selected->verified());
  EXPECT_EQ(points().size(), 3);
  EXPECT_EQ(readFile(scratch / "my file.cu", 1000), twoKernels);

  window.reset();
  open(fakeEngine());
  // What is brought back is only shown.
  const std::size_t runs = session().store().runs().size();
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_EQ(session().store().runs().size(), runs);
  drop("my file.cu");
  press(Qt::Key_4);
  EXPECT_TRUE(find<QPlainTextEdit>("editor").toPlainText().contains("{ ; }"));
  click("saveToFile");
  settle();
  EXPECT_TRUE(contains(readFile(scratch / "my file.cu", 1000), "{ ; }"));
  EXPECT_EQ(session().store().runs().size(), runs + 2);
}

TEST_F(ProgramWindow, ASaveIsComparedWithTheLastVersionThatRan) {
  openMine();
  const Result* second = scene().ofProgram().at(1);
  session().pick(second->id);
  saveAndWait("my file.cu", "OOPS\n");
  EXPECT_EQ(text("readoutRate"), "Build error");
  click("showBuildError");
  EXPECT_EQ(find<QPlainTextEdit>("editor").toPlainText(), "OOPS\n");
  EXPECT_EQ(find<QListWidget>("compilerMessages").item(0)->data(Qt::UserRole), 1);

  saveAndWait("my file.cu", twoKernels + std::string(100, '\n'));
  EXPECT_EQ(scene().selected->settings, second->settings);
  EXPECT_EQ(scene().previous, second);
  EXPECT_TRUE(contains(text("readoutDetail"), "earlier version"));
}

TEST_F(ProgramWindow, AnEditThatASaveOvertakesIsNotLost) {
  openMine();
  press(Qt::Key_4);
  edit("// mine", "// typed here");
  saveAndWait("my file.cu", twoKernels + std::string("// saved elsewhere\n"));
  const std::string notice = text("notice");
  ASSERT_TRUE(session().flush());
  const std::size_t start = notice.find('/');
  EXPECT_TRUE(
      contains(readFile(notice.substr(start, notice.size() - start - 1), 1000), "typed here"));
}

TEST_F(ProgramWindow, TheReportClaimsNoCheck) {
  openMine();
  window->saveReportPack(path("report"));
  const std::string report = readFile(scratch / "report/report.md", 1 << 20);
  EXPECT_TRUE(contains(report, "answers were not checked"));
  EXPECT_TRUE(contains(report, "timeline.png"));
  EXPECT_FALSE(contains(report, "fp64 reference"));
  EXPECT_FALSE(contains(report, "Matmul"));
  for (const char* file : {"report.pdf", "report.docx", "figures/timeline.svg"})
    EXPECT_TRUE(QFileInfo::exists(path("report/") + file)) << file;
  EXPECT_FALSE(QFileInfo::exists(path("report/code")));
}

TEST_F(ProgramWindow, ASavedRunOpensWholeAndStartsNothing) {
  openMine();
  session().saveResults(path("saved.jsonl"));
  window.reset();
  window =
      std::make_unique<desktop::MainWindow>(session::Session::Options{path("other"), fakeEngine()});
  window->show();
  settle();
  drop("saved.jsonl");
  ASSERT_NE(scene().program, nullptr);
  EXPECT_EQ(scene().program->owner, "saved.jsonl");
  EXPECT_EQ(scene().ofProgram().size(), 3);
  // Somewhere in this range, each table changes from wrapping to scrolling.
  for (const char* page : {"program", "device"}) {
    session().showPanel(page);
    for (int width = 1280; width > 1000; width -= 20) {
      window->resize(width, 600 + width % 140);
      settle();
    }
  }
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_EQ(session().store().runs().size(), 1);
  EXPECT_TRUE(contains(text("notice"), "Only a program that you have opened"));
}

TEST_F(ProgramWindow, TheRecordingHoldsEachSampleAsItIsNow) {
  open();
  for (const auto& [name, program] : samplePrograms()) {
    trigger(("sample-" + name).c_str());
    settle();
    ASSERT_NE(scene().program, nullptr);
    EXPECT_EQ(scene().program->version, versionOf(program)) << "Record the programs again.";
    for (const Result* result : scene().ofProgram())
      EXPECT_NE(scene().store->profile(result->id), nullptr);
    for (const char* page : {"program", "results", "why", "source"}) {
      session().showPanel(page);
      settle();
      expectNothingCut(ui::qs("sample-" + name + '-' + page));
    }
    for (const auto exhibit : {ui::Exhibit::Timeline, ui::Exhibit::Timing, ui::Exhibit::Roofline})
      EXPECT_FALSE(ui::imageOf(ui::drawingOf(scene(), exhibit)).isNull());
  }
  EXPECT_EQ(scene().ofProgram().size(), 3);
  scratch.write("mine.cu", twoKernels);
  drop("mine.cu");
  EXPECT_TRUE(contains(text("readoutDetail"), "needs an engine"));
}

TEST_F(ProgramWindow, ALessonShowsTheRecordingAndGoesBackToTheLiveCard) {
  open(fakeEngine());
  const std::string live = session().view().cardId;
  trigger("pixel");
  session().lesson().move(static_cast<int>(session().lesson().place().value().lesson.steps.size()) -
                          1);
  settle();
  ASSERT_NE(scene().program, nullptr);
  EXPECT_TRUE(scene().card->device.recorded);
  session().lesson().move(-1);
  settle();
  EXPECT_EQ(session().view().cardId, live);
  EXPECT_EQ(scene().program, nullptr);
}

TEST_F(ProgramWindow, Live) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  scratch.write("saxpy.cu", readFile(projectFile("tests/data/programs/saxpy.cu"), 1 << 20));
  drop("saxpy.cu");
  ASSERT_EQ(scene().ofProgram().size(), 2);
  for (const Result* result : scene().ofProgram()) {
    EXPECT_TRUE(result->hazards.value().complete);
    EXPECT_NE(scene().store->profile(result->id), nullptr);
  }
  expectNothingCut("live-program");
  press(Qt::Key_4);
  edit("if (i < n) y[i]", "if (i <= n) y[i]");
  find<QLineEdit>("gridShape").selectAll();
  QTest::keyClicks(&find<QLineEdit>("gridShape"), "4097");
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_EQ(text("readoutRate"), "Hazard found");
  expectNothingCut("live-program-hazard");
  edit("i <= n", "n > i");
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_TRUE(contains(text("readoutOrigin"), "Same output as the original"));
  find<QComboBox>("sourceFile").setCurrentText("SASS");
  emit find<QComboBox>("sourceFile").activated(find<QComboBox>("sourceFile").currentIndex());
  settle();
  EXPECT_TRUE(find<QPlainTextEdit>("viewer").toPlainText().contains("FFMA"));
  expectNothingCut("live-program-edit");
}

}  // namespace
}  // namespace roofline::test
