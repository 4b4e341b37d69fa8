// Kernels that are wrong on purpose: each must be caught, and the next run must work.
#include "app/catalog/sources.h"
#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

constexpr const char* addition = "if (i < n) c[i] = a[i] + b[i];";

class Faults : public SupervisedTest {
 protected:
  void expectFailure(const Settings& settings, const std::string& from, const std::string& to,
                     Status status, const std::string& words) {
    result = run(settings, replaced(sourceOf(settings.kernel).text, from, to));
    EXPECT_EQ(nameOf(result.status), nameOf(status)) << result.message.text();
    EXPECT_TRUE(contains(result.message.text(), words));
    EXPECT_FALSE(result.measurement);
    EXPECT_EQ(nameOf(run(settings).status), "ok") << done.message.text();
  }
  void expectAddFails(const std::string& body, Status status, const std::string& words) {
    expectFailure(sized("vector-add/scalar", {10'007}), addition, body, status, words);
  }

  Result result;
};

TEST_F(Faults, OneWrongElement) {
  expectAddFails("if (i < n) c[i] = T(a[i] + b[i] + (i == 777 ? 1e-5f : 0));", Status::Wrong,
                 "Wrong in 1 of 10,007 elements. The first is c[777]");
}

TEST_F(Faults, OneNan) {
  expectAddFails("if (i < n) c[i] = i == 5 ? __int_as_float(0x7fc00000) : a[i] + b[i];",
                 Status::Wrong, "got NaN");
}

TEST_F(Faults, UnwrittenEdgeShowsOnTheMap) {
  expectFailure(sized("matmul/tiled", {65, 97, 33}), "if (row < M && col < N) C",
                "if (row < M && col < N - 1) C", Status::Wrong, "Wrong in 65 of");
  ASSERT_TRUE(result.mismatches);
  for (const auto& row : result.mismatches->cells) EXPECT_EQ(row, std::string(31, '.') + '#');
}

TEST_F(Faults, OneMissingProductInALongSum) {
  expectFailure(sized("matmul/naive", {64, 64, 8192}), "int k = 0", "int k = 1", Status::Wrong,
                "Wrong in");
}

TEST_F(Faults, MissingBarriers) {
  expectFailure(defaultSettings("matmul/tiled"), "__syncthreads();", "", Status::Wrong, "Wrong in");
}

TEST_F(Faults, SwappedRowAndColumn) {
  expectFailure(defaultSettings("pixel/grid-2d"), "(col - cx) * sx, y = (row - cy)",
                "(row - cx) * sx, y = (col - cy)", Status::Wrong, "Wrong in");
}

TEST_F(Faults, OneDroppedBlockAmong2To28Elements) {
  for (const Dtype dtype : allDtypes) {
    Settings settings = sized("reduce/sequential", {1 << 28}, {{"block", "128"}});
    settings.dtype = dtype;
    expectFailure(settings, "if (tid == 0)", "if (tid == 0 && blockIdx.x != 12345)", Status::Wrong,
                  "total[0]");
  }
}

TEST_F(Faults, WriteJustPastTheOutput) {
  expectAddFails(std::string(addition) + "if (i == n) c[i] = 0;", Status::Wrong,
                 "past the end of c");
}

TEST_F(Faults, ChangedInput) {
  expectAddFails(std::string(addition) + "if (i == 3) ((T*)b)[i] = 7;", Status::Wrong,
                 "changed its input b");
}

TEST_F(Faults, IllegalAddress) {
  expectAddFails("c[i + (1LL << 40)] = 0;", Status::Fault, "illegal memory access");
}

TEST_F(Faults, CompileErrorNamesItsLine) {
  expectAddFails(
      "nonsense;", Status::CompileError,
      fmt::format("edited.cu({})", lineOf(sourceOf("vector-add/scalar").text, addition)));
}

TEST_F(Faults, FloodOfPrintf) {
  expectAddFails(std::string(addition) + R"(printf("thread %lld\n", i);)", Status::Refused,
                 "prints more than");
  EXPECT_EQ(result.printed.size(), 16 << 10);
}

TEST_F(Faults, LongKernelTimesOut) {
  restart(2, 10);
  expectAddFails(slowToRun, Status::Timeout, "kernel was stopped after 2 s");
}

TEST_F(Faults, LongCompileTimesOut) {
  restart(2, 10);
  expectAddFails(slowToCompile, Status::Timeout, "compiler was stopped after 2 s");
}

TEST_F(Faults, LaunchPastTheLimitIsRefusedUnrun) {
  restart(30, 0.02);
  const Result refused = run(sized("matmul/uncoalesced", {4096, 4096, 4096}));
  EXPECT_EQ(refused.status, Status::Refused);
  EXPECT_TRUE(contains(refused.message.text(), "smaller trial"));
}

TEST_F(Faults, SizeBeyondFreeMemoryIsRefused) {
  const Result refused = run(sized("vector-add/wide", {std::int64_t{1} << 38}));
  EXPECT_EQ(refused.status, Status::Refused);
  EXPECT_TRUE(contains(refused.message.text(), "of GPU memory"));
}

TEST_F(Faults, EveryLaunchFindsItsOutputPoisoned) {
  const Settings settings = sized("vector-add/scalar", {10'007});
  const std::string source =
      replaced(sourceOf(settings.kernel).text, addition,
               std::string("if (i < n && c[i] == c[i]) __trap();") + addition);
  EXPECT_EQ(nameOf(run(settings, source).status), "ok") << done.message.text();
}

TEST_F(Faults, ALittlePrintfIsShown) {
  const Settings settings = sized("vector-add/scalar", {100});
  result = run(settings, replaced(sourceOf(settings.kernel).text, addition,
                                  std::string(addition) + R"(if (i == 0) printf("n=%lld\n", n);)"));
  EXPECT_EQ(result.status, Status::Ok);
  EXPECT_EQ(result.printed, "n=100\n");
}

}  // namespace
}  // namespace roofline::test
