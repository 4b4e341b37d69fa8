#include "app/engine/service/supervisor.h"

#include "app/catalog/identity.h"
#include "app/catalog/sources.h"
#include "app/engine/cli/selection.h"
#include "app/records/codec.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

using namespace std::chrono_literals;

class Supervision : public testing::TestWithParam<std::tuple<const char*, Status, const char*>> {};

TEST_P(Supervision, AFailedRunGetsOneResultAndTheNextOneWorks) {
  const auto [fault, status, words] = GetParam();
  const Scratch scratch;
  Supervisor supervisor(
      {{builtProgram("fake-engine"), "worker", fault, scratch.write("marker", "")}, 1});
  ASSERT_EQ(supervisor.findDevices().devices.size(), 1);
  std::vector<Result> results;
  for (int id = 1; id <= 2; ++id) {
    supervisor.perform({id, Task::Run, "h100", defaultSettings("matmul/naive")},
                       [&](const Record& record) {
                         if (const auto* result = std::get_if<Result>(&record))
                           results.push_back(*result);
                       });
  }
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0].status, status);
  EXPECT_TRUE(contains(results[0].message.text(), words));
  EXPECT_EQ(results[0].sourceHash, sourceHash(sourceOf("matmul/naive")));
  EXPECT_EQ(results[1].status, Status::Ok);
}

INSTANTIATE_TEST_SUITE_P(Engine, Supervision,
                         testing::Values(std::tuple("crash", Status::Fault, "signal 9"),
                                         std::tuple("garbage", Status::Fault, "damaged"),
                                         std::tuple("fault", Status::Fault, "illegal"),
                                         std::tuple("hang", Status::Timeout, "1 s")),
                         [](const auto& entry) { return std::string(std::get<0>(entry.param)); });

TEST(Supervisor, AWhatIfThatEndsItsWorkerCostsOnlyItself) {
  for (const char* fault : {"what-if-dies", "what-if-hangs"}) {
    Supervisor supervisor({{builtProgram("fake-engine"), "worker", fault, "none"}, 1});
    std::vector<Record> records;
    const Done done =
        supervisor.perform({1, Task::Trace, "h100", defaultSettings("matmul/naive"), {}, "one"},
                           [&](const Record& record) {
                             if (belongsInFile(record)) records.push_back(record);
                           });
    EXPECT_EQ(done.status, Status::Ok);
    const Profile whole{.result = "one",
                        .whatIfs = {{Limit::Fp64}, {Limit::Atomics, WhatIf::Outcome::Timed, 1}}};
    EXPECT_EQ(records, (std::vector<Record>{Trace{"one"}, whole}));
  }
}

TEST(Supervisor, ANewRequestCancelsAWorkerThatCannotListen) {
  const Scratch scratch;
  const auto marker = scratch.write("marker", "");
  Supervisor supervisor({{builtProgram("fake-engine"), "worker", "hang", marker}, 30});
  const Done done = supervisor.perform(
      {1, Task::Run, "h100", defaultSettings("matmul/naive")}, [](const Record&) {},
      [&] { return !std::filesystem::exists(marker); });
  EXPECT_EQ(done.status, Status::Cancelled);
}

TEST(Serve, GreetsAnswersBadRequestsAndCompilesWithNoGpu) {
  ChildProcess engine({builtProgram("roofline-engine"), "serve"});
  const auto next = [&]<typename Wanted>(Wanted) {
    for (;;) {
      const auto record = decode(engine.readLine(60s).value());
      if (const auto* wanted = std::get_if<Wanted>(&*record)) return *wanted;
    }
  };
  EXPECT_EQ(next(Hello{}).format, 1);
  engine.writeLine("junk");
  EXPECT_EQ(next(Done{}).status, Status::Refused);
  engine.writeLine(encode(Request{.id = 7,
                                  .task = Task::Compile,
                                  .settings = defaultSettings("matmul/tiled"),
                                  .computeCapability = "8.6"}));
  EXPECT_TRUE(contains(next(Build{}).log, "8192 bytes smem"));
  EXPECT_EQ(next(Done{}).request, 7);
}

TEST(Selection, ValuesMultiplyOutOverTheStepsThatTakeThem) {
  const auto runs = expand({.kernels = {"matmul/naive", "matmul/tiled"},
                            .sizes = {"1K", "8x8x8"},
                            .dtypes = {"fp16"},
                            .params = {{"tile", {"8", "32"}}, {"padding", {"off", "a", "b"}}}});
  EXPECT_EQ(runs.size(), 2 * (1 + 2 * 3));
  EXPECT_EQ(runs.back().request.settings,
            (Settings{"matmul/tiled", Dtype::Fp16, {8, 8, 8}, {{"padding", "b"}, {"tile", "32"}}}));
}

TEST(Selection, AnExperimentMeansItsStepsThatApply) {
  const auto runs = expand({.kernels = {"transpose"}, .dtypes = {"bf16"}});
  EXPECT_EQ(applicable(runs, h100()).size(), runs.size() - 1);
  EXPECT_EQ(
      applicable(expand({.kernels = {"transpose/cublas"}, .dtypes = {"bf16"}}), h100()).size(), 1);
}

TEST(Selection, OnlyWhatIsLeftToTheDefaultsFollowsTheCard) {
  Device small = cardOf("7.5");
  small.memoryBytes = 1LL << 30;
  const auto settingsOf = [&](const Selection& selection) {
    return applicable(expand(selection), small).at(0).settings;
  };
  EXPECT_EQ(settingsOf({.kernels = {"reduce/wide"}}),
            sized("reduce/wide", {1 << 24}, {{"blocks_per_sm", "2"}}, Dtype::Fp32));
  EXPECT_EQ(
      settingsOf(
          {.kernels = {"reduce/wide"}, .sizes = {"2^28"}, .params = {{"blocks_per_sm", {"4"}}}}),
      sized("reduce/wide", {1 << 28}, {}, Dtype::Fp32));
}

TEST(Selection, BadInputIsRefusedBeforeAnyGpuIsNeeded) {
  EXPECT_TRUE(contains(errorOf([] { expand({.kernels = {"matmul/tild"}}); }), "tiled"));
  EXPECT_TRUE(contains(errorOf([] {
                         expand({.kernels = {"matmul"}, .params = {{"tile", {"64"}}}});
                       }),
                       "1,024"));
  EXPECT_TRUE(
      contains(errorOf([] { expand({.kernels = {"reduce"}, .sizes = {"0"}}); }), "at least 1"));
  EXPECT_TRUE(
      contains(errorOf([] { expand({.kernels = {"reduce/wide"}, .sourceFile = "absent.cu"}); }),
               "absent.cu"));
}

}  // namespace
}  // namespace roofline::test
