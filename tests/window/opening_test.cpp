// Other people's files, and damaged ones.
#include <QTableView>

#include "app/core/results_file.h"
#include "tests/window/window_test.h"
#include "ui/figures/figures.h"
#include "ui/tables/tables.h"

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
  window->dispatcher().showCard("11ee11ee11ee11ee");
  const std::string mine = scene().selected->id;
  window->openResults(sample("classmate-same-gpu"));
  settle();
  EXPECT_TRUE(contains(text("readoutOrigin"), "from classmate-same-gpu.jsonl"));
  EXPECT_FALSE(contains(text("readoutOrigin"), "measured"));
  const ui::Figure figure = ui::barsFigure(scene());
  const auto& bars = std::get<ui::Bars>(figure.content).bars;
  ASSERT_EQ(bars.size(), 2);
  EXPECT_EQ(bars[0].label, "MY baseline run");
  EXPECT_EQ(bars[1].label, "Tiled, from classmate-same-gpu.jsonl");
  EXPECT_EQ(figure.stamp.size(), 2);
  EXPECT_TRUE(find<QTableView>("resultsTable")
                  .model()
                  ->index(0, 0)
                  .data()
                  .toString()
                  .contains("from classmate"));
  expectNothingCut("two-owners");
  emit window->view().picked(mine);
  settle();
  EXPECT_TRUE(contains(text("readoutOrigin"), "measured"));
}

TEST_F(Opening, TheirRemovalsLeaveMineAlsoAtTheNextStart) {
  openWithHistory("mine");
  window->openResults(sample("classmate-removed"));
  EXPECT_EQ(scene().results.size(), 4);
  open();
  EXPECT_EQ(scene().results.size(), 3);
}

TEST_F(Opening, TheirBaselineIsNotMine) {
  open(fakeEngine());
  const Result theirs = okResult(defaultSettings("matmul/float4"), 2);
  window->openResults(ui::qs(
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
  for (const char* name : {"utf16", "damaged", "mine"}) window->openResults(sample(name));
  window->saveResults(path("saved.jsonl"));
  window->setPresenting(true);
  window->setPresenting(false);
  window->setLanguage(ui::Language::English);
  settle();
  const auto& bar = window->view().notices();
  const auto shown = [&] { return bar.findChild<QLabel*>("notice")->text().toStdString(); };
  for (const char* error : {"It is left as it is", "UTF-16", "Damaged lines"})
    EXPECT_TRUE(contains(shown(), error));
  expectNothingCut("three-errors");
  for (const char* name : {"absent-1", "absent-2"}) window->openResults(sample(name));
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

}  // namespace
}  // namespace roofline::test
