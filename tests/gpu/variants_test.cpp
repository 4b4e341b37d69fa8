// Launches each variant once, in this process, so that compute-sanitizer can watch it quickly.
#include <set>

#include "app/engine/gpu/host_copy.h"
#include "app/engine/gpu/job.h"
#include "kernels/native/blas.h"
#include "tests/gpu/gpu_test.h"

namespace roofline::test {
namespace {

class EveryVariant : public GpuTest, public testing::WithParamInterface<std::string> {
 protected:
  // False when the step refuses the settings, as it may.
  bool checkOnce(const Settings& settings) {
    if (!whyUnavailable(settings, device).empty()) return false;
    const Job job({.settings = settings}, device);
    if (!problem_ || !problem_->serves(settings, job.plan())) {
      problem_.reset();
      problem_.emplace(settings, job.plan(), /*withReference=*/true);
      problem_->computeReference([] {});
    }
    const Launch launch = !job.step().onCpu() ? job.prepare(problem_->operands()) : [&] {
      const HostCopy host(*problem_, HostCopy::Memory::Pageable);
      host.resetOutput(job.plan());
      job.prepare(host.operands())();
      host.copyOutputToGpu();
    };
    problem_->resetOutput(job.plan());
    launch();
    check(cudaDeviceSynchronize(), "running the kernel");
    const auto verify = [&] {
      problem_->verify(job.plan());
      if (job.plan().sumsInputs) problem_->verifyExactSums(job.plan(), launch, 1);
    };
    EXPECT_EQ(refusalOf(verify), "") << settingsKey(settings);
    return true;
  }

  // A step may refuse every setting of a test, but only on a card that cannot run it at all.
  void expectCheckedUnlessUnavailable(int checked) const {
    const auto runsIn = [&](Dtype dtype) {
      return whyUnavailable(sized(GetParam(), Size(dimensions(), 64), {}, dtype), device).empty();
    };
    EXPECT_EQ(checked > 0, std::ranges::any_of(allDtypes, runsIn));
  }

  static std::size_t dimensions() { return defaultSettings(GetParam()).size.size(); }

 private:
  std::optional<Problem> problem_;
};

TEST_P(EveryVariant, IsRightAtAwkwardSizes) {
  device.smCount = 2;  // Small grids go round their loops even at these sizes.
  const std::vector<std::vector<Size>> byDimensions{
      {{1}, {1025}, {100'003}},
      {{1, 1}, {33, 65}, {251, 127}, {136, 72}},
      {{1, 1, 1}, {33, 65, 17}, {67, 131, 37}, {129, 136, 72}, {1, 8, 8}}};
  int checked = 0;
  for (const auto& size : byDimensions.at(dimensions() - 1)) {
    for (const Dtype dtype : allDtypes) {
      for (const auto& params : combinations(stepNamed(GetParam()))) {
        checked += checkOnce({GetParam(), dtype, size, params}) ? 1 : 0;
      }
    }
  }
  expectCheckedUnlessUnavailable(checked);
}

// More rows than grid.y holds, more columns than that, a very long sum, and many ragged tiles.
TEST_P(EveryVariant, IsRightAtExtremeShapes) {
  const std::vector<std::vector<Size>> byDimensions{
      {{(1 << 19) - 1}},
      {{3, 2'200'001}, {2'200'001, 3}, {8'500'008, 8}},
      {{8'500'001, 8, 8}, {3, 1'100'008, 8}, {2, 8, 300'008}, {521, 520, 456}}};
  int checked = 0;
  for (const auto& size : byDimensions.at(dimensions() - 1)) {
    for (const Dtype dtype : allDtypes) {
      Settings settings = sized(GetParam(), size);
      settings.dtype = dtype;
      checked += checkOnce(settings) ? 1 : 0;
    }
  }
  expectCheckedUnlessUnavailable(checked);
}

class EveryLargeVariant : public EveryVariant {};

TEST_P(EveryLargeVariant, IsRightPast2To31ElementsOrLacksTheMemory) {
  const std::vector<Size> byDimensions{
      {(std::int64_t{1} << 31) + 1031}, {46'400, 46'344}, {46'400, 46'344, 8}};
  const std::string refusal = refusalOf([&] {
    const bool checked =
        std::ranges::any_of(std::array{Dtype::Fp16, Dtype::Fp32, Dtype::Fp64}, [&](Dtype dtype) {
          return checkOnce(sized(GetParam(), byDimensions.at(dimensions() - 1), {}, dtype));
        });
    expectCheckedUnlessUnavailable(checked ? 1 : 0);
  });
  if (!refusal.empty()) {
    EXPECT_TRUE(contains(refusal, "memory"));
  }
}

TEST_F(GpuTest, EachGpuHasACublasHandleOfItsOwn) {
  int count = 0;
  check(cudaGetDeviceCount(&count), "counting the GPUs");
  std::set<cublasHandle_t> handles;
  for (int turn = 2 * count - 1; turn >= 0; --turn) {
    check(cudaSetDevice(turn % count), "choosing the GPU");
    handles.insert(blas());
  }
  EXPECT_EQ(std::ssize(handles), count);
}

INSTANTIATE_TEST_SUITE_P(Gpu, EveryVariant,
                         testing::ValuesIn(kernelsWhere([](const Step&) { return true; })),
                         testNameOf);
// The CPU steps share their code, and one core would take minutes.
INSTANTIATE_TEST_SUITE_P(Gpu, EveryLargeVariant,
                         testing::ValuesIn(kernelsWhere([](const Step& step) {
                           return step.runner != Runner::CpuSerial;
                         })),
                         testNameOf);

}  // namespace
}  // namespace roofline::test
