#include "app/records/results_file.h"

#include <nlohmann/json.hpp>
#include <random>
#include <sstream>

#include "app/base/text_file.h"
#include "app/catalog/catalog.h"
#include "app/model/result_store.h"
#include "app/records/codec.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

// A file in format 1, as it was saved. It must open whole in every later version.
std::string sample() {
  return readFile(projectFile("tests/data/format-1.jsonl"), maxFileBytes);
}

std::vector<Record> parsed(const std::string& text) {
  return parseResults(text, "file").records;
}

ResultStore storeIn(const std::string& text) {
  ResultStore store;
  for (const auto& record : parsed(text)) store.add(record);
  return store;
}

TEST(ResultsFile, TheSavedSampleOpensWhole) {
  const FileContents contents = parseResults(sample(), "file");
  EXPECT_EQ(contents.skippedLines, 0);
  EXPECT_EQ(std::ssize(contents.records), std::ranges::count(sample(), '\n'));
  const ResultStore store = storeIn(sample());
  const Result* tiled = store.latest(store.cards().begin()->first, defaultSettings("matmul/tiled"));
  ASSERT_NE(tiled, nullptr);
  EXPECT_NEAR(tiled->measurement->flops(), 2.0 * 2048 * 2048 * 2048, 1);
  EXPECT_EQ(store.trace(tiled->id)->sharedLoadWavefronts, 402'653'184);
  EXPECT_EQ(store.counters(tiled->id)->find(metric::sharedLoads), 335'544'320);
  EXPECT_EQ(store.markOf(*tiled).name, "矩阵 \"A\"");
}

TEST(ResultsFile, EveryRecordSurvivesWritingAndReading) {
  auto records = parsed(sample());
  records.emplace_back(
      Done{3, Status::Fault, phrase("%1: %c", "a\nb").because(phrase("why %1", 2))});
  records.emplace_back(Hazards{
      "id", {.found = {{HazardKind::Race, {3, 4}, sentences({phrase("a %1", 1), phrase("b")})}}}});
  records.emplace_back(
      Request{1, Task::Run, "gpu", defaultSettings("reduce/wide"), "source", "result"});
  for (const auto& record : records) EXPECT_EQ(decode(encode(record)), record) << encode(record);
}

TEST(ResultsFile, TheContractsFieldsAreEnough) {
  const auto records = parsed(encode(h100()) + R"(
{"type":"result","id":"a","device":"h100","kernel":"matmul/tiled","dtype":"fp32","size":[8,8,8],"params":{"tile":8.0,"padding":"on"},"status":"ok","message":"","median_ms":2,"gflops":7,"gbps":1,"later":[1]}
{"type":"from a later version"})");
  ASSERT_EQ(records.size(), 2);
  EXPECT_EQ(std::get<Result>(records[1]).settings.params.at("tile"), "8");
}

TEST(ResultsFile, WindowsSavesReadTheSame) {
  EXPECT_EQ(parsed("\xEF\xBB\xBF\r\n" + replaced(sample(), "\n", "\r\n \r\n")), parsed(sample()));
}

TEST(ResultsFile, ACutLineCostsOnlyItselfEvenWhenAnotherFileIsJoinedOn) {
  const std::string whole = sample();
  const std::size_t count = parsed(whole).size();
  EXPECT_EQ(parsed(whole.substr(0, whole.size() - 9)).size(), count - 1);
  EXPECT_EQ(parsed(whole.substr(0, whole.size() - 9) + whole).size(), 2 * count - 1);
  EXPECT_EQ(parsed(whole.substr(0, whole.size() - 1) + "\xEF\xBB\xBF" + whole).size(), 2 * count);
  EXPECT_EQ(recordsOf(storeIn(whole + whole)), recordsOf(storeIn(whole)));
}

TEST(ResultsFile, WrongFilesAreRefusedWithTheCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {"name,median_ms\n", "not a results file"},
           {"", "no records"},
           {std::string("\xFF\xFE{\0", 4), "UTF-8"},
           {sample() + R"({"type":"hello","format":2})", "newer"},
           {sample() + std::string(100'000, '['), "nesting"},
           {sample() + std::string(maxLineBytes + 1, 'x'), "4 MiB"}}) {
    EXPECT_TRUE(contains(errorOf([&, text = text] { parsed(text); }), cause));
  }
  const Scratch scratch;
  std::filesystem::resize_file(scratch.write("large.jsonl", ""), maxFileBytes + 1);
  EXPECT_TRUE(contains(errorOf([&] { readResults(scratch / "large.jsonl"); }), "256 MiB"));
}

TEST(ResultsFile, ImpossibleNumbersAreSkipped) {
  const std::string line = encode(okResult(defaultSettings("matmul/naive"), 2));
  for (const char* value : {"0", "-1", "1e300", "1e999", "NaN", "null", "\"2\"", "500"}) {
    const auto contents =
        parseResults(encode(h100()) + '\n' +
                         replaced(line, "\"median_ms\":2.0", std::string("\"median_ms\":") + value),
                     "file");
    EXPECT_EQ(contents.records.size(), 1) << value;
    EXPECT_TRUE(contains(contents.firstProblem.text(), "line 2"));
  }
}

TEST(ResultsFile, RandomDamageLosesOnlyTheDamagedLines) {
  const std::string whole = sample();
  const std::size_t count = parsed(whole).size();
  const std::size_t afterDevice = whole.find('\n', whole.find("\"device\"")) + 1;
  std::mt19937 random(5);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text = whole;
    text[afterDevice + random() % (text.size() - afterDevice)] =
        "0-9e.\"{}[],:\n\xFF"[random() % 14];
    const auto records = parsed(text);
    EXPECT_GE(records.size(), count - 2);
    for (const auto& record : records) EXPECT_EQ(decode(encode(record)), record);
  }
}

TEST(ResultsFile, TwoWritersAppendAfterACutLine) {
  const Scratch scratch;
  const auto path = scratch.write("results.jsonl", encode(h100()) + "\n{\"type\":\"resu");
  ResultsAppender first(path);
  ResultsAppender second(path);
  for (int i = 0; i < 10; ++i)
    (i % 2 == 0 ? first : second).append(okResult(defaultSettings("matmul/naive"), 2));
  const FileContents contents = readResults(path);
  EXPECT_EQ(contents.skippedLines, 1);
  EXPECT_EQ(contents.records.size(), 13);
}

TEST(ResultsFile, AnUnknownKeyCostsOnlyItself) {
  const auto roofs =
      decode(R"({"type":"roofs","device":"d","rates":{"tf32":9,"fp32":5},"launch_floor_ms":1})");
  EXPECT_EQ(roofs, Record(MeasuredRoofs{"d", {{Resource::Fp32, 5}}, 1}));
}

// With a search for each key, this would outlast the test's time limit.
TEST(ResultsFile, AsManyKeysAsALineHoldsAreReadAndWritten) {
  Counters counters{"result"};
  for (int i = 0; i < 250'000; ++i) counters.metrics[std::to_string(i)] = 1;
  EXPECT_TRUE(decode(encode(counters)) == Record(counters));
}

TEST(ResultsFile, AControlCharacterInASettingIsRefused) {
  for (const std::string control : {"\x03", "\r", "\n", "\x1b", "\x7f", "\u009b"}) {
    for (const Settings& settings :
         {Settings{"a" + control, {}, {1}}, Settings{"a", {}, {1}, {{control, "1"}}},
          Settings{"a", {}, {1}, {{"tile", "1" + control}}}}) {
      EXPECT_TRUE(contains(errorOf([&] { decode(encode(newResult("h100", settings))); }),
                           "control character"));
    }
  }
}

TEST(ResultsFile, ALineInGbkIsReportedAsSuch) {
  const auto contents = parseResults(
      encode(h100()) + "\n{\"type\":\"mark\",\"result\":\"a\",\"name\":\"\xCC\xEE\"}", "file");
  EXPECT_TRUE(contains(contents.firstProblem.text(), "GBK"));
}

TEST(ResultsFile, NoLineIsWrittenThatCannotBeRead) {
  const Scratch scratch;
  ResultsAppender file(scratch / "results.jsonl");
  const Removal many{std::vector<std::string>(5, std::string(maxLineBytes / 4, 'x'))};
  file.append(many);
  const Mark huge{"id", std::string(maxLineBytes, 'x')};
  EXPECT_TRUE(contains(errorOf([&] { file.append(huge); }), "4 MiB"));
  EXPECT_TRUE(contains(errorOf([&] { encodeAll({huge}); }), "4 MiB"));
  std::size_t removed = 0;
  for (const auto& record : readResults(scratch / "results.jsonl").records) {
    if (const auto* removal = std::get_if<Removal>(&record)) removed += removal->results.size();
  }
  EXPECT_EQ(removed, 5);
}

TEST(ResultsFile, AnAppendOnAFullDiskSaysSoAndLeavesNoCutLine) {
  const Scratch scratch;
  const auto path = scratch / "results.jsonl";
  const auto appendWithin = [&](std::uintmax_t bytes) {
    const FullDisk full(bytes);
    return errorOf([&] { ResultsAppender(path).append(h100()); });
  };
  EXPECT_TRUE(contains(appendWithin(10), "Cannot write"));
  EXPECT_TRUE(contains(appendWithin(100), "Cannot write"));
  EXPECT_EQ(appendWithin(1000), "");
  EXPECT_EQ(readResults(path).skippedLines, 0);
}

TEST(ResultsFile, AFileOfTheReleasedEngineOpensWholeWithItsEditsAndTraces) {
  const std::string text = readFile(projectFile("tests/data/format-1-edits.jsonl"), maxFileBytes);
  const FileContents contents = parseResults(text, "file");
  ASSERT_EQ(std::ssize(contents.records), std::ranges::count(text, '\n'));
  // Every field of every line is written again, with the same value.
  std::istringstream lines(text);
  for (const Record& record : contents.records) {
    std::string line;
    std::getline(lines, line);
    const auto written = nlohmann::json::parse(encode(record)).flatten();
    const auto saved = nlohmann::json::parse(line).flatten();
    for (const auto& [key, value] : saved.items()) {
      if (key == "/unit" && saved.at("/gflops") == 0) continue;  // No FLOPs, so no unit does them.
      ASSERT_TRUE(written.contains(key)) << key;
      if (value.is_number_float()) {
        EXPECT_DOUBLE_EQ(written.at(key).get<double>(), value.get<double>()) << key;
      } else {
        EXPECT_EQ(written.at(key), value) << key;
      }
    }
  }
  const ResultStore store = storeOf(contents.records);
  EXPECT_GE(std::ranges::count_if(store.current(),
                                  [&](const Result* result) {
                                    return result->subject() == Subject::Edit &&
                                           result->check == CheckStatus::Passed &&
                                           store.trace(result->id) != nullptr;
                                  }),
            3);
}

TEST(ResultsFile, WorkIsStoredAndRatesAreDerived) {
  Result result = okResult(defaultSettings("matmul/naive"), 4);
  result.measurement->work = {
      {{Resource::Fp32, 8e9}, {Resource::Fp64, 4e9}}, 2e6, 3e6, /*counted=*/true};
  result.measurement->launches = {{"first", 3}, {"second", 1}};
  const std::string line = encode(result);
  EXPECT_TRUE(contains(line, R"("gflops":3000.0,"gbps":0.5,"unit":"fp32")"));
  EXPECT_EQ(decode(replaced(line, R"("gflops":3000.0)", R"("gflops":7)")), Record(result));
}

TEST(ResultsFile, AProgramsKernelNeedsNoStepDataTypeOrSize) {
  const auto records =
      parseResults(readFile(projectFile("tests/data/files/program.jsonl"), maxFileBytes), "file");
  EXPECT_EQ(records.skippedLines, 0);
  const auto& result = std::get<Result>(records.records.back());
  EXPECT_EQ(result.subject(), Subject::Program);
  EXPECT_FALSE(result.verified());
  EXPECT_EQ(decode(encode(result)), Record(result));
}

}  // namespace
}  // namespace roofline::test
