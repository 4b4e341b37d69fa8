// What docs/command-line.md promises. Runs go to a worker with no GPU; tests/gpu has real ones.
#include "app/catalog/identity.h"
#include "app/catalog/sources.h"
#include "tests/cli/fake_worker.h"

namespace roofline::test {
namespace {

class EngineCommand : public testing::Test {
 protected:
  Outcome call(int (*command)(const CommandLine&), const CommandLine& line,
               const char* fault = "none") {
    return callWithFakeWorker(scratch, command, line, fault);
  }
  Outcome runEdit(const std::string& source, bool json) {
    return call(runKernels, {.selection = {.kernels = {"matmul/naive"},
                                           .sourceFile = scratch.write("mine.cu", source)},
                             .json = json});
  }
  static std::vector<Result> resultsIn(const std::string& text) {
    std::vector<Result> results;
    for (const auto& record : parseResults(text, "output").records) {
      if (const auto* result = std::get_if<Result>(&record)) results.push_back(*result);
    }
    return results;
  }

  Scratch scratch;
  Selection twoTiles{.kernels = {"matmul/tiled"}, .params = {{"tile", {"8", "16"}}}};
};

TEST_F(EngineCommand, ListSourceAndVersionNeedNoGpu) {
  const Outcome list = shell(scratch, "roofline-engine list");
  EXPECT_EQ(list.exitCode, 0);
  for (const char* entry : {"matmul/tiled", "--tile 8 16 32", "--blocks-per-sm", "lab-tiled"})
    EXPECT_TRUE(contains(list.out, entry));
  EXPECT_EQ(shell(scratch, "roofline-engine source matmul/tiled").out,
            sourceOf("matmul/tiled").text);
  EXPECT_EQ(shell(scratch, "roofline-engine --version").out, ROOFLINE_VERSION "\n");
}

TEST_F(EngineCommand, RunPrintsWhatTheRuleChoseAndTheError) {
  const std::string out =
      call(runKernels, {.selection = {.kernels = {"matmul/naive"}}}, "pieces").out;
  for (const char* part : {"Chosen by rule: shape=128x64 splits=4", "divided by 3",
                           "Measured error: rms 2.00e-07, worst 1.00e-06"})
    EXPECT_TRUE(contains(out, part));
}

TEST_F(EngineCommand, BadInputAndNoGpuExitWith2AndNameTheCause) {
  scratch.write("gbk.cu", "// \xCC\xEE\xB3\xE4\n");
  scratch.write("notes.txt", "my notes");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, const char*>>{
           {"", "subcommand"},
           {"run matmul/tild", "tiled"},
           {"run matmul/tiled --colour red", "--colour"},
           {"run matmul/tiled --size 0", "at least 1"},
           {"run matmul/tiled --dtype fp8", "fp32, fp64"},
           {"run matmul/tiled --timeout -1", "--timeout"},
           {"run matmul --source gbk.cu", "one step"},
           {"run matmul/tiled --source gbk.cu", "GBK"},
           {"run matmul/tiled -o notes.txt", "not a results file"},
           {"record -o notes.txt", "not a results file"},
           {"lesson absent.json", "absent.json"},
           {"source matmul/absent", "tiled"},
           {"launch matmul/tiled --tile 8 16", "one value"},
           {"run matmul/tiled", "NVIDIA"},
           {"device", "NVIDIA"},
           {"bench pixel", "no library"},
           {"bench reduce/wide", "a step of matmul"},
           {"bench --size 0", "at least 1"},
           {"bench --shapes 0", "--shapes"},
           {"bench --seed -1", "--seed"},
           {"bench", "NVIDIA"}}) {
    const Outcome outcome = shell(scratch, "CUDA_VISIBLE_DEVICES= roofline-engine " + arguments);
    EXPECT_EQ(outcome.exitCode, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_TRUE(contains(outcome.errors, cause)) << arguments;
  }
  EXPECT_EQ(readFile(scratch / "notes.txt", 100), "my notes");
}

TEST_F(EngineCommand, OutputThatCannotBeWrittenIsAnError) {
  for (const std::string command : {"source matmul/tiled", "list"}) {
    const Outcome outcome = shell(scratch, "roofline-engine " + command + " >/dev/full");
    EXPECT_EQ(outcome.exitCode, 2) << command;
    EXPECT_TRUE(contains(outcome.errors, "No space"));
  }
}

TEST_F(EngineCommand, DeviceListsThePeaks) {
  EXPECT_TRUE(contains(call(describeDevices, {}).out, "19.96 FLOP/byte"));
  EXPECT_EQ(parseResults(call(describeDevices, {.json = true}).out, "").records,
            (std::vector<Record>{Hello{}, h100()}));
}

TEST_F(EngineCommand, RunPrintsARowForEachRun) {
  const Outcome outcome = call(runKernels, {.selection = twoTiles, .extras = {.counters = true}});
  EXPECT_EQ(outcome.exitCode, 0);
  for (const char* part : {"Measured on NVIDIA H100", "GFLOPS", "tile=8", "tile=16"})
    EXPECT_TRUE(contains(outcome.out, part));
  EXPECT_TRUE(contains(outcome.errors, "No counters for matmul/tiled"));
  EXPECT_EQ(call(runKernels, {.selection = twoTiles, .deviceIndex = 1}).exitCode, 2);
}

TEST_F(EngineCommand, RunCarriesOnAfterAFailureAndExitsWith1) {
  const Outcome outcome = call(runKernels, {.selection = twoTiles, .json = true}, "fault");
  EXPECT_EQ(outcome.exitCode, 1);
  const auto results = resultsIn(outcome.out);
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(std::pair(results[0].status, results[1].status), std::pair(Status::Fault, Status::Ok));
}

TEST_F(EngineCommand, AnOutputFileIsOnlyAddedTo) {
  for (const Selection& selection : {twoTiles, Selection{.lessons = {"lab-naive"}}})
    EXPECT_EQ(
        call(runKernels, {.selection = selection, .outputFile = scratch / "out.jsonl"}).exitCode,
        0);
  const auto results = resultsIn(readFile(scratch / "out.jsonl", maxFileBytes));
  ASSERT_GT(results.size(), 2);
  EXPECT_EQ(results[0].settings.params.at("tile"), "8");
}

TEST_F(EngineCommand, RunWaitsForTheHazardCheckAndPrintsNoTimeAfterAFinding) {
  const Outcome racing = runEdit("// RACE", true);
  EXPECT_EQ(racing.exitCode, 1);
  ASSERT_EQ(resultsIn(racing.out).size(), 1);
  EXPECT_TRUE(contains(racing.out, R"("status":"wrong","message":"A race on lines 2 and 3.")"));
  EXPECT_TRUE(contains(racing.out, R"("kind":"race","lines":[2,3])"));
  EXPECT_FALSE(contains(racing.out, "median_ms"));
  EXPECT_TRUE(contains(runEdit("// RACE", false).out, "wrong: A race"));
  EXPECT_TRUE(resultsIn(runEdit("// right", true).out).at(0).verified());

  const Outcome unchecked = runEdit("// UNCHECKABLE", false);
  EXPECT_EQ(unchecked.exitCode, 0);
  EXPECT_TRUE(contains(unchecked.errors, "Only the values were checked. No sanitizer here."));
}

TEST_F(EngineCommand, RecordMakesOnlyWhatIsStaleOrMissing) {
  CommandLine line{.selection = {.kernels = {"pixel", "transpose"}},
                   .outputFile = scratch / "card/"};
  const auto record = [&] {
    const Outcome outcome = call(makeRecording, line, "thorough");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
    return outcome.out;
  };
  const auto pixels = [&] { return readFile(scratch / "card/pixel.jsonl", maxFileBytes); };
  EXPECT_TRUE(contains(record(), "pixel: 108 of 108 runs"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "card/matmul.jsonl"));
  EXPECT_FALSE(contains(readFile(scratch / "card/transpose.jsonl", maxFileBytes), "refused"));
  const std::string first = pixels();
  EXPECT_TRUE(contains(record(), "pixel: 0 of"));
  EXPECT_EQ(pixels(), first);

  scratch.write("card/pixel.jsonl",
                replaced(first, sourceHash(sourceOf("pixel/grid-2d")), "older"));
  const std::string again = record();
  EXPECT_TRUE(contains(again, "pixel: 12 of"));
  EXPECT_TRUE(contains(again, "transpose: 0 of"));
  EXPECT_EQ(resultsIn(pixels()).size(), 108);
  EXPECT_FALSE(contains(pixels(), "older"));

  line.redoAll = true;
  EXPECT_TRUE(contains(record(), "pixel: 108 of"));
  line.outputFile = scratch / "one.jsonl";
  record();
  EXPECT_GT(resultsIn(readFile(line.outputFile, maxFileBytes)).size(), 200);
}

}  // namespace
}  // namespace roofline::test
