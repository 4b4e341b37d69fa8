#include "ui/export/export.h"

#include <QProcess>
#include <QXmlStreamReader>

#include "app/base/text_file.h"
#include "app/desktop/export_command.h"
#include "app/records/results_file.h"
#include "tests/support/shell.h"
#include "tests/support/window/window_test.h"
#include "ui/figures/figures.h"

namespace roofline::test {
namespace {

class Export : public WindowTest {
 protected:
  // Returns the error, if there is one.
  std::string run(const QString& what, const std::string& output, const QStringList& more = {}) {
    return errorOf([&] {
      desktop::runExport(QStringList{"export", input, "--what", what, "-o", path(output)} + more);
    });
  }
  std::string contentOf(const std::string& name) const {
    return readFile(scratch / name, maxFileBytes);
  }

  QString input = ui::qs(projectFile("tests/data/format-1.jsonl"));
};

TEST_F(Export, EverySubjectInEveryFormat) {
  for (const std::string what : Names<ui::Exhibit>::values) {
    // A released file holds neither.
    if (what == "timeline" || what == "block") continue;
    for (const auto& [format, start] :
         {std::pair(".png", "\x89PNG"), std::pair(".svg", "<?xml"), std::pair(".pdf", "%PDF")}) {
      ASSERT_EQ(run(ui::qs(what), what + format, {"--kernel", "matmul/tiled"}), "")
          << what << format;
      EXPECT_TRUE(contentOf(what + format).starts_with(start));
    }
    EXPECT_TRUE(contains(contentOf(what + ".svg"), "NVIDIA H200"));
  }
}

TEST_F(Export, OnlyAProgramHasATimeline) {
  EXPECT_TRUE(contains(run("timeline", "none.png", {}), "Only a program"));
  input = ui::qs(projectFile("resources/recordings/h100/programs.jsonl"));
  ASSERT_EQ(run("timeline", "timeline.svg", {}), "");
  EXPECT_TRUE(contains(contentOf("timeline.svg"), "sum.cu · H2D"));
}

// Qt Charts draws the bars, and draws nothing in a view that was never shown.
TEST_F(Export, TheProgramNeedsNoDisplayAndItsBarsAreThere) {
  QProcess lab;
  auto environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
    environment.remove(name);
  lab.setProcessEnvironment(environment);
  lab.start(programPath("roofline-lab"), {"export", input, "--kernel", "matmul/tiled", "--what",
                                          "timing", "-o", path("bars.png")});
  ASSERT_TRUE(lab.waitForFinished() && lab.exitCode() == 0)
      << lab.readAllStandardError().toStdString();
  const QImage image(path("bars.png"));
  int coloured = 0;
  for (int y = 0; y < image.height(); ++y)
    coloured += image.pixelColor(image.width() / 2, y).saturation() > 200 ? 1 : 0;
  EXPECT_GT(coloured, 30);
}

TEST_F(Export, UsersTextStaysText) {
  std::vector<Record> records{h100()};
  const std::vector<std::string> names{"gemm<float, 32>", "=1+1", "a|b", "矩阵 \"A\""};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Result result = okResult(
        {"matmul/tiled", Dtype::Fp32, Size(3, 64), combinations(stepNamed("matmul/tiled"))[i]}, 2);
    records.insert(records.end(), {result, Mark{result.id, names[i]}});
  }
  input = ui::qs(scratch.write("named.jsonl", encodeAll(records)));
  ASSERT_EQ(run("results", "t.csv") + run("results", "t.md") + run("timing", "t.svg"), "");
  EXPECT_TRUE(contentOf("t.csv").starts_with("\xEF\xBB\xBF"));
  for (const char* cell : {"\r\n\"gemm<float, 32>\",", "\r\n\"'=1+1\",", "\r\n\"矩阵 \"\"A\"\"\","})
    EXPECT_TRUE(contains(contentOf("t.csv"), cell));
  for (const char* cell : {R"(| gemm\<float, 32\> |)", R"(| a\|b |)", "| =1+1 |"})
    EXPECT_TRUE(contains(contentOf("t.md"), cell));
  QStringList texts;
  for (QXmlStreamReader svg(QByteArray::fromStdString(contentOf("t.svg"))); !svg.atEnd();
       svg.readNext())
    texts << svg.text().toString();
  for (const auto& name : names)
    EXPECT_TRUE(texts.join("").remove('\n').contains(ui::qs(name))) << name;
}

TEST_F(Export, AFailureSaysWhyAndLeavesAnExistingFileWhole) {
  scratch.write("old.png", "old");
  scratch.write("old.gif", "old");
  EXPECT_TRUE(contains(run("roofline", "old.gif"), ".png .svg .pdf"));
  EXPECT_TRUE(contains(run("roofline", "old.png", {"--dtype", "bf16"}), "Nothing to export"));
  EXPECT_TRUE(contains(run("roofline", "absent/chart.png"), "No such file"));
  EXPECT_TRUE(contains(run("report", ""), "already holds files"));
  EXPECT_EQ(contentOf("old.png") + contentOf("old.gif"), "oldold");
}

TEST_F(Export, AMistypedFilterIsNamed) {
  EXPECT_TRUE(contains(run("results", "t.csv", {"--size", "junk"}), "“junk” is not a size"));
  EXPECT_TRUE(contains(run("results", "t.csv", {"--dtype", "fp33"}), "fp32, fp64"));
  EXPECT_TRUE(
      contains(run("results", "t.csv", {"--kernel", "matmul", "--kernel", "redcue"}), "“redcue”"));
}

TEST_F(Export, ARepeatedFilterKeepsEachValue) {
  std::vector<Record> records{h100()};
  for (const std::int64_t side : {64, 128, 256})
    records.emplace_back(okResult({"matmul/naive", Dtype::Fp32, Size(3, side)}, 2));
  input = ui::qs(scratch.write("sizes.jsonl", encodeAll(records)));
  ASSERT_EQ(run("results", "t.csv", {"--size", "64", "--size", "256"}), "");
  EXPECT_TRUE(contains(contentOf("t.csv"), "64³"));
  EXPECT_TRUE(contains(contentOf("t.csv"), "256³"));
  EXPECT_FALSE(contains(contentOf("t.csv"), "128³"));
}

TEST_F(Export, AFailedKernelGetsNoBarAndNoPoint) {
  ResultStore store;
  Result wrong = newResult("h100", defaultSettings("matmul/tiled"));
  wrong.status = Status::Wrong;
  for (const Record& record :
       std::vector<Record>{h100(), okResult(defaultSettings("matmul/naive"), 3), wrong})
    store.add(record);
  const ui::Scene both = session::sceneOf(store, "h100");
  EXPECT_EQ(std::get<ui::Bars>(ui::barsFigure(both).content).bars.size(), 1);
  EXPECT_EQ(std::get<ui::Plot>(ui::rooflineFigure(both).content).points.size(), 1);
}

TEST_F(Export, EachCardIsJudgedAgainstItsOwnRoof) {
  ResultStore store;
  const Device laptop = *std::ranges::find(referenceCards(), "8.6", &Device::computeCapability);
  for (const Device& device : {laptop, h100()}) {
    store.add(device);
    store.add(okResult(defaultSettings("matmul/naive"), 10, device));
  }
  const auto plot = std::get<ui::Plot>(
      ui::rooflineFigure(session::sceneOf(store, "h100", {.allCards = true})).content);
  EXPECT_NEAR(*plot.points.at(0).roof, 66'908, 1);
  EXPECT_NEAR(*plot.points.at(1).roof, 10'944, 1);
  EXPECT_EQ(plot.landmarks.size(), 2);
}

TEST_F(Export, NoRoofRunsOutOfItsPlotInAnSvg) {
  ASSERT_EQ(run("roofline", "chart.svg"), "");
  int lines = 0;
  QRectF page;
  for (QXmlStreamReader svg(QByteArray::fromStdString(contentOf("chart.svg"))); !svg.atEnd();
       svg.readNext()) {
    if (!svg.isStartElement()) continue;
    if (const auto box = svg.attributes().value("viewBox").split(' '); box.size() == 4)
      page.setSize({box[2].toDouble(), box[3].toDouble()});
    for (const auto point : svg.attributes().value("points").split(' ', Qt::SkipEmptyParts)) {
      ++lines;
      // The plot has the page's full width, less than that in height, and the legend below it.
      const QPointF at(point.split(',').at(0).toDouble(), point.split(',').at(1).toDouble());
      EXPECT_TRUE(QRectF(-20, -20, page.width() + 20, page.width() * 0.7).contains(at))
          << point.toString().toStdString();
    }
  }
  EXPECT_GT(lines, 10);
}

TEST_F(Export, TheProgramExitsWith2AndSaysWhy) {
  const Outcome outcome =
      shell(scratch, "roofline-lab export absent.jsonl --what roofline -o chart.png");
  EXPECT_EQ(outcome.exitCode, 2);
  EXPECT_TRUE(contains(outcome.errors, "absent.jsonl"));
  EXPECT_EQ(
      shell(scratch, "roofline-lab export '" + input.toStdString() + "' --what device -o t.md")
          .exitCode,
      0);
  EXPECT_TRUE(contains(contentOf("t.md"), "from format-1.jsonl"));
}

}  // namespace
}  // namespace roofline::test
