// What a student does, on the recording and on a real GPU.
#include <QClipboard>
#include <QGuiApplication>
#include <QTableView>

#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class Story : public WindowTest {
 protected:
  void togglePaddingAndExport(const QString& name) {
    ASSERT_EQ(scene().selected->settings, defaultSettings("matmul/tiled"));
    const std::string before = text("readoutRate");
    const auto axes = [&] {
      return std::array{plot().x.low, plot().x.high, plot().y.low, plot().y.high, bars().axis.high};
    };
    const auto axesBefore = axes();
    click("padding");
    settle();
    EXPECT_TRUE(contains(text("readoutTitle"), "Tiled, tile 32, padding on"));
    EXPECT_NE(text("readoutRate"), before);
    EXPECT_TRUE(contains(text("readoutDetail"), "previous run (padding off → on)"));
    EXPECT_EQ(axes(), axesBefore);
    EXPECT_EQ(bars().bars.size(), 4);
    EXPECT_EQ(bars().bars.back().label, "cuBLAS");
    EXPECT_EQ(plot().points.size(), 4);
    expectNothingCut(name);

    triggerWithFile("export-roofline", path("chart"));
    const QImage image(path("chart.png"));
    EXPECT_GT(image.width(), 2000);
    EXPECT_EQ(image.pixelColor(0, 0), Qt::white);
    trigger("copy-roofline");
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), image.size());
    if (qEnvironmentVariableIsSet("ROOFLINE_SCREENSHOTS"))
      image.save(qEnvironmentVariable("ROOFLINE_SCREENSHOTS") + '/' + name + "-export.png");
  }
};

TEST_F(Story, OnTheRecording) {
  open();
  EXPECT_TRUE(contains(text("readoutOrigin"), "recorded"));
  EXPECT_TRUE(contains(find<ui::ChartView>("rooflineChart").figure().stamp.at(0).toStdString(),
                       "H100 80GB HBM3 · recorded"));
  togglePaddingAndExport("story");
}

TEST_F(Story, LiveOnAGpu) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  EXPECT_TRUE(contains(text("readoutOrigin"), "measured"));
  togglePaddingAndExport("live-story");
}

TEST_F(Story, TheProjectorScrollsFromTheKeyboard) {
  open();
  press(Qt::Key_F11);
  press(Qt::Key_5);
  settle();
  const auto top = [&] { return find<QWidget>("deviceTable").mapTo(window.get(), QPoint()).y(); };
  const int before = top();
  press(Qt::Key_Down);
  EXPECT_LT(top(), before);
  EXPECT_EQ(find<QTableView>("deviceTable").model()->index(0, 0).data().toString(), "FP32 peak");
}

TEST_F(Story, PredictFirstHidesTheResultUntilAKey) {
  open();
  press(Qt::Key_H);
  press(Qt::Key_P);
  settle();
  EXPECT_EQ(text("readoutRate"), "?");
  EXPECT_EQ(bars().bars.back().value, "?");
  EXPECT_EQ(plot().points.size(), 3);
  press(Qt::Key_PageDown);
  settle();
  EXPECT_TRUE(contains(text("readoutDetail"), "padding off → on"));
  EXPECT_EQ(bars().bars.size(), 4);
}

TEST_F(Story, SizesAreShownBackOrRefusedInPlace) {
  open();
  typeSize("１０２４");
  settle();
  EXPECT_EQ(text("sizeEcho"), "M×N×K = 1,024 × 1,024 × 1,024");
  EXPECT_EQ(bars().bars.size(), 1);
  EXPECT_FALSE(contains(text("readoutDetail"), "previous run"));
  typeSize("0");
  EXPECT_TRUE(contains(text("sizeEcho"), "at least 1"));
  typeSize("1000");
  settle();
  EXPECT_TRUE(contains(text("readoutDetail"), "not recorded"));
  EXPECT_EQ(text("readoutRate"), "No result");
}

TEST_F(Story, OnlyControlsThatMatterAreEnabled) {
  open();
  clickSegment("tile", "16");
  choose("kernel", "matmul/naive");
  EXPECT_FALSE(find<QWidget>("tile").isEnabled());
  choose("kernel", "matmul/tiled-transposed");
  EXPECT_EQ(session().settings().params.at("tile"), "16");
}

TEST_F(Story, AStepThatCannotRunIsMarkedAndSaysWhy) {
  open();
  choose("kernel", "matmul/wgmma");
  settle();
  EXPECT_EQ(find<QComboBox>("kernel").currentText(), "wgmma with TMA (unavailable)");
  EXPECT_TRUE(contains(text("readoutDetail"), "fp16 and bf16 only"));
  clickSegment("dtype", "bf16");
  settle();
  EXPECT_TRUE(contains(text("readoutOfRoof"), "16-bit tensor roof"));
  expectNothingCut("tensor");
}

TEST_F(Story, ASelectionShowsEverywhere) {
  open();
  auto& chart = find<ui::ChartView>("barsChart");
  QTest::mouseClick(chart.viewport(), Qt::LeftButton, {},
                    chart.overlay().targets.front().area.center().toPoint());
  settle();
  EXPECT_EQ(session().settings().kernel, "matmul/naive");
  EXPECT_EQ(plot().points.front().id, scene().selected->id);
  EXPECT_EQ(plot().points.front().style, bars().bars.front().style);
  EXPECT_EQ(find<QTreeView>("resultsTree").currentIndex().data().toString(), "Naive");
}

TEST_F(Story, TheXAxisSwitchesToRequestedBytes) {
  open();
  choose("kernel", "matmul/naive");
  choose("traffic", 2);
  settle();
  EXPECT_NEAR(plot().points.front().at.x(), 0.25, 0.001);
  EXPECT_TRUE(contains(text("readoutOfRoof"), "FP32 roof"));
  EXPECT_TRUE(contains(find<ui::ChartView>("rooflineChart").figure().notes.join(' ').toStdString(),
                       "not known"));
}

TEST_F(Story, SweepsAndTransposesGetChartsOfTheirOwn) {
  open();
  sweep("tile");
  settle();
  EXPECT_EQ(std::get<ui::Plot>(find<ui::ChartView>("barsChart").figure().content).points.size(), 3);
  expectNothingCut("sweep-tile");
  choose("experiment", "transpose");
  sweep("kernel");
  settle();
  EXPECT_EQ(plot().y.title, "GB/s");
  EXPECT_EQ(plot().points.size(), 7);
  expectNothingCut("sweep-transpose");
}

}  // namespace
}  // namespace roofline::test
