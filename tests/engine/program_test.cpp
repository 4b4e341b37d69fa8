// What profiling a user's program does before and after the GPU has its part.

#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "app/base/job.h"
#include "app/catalog/user_program.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/compile/toolkit.h"
#include "app/engine/program/launch_groups.h"
#include "app/engine/program/program_code.h"
#include "app/engine/program/user_process.h"
#include "app/engine/ptx/footprint.h"
#include "app/records/codec.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

using exchange::Event;
using exchange::EventKind;

Job::Options script(const std::string& text, const Scratch& scratch) {
  return {{"sh", "-c", text}, scratch / ""};
}

bool isRunning(const std::filesystem::path& pidFile) {
  std::string state;
  std::ifstream status("/proc/" + std::to_string(std::stoi(readFile(pidFile, 100))) + "/stat");
  return status >> state >> state >> state && state != "Z";
}

bool soon(const std::function<bool()>& holds) {
  for (int turn = 0; turn < 2000 && !holds(); ++turn)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return holds();
}

TEST(Job, KeepsBothEndsOfALongOutputAndLeavesNoChild) {
  const Scratch scratch;
  Job job(script("sleep 15 & echo $! >child; seq 100000; echo end >&2; exit 4", scratch));
  while (job.poll()) {
  }
  EXPECT_EQ(job.exitCode(), 4);
  EXPECT_TRUE(job.output().starts_with("1\n2\n"));
  EXPECT_TRUE(job.output().ends_with("100000\nend\n"));
  EXPECT_LT(job.output().size(), 66'000);
  EXPECT_FALSE(isRunning(scratch / "child"));
}

TEST(Job, WordsStayWordsAndAStubbornCommandIsKilled) {
  const Scratch scratch;
  Job job({{"sh", "-c", "trap '' TERM; echo \"$0\"; sleep 15", "$(touch x) *"}, scratch / ""});
  while (job.printedBytes() == 0) job.poll();
  job.stop(std::chrono::milliseconds(50));
  EXPECT_EQ(job.signal(), SIGKILL);
  EXPECT_EQ(job.output(), "$(touch x) *\n");
}

TEST(Job, NothingIsLeftWhenItsOwnerIsKilled) {
  const Scratch scratch;
  const auto killed = [&] {
    const TemporaryFolder folder;
    scratch.write("folder", folder.path());
    Job job(script("echo $$ >pid; echo up; exec sleep 15", scratch));
    while (job.printedBytes() == 0) job.poll();
    static_cast<void>(std::raise(SIGKILL));
  };
  EXPECT_DEATH(killed(), "");
  EXPECT_TRUE(soon([&] {
    return !isRunning(scratch / "pid") &&
           !std::filesystem::exists(readFile(scratch / "folder", 1000));
  }));
}

TEST(UserProcess, TheSecondRunChangesNoFile) {
  const Scratch scratch;
  const TemporaryFolder own;
  const UserProgram program{.arguments = {"-c",
                                          "rm -rf out; mkdir out; echo $$ >out/a; mv out/a out/b; "
                                          "echo ran >>log; read -r n; echo $n$$ >new; cat new >" +
                                              (own.path() / "seen").string()}};
  const UserProcess process(program, "sh", scratch / "", own.path(), 0, [] { return true; });
  ProgramRun run;
  process.time({}, run);
  EXPECT_TRUE(contains(run.message.text(), "asked for input"));
  EXPECT_TRUE(contains(run.message.text(), "no CUDA call"));
  const std::string first = readFile(scratch / "new", 100);
  process.capture({}, run.wallMs);
  EXPECT_EQ(readFile(scratch / "log", 100), "ran\n");
  EXPECT_EQ(readFile(scratch / "new", 100), first);
  EXPECT_EQ(readFile(scratch / "out/b", 100), first);
  // It reads back what it has written.
  EXPECT_NE(readFile(own.path() / "seen", 100), first);
}

class Log {
 public:
  explicit Log(const Scratch& scratch) : file_(scratch / "events-1", std::ios::binary) {
    add({.value = 5});
    file_ << "_Z1kv";
  }
  void add(const Event& event) {
    file_.write(reinterpret_cast<const char*>(&event), sizeof event).flush();
  }
  void launch(std::uint64_t numbers, std::uint64_t ns, std::uint32_t blocks = 1) {
    const exchange::Shape shape{{blocks, 1, 1}, {32, 1, 1}};
    add({.kind = EventKind::Launch, .call = ++call_, .value = numbers, .shape = shape});
    if (ns > 0)
      add({.kind = EventKind::Kernel,
           .call = call_,
           .startNs = now_,
           .endNs = now_ + ns,
           .shape = shape});
    now_ += ns + 1000;
  }

 private:
  std::ofstream file_;
  std::uint32_t call_ = 0;
  std::uint64_t now_ = 1;
};

TEST(Activity, ALongTimelineKeepsItsTotalsAndEveryLaunchHasOneGroup) {
  const Scratch scratch;
  Log log(scratch);
  std::mt19937 random(15);
  constexpr int launches = 30'000;
  double totalMs = 0;
  for (int i = 0; i < launches; ++i) {
    const std::uint64_t ns = 1000 + random() % 200'000;
    log.launch(random() % 3, ns, 1 + random() % 2);
    totalMs += static_cast<double>(ns) / 1e6;
  }
  log.launch(7, 0);
  const Activity activity = readActivity(scratch / "");
  ProgramRun run{.id = "run"};
  summarize(activity, run);
  EXPECT_NEAR(run.total(SpanKind::Kernel).ms, totalMs, 1e-6);
  EXPECT_NEAR(run.idleMs, (launches - 1) * 1e-3, 1e-6);
  EXPECT_LE(run.spans.size(), 4000);
  double inSpans = 0;
  for (const Span& span : run.spans) inSpans += span.busyMs;
  EXPECT_NEAR(inSpans, totalMs, 1e-6);
  EXPECT_EQ(std::get<ProgramRun>(decode(encode(run)).value()), run);
  EXPECT_EQ(activity.unfinished.value().numbers, 7);

  std::size_t grouped = 0;
  for (const LaunchGroup& group : groupLaunches(activity.launches)) {
    grouped += group.launches.size();
    EXPECT_TRUE(group.hasOneCall() && group.hasOneShape());
    const auto [fastest, slowest] = std::ranges::minmax(group.launches, {}, &KernelLaunch::ms);
    EXPECT_LE(slowest->ms, 1.2 * fastest->ms + 0.003);
    EXPECT_EQ(witnessesOf(group).front(), &group.first());
  }
  EXPECT_EQ(grouped, launches);
}

TEST(Activity, ATimeStepDoesNotMakeAGroupOfEachLaunch) {
  const Scratch scratch;
  Log log(scratch);
  for (int step = 0; step < 500; ++step) log.launch(step, 50'000);
  const Activity activity = readActivity(scratch / "");
  const auto groups = groupLaunches(activity.launches);
  ASSERT_EQ(groups.size(), 1);
  EXPECT_EQ(witnessesOf(groups[0]).back()->amongShape, 499);
}

TEST(Symbols, APrivateNameIsTheSameInEveryBuild) {
  EXPECT_EQ(ptx::demangle("_ZN21_INTERNAL_d77a1fc9_r_1n1zE"), "n::z");
  EXPECT_EQ(ptx::demangle("__nv_static_10__d77a1fc9___Z1kPf"), "k(float*)");
}

class BuiltProgram : public testing::Test {
 protected:
  ProgramCode build(const std::vector<std::string>& files,
                    const std::vector<std::string>& flags = {}) {
    return {
        {.task = Task::Program, .program = gatherProgram(files, flags, {}, scratch / "").program},
        90,
        folder.path() / "build",
        [] {},
        log};
  }

  Scratch scratch;
  TemporaryFolder folder;
  std::string log;
};

TEST_F(BuiltProgram, EachKernelIsCutOutOrHasAReason) {
  scratch.write("a `b`.cu", R"(#include <cstdio>
struct Three { char c; double d; short s; };
__constant__ float table[4];
__device__ float unused[1000];
__device__ float elsewhere(float);
__global__ void plain(float* p, Three t, char c) { *p = elsewhere(table[c]) + t.d; printf("x"); }
__global__ void textured(float* p, cudaTextureObject_t t) { *p = tex1Dfetch<float>(t, 0); }
__global__ void heap(void** p) { *p = malloc(4); }
__global__ void indirect(float* p, float (*f)(float)) { *p = f(*p); }
int main() {})");
  scratch.write("other.cu", "__device__ float elsewhere(float x) { return sinf(x); }");
  const ProgramCode code = build({"a `b`.cu", "other.cu"}, {"-maxrregcount=40"});
  std::map<std::string, exchange::KnownKernel> kernels;
  for (const auto& kernel : code.knownKernels())
    kernels[bareName(ptx::demangle(kernel.symbol))] = kernel;
  EXPECT_EQ(kernels["plain"].parameterBytes, (std::vector<std::uint32_t>{8, 24, 1}));
  EXPECT_EQ(kernels["plain"].variables, std::vector<std::string>{"table"});
  EXPECT_EQ(code.obstacleFor(kernels["plain"].symbol).text(), "");
  for (const auto& [name, words] : {std::pair("textured", "textures"),
                                    {"heap", "allocates"},
                                    {"indirect", "function pointers"}})
    EXPECT_TRUE(contains(code.obstacleFor(kernels[name].symbol).text(), words));
  EXPECT_TRUE(contains(code.obstacleFor("gemm").text(), "library"));

  const CapturedLaunch launch = code.describe(kernels["plain"].symbol);
  EXPECT_EQ(launch.file, "a `b`.cu");
  EXPECT_TRUE(contains(launch.ptx, ".maxnreg 40"));
  const ptx::Module module(launch.ptx, {launch.file, launch.source});
  EXPECT_EQ(std::ranges::count_if(module.functions, &ptx::Function::isKernel), 1);
  EXPECT_EQ(module.instructions.back().sourceLine, 6);
  EXPECT_TRUE(assemble(ptx::withFootprint(module), [] {})
                  .starts_with("\x7f"
                               "ELF"));
}

TEST_F(BuiltProgram, AnEditOfAHeaderSeesItsUnitsMacros) {
  scratch.write("main.cu",
                "#define FACTOR 8\n#include \"k.cuh\"\nint main() { k<3><<<1, 1>>>(0); }");
  const std::string header =
      "#ifndef FACTOR\n#define FACTOR 2\n#endif\ntemplate <int N> __global__ void k(float* p) { *p "
      "= N * FACTOR; }\n";
  scratch.write("k.cuh", header);
  const ProgramCode code = build({"main.cu"});
  const CapturedLaunch launch = code.describe(code.knownKernels().at(0).symbol);
  const auto built = std::make_shared<BuiltKernel>(
      BuiltKernel{launch.symbol, launch.ptx, launch.source, launch.unit,
                  gatherProgram({"main.cu"}, {}, {}, scratch / "").program, folder.path()});
  // Through NVRTC, and then through nvcc. The constant is 25.0f.
  for (const std::string more : {"", "#include <map>\n"}) {
    const auto edit =
        compile({.source = {"k.cuh", more + replaced(header, "N * FACTOR", "N * FACTOR + 1")},
                 .built = built},
                90);
    EXPECT_TRUE(contains(edit->ptx, "1103626240")) << more;
  }
}

TEST_F(BuiltProgram, AnErrorPointsAtItsLine) {
  scratch.write("my file.cu", "\n\nint main() { oops; }\n");
  EXPECT_TRUE(
      contains(errorOf([&] { build({"my file.cu"}); }), "It does not build: my file.cu(3): error"));
  EXPECT_FALSE(contains(log, folder.path()));
}

TEST(ProfileCommand, SaysWhatIsWrongWithItsInput) {
  const Scratch scratch;
  scratch.write("ok.cu", "int main() {}");
  scratch.write("train.py", "print(1)");
  for (const auto& [command, words] : std::vector<std::pair<std::string, std::string>>{
           {"roofline-engine profile none.cu", "Cannot read"},
           {"roofline-engine profile ok.cu 4096", "arguments go after --"},
           {"roofline-engine profile train.py", "python3 -- train.py"},
           {"roofline-engine profile no-such-command", "no file or command"},
           {"roofline-engine profile --nvcc '-DA=\"' ok.cu", "quote is not closed"},
           {"CUDACXX=/none/nvcc roofline-engine profile ok.cu", "conda install"},
           {"CUDA_VISIBLE_DEVICES= roofline-engine profile ok.cu", "It builds"}}) {
    const Outcome outcome = shell(scratch, command + " </dev/null");
    EXPECT_EQ(outcome.exitCode, 2) << command;
    EXPECT_TRUE(contains(outcome.out + outcome.errors, words));
  }
}

}  // namespace
}  // namespace roofline::test
