#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <random>

#include "tests/support/window/window_test.h"
#include "ui/models/results_model.h"

namespace roofline::test {
namespace {

class ResultsTree : public WindowTest {
 protected:
  QTreeView& tree() const { return find<QTreeView>("resultsTree"); }
  QPoint onHeader(int column, int offset) const {
    return {tree().header()->sectionViewportPosition(column) + offset, 5};
  }
  void clickHeading(int column) const {
    QTest::mouseClick(tree().header()->viewport(), Qt::LeftButton, {}, onHeader(column, 15), 500);
  }
  static void drag(QWidget& widget, QPoint from, QPoint by) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, from + by, widget.mapToGlobal(from + by), Qt::NoButton,
                     Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &move);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, from + by);
  }
};

TEST_F(ResultsTree, GroupsByProblemAndSortsByNumber) {
  constexpr int gflops = 4;
  open();
  choose("kernel", "matmul/wgmma");
  choose("kernel", "matmul/tiled");
  clickSegment("tile", "8");
  settle();
  const QStringList newestFirst = resultRows();
  ASSERT_EQ(tree().model()->rowCount(), 2);
  EXPECT_EQ(tree().model()->index(0, 0).data(), "Matmul, fp32, 2048³");
  EXPECT_EQ(newestFirst.front(), "Tiled, tile 8, padding off");

  clickHeading(gflops);
  EXPECT_TRUE(tree().model()->index(0, 0).data().toString().startsWith("Vector add"));
  EXPECT_EQ(resultRows(1).at(3), "cuBLAS");
  EXPECT_TRUE(resultRows(1).back().contains("Refused"));
  clickHeading(gflops);
  EXPECT_EQ(resultRows().front(), "cuBLAS");
  EXPECT_TRUE(resultRows().back().contains("Refused"));
  expectNothingCut("sorted");

  // A new result takes its place in the order, and a click selects the row that was clicked.
  choose("kernel", "matmul/float4");
  settle();
  EXPECT_EQ(resultRows().at(1), "float4 loads");
  tree().scrollToTop();
  QTest::mouseClick(
      tree().viewport(), Qt::LeftButton, {},
      tree().visualRect(tree().model()->index(0, 0, tree().model()->index(0, 0))).center());
  EXPECT_EQ(session().settings().kernel, "matmul/cublas");
  clickHeading(gflops);
  EXPECT_EQ(resultRows().mid(1), newestFirst);
}

TEST_F(ResultsTree, FollowsAnyChangeWithoutStartingAgain) {
  open(fakeEngine());
  const auto& sorter = static_cast<QSortFilterProxyModel&>(*tree().model());
  const QAbstractItemModelTester tester(sorter.sourceModel(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  const QSignalSpy resets(&sorter, &QAbstractItemModel::modelReset);
  std::mt19937 random(13);
  for (int turn = 0; turn < 60; ++turn) {
    if (random() % 3 == 0 && !scene().results.empty()) {
      session().remove({scene().results[random() % scene().results.size()]->id});
    } else {
      session().choose(sized(random() % 2 == 0 ? "vector-add/wide" : "vector-add/scalar",
                             {std::int64_t(1 + random() % 4)}));
    }
    if (turn == 30) tree().sortByColumn(2, Qt::DescendingOrder);
    settle();
    qsizetype rows = 0;
    for (int problem = 0; problem < sorter.rowCount(); ++problem) {
      rows += resultRows(problem).size();
      EXPECT_TRUE(tree().isExpanded(sorter.index(problem, 0)));
    }
    ASSERT_EQ(rows, scene().results.size());
  }
  EXPECT_EQ(resets.size(), 0);
}

TEST_F(ResultsTree, SizesThatTheUserDragsStay) {
  open();
  const auto sizes = [&] {
    return std::pair(find<QSplitter>("splitter").sizes().front(), tree().columnWidth(0));
  };
  const auto before = sizes();
  drag(*find<QSplitter>("splitter").handle(1), {50, 3}, {0, -100});
  drag(*tree().header()->viewport(), onHeader(0, before.second - 1), {60, 0});
  const auto expectDragged = [&] {
    settle();
    EXPECT_NEAR(sizes().first, before.first - 100, 4);
    EXPECT_NEAR(sizes().second, before.second + 60, 2);
  };
  expectDragged();
  click("padding");
  press(Qt::Key_4);
  press(Qt::Key_1);
  press(Qt::Key_D);
  expectDragged();
  open();
  expectDragged();
}

TEST(Panels, ALessonCanShowEachOfThem) {
  EXPECT_TRUE(std::ranges::equal(
      ui::panelSpecs(), panelNames,
      [](const ui::PanelSpec& spec, std::string_view name) { return spec.name == name; }));
}

}  // namespace
}  // namespace roofline::test
