// The inputs, the scratch buffers and the measured error.
#include "app/engine/cuda/buffers.h"
#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

using Checking = GpuTest;
using MeasuredError = SupervisedTest;

TEST_F(Checking, OtherScratchKeepsTheInputsAndTheOutput) {
  const Plan plain = makePlan(sized("matmul/cublas", Size(3, 64)), device);
  Plan scratched = plain;
  scratched.buffers.push_back({"partial", BufferRole::Scratch, Dtype::Fp32, 1000});
  DeviceBuffers buffers(plain.buffers);
  const std::map<std::string, void*> before = buffers.addresses();
  ASSERT_TRUE(buffers.replaceScratch(scratched));
  EXPECT_TRUE(buffers.areThoseOf(scratched));
  EXPECT_TRUE(DeviceBuffers::guardIsIntact(buffers.all().back(), /*after=*/true));
  ASSERT_TRUE(buffers.replaceScratch(plain));
  EXPECT_TRUE(std::ranges::equal(buffers.addresses(), before));
  EXPECT_FALSE(buffers.replaceScratch(makePlan(sized("matmul/cublas", Size(3, 32)), device)));
}

TEST_F(Checking, TheErrorIsThatWhichTheHostComputes) {
  constexpr std::int64_t count = 100'003;
  const DeviceMemory output(count * sizeof(float));
  const DeviceMemory expected(count * sizeof(double));
  fillRandom({output.get(), Dtype::Fp32, count}, {7, -3, 3});
  fillRandom({expected.get(), Dtype::Fp64, count}, {7, -3, 3});
  const auto rounded = download<float>(output.get(), count);
  const auto exact = download<double>(expected.get(), count);
  double errors = 0, squares = 0, worst = 0;
  for (std::int64_t i = 0; i < count; ++i) {
    errors += std::pow(rounded[i] - exact[i], 2);
    squares += exact[i] * exact[i];
    worst = std::max(worst, std::abs(rounded[i] - exact[i]));
  }
  const OutputError error =
      compare({output.get(), Dtype::Fp32, count}, expected.get<double>(), {1e-6}, count)
          .error.value();
  EXPECT_NEAR(error.rms / std::sqrt(errors / squares), 1, 1e-9);
  EXPECT_NEAR(error.worst / (worst / std::sqrt(squares / count)), 1, 1e-9);
}

TEST_F(Checking, WideRangingValuesHaveEitherSignAndEvenExponents) {
  constexpr std::int64_t count = 100'000;
  const DeviceMemory memory(count * sizeof(float));
  const Array array{memory.get(), Dtype::Fp32, count};
  const RandomValues wide{.seed = 7, .low = -1, .high = 1, .wideRanging = true};
  fillRandom(array, wide);
  EXPECT_TRUE(stillHolds(array, wide));
  std::array<int, 4> quarters{};  // By sign, and by half of the exponents' range.
  for (const float value : download<float>(memory.get(), count)) {
    ASSERT_TRUE(std::abs(value) >= 0x1p-40 && std::abs(value) <= 1) << value;
    ++quarters.at((value < 0 ? 2 : 0) + (std::abs(value) < 0x1p-20 ? 1 : 0));
  }
  for (const int quarter : quarters) EXPECT_NEAR(quarter, count / 4.0, 1000);
}

TEST_F(MeasuredError, EveryKindOfDataPassesAndHasOne) {
  for (const InputData inputs : {InputData::Uniform, InputData::Wide, InputData::WidePositive}) {
    const Result result = askForAll<Result>({.device = device.id,
                                             .settings = sized("matmul/cublas", Size(3, 512)),
                                             .inputs = inputs})
                              .at(0);
    ASSERT_TRUE(result.measurement) << result.message.text();
    EXPECT_EQ(result.inputs, inputs);
    const OutputError error = result.measurement->error.value();
    EXPECT_TRUE(error.rms > 1e-8 && error.rms < 1e-5) << error.rms;
    EXPECT_GT(error.worst, error.rms);
  }
}

}  // namespace
}  // namespace roofline::test
