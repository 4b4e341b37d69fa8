// A result whose unit does several products for each useful one.
#include "app/analysis/verdict.h"
#include "app/lessons/view/accuracy.h"
#include "app/lessons/view/roofs.h"
#include "app/records/codec.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

class InPieces : public testing::Test {
 protected:
  static std::string english(const Message& message) { return message.text(); }
  Scene sceneWith(const std::vector<Result>& results) {
    store.add(card.device);
    for (const Result& each : results) store.add(each);
    return sceneOf(store, card.device.id);
  }

  Card card{h100(), {}};
  // 275 TFLOPS, which is four times the FP32 roof.
  Result result = inPieces(okResult(sized("matmul/naive", Size(3, 4096)), 0.5));
  ResultStore store;
};

TEST_F(InPieces, ItIsHeldAgainstAThirdOfTheTensorRoof) {
  const Measurement& measured = result.measurement.value();
  const double tensor = roofOf(card, Resource::Tensor16).value().rate;
  const RoofFraction ofRoof = roofFractionOf(measured, card, Traffic::Minimum).value();
  EXPECT_NEAR(measured.gflops(), 274'878, 1);
  EXPECT_DOUBLE_EQ(ofRoof.fraction, 3 * measured.gflops() / tensor);
  EXPECT_EQ(view::roofFractionLabel(ofRoof, english), "77% of the 16-bit tensor ÷ 3 roof");
  for (const Message& caveat : caveatsOf(measured, card))
    EXPECT_FALSE(contains(caveat.text(), "Above"));

  const Verdict verdict = judge({measured, card});
  EXPECT_EQ(verdict.limit, Limit::Arithmetic);
  EXPECT_TRUE(contains(verdict.finding.text(), "137 G FLOPs"));
  EXPECT_TRUE(contains(verdict.finding.text(), "77%"));
  EXPECT_TRUE(contains(verdict.finding.text(), "divided by 3"));
}

TEST_F(InPieces, TheRooflineHasItsRoofAndTheOneThatItBreaks) {
  const Scene scene = sceneWith({result});
  const view::RoofSet roofs = view::roofsFor(scene, scene.results);
  std::vector<std::pair<std::string, bool>> lines;
  for (const view::RoofLine& line : view::roofLines(card, roofs, false))
    lines.emplace_back(view::roofText(line.roof, english), line.main);
  EXPECT_EQ(lines, (decltype(lines){{"FP32 66.9 TFLOPS", false},
                                    {"16-bit tensor ÷ 3 = 357 TFLOPS", true},
                                    {"DRAM 3,352.3 GB/s", true}}));
  EXPECT_DOUBLE_EQ(view::ridgeMarker(card, roofs, english).value().x,
                   ridgeOf(card, Resource::Tensor16).value() / 3);
}

TEST_F(InPieces, ItsErrorStandsBesideTheLibrarysOfTheSameProblem) {
  Result library = okResult(sized("matmul/cublas", Size(3, 4096)), 3);
  Result smaller = okResult(sized("matmul/cublas", Size(3, 512)), 1);
  library.measurement.value().error = {8e-7, 5e-6};
  smaller.measurement.value().error = {1e-7, 1e-7};
  const std::string own = "Measured error: rms 2.00e-07, worst 1.00e-06.";
  EXPECT_EQ(view::compareErrors(sceneWith({smaller, result}), result).text(), own);
  const Scene scene = sceneWith({library});
  EXPECT_EQ(view::compareErrors(scene, result).text(),
            own + " cuBLAS has rms 8.00e-07, worst 5.00e-06.");
  EXPECT_TRUE(view::compareErrors(scene, library).empty());
}

TEST_F(InPieces, AnEditIsSaidToHaveTheWholeRoof) {
  result.source = "// mine";
  result.measurement.value().work.productsPerFlop = 1;
  EXPECT_TRUE(contains(describePieces(result).text(), "whole tensor roof"));
}

TEST_F(InPieces, ItsFieldsSurviveAFileAndImpossibleOnesDoNot) {
  const std::string line = encode(result);
  EXPECT_EQ(std::get<Result>(decode(line).value()), result);
  for (const auto& [from, to] : {std::pair("\"products_per_flop\":3", "\"products_per_flop\":0"),
                                 std::pair("\"rms\":", "\"rms\":-")}) {
    const std::string damaged = replaced(line, from, to);
    EXPECT_TRUE(contains(errorOf([&] { decode(damaged); }), "impossible"));
  }
}

TEST_F(InPieces, AResultOnOtherDataIsMarkedAndNeverKept) {
  result.inputs = InputData::Wide;
  EXPECT_TRUE(sceneWith({std::get<Result>(decode(encode(result)).value())}).results.empty());
}

}  // namespace
}  // namespace roofline::test
