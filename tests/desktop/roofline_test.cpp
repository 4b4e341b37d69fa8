#include <random>
#include <span>

#include "tests/support/window/window_test.h"
#include "ui/figures/figures.h"

namespace roofline::test {
namespace {

class RooflineChart : public WindowTest {
 protected:
  ui::ChartView& chart() const { return find<ui::ChartView>("rooflineChart"); }
  bool draws(const QString& label) const {
    return std::ranges::any_of(chart().overlay().marks, [&](const auto& mark) {
      return mark.label && mark.text.contains(label);
    });
  }
  double selectedY() const {
    return std::ranges::find(chart().overlay().targets, true, &ui::Overlay::Target::selected)
        ->area.center()
        .y();
  }
  // Returns what the dialog objects to.
  std::string enter(const std::map<std::string, QString>& fields) {
    std::string problem;
    QTimer::singleShot(0, [&] {
      for (const auto& [key, value] : fields)
        find<QLineEdit>(("entry-" + key).c_str()).setText(value);
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      dialog->accept();
      problem = text("entryProblem");
      dialog->reject();
    });
    trigger("enter");
    window->activateWindow();
    settle();
    return problem;
  }
};

TEST_F(RooflineChart, PaddingDropsTheCeilingAndThePointFollows) {
  open();
  EXPECT_TRUE(plot().x.title.startsWith("Arithmetic intensity"));
  EXPECT_EQ(plot().regions.size(), 2);
  EXPECT_TRUE(draws("ridge 19.96") && draws("ceiling: L1/shared"));
  EXPECT_TRUE(text("readoutVerdict").starts_with("Memory-bound: L1/shared"));
  const double ceiling = plot().ceiling->height;
  const double y = selectedY();
  press(Qt::Key_P);
  settle();
  EXPECT_NEAR(plot().ceiling->height / ceiling, 0.77, 0.03);
  EXPECT_EQ(plot().ceiling->before->y(), ceiling);
  EXPECT_NEAR(plot().points.front().at.y() / plot().ceiling->height, 0.9, 0.05);
  EXPECT_GT(selectedY() - y, 14);
  EXPECT_TRUE(draws("ceiling") && draws("padding on") && draws("padding off"));
  EXPECT_TRUE(contains(text("readoutDetail"), "8 wide loads became 32 narrow ones"));
  choose("kernel", "matmul/tiled-transposed");
  for (const char* cause : {"bank conflicts were added", "bank conflicts were removed"}) {
    press(Qt::Key_P);
    settle();
    EXPECT_TRUE(text("readoutDetail").ends_with(cause));
  }
}

TEST_F(RooflineChart, ByLevelTheLadderClimbsTheL1Slope) {
  open();
  press(Qt::Key_M);
  double before = 0;
  for (const char* step : {"naive", "tiled", "register-blocked", "float4"}) {
    session().choose(defaultSettings(std::string("matmul/") + step));
    settle();
    const QPointF at = plot().points.front().at;
    EXPECT_GT(at.x(), before) << step;
    EXPECT_LT(at.y(), std::min(at.x() * 33'454.08, 66'908.0));
    if (std::exchange(before, at.x()) == 0) {
      EXPECT_GT(at.y(), 0.9 * at.x() * 33'454.08);
      EXPECT_TRUE(draws("L1/shared 33,454") && draws("L2 ") && draws("DRAM 3,352.3"));
    }
  }
  expectNothingCut("by-level");
}

TEST_F(RooflineChart, OtherExperimentsComeOnlyOnRequest) {
  open();
  EXPECT_EQ(plot().points.size(), 3);
  EXPECT_GE(plot().y.low, 1000);
  click("allProblems");
  settle();
  EXPECT_EQ(plot().points.size(), 4);
}

TEST_F(RooflineChart, MemoryBoundWorkHeadlinesBandwidthAndEndToEndNamesItsParts) {
  open();
  choose("experiment", "vector-add");
  clickSegment("barMode", "End to end");
  settle();
  EXPECT_TRUE(text("readoutRate").ends_with("GB/s"));
  const auto parts = std::span(bars().bars).last(3);
  EXPECT_EQ(parts[0].label, "Copy in (H2D)");
  double percent = 0;
  for (const ui::Bar& part : parts) percent += part.value.section(' ', -1).chopped(1).toDouble();
  EXPECT_NEAR(percent, 100, 1);
  expectNothingCut("end-to-end");
}

TEST_F(RooflineChart, AStepKeepsItsColourWhateverRanBefore) {
  const auto colourOf = [&](const Settings& settings) {
    session().choose(settings);
    settle();
    return window->theme().colour(plot().points.front().style);
  };
  open();
  const QColor colour = colourOf(defaultSettings("matmul/tiled"));
  EXPECT_NE(colourOf(defaultSettings("matmul/naive")), colour);
  trigger("removeAll");
  EXPECT_EQ(
      colourOf({"matmul/tiled", Dtype::Fp64, Size(3, 1024), {{"tile", "8"}, {"padding", "on"}}}),
      colour);
}

TEST_F(RooflineChart, AnEnteredMeasurementIsMarkedAndKept) {
  open();
  std::map<std::string, QString> fields{
      {"card", "<b>Mine"}, {"peak", "10"},        {"bandwidth", "0.5 TB/s"}, {"name", "gemm(v1)"},
      {"time", "1,5"},     {"flops", "2*1000^3"}, {"bytes", "12 MB"}};
  EXPECT_TRUE(enter(fields).starts_with("Time: “1,5”"));
  fields["time"] = "２５００ µs";
  EXPECT_EQ(enter(fields), "");
  for (const bool restarted : {false, true}) {
    const std::string card = session().view().cardId;
    if (restarted) open();
    session().cards().choose(card);
    settle();
    EXPECT_EQ(text("readoutRate"), "800 GFLOPS");
    EXPECT_EQ(text("readoutOfRoof"), "8% of the FP32 roof");
    EXPECT_TRUE(contains(text("readoutOrigin"), "entered"));
    EXPECT_EQ(plot().points.at(0).label, "gemm(v1) (entered)");
    EXPECT_EQ(plot().landmarks.at(0).at.x(), 20);
    EXPECT_EQ(std::get<ui::Bars>(ui::demandsFigure(scene()).content).bars.at(0).value, "8%");
    for (int page = 5; page >= 0; --page) {
      press(static_cast<Qt::Key>(Qt::Key_1 + page));
      settle();
      expectNothingCut(QString("entered-%1").arg(page + 1));
    }
  }
  fields["time"] = "0.0025";
  EXPECT_EQ(enter(fields), "");
  EXPECT_TRUE(text("readoutVerdict").starts_with("It stands above the FP32 roof"));
  clickSegment("dtype", "fp16");
  settle();
  EXPECT_TRUE(contains(text("readoutOrigin"), "recorded"));
}

TEST_F(RooflineChart, LabelsStayWithTheirPointsInAnyCrowd) {
  open();
  std::mt19937 random(16);
  const auto uniform = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  ui::ChartView view;
  for (int round = 0; round < 40; ++round) {
    ui::Figure figure = ui::rooflineFigure(scene());
    auto& points = std::get<ui::Plot>(figure.content).points;
    for (int i = 0; i < round; ++i)
      points.push_back(
          {{}, points.front().at * std::pow(3, uniform(-1, 1)), i, QString("Step %1").arg(i)});
    view.resize(static_cast<int>(uniform(360, 900)), static_cast<int>(uniform(300, 600)));
    view.display(figure, ui::Theme::make(false, round % 2 == 0 ? 13 : 20));
    expectChartReadable(view);
  }
}

}  // namespace

}  // namespace roofline::test
