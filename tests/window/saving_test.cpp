#include <QTableView>

#include "app/core/results_file.h"
#include "app/core/text_file.h"
#include "tests/window/window_test.h"

namespace roofline::test {
namespace {

using Saving = WindowTest;

TEST_F(Saving, ResultsAndTheirMarksAreBackAtTheNextStart) {
  open();
  auto& table = find<QTableView>("resultsTable");
  table.model()->setData(table.currentIndex(), "gemm<float, 32>");
  trigger("baseline");
  press(Qt::Key_T);
  press(Qt::Key_T);
  settle();
  EXPECT_TRUE(contains(text("readoutDetail"), "baseline (tile 32 → 16)"));
  trigger("removeAll");
  settle();
  EXPECT_TRUE(scene().results.empty());
  trigger("undo");
  const auto saved = window->workspace().store().records();
  triggerWithFile("saveAs", path("saved"));

  open();
  EXPECT_EQ(window->workspace().store().records(), saved);
  window.reset();
  QDir(path("data")).removeRecursively();
  open({}, {path("saved.jsonl")});
  EXPECT_EQ(window->workspace().store().records(), saved);
}

TEST_F(Saving, AHistoryThatCannotBeReadIsLeftAlone) {
  QDir().mkpath(path("data"));
  const std::string newer = R"({"type":"hello","format":99})";
  const auto file = scratch.write("data/results.jsonl", newer);
  open(fakeEngine());
  EXPECT_TRUE(contains(text("notice"), "newer"));
  const auto saved = window->workspace().store().records();
  open(fakeEngine());
  EXPECT_EQ(window->workspace().store().records(), saved);
  EXPECT_EQ(readFile(file, 100), newer);
}

TEST_F(Saving, ASavedFileOpensWholeAfterItsResultsWereRemoved) {
  open(fakeEngine());
  const auto saved = window->workspace().store().records();
  triggerWithFile("saveAs", path("saved"));
  click("run");
  settle();
  trigger("removeAll");
  window->openResults(path("saved.jsonl"));
  EXPECT_EQ(window->workspace().store().records(), saved);
  open(fakeEngine());
  EXPECT_EQ(window->workspace().store().records(), saved);
}

TEST_F(Saving, AFilesOwnRemovalsHold) {
  const Result kept = okResult(defaultSettings("matmul/naive"), 3);
  const Result removed = okResult(defaultSettings("matmul/tiled"), 2);
  const QString file = ui::qs(
      scratch.write("theirs.jsonl", encodeAll({h100(), kept, removed, Removal{{removed.id}}})));
  open({}, {file, file});
  ASSERT_EQ(scene().results.size(), 1);
  EXPECT_EQ(*scene().results.front(), kept);
}

TEST_F(Saving, ANameGivenToAnOpenedResultIsBackWhenItsFileIs) {
  const Result theirs = okResult(defaultSettings("matmul/tiled"), 2);
  const QString file =
      ui::qs(scratch.write("theirs.jsonl", encodeAll({h100(), theirs, Mark{theirs.id, "theirs"}})));
  open({}, {file});
  auto& table = find<QTableView>("resultsTable");
  table.model()->setData(table.currentIndex(), "mine");
  open({}, {file});
  EXPECT_TRUE(text("readoutTitle").starts_with("mine"));
}

TEST_F(Saving, SaveAsNeverReplacesTheFileThatResultsArriveIn) {
  open(fakeEngine());
  std::filesystem::create_directory_symlink(scratch / "data", scratch / "link");
  window->saveResults(path("link/results.jsonl"));
  EXPECT_TRUE(contains(text("notice"), "Choose another file"));
  click("padding");
  settle();
  const auto saved = window->workspace().store().records();
  open(fakeEngine());
  EXPECT_EQ(window->workspace().store().records(), saved);
}

TEST_F(Saving, ClosingWithUnsavedResultsTakesASecondTry) {
  scratch.write("data", "");
  open(fakeEngine());
  EXPECT_FALSE(window->close());
  EXPECT_TRUE(contains(text("notice"), "not saved"));
  EXPECT_TRUE(window->close());
}

TEST_F(Saving, ClosingWithEverythingSavedJustCloses) {
  open(fakeEngine());
  EXPECT_TRUE(window->close());
}

}  // namespace
}  // namespace roofline::test
