#include <gtest/gtest.h>

#include "app/lessons/lesson.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(Lessons, AllTwelveAreInBothLanguages) {
  ASSERT_EQ(builtInLessons().size(), 14);
  for (const auto& lesson : builtInLessons()) {
    for (const auto& step : lesson.steps) {
      EXPECT_NE(step.question.chinese, "");
      EXPECT_EQ(placeholdersIn(step.explanation.chinese).size(),
                placeholdersIn(step.explanation.english).size())
          << step.question.english;
    }
  }
}

TEST(Lessons, AMistakeIsReportedWithItsPlace) {
  const std::string good = R"({"title": "T", "steps": [
    {"question": "Q", "runs": {"a": {"kernel": "matmul/tiled", "tile": 16, "size": "1K"}}, "explanation": "{a.time}"}]})";
  EXPECT_EQ(parseLesson("\xEF\xBB\xBF" + replaced(good, "\n", "\r\n"), "mine")
                .steps.at(0)
                .runs.at(0)
                .settings.size,
            Size(3, 1024));
  for (const auto& [from, to, place] : std::vector<std::array<const char*, 3>>{
           {"16", "64", "step 1: run “a”: Tile 64"},
           {"a.time", "b.time", "step 1: {b.time}"},
           {"a.time", "a.tim", "“tim” is not one of"},
           {"\"Q\",", "\"Q\"", "line 2"},
           {R"("runs": {)", R"("runs": {"a": {"kernel": "matmul/naive"}, )",
            "step 1: “runs”: “a” is given twice"},
           {R"("tile": 16)", R"("tile": 16, "tile": 8)", "run “a”: “tile” is given twice"},
           {"\"question\"", R"("without_barrier": 3, "question")", "no barrier number 3"},
           {"\"question\"", R"("program": "sum", "question")", "has no runs"},
           {"question", "launch", "step 1: “launch” is not one of"},
           {"\"tile\"", "\"source\"", "no parameter “source”"}}) {
    const std::string bad = replaced(good, from, to);
    EXPECT_TRUE(contains(errorOf([&] { parseLesson(bad, "mine"); }), place));
  }
}

TEST(Lessons, AReleasedOneFindsTheBankPicture) {
  const LessonStep step =
      parseLesson(
          R"({"title": "T", "steps": [{"question": "Q", "page": "banks", "explanation": "E"}]})",
          "old")
          .steps.at(0);
  EXPECT_EQ(step.page, "memory");
  EXPECT_EQ(step.memory, MemoryView::Warp);
}

TEST(Lessons, GbkIsNamed) {
  EXPECT_TRUE(contains(errorOf([] { readLesson(projectFile("tests/data/files/lesson-gbk.json")); }),
                       "GBK"));
}

}  // namespace
}  // namespace roofline::test
