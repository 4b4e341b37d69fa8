// Makes this GPU small, exclusive or short of tools, as other people's are.
#include "app/analysis/peaks.h"
#include "app/analysis/verdict.h"
#include "app/engine/cuda/spills.h"
#include "app/engine/host/toolkit_search.h"
#include "app/lessons/lesson.h"
#include "tests/engine/gpu/gpu_test.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

class OtherMachines : public GpuTest {
 protected:
  // To the engine, this process is another one.
  void leaveOnly(double bytes) {
    if (const double spare = freeGpuBytes() - bytes; spare > 0)
      taken_ = DeviceMemory(static_cast<std::size_t>(spare));
  }

  // From here on, the engine finds the toolkit's programs and none of its libraries.
  void hideLibraries() {
    std::filesystem::create_directories(scratch / "toolkit/bin");
    for (const char* tool : {"ptxas", "nvdisasm"})
      std::filesystem::create_symlink(findTool(tool).value(), scratch / "toolkit/bin" / tool);
    variables_ = "ROOFLINE_TOOLKIT=toolkit";
  }

  ResultStore engine(const std::string& arguments) {
    outcome = shell(scratch, fmt::format("{} roofline-engine {} --json", variables_, arguments));
    EXPECT_EQ(outcome.exitCode, 0) << arguments << outcome.errors;
    return storeOf(parseResults(outcome.out, "output").records);
  }

  void expectEveryLessonWithItsEvidence(bool traced) {
    std::string names;
    for (const Lesson& lesson : builtInLessons()) names += ' ' + lesson.name;
    const ResultStore store = engine("lesson" + names + " --trace --counters --transfers");
    EXPECT_GT(store.current().size(), 30);
    for (const Result* result : store.current()) {
      SCOPED_TRACE(settingsKey(result->settings));
      ASSERT_TRUE(result->measurement) << result->message.text();
      if (!result->measurement->onGpu()) continue;
      EXPECT_NE(store.transfers(*result), nullptr);
      // Counters may be refused, but not for want of memory.
      EXPECT_EQ(store.counters(result->id) != nullptr,
                traced && !contains(outcome.errors, "ERR_NVGPUCTRPERM"));
      if (stepNamed(result->settings.kernel).runner != Runner::Nvrtc) continue;
      EXPECT_EQ(store.trace(result->id) != nullptr, traced) << outcome.errors;
      EXPECT_GT(evidenceOf(store, *result).count(Count::Instructions), 0);
    }
  }

  Scratch scratch;
  Outcome outcome;

 private:
  std::string variables_;
  DeviceMemory taken_;
};

TEST_F(OtherMachines, EveryLessonHasItsEvidenceIn3500Megabytes) {
  leaveOnly(3.5e9);
  expectEveryLessonWithItsEvidence(true);
}

TEST_F(OtherMachines, AndItsCountsWithNoSanitizerApiAndNoCounters) {
  leaveOnly(3.5e9);
  hideLibraries();
  expectEveryLessonWithItsEvidence(false);
  EXPECT_TRUE(contains(outcome.errors, "nvidia-cuda-sanitizer-api"));
}

TEST_F(OtherMachines, AProgramThatFillsMostOfTheCardIsReplayed) {
  leaveOnly(3.5e9);
  const ResultStore store =
      engine(fmt::format("profile '{}'", projectFile("resources/programs/sum.cu").string()));
  ASSERT_FALSE(store.current().empty());
  for (const Result* result : store.current()) {
    ASSERT_TRUE(result->measurement) << result->message.text();
    EXPECT_NE(store.trace(result->id), nullptr) << outcome.errors;
  }
}

// Its buffer changes in each run, so each must get the captured values back from the host.
TEST_F(OtherMachines, CapturedDataComeBackFromTheHost) {
  leaveOnly(3.5e9);
  scratch.write("once.cu", R"(
__global__ void once(int* x) {
  int* own = x + blockIdx.x * 256LL + threadIdx.x;
  if (*own != 0) __trap();
  *own = 1;
}
int main() {
  int* x;
  cudaMalloc(&x, 1 << 30);
  cudaMemset(x, 0, 1 << 30);
  once<<<1 << 20, 256>>>(x);
  return cudaDeviceSynchronize();
})");
  const ResultStore store = engine("profile once.cu");
  ASSERT_TRUE(store.current().at(0)->measurement) << store.current().at(0)->message.text();
  EXPECT_EQ(store.current().at(0)->measurement->work.outputBytes, 1 << 30);
}

TEST_F(OtherMachines, VerdictsHoldWithNoSanitizerApi) {
  constexpr std::size_t sharedCases = 23;
  leaveOnly(3.5e9);
  hideLibraries();
  Supervisor supervisor({{"env", "ROOFLINE_TOOLKIT=" + (scratch / "toolkit").string(),
                          builtProgram("roofline-engine"), "worker", "10"}});
  ResultStore store;
  store.add(device);
  const auto keep = [&](const Record& record) { store.add(record); };
  supervisor.perform({.task = Task::Roofs, .device = device.id}, keep);
  std::map<std::string, int> tally;
  const auto cases = verdictCases();
  for (std::size_t i = 0; i < cases.size(); ++i) {
    Request request = cases[i].request;
    request.device = device.id;
    ASSERT_EQ(supervisor.perform(request, keep).status, Status::Ok) << cases[i].file;
    const Result& result = *store.current().back();
    std::tie(request.task, request.result) = std::pair(Task::Trace, result.id);
    supervisor.perform(request, keep);
    ASSERT_EQ(store.trace(result.id), nullptr);
    const Limit limit = judge(evidenceOf(store, result)).limit;
    const char* word = limit == Limit::Unknown ? "cannot tell" : "WRONG";
    if (std::ranges::count(cases[i].right, limit) > 0) word = "right";
    ++tally[fmt::format("{}: {}", i < sharedCases ? "first" : "others", word)];
    fmt::print("{:22} {:18} {}\n", cases[i].file, nameOf(limit), word);
  }
  for (const auto& [words, count] : tally) fmt::print("{} {}\n", words, count);
  // The cases were built on Hopper, where one is wrong with every tool too.
  EXPECT_GE(tally["first: right"], architectureOf(device) == 90 ? 18 : 12);
  EXPECT_LE(tally["first: WRONG"], architectureOf(device) == 90 ? 1 : 6);
}

// The card's mode is not ours to change, so the workers are only said to have found it exclusive.
TEST_F(OtherMachines, InExclusiveModeOneProcessAtATimeHasTheGpu) {
  const auto processes = [&] {
    return std::ranges::count(
        shell(scratch, "nvidia-smi --query-compute-apps=pid --format=csv,noheader").out, '\n');
  };
  const auto before = processes();
  Supervisor supervisor(
      {{"bash", "-c", R"(exec "$@" > >(sed -u 's/"type":"device"/&,"exclusive":true/'))", "-",
        builtProgram("roofline-engine"), "worker", "10"}});
  supervisor.findDevices();
  for (const Task task : {Task::Run, Task::Trace, Task::Hazards, Task::Roofs}) {
    const Request request{1, task, device.id, sized("matmul/tiled", {256, 256, 256})};
    EXPECT_EQ(supervisor.perform(request, [](const Record&) {}).status, Status::Ok);
    EXPECT_EQ(processes(), before + 1) << nameOf(task);
  }
  supervisor.makeRoom(
      device.id, [](const Record&) {}, [] { return false; });
  EXPECT_EQ(processes(), before);
}

TEST_F(OtherMachines, MemoryOnTheHostIsToldByItsSpeed) {
  constexpr std::size_t bytes = 256 << 20;
  const GpuTimer timer(device);
  EXPECT_FALSE(readsSlowly(DeviceMemory(bytes).get(), bytes, device, timer));
  EXPECT_EQ(readsSlowly(allocatePinned(bytes).get(), bytes, device, timer), !device.integrated);
}

TEST_F(OtherMachines, RoofsKeepTheirClockAndAgreeWithTheTable) {
  const Card card = engine("device --roofs").card(device.id);
  for (const Resource resource : {Resource::Fp32, Resource::Fp64, Resource::L1}) {
    EXPECT_NEAR(
        measuredPerSmClock(card, resource).value() / ratePerSmClock(device, resource).value(), 0.95,
        0.07)
        << nameOf(resource);
  }
}

// With TF32, cuBLAS would fail fp32's check.
TEST_F(OtherMachines, VariablesThatChangeWhatIsTimedAreIgnored) {
  const Outcome run = shell(scratch,
                            "NVIDIA_TF32_OVERRIDE=1 CUDA_LAUNCH_BLOCKING=1 CUDA_FORCE_PTX_JIT=1 "
                            "roofline-engine run matmul/cublas matmul/naive --size 1024");
  EXPECT_EQ(run.exitCode, 0) << run.out << run.errors;
}

TEST_F(OtherMachines, TheDoctorChecksEveryStep) {
  const Outcome doctor = shell(scratch, "roofline-engine doctor --full");
  EXPECT_EQ(doctor.exitCode, 0) << doctor.out;
  const std::string report = readFile(scratch / "roofline-doctor.txt", 1 << 20);
  for (const std::string& kernel : kernelsWhere([](const Step&) { return true; }))
    EXPECT_TRUE(contains(report, kernel + ' '));
  EXPECT_TRUE(contains(report, "ok       Programs"));
  EXPECT_FALSE(contains(report, device.id));
}

}  // namespace
}  // namespace roofline::test
