// Other people's files, and damaged ones.
#include <QTableView>

#include "app/records/results_file.h"
#include "tests/support/window/window_test.h"
#include "ui/figures/figures.h"
#include "ui/models/tables.h"

namespace roofline::test {
namespace {

class Opening : public WindowTest {
 protected:
  static QString sample(const std::string& name) {
    return ui::qs(projectFile("tests/data/files/" + name + ".jsonl"));
  }
  void openWithHistory(const std::string& name) {
    QDir().mkpath(path("data"));
    ASSERT_TRUE(QFile::copy(sample(name), path("data/results.jsonl")));
    open();
  }
};

TEST_F(Opening, EveryResultShowsItsOwner) {
  openWithHistory("mine-live");
  session().cards().choose("11ee11ee11ee11ee");
  const std::string mine = scene().selected->id;
  session().openResults(sample("classmate-same-gpu"));
  settle();
  EXPECT_TRUE(contains(text("readoutOrigin"), "from classmate-same-gpu.jsonl"));
  EXPECT_FALSE(contains(text("readoutOrigin"), "measured"));
  const ui::Figure figure = ui::barsFigure(scene());
  const auto& bars = std::get<ui::Bars>(figure.content).bars;
  ASSERT_EQ(bars.size(), 2);
  EXPECT_EQ(bars[0].label, "MY baseline run");
  EXPECT_EQ(bars[1].label, "Tiled, from classmate-same-gpu.jsonl");
  EXPECT_EQ(figure.stamp.size(), 2);
  EXPECT_TRUE(resultRows().at(0).contains("from classmate"));
  expectNothingCut("two-owners");
  session().pick(mine);
  settle();
  EXPECT_TRUE(contains(text("readoutOrigin"), "measured"));
}

TEST_F(Opening, TheirRemovalsLeaveMineAlsoAtTheNextStart) {
  openWithHistory("mine");
  session().openResults(sample("classmate-removed"));
  EXPECT_EQ(scene().results.size(), 4);
  const std::string card = session().view().cardId;
  open();
  session().cards().choose(card);
  EXPECT_EQ(scene().results.size(), 3);
  clickSegment("dtype", "fp64");
  settle();
  EXPECT_TRUE(contains(text("readoutDetail"), "earlier recording"));
}

TEST_F(Opening, TheirBaselineIsNotMine) {
  open(fakeEngine());
  const Result theirs = okResult(defaultSettings("matmul/float4"), 2);
  session().openResults(ui::qs(
      scratch.write("t.jsonl", encodeAll({h100(), theirs, Mark{theirs.id, "", false, true}}))));
  choose("kernel", "matmul/naive");
  settle();
  choose("kernel", "matmul/tiled");
  settle();
  EXPECT_TRUE(contains(text("readoutDetail"), "previous run (Naive → Tiled)"));
}

TEST_F(Opening, AnEditDoesNotHideTheStepOfTheSameSettings) {
  open({}, {sample("edit-shadows-builtin")});
  press(Qt::Key_P);
  settle();
  EXPECT_TRUE(contains(text("readoutTitle"), "Tiled, tile 32, padding off"));
}

TEST_F(Opening, NoSettingFromAFileGetsIntoACommand) {
  open({}, {sample("ncu-control")});
  EXPECT_TRUE(contains(text("notice"), "control character"));
  Result result = okResult(defaultSettings("matmul/tiled"), 2);
  result.settings.params["source"] = "theirs.cu";
  EXPECT_EQ(ui::ncuCommand(result, h100()), "");
}

TEST_F(Opening, AnErrorStaysUntilItIsDismissed) {
  openWithHistory("history-bad-first-line");
  for (const char* name : {"utf16", "damaged", "mine"}) session().openResults(sample(name));
  session().saveResults(path("saved.jsonl"));
  for (const bool presenting : {true, false}) {
    window->setPresenting(presenting);
    settle();
  }
  window->setLanguage(ui::Language::English);
  settle();
  const auto& bar = window->view().notices();
  const auto shown = [&] { return bar.findChild<QLabel*>("notice")->text().toStdString(); };
  for (const char* error : {"It is left as it is", "UTF-16", "Damaged lines"})
    EXPECT_TRUE(contains(shown(), error));
  expectNothingCut("three-errors");
  for (const char* name : {"absent-1", "absent-2"}) session().openResults(sample(name));
  bar.findChild<QAbstractButton*>("closeNotice")->click();
  EXPECT_TRUE(contains(shown(), "It is left as it is"));
  bar.findChild<QAbstractButton*>("closeNotice")->click();
  EXPECT_FALSE(bar.isVisible());
}

TEST_F(Opening, TheWhyPageShowsNoCountersOfAnotherSize) {
  const Result small = okResult(sized("matmul/naive", {64, 64, 64}), 1);
  const Result large = okResult(defaultSettings("matmul/naive"), 3);
  open({}, {ui::qs(scratch.write(
               "t.jsonl",
               encodeAll({h100(), small, Counters{small.id, {{metric::occupancy, 5}}}, large})))});
  press(Qt::Key_2);
  settle();
  EXPECT_TRUE(std::ranges::none_of(window->findChildren<QTableView*>(), &QWidget::isVisible));
  EXPECT_TRUE(ui::countersTable(scene(), /*otherProblems=*/true).headings.at(1).contains("64³"));
}

TEST_F(Opening, AProgramsKernelsAreShownWithNoStepBehindThem) {
  open({}, {sample("program")});
  EXPECT_EQ(text("readoutTitle"), "step<3> · mine.cu");
  EXPECT_TRUE(text("readoutOrigin").starts_with("Not checked"));
  EXPECT_TRUE(contains(text("readoutOfRoof"), "FP64 roof"));
  EXPECT_EQ(resultRows().size(), 2);
  for (const char* panel : panelNames) {
    session().showPanel(panel);
    settle();
    expectNothingCut(QString("program-") + panel);
  }
  EXPECT_EQ(session().editor().view().text, "");
  session().saveResults(path("again.jsonl"));
  window->saveReportPack(path("pack"));
  EXPECT_EQ(storeOf(readResults(scratch / "pack/results.jsonl").records).current().size(), 2);
}

TEST_F(Opening, AReleasedFileShowsItsEditsAndTheirTraces) {
  open({}, {ui::qs(projectFile("tests/data/format-1-edits.jsonl"))});
  EXPECT_EQ(text("notice"), "");
  int edits = 0;
  for (const Result* result : std::vector(scene().results)) {
    if (!result->source || !result->measurement) continue;
    ++edits;
    session().pick(result->id);
    session().showPanel("memory");
    settle();
    EXPECT_NE(text("accessLine"), "");
    EXPECT_TRUE(contains(ui::qs(*result->source).simplified().toStdString(), text("accessLine")));
    session().showPanel("source");
    EXPECT_EQ(find<QPlainTextEdit>("editor").toPlainText().toStdString(), *result->source);
  }
  EXPECT_GE(edits, 3);
}

}  // namespace
}  // namespace roofline::test
