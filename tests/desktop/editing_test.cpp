#include <QClipboard>
#include <QGuiApplication>
#include <QProcess>

#include "app/base/text_file.h"
#include "app/records/results_file.h"
#include "tests/support/window/window_test.h"
#include "ui/figures/figures.h"
#include "ui/models/tables.h"

namespace roofline::test {
namespace {

class Editing : public WindowTest {
 protected:
  QPlainTextEdit& editor() const { return find<QPlainTextEdit>("editor"); }
  void startEditing() {
    press(Qt::Key_4);
    click("editCopy");
    QTest::keyClicks(&editor(), "/* part 3 */");
  }
  // The text of every file among the drafts.
  std::string savedDrafts() const {
    std::string all;
    for (const auto& file : QDir(path("data/kernels")).entryInfoList(QDir::Files))
      all += readFile(file.filesystemFilePath(), maxFileBytes);
    return all;
  }
};

TEST_F(Editing, ACopyRunsBesideTheOriginalWithTheSameControls) {
  open(fakeEngine());
  startEditing();
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_TRUE(contains(scene().selected->source.value_or(""), "/* part 3 */"));
  EXPECT_TRUE(contains(text("readoutDetail"), "(Tiled → Tiled, edit"));
  clickSegment("tile", "8");
  settle();
  EXPECT_TRUE(scene().selected->source);
  expectNothingCut("editing");
}

TEST_F(Editing, EditsAreNeverLost) {
  open();
  startEditing();
  open();
  press(Qt::Key_4);
  click("editCopy");
  EXPECT_TRUE(editor().toPlainText().startsWith("/* part 3 */"));
  trigger("starter");
  EXPECT_EQ(QDir(path("data/kernels")).entryList(QDir::Files).size(), 2);
  editor().undo();
  EXPECT_TRUE(editor().toPlainText().startsWith("/* part 3 */"));
}

TEST_F(Editing, ADraftStaysWhenItsCopyCannotBeWritten) {
  open();
  startEditing();
  trigger("starter");
  editor().undo();
  // A folder under the copy's name makes writing fail for any user.
  QDir drafts(path("data/kernels"));
  const QString copy = drafts.entryList({"*-????????.cu"}).value(0);
  ASSERT_TRUE(drafts.remove(copy) && drafts.mkdir(copy));
  trigger("starter");
  EXPECT_TRUE(editor().toPlainText().startsWith("/* part 3 */"));
  open();
  press(Qt::Key_4);
  click("editCopy");
  EXPECT_TRUE(editor().toPlainText().startsWith("/* part 3 */"));
}

TEST_F(Editing, AFollowedFileRunsAgainWhenItIsSaved) {
  open(fakeEngine());
  session().editor().followFile(ui::qs(scratch.write("mine.cu", "// first\r\n")));
  settle();
  EXPECT_EQ(scene().selected->source, "// first\n");
  std::filesystem::rename(scratch.write("mine.tmp", "// second\n"), scratch / "mine.cu");
  EXPECT_TRUE(waitUntil([&] { return scene().selected->source == "// second\n"; }));
}

TEST_F(Editing, AFollowedFileSurvivesItsFolderBeingMadeAgain) {
  open(fakeEngine());
  QDir().mkpath(path("work"));
  session().editor().followFile(ui::qs(scratch.write("work/mine.cu", "// first\n")));
  settle();
  const std::string first = scene().selected->id;
  std::filesystem::remove_all(scratch / "work");
  QTest::qWait(200);
  EXPECT_EQ(text("notice"), "");
  press(Qt::Key_Return, Qt::ControlModifier);
  settle();
  EXPECT_EQ(scene().selected->id, first);
  EXPECT_TRUE(contains(text("notice"), "Cannot read"));
  QDir().mkpath(path("work"));
  scratch.write("work/mine.cu", "// second\n");
  EXPECT_TRUE(waitUntil([&] { return scene().selected->source == "// second\n"; }, 10));
}

TEST_F(Editing, RunTakesAFollowedFileAsItIsOnTheDisk) {
  open(fakeEngine());
  session().editor().followFile(ui::qs(scratch.write("mine.cu", "// first\n")));
  settle();
  const auto before = scene().results.size();
  scratch.write("mine.cu", "// second\n");
  trigger("runKey");
  EXPECT_EQ(editor().toPlainText(), "// second\n");
  settle();
  scratch.write("mine.cu", "// \xCC\xEE\n");
  trigger("runKey");
  settle();
  EXPECT_TRUE(contains(text("notice"), "GBK"));
  EXPECT_EQ(scene().results.size(), before + 1);
}

TEST_F(Editing, ADraftInGbkIsNamedAndKeptByteForByte) {
  QDir().mkpath(path("data/kernels"));
  scratch.write("data/kernels/matmul-tiled.cu", "// \xCC\xEE\n");
  open();
  startEditing();
  EXPECT_TRUE(contains(text("notice"), "GBK"));
  window.reset();
  EXPECT_TRUE(contains(savedDrafts(), "// \xCC\xEE\n"));
}

TEST_F(Editing, TextPastTheLimitIsRefusedBeforeItBecomesAResult) {
  open(fakeEngine());
  startEditing();
  editor().setPlainText(QString(QString(99, 'x') + '\n').repeated(3000));
  click("runEdit");
  settle();
  EXPECT_TRUE(contains(text("notice"), "256 KiB"));
  EXPECT_FALSE(scene().selected->source);
}

TEST_F(Editing, APointComesFirstAndIsWithdrawnOnAFinding) {
  open(fakeEngine());
  const auto points = [&] {
    return std::get<ui::Plot>(ui::rooflineFigure(scene()).content).points;
  };
  const auto before = points().size();
  startEditing();
  editor().insertPlainText("// RACE, WAIT " + ui::qs(scratch.write("busy", "")) + '\n');
  click("runEdit");
  finishRuns();
  EXPECT_TRUE(text("readoutOrigin").starts_with("Still being checked"));
  ASSERT_EQ(points().size(), before + 1);
  EXPECT_EQ(std::ranges::count_if(
                points(), [](const auto& point) { return point.label.contains("(checking)"); }),
            1);
  expectNothingCut("being-checked");
  std::filesystem::remove(scratch / "busy");
  settle();
  EXPECT_EQ(text("readoutRate"), "Hazard found");
  EXPECT_EQ(text("readoutDetail"), "A race on lines 2 and 3.");
  EXPECT_EQ(points().size(), before);
  EXPECT_EQ(editor().extraSelections().size(), 2);
  expectNothingCut("hazard-found");
  open(fakeEngine());
  EXPECT_EQ(points().size(), before);
}

TEST_F(Editing, OnlyACompleteCheckMakesAnEditVerified) {
  open(fakeEngine());
  startEditing();
  sweep("tile");
  settle();
  EXPECT_TRUE(text("readoutOrigin").starts_with("✓ Verified"));
  EXPECT_TRUE(std::ranges::all_of(scene().results, &Result::verified));
  editor().insertPlainText("// UNCHECKABLE\n");
  click("runEdit");
  settle();
  EXPECT_TRUE(text("readoutOrigin").starts_with("Only values checked"));
  EXPECT_TRUE(find<QLabel>("readoutOrigin").toolTip().contains("No sanitizer here."));
}

TEST_F(Editing, AFileIsStillFollowedAfterAChangeOfLanguage) {
  open(fakeEngine());
  session().editor().followFile(ui::qs(scratch.write("mine.cu", "// first\n")));
  window->setLanguage(ui::Language::English);
  settle();
  EXPECT_TRUE(window->view().findChild<QPlainTextEdit*>("editor")->isReadOnly());
  scratch.write("mine.cu", "// second\n");
  EXPECT_TRUE(waitUntil([&] { return scene().selected->source == "// second\n"; }, 10));
}

TEST_F(Editing, ADraftIsSavedAfterAFileThatCouldNotBeOpened) {
  open();
  session().editor().followFile(ui::qs(scratch.write("wide.cu", std::string("a\0b\0", 4))));
  EXPECT_TRUE(contains(text("notice"), "UTF-16"));
  startEditing();
  window.reset();
  EXPECT_TRUE(contains(savedDrafts(), "/* part 3 */"));
}

TEST_F(Editing, TwoWindowsKeepEachOthersDrafts) {
  open();
  startEditing();
  ASSERT_TRUE(waitUntil([&] { return savedDrafts().starts_with("/* part 3 */"); }));
  scratch.write("data/kernels/matmul-tiled.cu", "// from the other window");
  QTest::keyClicks(&editor(), "/* part 4 */");
  window.reset();
  EXPECT_TRUE(contains(savedDrafts(), "/* part 3 *//* part 4 */"));
  EXPECT_TRUE(contains(savedDrafts(), "// from the other window"));
}

TEST_F(Editing, ADraftThatCannotBeWrittenWaitsInMemory) {
  open();
  const auto obstacle = scratch.write("data/kernels", "");
  startEditing();
  choose("kernel", "matmul/naive");
  choose("kernel", "matmul/tiled");
  click("editCopy");
  EXPECT_TRUE(editor().toPlainText().startsWith("/* part 3 */"));
  EXPECT_FALSE(window->close());
  EXPECT_TRUE(contains(text("notice"), "not saved"));
  std::filesystem::remove(obstacle);
  EXPECT_TRUE(waitUntil([&] { return savedDrafts().starts_with("/* part 3 */"); }, 10));
}

TEST_F(Editing, TheCompilersOutputIsThatOfTheSelectedResult) {
  if (!QFileInfo::exists(programPath("roofline-engine")))
    GTEST_SKIP() << "No engine in this build.";
  open({programPath("roofline-engine"), {"serve"}, {}});
  const std::string large = scene().selected->id;
  clickSegment("tile", "8");
  press(Qt::Key_4);
  choose("sourceFile", find<QComboBox>("sourceFile").findText("PTX"));
  settle();
  const auto listing = [&] { return find<QPlainTextEdit>("viewer").toPlainText(); };
  EXPECT_TRUE(listing().contains("matmulIffLi8E"));
  session().pick(large);
  settle();
  EXPECT_TRUE(listing().contains("matmulIffLi32E"));

  // A rule's choice depends on the card, so the code must be compiled for this one.
  session().choose(sized("matmul/split-k", {1024, 1024, 1024}));
  settle();
  choose("sourceFile", find<QComboBox>("sourceFile").findText("PTX"));
  settle();
  const Size tile = parseSize(scene().selected->chosen.at("shape"), 2);
  EXPECT_TRUE(contains(listing().toStdString(), fmt::format("ShapeILi{}ELi{}E", tile[0], tile[1])));
}

TEST_F(Editing, TheNcuCommandProfilesTheSourceThatWasTimed) {
  open(fakeEngine());
  startEditing();
  QTest::keyClicks(&editor(), "// it's $(exit 1) `x`");
  click("runEdit");
  settle();
  QTest::keyClicks(&editor(), " and later");
  press(Qt::Key_2);
  find<QAbstractButton>("copyNcu").click();
  QProcess shell;
  shell.setWorkingDirectory(path(""));
  shell.start("bash",
              {"-c", R"(ncu() { cat "${@: -1}"; }; )" + QGuiApplication::clipboard()->text()});
  ASSERT_TRUE(shell.waitForFinished());
  EXPECT_EQ(shell.readAllStandardOutput().toStdString(), scene().selected->source);
}

TEST_F(Editing, TheNcuCommandNamesTheResultsGpu) {
  Device third = h100();
  third.ordinal = 2;
  const Result result = okResult(defaultSettings("matmul/naive"), 3);
  EXPECT_TRUE(ui::ncuCommand(result, third).endsWith(" --gpu 2"));
  EXPECT_FALSE(ui::ncuCommand(result, h100()).contains("--gpu"));
}

TEST_F(Editing, SomeoneElsesSourceRunsOnlyOnRequest) {
  Result theirs = okResult(defaultSettings("matmul/tiled"), 2);
  theirs.source = "// theirs";
  theirs.sourceHash = "theirs";
  open(fakeEngine(), {ui::qs(scratch.write("theirs.jsonl", encodeAll({h100(), theirs})))});
  press(Qt::Key_2);
  EXPECT_TRUE(contains(text("countersMissing"), "only when you say so"));
  press(Qt::Key_4);
  EXPECT_EQ(editor().toPlainText(), "// theirs");
  click("padding");
  settle();
  EXPECT_FALSE(scene().selected->source);

  session().pick(scene().results.front()->id);
  click("adopt");
  settle();
  EXPECT_EQ(scene().selected->owner, "");
  EXPECT_EQ(scene().selected->source, "// theirs");
}

TEST_F(Editing, CompileErrorsPointAtTheirLinesEvenWithNoGpu) {
  if (!QFileInfo::exists(programPath("roofline-engine")))
    GTEST_SKIP() << "No engine in this build.";
  open({programPath("roofline-engine"), {"serve"}, {}});
  startEditing();
  ASSERT_TRUE(editor().find("fromA * fromB"));
  QTest::keyClicks(&editor(), "oops");
  const int line = editor().textCursor().blockNumber();
  click("runEdit");
  settle();
  ASSERT_FALSE(editor().extraSelections().isEmpty());
  EXPECT_EQ(editor().extraSelections().last().cursor.blockNumber(), line);
  expectNothingCut("compile-error");
}

}  // namespace
}  // namespace roofline::test
