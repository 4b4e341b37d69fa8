#include "app/core/results_file.h"

#include <random>

#include "app/core/codec.h"
#include "app/core/result_store.h"
#include "app/core/text_file.h"
#include "kernels/catalog.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

// A file in format 1, as it was saved. It must open whole in every later version.
std::string sample() {
  return readFile(projectFile("tests/data/format-1.jsonl"), maxFileBytes);
}

std::vector<Record> recordsOf(const std::string& text) {
  return parseResults(text, "file").records;
}

ResultStore storeOf(const std::string& text) {
  ResultStore store;
  for (const auto& record : recordsOf(text)) store.add(record);
  return store;
}

TEST(ResultsFile, TheSavedSampleOpensWhole) {
  const FileContents contents = parseResults(sample(), "file");
  EXPECT_EQ(contents.skippedLines, 0);
  EXPECT_EQ(std::ssize(contents.records), std::ranges::count(sample(), '\n'));
  const ResultStore store = storeOf(sample());
  const Result* tiled = store.latest(store.cards().begin()->first, defaultSettings("matmul/tiled"));
  ASSERT_NE(tiled, nullptr);
  EXPECT_NEAR(tiled->measurement->flops(), 2.0 * 2048 * 2048 * 2048, 1);
  EXPECT_EQ(store.trace(tiled->id)->sharedLoadWavefronts, 402'653'184);
  EXPECT_EQ(store.counters(tiled->id)->find(metric::sharedLoads), 335'544'320);
  EXPECT_EQ(store.markOf(*tiled).name, "矩阵 \"A\"");
}

TEST(ResultsFile, EveryRecordSurvivesWritingAndReading) {
  auto records = recordsOf(sample());
  records.emplace_back(
      Done{3, Status::Fault, phrase("%1: %c", "a\nb").because(phrase("why %1", 2))});
  records.emplace_back(Hazards{
      "id", {.found = {{HazardKind::Race, {3, 4}, sentences({phrase("a %1", 1), phrase("b")})}}}});
  records.emplace_back(
      Request{1, Task::Run, "gpu", defaultSettings("reduce/wide"), "source", "result"});
  for (const auto& record : records) EXPECT_EQ(decode(encode(record)), record) << encode(record);
}

TEST(ResultsFile, TheContractsFieldsAreEnough) {
  const auto records = recordsOf(encode(h100()) + R"(
{"type":"result","id":"a","device":"h100","kernel":"matmul/tiled","dtype":"fp32","size":[8,8,8],"params":{"tile":8.0,"padding":"on"},"status":"ok","message":"","median_ms":2,"gflops":7,"gbps":1,"later":[1]}
{"type":"from a later version"})");
  ASSERT_EQ(records.size(), 2);
  EXPECT_EQ(std::get<Result>(records[1]).settings.number("tile"), 8);
}

TEST(ResultsFile, WindowsSavesReadTheSame) {
  EXPECT_EQ(recordsOf("\xEF\xBB\xBF\r\n" + replaced(sample(), "\n", "\r\n \r\n")),
            recordsOf(sample()));
}

TEST(ResultsFile, ACutLineCostsOnlyItselfEvenWhenAnotherFileIsJoinedOn) {
  const std::string whole = sample();
  const std::size_t count = recordsOf(whole).size();
  EXPECT_EQ(recordsOf(whole.substr(0, whole.size() - 9)).size(), count - 1);
  EXPECT_EQ(recordsOf(whole.substr(0, whole.size() - 9) + whole).size(), 2 * count - 1);
  EXPECT_EQ(recordsOf(whole.substr(0, whole.size() - 1) + "\xEF\xBB\xBF" + whole).size(),
            2 * count);
  EXPECT_EQ(storeOf(whole + whole).records(), storeOf(whole).records());
}

TEST(ResultsFile, WrongFilesAreRefusedWithTheCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {"name,median_ms\n", "not a results file"},
           {"", "no records"},
           {std::string("\xFF\xFE{\0", 4), "UTF-8"},
           {sample() + R"({"type":"hello","format":2})", "newer"},
           {sample() + std::string(100'000, '['), "nesting"},
           {sample() + std::string(maxLineBytes + 1, 'x'), "4 MiB"}}) {
    EXPECT_TRUE(contains(refusalOf([&, text = text] { recordsOf(text); }), cause));
  }
  const Scratch scratch;
  std::filesystem::resize_file(scratch.write("large.jsonl", ""), maxFileBytes + 1);
  EXPECT_TRUE(contains(refusalOf([&] { readResults(scratch / "large.jsonl"); }), "256 MiB"));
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
  const std::size_t count = recordsOf(whole).size();
  const std::size_t afterDevice = whole.find('\n', whole.find("\"device\"")) + 1;
  std::mt19937 random(5);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text = whole;
    text[afterDevice + random() % (text.size() - afterDevice)] =
        "0-9e.\"{}[],:\n\xFF"[random() % 14];
    const auto records = recordsOf(text);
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
      EXPECT_TRUE(contains(refusalOf([&] { decode(encode(newResult("h100", settings))); }),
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
  EXPECT_TRUE(contains(refusalOf([&] { file.append(huge); }), "4 MiB"));
  EXPECT_TRUE(contains(refusalOf([&] { encodeAll({huge}); }), "4 MiB"));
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
    return refusalOf([&] { ResultsAppender(path).append(h100()); });
  };
  EXPECT_TRUE(contains(appendWithin(10), "Cannot write"));
  EXPECT_TRUE(contains(appendWithin(100), "Cannot write"));
  EXPECT_EQ(appendWithin(1000), "");
  EXPECT_EQ(readResults(path).skippedLines, 0);
}

}  // namespace
}  // namespace roofline::test
