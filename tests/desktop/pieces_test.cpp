// What the window shows of a result that multiplies in pieces.
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

using PiecesInTheWindow = WindowTest;

TEST_F(PiecesInTheWindow, ThePointStandsBetweenTwoRoofs) {
  Result library = okResult(sized("matmul/cublas", Size(3, 4096)), 2.7);
  library.measurement.value().error = {8e-7, 5e-6};
  const Result split = inPieces(okResult(sized("matmul/warp-tiled", Size(3, 4096)), 0.9));
  scratch.write("mine.jsonl", encodeAll({h100(), library, split}));
  open({}, {path("mine.jsonl")});
  EXPECT_TRUE(contains(text("readoutOfRoof"), "43% of the 16-bit tensor ÷ 3 roof"));
  EXPECT_TRUE(contains(text("readoutMethod"), "Chosen by rule: block tile 128x64, K in 4 splits"));
  auto& chart = find<ui::ChartView>("rooflineChart");
  for (const char* label : {"FP32 66.9", "16-bit tensor ÷ 3"}) {
    EXPECT_TRUE(std::ranges::any_of(chart.overlay().marks, [&](const auto& mark) {
      return mark.label && mark.text.startsWith(label);
    })) << label;
  }
  EXPECT_FALSE(chart.figure().notes.join(' ').contains("Above"));
  expectNothingCut("pieces");

  session().pick(scene().results.front()->id);
  settle();
  EXPECT_FALSE(find<QLabel>("readoutMethod").isVisible());
}

TEST_F(PiecesInTheWindow, TheLibraryIsRunForItsErrorAndTheSelectionStays) {
  open(fakeEngine("pieces"));
  session().choose(sized("matmul/naive", Size(3, 512)));
  settle();
  EXPECT_EQ(scene().selected->settings.kernel, "matmul/naive");
  EXPECT_TRUE(contains(text("readoutMethod"), "cuBLAS has rms 8.00e-07, worst 5.00e-06"));
}

}  // namespace
}  // namespace roofline::test
