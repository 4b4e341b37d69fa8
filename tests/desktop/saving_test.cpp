#include <QTreeView>

#include "app/base/text_file.h"
#include "app/records/results_file.h"
#include "tests/support/window/window_test.h"
#include "ui/export/export.h"

namespace roofline::test {
namespace {

class Saving : public WindowTest {
 protected:
  // Without the owner and the ids that opening gives them.
  std::vector<Record> recordsAsInFile() const {
    auto records = recordsOf(session().store());
    for (auto& record : records) {
      std::visit(
          [](auto& value) {
            if constexpr (requires { value.owner; }) value.owner.clear();
            if constexpr (requires { value.result; }) value.result = idInFile(value.result);
            if constexpr (requires { value.measurement; }) value.id = idInFile(value.id);
          },
          record);
    }
    return records;
  }
};

TEST_F(Saving, ResultsAndTheirMarksAreBackAtTheNextStart) {
  open();
  auto& table = find<QTreeView>("resultsTree");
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
  const auto saved = recordsOf(session().store());
  triggerWithFile("saveAs", path("saved"));

  open();
  EXPECT_EQ(recordsOf(session().store()), saved);
  window.reset();
  QDir(path("data")).removeRecursively();
  open({}, {path("saved.jsonl")});
  EXPECT_EQ(recordsAsInFile(), saved);
}

TEST_F(Saving, AHistoryThatCannotBeReadIsLeftAlone) {
  QDir().mkpath(path("data"));
  const std::string newer = R"({"type":"hello","format":99})";
  const auto file = scratch.write("data/results.jsonl", newer);
  open(fakeEngine());
  EXPECT_TRUE(contains(text("notice"), "newer"));
  const auto saved = recordsOf(session().store());
  open(fakeEngine());
  EXPECT_EQ(recordsOf(session().store()), saved);
  EXPECT_EQ(readFile(file, 100), newer);
}

TEST_F(Saving, ASavedFileOpensWholeAfterItsResultsWereRemoved) {
  open(fakeEngine());
  const auto saved = recordsOf(session().store());
  triggerWithFile("saveAs", path("saved"));
  click("run");
  settle();
  trigger("removeAll");
  session().openResults(path("saved.jsonl"));
  EXPECT_EQ(recordsAsInFile(), saved);
  trigger("removeAll");
  open(fakeEngine(), {path("saved.jsonl")});
  EXPECT_EQ(recordsAsInFile(), saved);
}

TEST_F(Saving, AFilesOwnRemovalsHold) {
  const Result kept = okResult(defaultSettings("matmul/naive"), 3);
  const Result removed = okResult(defaultSettings("matmul/tiled"), 2);
  const QString file = ui::qs(
      scratch.write("theirs.jsonl", encodeAll({h100(), kept, removed, Removal{{removed.id}}})));
  open({}, {file, file});
  ASSERT_EQ(scene().results.size(), 1);
  EXPECT_EQ(idInFile(scene().results.front()->id), kept.id);
}

TEST_F(Saving, ANameGivenToAnOpenedResultIsBackWhenItsFileIs) {
  const Result theirs = okResult(defaultSettings("matmul/tiled"), 2);
  const QString file =
      ui::qs(scratch.write("theirs.jsonl", encodeAll({h100(), theirs, Mark{theirs.id, "theirs"}})));
  open({}, {file});
  auto& table = find<QTreeView>("resultsTree");
  table.model()->setData(table.currentIndex(), "mine");
  open({}, {file});
  EXPECT_TRUE(text("readoutTitle").starts_with("mine"));
  ASSERT_TRUE(QFile::rename(file, path("renamed.jsonl")));
  open({}, {path("renamed.jsonl")});
  EXPECT_TRUE(text("readoutTitle").starts_with("mine"));
}

TEST_F(Saving, SaveAsNeverReplacesTheFileThatResultsArriveIn) {
  open(fakeEngine());
  std::filesystem::create_directory_symlink(scratch / "data", scratch / "link");
  session().saveResults(path("link/results.jsonl"));
  EXPECT_TRUE(contains(text("notice"), "Choose another file"));
  click("padding");
  settle();
  const auto saved = recordsOf(session().store());
  open(fakeEngine());
  EXPECT_EQ(recordsOf(session().store()), saved);
}

TEST_F(Saving, AFullHistoryGoesOnInAnotherFileAndAllOfItComesBack) {
  // As a released version could leave it: past the limits of a line and of a file.
  QDir().mkpath(path("data"));
  const Result old = okResult(sized("matmul/tiled", {64, 64, 64}), 3);
  const auto file = scratch.write("data/results.jsonl",
                                  encodeAll({h100(), old}) +
                                      encode(Mark{"other", std::string(maxLineBytes, 'x')}) + '\n' +
                                      std::string(maxFileBytes, ' ') + '\n');
  const auto size = std::filesystem::file_size(file);
  open(fakeEngine());
  click("padding");
  settle();
  const auto saved = recordsOf(session().store());
  EXPECT_EQ(std::filesystem::file_size(file), size);
  EXPECT_EQ(readResults(scratch / "data/results-2.jsonl").skippedLines, 0);
  open(fakeEngine());
  EXPECT_EQ(text("notice"), "");
  EXPECT_EQ(scene().results.size(), 2);
  EXPECT_EQ(recordsOf(session().store()), saved);
}

TEST_F(Saving, EveryWriteOnAFullDiskSaysSoAndLeavesTheOldFileWhole) {
  open();
  window->setDark(true);
  const auto expectRefused = [&](const std::string& name, const std::function<void()>& write) {
    const std::string old = readFile(scratch / name, maxFileBytes);
    const auto before = QDir(path("")).entryList();
    {
      const FullDisk full(8);
      write();
    }
    EXPECT_TRUE(contains(text("notice"), "Cannot write")) << name;
    EXPECT_FALSE(contains(text("notice"), "Saved")) << name;
    EXPECT_EQ(readFile(scratch / name, maxFileBytes), old);
    EXPECT_EQ(QDir(path("")).entryList(), before);
    click("closeNotice");
  };
  scratch.write("old.jsonl", "old");
  expectRefused("old.jsonl", [&] { session().saveResults(path("old.jsonl")); });
  expectRefused("old.jsonl", [&] { window->saveReportPack(path("pack")); });
  for (const char* name : {"old.csv", "old.md", "old.png", "old.svg", "old.pdf"}) {
    scratch.write(name, "old");
    expectRefused(name, [&] {
      session().attempt([&] { ui::exportTo(path(name), scene(), ui::Exhibit::Results); });
    });
  }
  expectRefused("data/preferences.json", [&] { window->setDark(false); });

  press(Qt::Key_4);
  click("editCopy");
  QTest::keyClicks(&find<QPlainTextEdit>("editor"), "// first");
  const std::string draft = "data/kernels/matmul-tiled.cu";
  ASSERT_TRUE(waitUntil([&] { return std::filesystem::exists(scratch / draft); }));
  expectRefused(draft, [&] {
    QTest::keyClicks(&find<QPlainTextEdit>("editor"), " and second");
    waitUntil([&] { return !text("notice").empty(); }, 10);
  });
  EXPECT_TRUE(waitUntil(
      [&] { return readFile(scratch / draft, maxFileBytes).starts_with("// first and second"); }));
}

TEST_F(Saving, PreferencesOfAReleasedVersionAreKept) {
  QDir().mkpath(path("data"));
  scratch.write("data/preferences.ini", "[General]\ndark=true\nhost=me@lab\n");
  open();
  EXPECT_TRUE(window->theme().dark);
  window->setDark(false);
  open();
  EXPECT_FALSE(window->theme().dark);
  EXPECT_EQ(session().preferences().value("host").toString(), "me@lab");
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
