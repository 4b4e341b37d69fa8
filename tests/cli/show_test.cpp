// `roofline-engine show`, which gives the notebook every number and word.
#include "app/base/json.h"
#include "app/lessons/lesson.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

class Show : public testing::Test {
 protected:
  Json show(const std::string& arguments) {
    const Outcome outcome = shell(scratch, "roofline-engine show " + arguments);
    EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
    return Json::parse(outcome.out);
  }
  Json sectionsOf(const std::vector<Record>& records, const std::string& arguments = "") {
    scratch.write("mine.jsonl", encodeAll(records));
    return show("mine.jsonl " + arguments).at("sections");
  }
  static std::vector<std::string> labelsOf(const Json& items) {
    std::vector<std::string> labels;
    for (const Json& item : items) labels.push_back(item.at("label"));
    return labels;
  }
  static Settings tiledWith(const std::string& tile, std::int64_t n = 4096) {
    return sized("matmul/tiled", {n, n, n}, {{"tile", tile}});
  }

  Scratch scratch;
  std::string fromRecording =
      fmt::format(" --recording '{}'", projectFile("resources/recordings/h100").string());
  using Labels = std::vector<std::string>;
};

TEST_F(Show, ALessonFindsTheSmallerRunsOfASmallCard) {
  Device small = h100();
  small.memoryBytes = 2LL << 30;
  const Json first = sectionsOf({small, okResult(sized("reduce/grid-stride", {1 << 24}), 1, small)},
                                "--lesson " + builtInLessons().at(11).name)[0];
  EXPECT_EQ(first["results"].size(), 1U);
  EXPECT_TRUE(contains(first["answer"], "134.2 GB/s"));
}

TEST_F(Show, PointsRoofsAndBarsHaveTheRightNumbers) {
  const Json charts = sectionsOf(
      {h100(), okResult(tiledWith("8"), 40), okResult(tiledWith("32"), 20)})[0]["charts"];
  ASSERT_EQ(charts.size(), 2U);
  EXPECT_EQ(labelsOf(charts[0]["bars"]), (Labels{"Tiled, tile 8", "Tiled, tile 32"}));
  EXPECT_EQ(charts[0]["bars"][1]["value"], 20);
  const Json& point = charts[1]["points"][1];
  EXPECT_NEAR(point["x"], 2 * 4096 / 12.0, 1e-6);
  EXPECT_NEAR(point["y"], 2 * std::pow(4096, 3) / 20e6, 1e-6);
  EXPECT_EQ(labelsOf(charts[1]["lines"]),
            (Labels{"FP32 66.9 TFLOPS (derived)", "DRAM 3,352.3 GB/s (derived)"}));
  const Json& ridge = charts[1]["ridges"][0];
  EXPECT_NEAR(ridge["x"], 19.96, 0.005);
  EXPECT_EQ(charts[1]["lines"][0]["x"][0], ridge["x"]);
  EXPECT_EQ(charts[1]["lines"][1]["x"][1], ridge["x"]);
}

TEST_F(Show, EachProblemHasItsOwnSection) {
  const Json sections =
      sectionsOf({h100(), okResult(tiledWith("8"), 40), okResult(tiledWith("8", 8192), 320)});
  ASSERT_EQ(sections.size(), 2U);
  for (const Json& section : sections) EXPECT_EQ(section["results"].size(), 1U);
}

TEST_F(Show, AWrongResultHasOnlyItsReasonAndAThrottledOneIsMarked) {
  Result wrong = newResult(h100().id, tiledWith("16"));
  wrong.status = Status::Wrong;
  wrong.check = CheckStatus::Failed;
  wrong.message = {"7 outputs differ."};
  Result slow = okResult(tiledWith("32"), 20);
  slow.measurement.value().smClockKhz = 1'000'000;
  const Json section = sectionsOf({h100(), okResult(tiledWith("8"), 40), wrong, slow})[0];
  const Labels drawn{"Tiled, tile 8", "Tiled, tile 32 (throttled)"};
  EXPECT_EQ(labelsOf(section["charts"][0]["bars"]), drawn);
  EXPECT_EQ(labelsOf(section["charts"][1]["points"]), drawn);
  EXPECT_FALSE(section["results"][1].contains("figures"));
  EXPECT_EQ(section["results"][1]["warnings"], Json::array({"7 outputs differ."}));
}

TEST_F(Show, AProgramsKernelWithAHazardHasNoBar) {
  const ResultStore store =
      storeOf(readResults(projectFile("resources/recordings/h100/programs.jsonl")).records);
  const auto run = std::ranges::find(store.runs(), "sum.cu", &ProgramRun::name);
  std::vector<Record> records = recordsOf(store, store.resultsOf(run->id));
  auto& result = std::get<Result>(*std::ranges::find_if(
      records, [](const Record& record) { return std::holds_alternative<Result>(record); }));
  applyHazardCheck(result, {.found = {{.message = {"A race."}}}});
  const Json section = sectionsOf(records)[0];
  const std::string label = section["results"][0]["label"];
  EXPECT_EQ(section["charts"].size(), 3U);
  EXPECT_FALSE(contains(section["charts"].dump(), label));
  EXPECT_EQ(section["results"][0]["details"], Json::array());
}

TEST_F(Show, WorkWithNoFlopsHasABandwidthBarAndNoPoint) {
  const Json charts =
      sectionsOf({h100(), okResult(sized("transpose/copy", {8192, 8192}), 0.25)})[0]["charts"];
  ASSERT_EQ(charts.size(), 1U);
  EXPECT_NEAR(charts[0]["bars"][0]["value"], 8192.0 * 8192 * 8 / 0.25e6, 1e-6);
  EXPECT_NEAR(charts[0]["line"]["value"], 3352.3, 0.05);
}

TEST_F(Show, TheRecordingAnswersEveryLesson) {
  for (const Lesson& lesson : builtInLessons()) {
    const Json sections = show("--lesson " + lesson.name + fromRecording)["sections"];
    ASSERT_EQ(sections.size(), lesson.steps.size());
    for (const Json& section : sections) {
      const std::string answer = section["answer"];
      EXPECT_TRUE(!answer.empty() && placeholdersIn(answer).empty()) << answer;
      EXPECT_FALSE(contains(answer, "(not measured)"));
      EXPECT_FALSE(contains(section["stamp"], "measured"));
    }
  }
}

TEST_F(Show, TheRecordingNeverFillsInForALiveRun) {
  const Json sections = sectionsOf({h100(), okResult(tiledWith("16", 1024), 0.3)},
                                   "--lesson lab-tiled" + fromRecording);
  EXPECT_TRUE(contains(sections[0]["stamp"], "measured"));
  EXPECT_TRUE(contains(sections[0]["answer"], "it has (not measured) the speed"));
  EXPECT_TRUE(contains(sections[0]["notes"].dump(), "matmul/naive"));
  // A lesson never runs its broken kernel.
  EXPECT_TRUE(contains(sections[3]["stamp"], "recorded"));
  EXPECT_EQ(sections[3]["results"][0]["status"], "wrong");
  EXPECT_EQ(sections[3]["charts"], Json::array());
}

TEST_F(Show, ALessonNamesTheOptionsThatItNeeds) {
  EXPECT_EQ(show("--lesson lab-naive")["options"], (Labels{"--roofs", "--trace"}));
  EXPECT_TRUE(contains(show("--lesson pixel")["options"].dump(), "--transfers"));
  EXPECT_TRUE(contains(show("--lesson homework-counters")["options"].dump(), "--counters"));
}

TEST_F(Show, SavesWhatItShowsAndSparesOtherFiles) {
  const Json first = show("--lesson lab-vector-add -o saved.jsonl" + fromRecording);
  EXPECT_EQ(show("saved.jsonl --lesson lab-vector-add"), first);
  scratch.write("notes.txt", "mine");
  EXPECT_EQ(shell(scratch, "roofline-engine show saved.jsonl -o notes.txt").exitCode, 2);
  EXPECT_EQ(readFile(scratch / "notes.txt", 99), "mine");
  EXPECT_TRUE(contains(shell(scratch, "roofline-engine show --lesson tiled").errors, "lab-tiled"));
}

TEST_F(Show, SpeaksChineseWithTheWindowsTranslations) {
  const Json page =
      show(fmt::format("--lesson lab-vector-add --translations '{}'{}",
                       projectFile("resources/translations/zh_CN.ts").string(), fromRecording));
  EXPECT_TRUE(contains(page.dump(), "Ridge Point 19.96"));
  EXPECT_TRUE(contains(page["sections"][0]["stamp"], "预录"));
  EXPECT_FALSE(contains(page.dump(), "numerusform"));
}

}  // namespace
}  // namespace roofline::test
