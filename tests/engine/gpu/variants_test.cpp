// Launches each variant once, in this process, so that compute-sanitizer can watch it quickly.
#include <set>

#include "app/engine/cuda/blas.h"
#include "app/engine/cuda/executable.h"
#include "app/engine/cuda/host_copy.h"
#include "app/engine/measure/checker.h"
#include "app/engine/measure/measurer.h"
#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

class EveryVariant : public GpuTest, public testing::WithParamInterface<std::string> {
 protected:
  // False when the step refuses the settings, as it may.
  bool checkOnce(const Settings& settings) {
    if (!whyUnavailable(settings, device).empty()) return false;
    const Plan plan = makePlan(settings, device);
    if (!buffers_ || !buffers_->areThoseOf(plan) ||
        checker_->reference() != plan.check->reference) {
      checker_.reset();
      buffers_.reset();
      buffers_.emplace(plan.buffers, plan.check->reference.buffers.front().bytes());
      checker_.emplace(*buffers_, plan.check->reference, device, [] {});
    }
    const Action launch =
        !plan.onCpu() ? Action(Executable(plan, device, buffers_->addresses())) : [&] {
          const HostCopy host(*buffers_, HostCopy::Memory::Pageable);
          host.poisonOutput();
          Executable(plan, device, host.addresses())();
          host.copyOutputToGpu();
        };
    buffers_->poison();
    launch();
    check(cudaDeviceSynchronize(), "running the kernel");
    const auto verify = [&] {
      checker_->verify(plan);
      if (plan.sumsInputs()) checker_->verifyExactSums(launch, 1);
    };
    EXPECT_EQ(errorOf(verify), "") << settingsKey(settings);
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
  std::optional<DeviceBuffers> buffers_;
  std::optional<Checker> checker_;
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
      {{3, 2'200'001}, {2'200'001, 3}, {8'500'008, 8}, {8, 8'500'008}},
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
  try {
    const bool checked =
        std::ranges::any_of(std::array{Dtype::Fp16, Dtype::Fp32, Dtype::Fp64}, [&](Dtype dtype) {
          return checkOnce(sized(GetParam(), byDimensions.at(dimensions() - 1), {}, dtype));
        });
    expectCheckedUnlessUnavailable(checked ? 1 : 0);
  } catch (const NoRoom& noRoom) {
    EXPECT_GT(noRoom.neededBytes, noRoom.freeBytes);
  } catch (const Error& error) {
    EXPECT_TRUE(contains(error.what(), "host's memory"));
  }
}

// Nothing here comes from the catalog: two launches, three data types, two outputs and no check.
TEST_F(GpuTest, APlanOfAnyOriginIsTimedAndNotCalledVerified) {
  constexpr std::int64_t n = 1 << 20;
  const Argument in{.name = "in"}, wide{.name = "wide"}, narrow{.name = "narrow"};
  const Plan plan{
      .buffers = {{"in", BufferRole::Input, Dtype::Fp16, n},
                  {"wide", BufferRole::Output, Dtype::Fp64, n},
                  {"narrow", BufferRole::Output, Dtype::Fp32, n}},
      .program = {.source = {"any.cu", R"(
                      __global__ void widen(double by, double* to, const __half* from) { const int i = blockIdx.x * 256 + threadIdx.x; to[i] = by * float(from[i]); }
                      __global__ void shrink(const double* from, float* to) { const int i = blockIdx.x * 64 + threadIdx.x; to[i] = from[i]; })"},
                  .prelude = "#include <cuda_fp16.h>\n",
                  .launches = {{"widen",
                                {},
                                {n / 256},
                                {256},
                                0,
                                {{Argument::Kind::Real, "by", 2, Dtype::Fp64}, wide, in}},
                               {"shrink", {}, {n / 64}, {64}, 0, {wide, narrow}}}},
      .work = {{{Resource::Fp64, n}}, 14 * n}};
  Result result;
  Measurer(device, {}).run(plan, {}, result, [](Phase) {});
  ASSERT_TRUE(result.measurement) << result.message.text();
  EXPECT_EQ(result.check, CheckStatus::NotChecked);
  EXPECT_FALSE(result.verified());
  ASSERT_EQ(result.measurement->launches.size(), 2);
  EXPECT_EQ(result.measurement->launches[1].name, "shrink");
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
