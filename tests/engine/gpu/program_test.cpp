// Users' whole programs, built with nvcc and run as they are.

#include "app/catalog/user_program.h"
#include "app/engine/cli/program_batch.h"
#include "app/engine/host/toolkit_search.h"
#include "app/records/codec.h"
#include "tests/engine/gpu/gpu_test.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

std::string textOf(const std::string& name) {
  return readFile(projectFile("tests/data/programs/" + name), maxProgramBytes);
}

class Programs : public GpuTest {
 protected:
  const ProgramRun& profile(const std::vector<std::string>& files,
                            const std::vector<std::string>& arguments = {}, double seconds = 60) {
    UserProgram program = gatherProgram(files, {}, arguments, scratch / "").program;
    program.timeLimitSeconds = seconds;
    store.add(device);
    if (!service) service.emplace(supervisor, std::vector{device});
    profileWhole(*service, {.task = Task::Program, .device = device.id, .program = program}, keep(),
                 [](const Result&) {});
    return store.runs().at(store.runs().size() - 1);
  }

  const ProgramRun& profileSample(const std::string& name,
                                  const std::vector<std::string>& arguments = {},
                                  double seconds = 60) {
    return profile({scratch.write(name, textOf(name))}, arguments, seconds);
  }

  std::vector<const Result*> resultsOf(const std::string& name) const {
    auto results = store.resultsOf(store.runs().back().id);
    std::erase_if(results, [&](const Result* each) {
      return bareName(each->settings.kernel) != name || each->inProgram.value().isEdit();
    });
    return results;
  }

  const Result& only(const std::string& name) const {
    EXPECT_EQ(resultsOf(name).size(), 1) << name;
    return *resultsOf(name).at(0);
  }

  void expectWork(const Result& result, double flops, double bytes) const {
    ASSERT_TRUE(result.measurement) << result.settings.kernel << ": " << result.message.text();
    EXPECT_EQ(result.measurement.value().flops(), flops) << result.settings.kernel;
    EXPECT_EQ(result.measurement.value().bytes(), bytes) << result.settings.kernel;
  }

  Result replay(const Result& original, const std::string& from, const std::string& to,
                const Params& shape = {}) {
    Request request{.device = device.id,
                    .settings = original.settings,
                    .source = replaced(original.source.value(), from, to),
                    .result = original.id};
    for (const auto& [name, value] : shape) request.settings.params[name] = value;
    service.value().perform(request, keep());
    return *store.resultsOf(store.runs().back().id).back();
  }

  Supervisor::Sink keep() {
    return [this](const Record& record) { store.add(decode(encode(record)).value()); };
  }

  Scratch scratch;
  Supervisor supervisor{{{builtProgram("roofline-engine"), "worker", "10"}}};
  std::optional<ProgramService> service;
  ResultStore store;
};

TEST_F(Programs, AnUnchangedProgramGetsItsTimelineAndPoints) {
  const double n = 3'000'001;
  const ProgramRun& run = profileSample("saxpy.cu", {"3000001", "log.txt"});
  EXPECT_EQ(run.output, "last is 10.5\n");
  EXPECT_EQ(run.exitCode, 0);
  EXPECT_EQ(run.total(SpanKind::HostToDevice).bytes, 12 * n);
  EXPECT_EQ(run.total(SpanKind::DeviceToHost).bytes, 4 * n);
  EXPECT_EQ(run.spans.size(), 8);
  const Result& saxpy = only("saxpy");
  expectWork(saxpy, 2 * n, 12 * n);
  expectWork(only("copy"), 0, 8 * n);
  EXPECT_EQ(saxpy.inProgram.value().launches, 3);
  EXPECT_EQ(saxpy.inProgram.value().numbers, "n = 3000001");
  EXPECT_NEAR(saxpy.inProgram.value().share + only("copy").inProgram.value().share, 1, 1e-9);
  EXPECT_FALSE(saxpy.verified());
  EXPECT_TRUE(saxpy.hazards.value().complete);
  EXPECT_EQ(store.trace(saxpy.id)->groups.at(0).line, lineOf(textOf("saxpy.cu"), "SCALE * x"));
  EXPECT_EQ(readFile(scratch / "log.txt", 100), "ran\n");
}

TEST_F(Programs, AnEditIsReplayedAndHeldAgainstTheOriginal) {
  const double n = 1 << 20;
  profileSample("saxpy.cu");
  const Result& saxpy = only("saxpy");
  const Result same = replay(saxpy, "SCALE * x[i] + y[i]", "y[i] + x[i] + x[i]");
  expectWork(same, 2 * n, 12 * n);
  EXPECT_EQ(same.check, CheckStatus::Passed);
  EXPECT_EQ(same.inProgram.value().original, saxpy.id);
  EXPECT_FALSE(same.verified());
  expectWork(replay(saxpy, "SCALE", "SCALE", {{"grid", "8192"}, {"block", "128"}}), 2 * n, 12 * n);
  // NVRTC has no such header.
  EXPECT_EQ(replay(saxpy, "#include <vector>", "#include <vector>\n#include <map>").check,
            CheckStatus::Passed);

  const auto expectFailure = [](const Result& result, Status status, const std::string& words) {
    EXPECT_EQ(result.status, status) << words;
    EXPECT_FALSE(result.measurement);
    EXPECT_TRUE(contains(result.message.text(), words));
  };
  expectFailure(replay(saxpy, "2.0f", "3.0f"), Status::Wrong, "y[0]: it was 4.5, and now is 6");
  expectFailure(replay(saxpy, "SCALE", "SCALE", {{"grid", "4095"}}), Status::Wrong, "256 elements");
  // The output held the right answer before the launch.
  expectFailure(replay(only("copy"), "out[i] = x[i];", ";"), Status::Wrong, "out differs");
  expectFailure(replay(saxpy, "SCALE * x[i]", "oops"), Status::CompileError,
                fmt::format("saxpy.cu({})", lineOf(textOf("saxpy.cu"), "SCALE * x")));
  expectFailure(replay(saxpy, "float* y, int n)", "float* y, long n)"), Status::CompileError,
                "save the file");
  expectFailure(replay(saxpy, "y[i] = SCALE", "y[1L << 40] = SCALE"), Status::Fault, "illegal");
  EXPECT_EQ(replay(saxpy, "SCALE", "SCALE").check, CheckStatus::Passed);
}

TEST_F(Programs, NoWrongEditHidesInTheTolerance) {
  profileSample("compared.cu");
  expectWork(only("drift"), 256, 2048);
  for (const char* more : {"", "#include <map>\n"})
    EXPECT_EQ(replay(only("drift"), "namespace {", more + std::string("namespace  {")).check,
              CheckStatus::Passed)
        << more;
  EXPECT_EQ(replay(only("distances"), "* 3", "/ 0.33333334f").check, CheckStatus::Passed);
  for (const auto& [kernel, from, to] :
       {std::tuple("drift", "+= weights[1]", "+= weights[1] * (threadIdx.x % 2)"),
        {"distances", "* 3", "* 4"},
        {"hits", "+ 7", "+ 8"},
        {"colours", "20, 200", "21, 200"}})
    EXPECT_EQ(replay(only(kernel), from, to).status, Status::Wrong) << kernel;
}

TEST_F(Programs, LaunchesThatDoOtherWorkStayApart) {
  const double n = 1 << 20;
  profileSample("repeats.cu");
  const auto expectGroups = [&](const std::string& name,
                                const std::vector<std::pair<int, int>>& repeatsAndLaunches) {
    const auto results = resultsOf(name);
    ASSERT_EQ(results.size(), repeatsAndLaunches.size()) << name;
    for (std::size_t i = 0; i < results.size(); ++i) {
      expectWork(*results[i], 2 * n * repeatsAndLaunches[i].first, 8 * n);
      EXPECT_EQ(results[i]->inProgram.value().launches, repeatsAndLaunches[i].second);
    }
  };
  expectGroups("byArgument", {{1000, 2}, {1040, 1}, {4000, 1}});
  expectGroups("byData", {{1000, 2}, {4000, 1}, {2, 1}, {3, 1}});
  expectWork(only("step"), n, 8 * n);
  EXPECT_EQ(only("step").inProgram.value().launches, 100);
}

TEST_F(Programs, EveryKindOfMemoryIsCaptured) {
  const double n = 1 << 18;
  EXPECT_EQ(profileSample("memory.cu").exitCode, 0);
  for (const char* name :
       {"byValue", "range", "pitched", "managed", "pooled", "staged", "together"})
    expectWork(only(name), n, 8 * n);
  expectWork(only("inMemory"), n, 8 * n + 16);
  expectWork(only("queue"), n, 8 * n + 8);
  expectWork(only("inGraph"), n, 8 * n + 4);
  for (const Result* result : store.current())
    EXPECT_NE(store.profile(result->id), nullptr) << result->settings.kernel;
  EXPECT_TRUE(only("managed").inProgram.value().managed);
  EXPECT_EQ(replay(only("queue"), "taken < N", "N > taken").check, CheckStatus::Passed);
  EXPECT_EQ(replay(only("queue"), "threadIdx.x] += 1;\n}\n\n__global__ void clear",
                   "threadIdx.x] += 2;\n}\n\n__global__ void clear")
                .status,
            Status::Wrong);
  EXPECT_EQ(replay(only("staged"), "Threads - 1", "255").check, CheckStatus::Passed);
}

TEST_F(Programs, SeveralFilesInGbkUnderAnOddName) {
  // The comment's last byte is that of a backslash.
  scratch.write("我的 $HOME.cu",
                "#include \"kernel.cuh\"\nint main() { float* p; cudaMalloc(&p, 1024); twice<<<1, "
                "256>>>(p); return cudaDeviceSynchronize(); }\n");
  scratch.write("kernel.cuh",
                "__device__ float plusItself(float);\n__global__ void twice(float* p) { // "
                "\xD5\x5C\n p[threadIdx.x] = plusItself(p[threadIdx.x]);\n}\n");
  scratch.write("other.cu",
                "static __device__ float two = 2;\n__device__ float plusItself(float x) { return x "
                "* two; }\n");
  EXPECT_EQ(profile({"我的 $HOME.cu", "other.cu"}).exitCode, 0);
  ASSERT_TRUE(only("twice").measurement) << only("twice").message.text();
  EXPECT_EQ(only("twice").measurement.value().flops(), 256);
  EXPECT_EQ(only("twice").inProgram.value().file, "kernel.cuh");
  EXPECT_EQ(store.trace(only("twice").id)->groups.at(0).line, 3);
}

TEST_F(Programs, ALibrarysKernelKeepsItsTimeAndSaysWhy) {
  EXPECT_EQ(profileSample("libraries.cu").exitCode, 0);
  expectWork(*resultsOf("transform_kernel").at(0), 512 * 512, 8 * 512 * 512);
  const Result& last = *store.resultsOf(store.runs().back().id).back();
  EXPECT_EQ(last.status, Status::TimeOnly);
  EXPECT_GT(last.inProgram.value().medianMs, 0);
  EXPECT_TRUE(contains(last.message.text(), "library"));
}

TEST_F(Programs, ABuiltProgramAndAnyCommand) {
  scratch.write("saxpy.cu", textOf("saxpy.cu"));
  ASSERT_EQ(shell(scratch, findTool("nvcc").value().string() + " saxpy.cu -o built").exitCode, 0);
  profile({"built"}, {"1000"});
  if (findTool("cuobjdump")) {
    expectWork(only("saxpy"), 2000, 12000);
    EXPECT_NE(store.trace(only("saxpy").id), nullptr);
    Request reshaped{
        .device = device.id, .settings = only("saxpy").settings, .result = only("saxpy").id};
    reshaped.settings.params = {{"grid", "8"}, {"block", "128"}};
    EXPECT_EQ(service.value().perform(reshaped, keep()).status, Status::Ok);
  } else {
    EXPECT_TRUE(contains(only("saxpy").message.text(), "cuobjdump"));
  }
  const ProgramRun& run = profile({"sh"}, {"-c", "./built 10 && ./built 10"});
  EXPECT_EQ(run.total(SpanKind::Kernel).count, 8);
  EXPECT_EQ(resultsOf("copy").at(0)->status, Status::TimeOnly);
}

struct Trouble {
  std::vector<std::string> arguments;
  Status status;
  std::string words;  // In the run's message, or else in the last result's.
};

class Troubles : public Programs, public testing::WithParamInterface<Trouble> {};

TEST_P(Troubles, EndInAMessageWithWhatWasMeasured) {
  const Trouble& trouble = GetParam();
  const ProgramRun& run =
      profileSample("trouble.cu", trouble.arguments, trouble.arguments[0] == "wait" ? 6 : 60);
  EXPECT_EQ(run.status, trouble.status);
  EXPECT_TRUE(run.output.starts_with("so far\n"));
  EXPECT_LT(run.output.size(), 70'000);
  const auto results = store.resultsOf(run.id);
  ASSERT_FALSE(results.empty());
  EXPECT_GT(results.front()->inProgram.value().firstMs, 0);
  EXPECT_TRUE(contains(run.message.text() + results.back()->message.text(), trouble.words));
  if (trouble.arguments[0] == "many") {
    EXPECT_EQ(run.total(SpanKind::Kernel).count, 100'001);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Programs, Troubles,
    testing::Values(
        Trouble{{"crash"}, Status::Fault, "crashed (Segmentation fault)"},
        Trouble{{"exit"}, Status::Fault, "exit code 3"},
        Trouble{{"launch"}, Status::Fault, "launch of good failed"},
        Trouble{{"fault"}, Status::Fault, "writes past the end of data"},
        Trouble{{"stray"}, Status::Ok, "it writes data[1000], and the last element is data[999]"},
        Trouble{{"race"}, Status::Ok, "A race in shared memory"},
        Trouble{{"wait"}, Status::Timeout, "stopped after 6 s"},
        Trouble{{"input"}, Status::Ok, "asked for input"},
        Trouble{{"flood"}, Status::Timeout, "printed 64 MiB"},
        Trouble{{"many", "100000"}, Status::Ok, ""},
        Trouble{{"large"}, Status::Ok, "limit of 4 GiB"}),
    [](const auto& each) { return each.param.arguments[0]; });

TEST_F(Programs, InputComesThroughASlowPipe) {
  scratch.write("trouble.cu", textOf("trouble.cu"));
  const Outcome outcome =
      shell(scratch,
            "(sleep 0.3; printf 4; sleep 4; echo 2) | roofline-engine profile trouble.cu -- input");
  EXPECT_TRUE(contains(outcome.out, "got 42"));
  EXPECT_FALSE(contains(outcome.out, "asked for input"));
}

TEST_F(Programs, TheCommandLineKeepsItsContract) {
  scratch.write("saxpy.cu", textOf("saxpy.cu"));
  const Outcome outcome = shell(scratch,
                                "mkdir tmp && TMPDIR=$PWD/tmp roofline-engine profile --json "
                                "--nvcc '-O2 -DX=1' saxpy.cu -- 16777216 </dev/null");
  EXPECT_EQ(outcome.exitCode, 0);
  EXPECT_FALSE(contains(outcome.out, "last is 10.5"));
  EXPECT_TRUE(contains(outcome.errors, "last is 10.5"));
  std::vector<std::string> told;
  for (const Record& record : parseResults(outcome.out, "out").records) {
    if (const auto* result = std::get_if<Result>(&record)) told.push_back(result->settings.kernel);
    if (std::holds_alternative<VerdictSummary>(record)) told.emplace_back("verdict");
  }
  EXPECT_EQ(told, (std::vector<std::string>{"saxpy(float const*, float*, int)", "verdict",
                                            "copy(float const*, float*, int)", "verdict"}));
  EXPECT_TRUE(std::filesystem::is_empty(scratch / "tmp"));
}

}  // namespace
}  // namespace roofline::test
