// The rule may choose any tiling, so these try those that it would not choose here too.
#include <cmath>
#include <random>

#include "app/engine/compile/compiler.h"
#include "app/engine/cuda/executable.h"
#include "app/engine/measure/checker.h"
#include "kernels/matmul/host/tile_rule.h"
#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

using Tilings = GpuTest;

// One for each row of the table that this card runs, each in a problem of its own.
std::vector<Plan> plansOfEveryShape(const Device& device) {
  std::mt19937 random(18);
  std::vector<Plan> plans;
  const auto& shapes = matmul::tileTable().shapes;
  for (std::size_t row = 0; row < shapes.size(); ++row) {
    for (int attempt = 0; attempt < 64; ++attempt) {
      Settings settings{"", allDtypes.at(random() % 4), Size(3)};
      for (auto& extent : settings.size) extent = 1 + random() % 700;
      for (auto& extent : settings.size)
        extent = random() % 2 == 0 ? extent : ceilDiv(extent, 8) * 8;
      if (shapes[row].loop == matmul::Loop::FewRows) settings.size[0] = 1 + random() % 9;
      if (shapes[row].loop == matmul::Loop::FewColumns) settings.size[1] = 1 + random() % 5;
      auto tilings = matmul::tilingsOf({settings, device}, {.loops = {shapes[row].loop}});
      std::erase_if(tilings, [&](const matmul::Tiling& tiling) { return tiling.row != row; });
      if (tilings.empty()) continue;
      const matmul::Tiling tiling = tilings[random() % tilings.size()];
      plans.push_back(planVariant(onStep(settings, "matmul/" + matmul::stepFor(shapes[row].loop)),
                                  device,
                                  [&](PlanBuilder& builder) { planTiling(builder, tiling); }));
      break;
    }
  }
  return plans;
}

TEST_F(Tilings, EveryShapeIsRight) {
  device.smCount = 6;  // Small problems then have whole tiles, cut ones and several waves.
  const std::vector<Plan> plans = plansOfEveryShape(device);
  ASSERT_GT(plans.size(), 10);
#pragma omp parallel for schedule(dynamic)
  for (const Plan& plan : plans) errorOf([&] { compile(plan.program, architectureOf(device)); });
  for (const Plan& plan : plans) {
    const DeviceBuffers buffers(plan.buffers);
    const Checker checker(buffers, plan.check->reference, device, [] {});
    buffers.poison();
    Executable(plan, device, buffers.addresses())();
    check(cudaDeviceSynchronize(), "running the kernel");
    EXPECT_EQ(errorOf([&] { checker.verify(plan); }), "")
        << plan.program.launches.back().instantiation();
  }
}

class SplitFp32 : public GpuTest {
 protected:
  static constexpr int side = 96;

  // Each element must be what double arithmetic gives, to within fp32's rounding of its terms.
  void expectLikeFp32(const std::vector<double>& a, const std::vector<double>& b) {
    const Settings settings = sized("matmul/split", {side, side, side});
    if (architectureOf(device) != 90) {
      EXPECT_TRUE(contains(whyUnavailable(settings, device).text(), "compute capability 9.0"));
      return;
    }
    Plan plan = makePlan(settings, device);
    plan.buffers[0].values = a;
    plan.buffers[1].values = b;
    const DeviceBuffers buffers(plan.buffers);
    buffers.poison();
    Executable(plan, device, buffers.addresses())();
    const auto c = download<float>(buffers.output().array.data, side * side);
    for (int i = 0; i < side * side; ++i) {
      double sum = 0, magnitudes = 0;
      for (int k = 0; k < side; ++k) {
        const double term = a[i / side * side + k] * b[k * side + i % side];
        sum += term;
        magnitudes += std::abs(term);
      }
      ASSERT_EQ(std::isnan(c[i]), std::isnan(sum)) << i;
      if (std::isinf(static_cast<float>(sum))) {
        ASSERT_EQ(c[i], static_cast<float>(sum)) << i;
      } else if (!std::isnan(sum)) {
        ASSERT_NEAR(c[i], sum, 0x1p-20 * magnitudes + 0x1p-149) << i;
      }
    }
  }

  // Random fp32 values, each times 2^exponentOf(row, col).
  std::vector<double> matrix(const std::function<int(int, int)>& exponentOf) {
    std::vector<double> values(side * side);
    for (int i = 0; i < side * side; ++i)
      values[i] = std::ldexp(std::uniform_real_distribution<float>(-1, 1)(random_),
                             exponentOf(i / side, i % side));
    return values;
  }

 private:
  std::mt19937 random_{18};
};

TEST_F(SplitFp32, KeepsFp32sRange) {
  // Rows and columns from subnormal to huge, so that results overflow and underflow too.
  expectLikeFp32(matrix([](int row, int) { return row * 270 / side - 145; }),
                 matrix([](int, int col) { return col * 270 / side - 145; }));
  // Each tiny value meets a huge one, so no scale for a row or a column can help.
  expectLikeFp32(matrix([](int, int k) { return 2 * k - side; }),
                 matrix([](int k, int) { return side - 2 * k; }));
  for (const int spread : {10, 14, 18, 24})
    expectLikeFp32(matrix([=](int, int k) { return k == 0 ? spread : -spread; }),
                   matrix([=](int k, int) { return k == 0 ? -200 : 0; }));
}

TEST_F(SplitFp32, PassesOnInfinitiesNaNsAndZeros) {
  auto a = matrix([](int row, int) { return row == 7 ? -200 : 0; });
  auto b = matrix([](int, int col) { return col == 9 ? -200 : 0; });
  a[3 * side + 5] = INFINITY;
  a[4 * side + 6] = NAN;
  b[8 * side + 2] = -INFINITY;
  expectLikeFp32(a, b);
}

}  // namespace
}  // namespace roofline::test
