// The verdict on the Why and Source pages and in exports, from the recording.
#include "tests/support/window/window_test.h"
#include "ui/export/export.h"
#include "ui/widgets/code_editor.h"

namespace roofline::test {
namespace {

class VerdictPages : public WindowTest {
 protected:
  void showPage(const std::string& name) {
    session().showPanel(name);
    settle();
  }
};

TEST_F(VerdictPages, NameTheLineTheGainAndTheFix) {
  open();
  session().choose(defaultSettings("matmul/tiled-transposed"));
  showPage("why");
  const int line = lineOf(sourceOf("matmul/tiled-transposed").text, "Bs[tx][k]");
  EXPECT_EQ(text("verdict"), "Limited by bank conflicts, on line " + std::to_string(line));
  EXPECT_TRUE(contains(text("gain"), "altered copy"));
  EXPECT_TRUE(contains(text("whatIfs"), "Without the barriers"));
  EXPECT_TRUE(find<QWidget>("timeline").isVisible());

  expectNothingCut("why-conflicts");

  click("showBlamedLine");
  EXPECT_EQ(find<ui::CodeEditor>("editor").currentLine(), line);
  EXPECT_TRUE(contains(text("lineCosts"), "share of the L1/shared wavefronts"));
  expectNothingCut("source-costs");
  EXPECT_TRUE(contains(ui::toCsv(ui::tableOf(scene(), ui::Exhibit::Results)).toStdString(),
                       "Limited by bank conflicts"));
}

TEST_F(VerdictPages, HaveNoVerdictForASettingWithNoResult) {
  open();
  showPage("why");
  session().choose(sized("matmul/tiled", {1600, 1600, 1024}));
  settle();
  EXPECT_EQ(text("verdict"), "Select a result that ran successfully.");
  EXPECT_FALSE(find<QWidget>("timeline").isVisible());
}

TEST_F(VerdictPages, LinkALineToItsMachineCode) {
  if (!QFileInfo::exists(programPath("roofline-engine")))
    GTEST_SKIP() << "No engine in this build.";
  open({programPath("roofline-engine"), {"serve"}, {}});
  showPage("source");
  auto& editor = find<ui::CodeEditor>("editor");
  const auto& viewer = find<ui::CodeEditor>("viewer");
  emit editor.marginClicked();
  settle();
  editor.goToLine(lineOf(sourceOf("matmul/tiled").text, "__syncthreads();"));
  ASSERT_TRUE(editor.isVisible() && viewer.isVisible());
  EXPECT_TRUE(contains(viewer.textCursor().block().text().toStdString(), "BAR.SYNC"));
  expectNothingCut("source-sass");
}

TEST_F(VerdictPages, ShowWhichInstructionsPaddingChanged) {
  open();
  session().choose(defaultSettings("matmul/tiled"));
  showPage("source");
  click("padding");
  settle();
  EXPECT_TRUE(contains(text("lineCosts"), "LDS 268 M → 537 M"));
  EXPECT_TRUE(contains(text("lineCosts"), "LDS.128 67.1 M → 0"));

  click("editCopy");
  QTest::keyClicks(&find<ui::CodeEditor>("editor"), "\t");
  EXPECT_FALSE(find<QLabel>("lineCosts").isVisible()) << "the lines are no longer the result's";
}

}  // namespace
}  // namespace roofline::test
