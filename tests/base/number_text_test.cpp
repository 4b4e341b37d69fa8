#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "app/base/format.h"
#include "app/base/number_text.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(Amounts, AreReadAsPeopleTypeThem) {
  for (const char* text :
       {"125000000", "125,000,000", "1.25e8", "1.25E+8", "125M", " 125 MFLOP ", "0.125 G", ".125g",
        "1.25亿", "１２５ Ｍ", "125 * 10^6", "500³", "5^3 × 1e6"})
    EXPECT_DOUBLE_EQ(parseAmount(text, withPrefixes({"flop"})), 1.25e8) << text;
}

TEST(Amounts, AnythingUnclearIsRefused) {
  for (const char* text : {"", "0", "-1", "1,88", "0,125", "1.2.3", "1 2", "5 apples", "2*", "^2",
                           "0^0", "1e999", "nan", "M", "e5"})
    EXPECT_TRUE(
        contains(errorOf([&] { parseAmount(text, withPrefixes({"flop"})); }), "is not an amount"))
        << text;
}

TEST(Amounts, WhatIsPrintedReadsBack) {
  std::mt19937 random(16);
  for (int i = 0; i < 300; ++i) {
    const double value = std::pow(10, std::uniform_real_distribution(-3.0, 14.0)(random));
    EXPECT_NEAR(parseAmount(formatNumber(value, 9), withPrefixes({})) / value, 1, 1e-8);
    EXPECT_NEAR(parseAmount(formatLarge(value), withPrefixes({})) / value, 1, 1e-2);
  }
}

}  // namespace

}  // namespace roofline::test
