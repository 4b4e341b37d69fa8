// Launches each variant once, in this process, so that compute-sanitizer can watch it quickly.
#include "app/engine/gpu/host_copy.h"
#include "app/engine/gpu/job.h"
#include "tests/gpu/gpu_test.h"

namespace roofline::test {
namespace {

std::vector<std::string> allKernels() {
  std::vector<std::string> kernels;
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) kernels.push_back(experiment.name + "/" + step.name);
  }
  return kernels;
}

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
    if (job.step().onCpu()) {
      const HostCopy host(*problem_, HostCopy::Memory::Pageable);
      host.resetOutput(job.plan());
      job.prepare(host.operands())();
      host.copyOutputToGpu();
    } else {
      const Launch launch = job.prepare(problem_->operands());
      problem_->resetOutput(job.plan());
      launch();
      check(cudaDeviceSynchronize(), "running the kernel");
    }
    EXPECT_EQ(refusalOf([&] { problem_->verify(job.plan()); }), "") << settingsKey(settings);
    return true;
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
  if (checked == 0) GTEST_SKIP() << "This card cannot run the step.";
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
  if (checked == 0) GTEST_SKIP() << "This card cannot run the step.";
}

TEST_P(EveryVariant, IsRightPast2To31Elements) {
  if (device.memoryBytes < std::int64_t{60} << 30) GTEST_SKIP() << "Needs 60 GiB of GPU memory.";
  const std::vector<Size> byDimensions{
      {(std::int64_t{1} << 31) + 1031}, {46'400, 46'344}, {46'400, 46'344, 8}};
  Settings settings = sized(GetParam(), byDimensions.at(dimensions() - 1));
  // The CPU steps share their code, and one core would take minutes.
  if (stepNamed(GetParam()).runner == Runner::CpuSerial) GTEST_SKIP() << "Covered by cpu-openmp.";
  for (const Dtype dtype : {Dtype::Fp16, Dtype::Fp32, Dtype::Fp64}) {
    settings.dtype = dtype;
    if (checkOnce(settings)) return;
  }
  GTEST_SKIP() << "The step refuses this size.";
}

INSTANTIATE_TEST_SUITE_P(Gpu, EveryVariant, testing::ValuesIn(allKernels()), [](const auto& entry) {
  std::string name = entry.param;
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || c == '-'; }, '_');
  return name;
});

}  // namespace
}  // namespace roofline::test
