#include <gtest/gtest.h>

#include "app/engine/cuda/cpu_types.h"

namespace roofline::test {
namespace {

TEST(CpuTypes, EveryFiniteHalfSurvivesWidening) {
  for (unsigned bits = 0; bits < 0x10000; ++bits) {
    if ((bits & 0x7c00) == 0x7c00) continue;
    const auto half = std::bit_cast<cpu::Half>(static_cast<std::uint16_t>(bits));
    ASSERT_EQ(cpu::Half(static_cast<float>(half)).bits, bits);
  }
  EXPECT_EQ(cpu::Half(1.0F + 0x1p-11F).bits, 0x3c00);  // A tie goes to the even neighbour.
  EXPECT_EQ(cpu::Half(1.0F + 0x3p-11F).bits, 0x3c02);
}

}  // namespace
}  // namespace roofline::test
