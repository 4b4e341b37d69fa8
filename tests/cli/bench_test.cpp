// `roofline-engine bench`, with a worker whose times are made up.
#include <sstream>

#include "app/engine/cli/bench_plan.h"
#include "tests/cli/fake_worker.h"

namespace roofline::test {
namespace {

using TableRow = std::vector<std::string>;

std::vector<TableRow> rowsStarting(const std::string& text, const std::string& start) {
  std::vector<TableRow> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("| " + start)) continue;
    std::istringstream cells(line.substr(1));
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '|');)
      rows.back().push_back(cell.substr(1, cell.size() - 2));
  }
  return rows;
}

Outcome benchOf(const Selection& selection, const char* fault = "none") {
  return callWithFakeWorker(Scratch(), benchmark,
                            {.selection = selection, .seed = 1, .shapes = 2, .turns = 2}, fault);
}

TEST(BenchShapes, ASeedAlwaysGivesTheSameOnes) {
  const auto drawn = drawSizes("matmul", 1, 4);
  ASSERT_EQ(drawn.size(), 24);
  EXPECT_EQ(drawn[4].size, (Size{2, 13008, 12472}));
  EXPECT_EQ(drawn.back().size, (Size{3381, 1223, 3149}));
  EXPECT_NE(drawSizes("matmul", 2, 4).back().size, drawn.back().size);
  EXPECT_TRUE(drawSizes("pixel", 1, 4).empty());
}

TEST(BenchShapes, EachFamilyKeepsToItsRangeAndAlignment) {
  using Extent = std::array<std::int64_t, 3>;  // Low, high and step.
  const Extent side{256, 8192, 8}, few{1, 256, 1}, large{2048, 16384, 8}, small{16, 512, 8},
      wide{1024, 8192, 8}, odd{129, 5001, 2};
  const std::map<std::string, std::array<Extent, 3>> families{
      {"square", {side, side, side}},
      {"few rows", {few, large, large}},
      {"few columns", {large, few, large}},
      {"deep K", {small, small, {4096, 131072, 8}}},
      {"shallow K", {wide, wide, {16, 256, 8}}},
      {"odd", {odd, odd, odd}}};
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto drawn = drawSizes("matmul", seed, 5);
    for (const auto& [family, size] : drawn) {
      for (std::size_t i = 0; i < 3; ++i) {
        const auto [low, high, step] = families.at(family).at(i);
        ASSERT_TRUE(size[i] >= low && size[i] <= high && (size[i] - low) % step == 0)
            << family << ' ' << formatSize(size);
      }
    }
    // Five squares take one octave each.
    for (int i = 0; i < 5; ++i)
      ASSERT_TRUE(drawn[i].size[0] >= 256 << i && drawn[i].size[0] <= 512 << i);
  }
}

TEST(Bench, ASizeGoesToTheExperimentsThatHaveItsExtents) {
  const BenchPlan plan = planBench({.sizes = {"100x200"}, .dtypes = {"fp64"}}, 1, 4);
  ASSERT_EQ(plan.forSpeed.size(), 1);
  EXPECT_EQ(plan.forSpeed[0].settings, (Settings{"transpose", Dtype::Fp64, {100, 200}}));
  EXPECT_NE(errorOf([] { planBench({.kernels = {"matmul"}, .sizes = {"100x200"}}, 1, 4); }), "");
}

TEST(Bench, TheSummaryIsOfTheDrawnRowsAlone) {
  const Outcome outcome = benchOf({.kernels = {"matmul"}, .dtypes = {"fp32"}});
  ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
  EXPECT_TRUE(contains(outcome.out, "--seed 1 --shapes 2"));
  EXPECT_EQ(rowsStarting(outcome.out, "fixed").size(), 2);
  double product = 1;
  double worst = 1e9;
  for (const char* family : {"square", "few", "deep", "shallow", "odd"}) {
    for (const TableRow& row : rowsStarting(outcome.out, family)) {
      EXPECT_NEAR(std::stod(row.back()), std::stod(row[7]) / std::stod(row[6]), 0.002);
      product *= std::stod(row.back());
      worst = std::min(worst, std::stod(row.back()));
    }
  }
  const TableRow summary = rowsStarting(outcome.out, "matmul").at(0);
  EXPECT_EQ(summary[3], "12");
  EXPECT_NEAR(std::stod(summary[4]), std::pow(product, 1.0 / 12), 0.001);
  EXPECT_EQ(std::stod(summary[5]), worst);
}

TEST(Bench, AFailureIsPrintedAndCountedAndALackOfMemoryIsSkipped) {
  const Selection sums{.kernels = {"reduce"}, .dtypes = {"fp32"}};
  const Outcome failed = benchOf(sums, "fault");
  EXPECT_EQ(failed.exitCode, 1);
  EXPECT_TRUE(contains(failed.out, "illegal address"));
  EXPECT_TRUE(contains(failed.out, "1, without **1 failed**"));
  const Outcome full = benchOf(sums, "full");
  EXPECT_EQ(full.exitCode, 0);
  EXPECT_TRUE(contains(full.errors, "Skipping reduce/"));
  EXPECT_TRUE(contains(full.out, "1, without 1 skipped"));
}

TEST(Bench, A16BitTransposeIsHeldAgainstTheCopy) {
  const Outcome outcome =
      benchOf({.kernels = {"transpose"}, .sizes = {"64x32"}, .dtypes = {"fp32", "bf16"}});
  const auto rows = rowsStarting(outcome.out, "given");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0][5], "cublas");
  EXPECT_EQ(rows[1][5], "copy");
  EXPECT_TRUE(contains(outcome.out, "no 16-bit transpose"));
}

TEST(Bench, AStepsErrorIsComparedOnThreeKindsOfData) {
  const Outcome outcome = benchOf({.kernels = {"matmul/naive"}, .sizes = {"512"}}, "pieces");
  const auto rows = rowsStarting(outcome.out, "`matmul/naive`");
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(TableRow(rows[0].begin() + 6, rows[0].end()),
            (TableRow{"2.00e-07", "8.00e-07", "0.250", "1.00e-06", "5.00e-06", "0.200"}));
  EXPECT_EQ(rows[2][2], "wide-ranging, positive");
  EXPECT_EQ(rows[2][8], "0.500");
}

}  // namespace
}  // namespace roofline::test
