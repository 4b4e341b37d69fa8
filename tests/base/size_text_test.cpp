#include "app/base/size_text.h"

#include <random>

#include "app/base/format.h"
#include "app/catalog/expression.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(SizeText, ReadsWhatPeopleType) {
  for (const char* text :
       {"16777216", "2^24", "2**24", "1<<24", "16M", "16m", "16 Mi", " 16384k ", "16,777,216",
        "2²⁴", "２＾２４", "１６Ｍ", "\u00A016M\u3000", "1.6777216e7"}) {
    EXPECT_EQ(parseSize(text, 1), Size{1 << 24}) << text;
  }
  EXPECT_EQ(parseSize("1e6", 1), Size{1'000'000});
  EXPECT_EQ(parseSize("100万", 1), Size{1'000'000});
  EXPECT_EQ(parseSize("1.5M", 1), Size{1'572'864});
  EXPECT_EQ(parseSize("2^33", 1), Size{std::int64_t{1} << 33});
  for (const char* text : {"1024x512x256", "1024 × 512 × 256", "1K*512X2^8",
                           "１０２４ｘ５１２＊２５６", "1,024x512x256"}) {
    EXPECT_EQ(parseSize(text, 3), (Size{1024, 512, 256})) << text;
  }
  for (const char* text : {"2048", "2048³", "2048^3", "2^11", "2,048"})
    EXPECT_EQ(parseSize(text, 3), Size(3, 2048)) << text;
}

TEST(SizeText, RefusesWithTheCause) {
  for (const auto& [text, dimensions, cause] :
       std::vector<std::tuple<std::string, int, const char*>>{
           {"", 1, "empty"},
           {"0", 1, "at least 1"},
           {"8x0", 2, "at least 1"},
           {"-4", 1, "at least 1"},
           {"abc", 1, "not a size"},
           {"16MB", 1, "not a size"},
           {"1.024", 1, "not a size"},
           {"1,5M", 1, "not a size"},
           {"1024 512", 2, "not a size"},
           {"8x", 2, "not a size"},
           {"1.1K", 1, "whole number"},
           {"2^41", 1, "limit"},
           {"9^999", 1, "limit"},
           {"8x8", 3, "takes 3"},
           {"128,256", 2, "could be"},
           {"10^3", 3, "could be"},
           {std::string(5000, '9'), 1, "too long"}}) {
    EXPECT_TRUE(contains(
        errorOf([&, text = text, dimensions = dimensions] { parseSize(text, dimensions); }), cause))
        << text;
  }
}

TEST(SizeText, ReadsBackWhatItPrints) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    Size size(1 + random() % 3);
    const auto extent = [&] {
      return static_cast<std::int64_t>(random() % 2 == 0 ? 1ULL << random() % 34
                                                         : 1 + random() % 20'000);
    };
    std::ranges::generate(size, extent);
    if (trial % 3 == 0) std::ranges::fill(size, size[0]);
    EXPECT_EQ(parseSize(formatSize(size), size.size()), size) << formatSize(size);
    EXPECT_EQ(parseSize(formatExactSize(size), size.size()), size) << formatExactSize(size);
  }
}

TEST(SizeText, AnyTextIsASizeOrAnError) {
  const std::vector<std::string> pieces{"0", "1", "9", "99999999999", "x",  "^",
                                        "e", "M", ".", ",",           " ",  "<<",
                                        "-", "³", "×", "\xFF",        "万", "８"};
  std::mt19937 random(2);
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text;
    for (auto length = random() % 8; length > 0; --length) text += pieces[random() % pieces.size()];
    Size size{1};
    errorOf([&] { size = parseSize(text, 1 + random() % 3); });
    EXPECT_TRUE(std::ranges::min(size) >= 1 && std::ranges::max(size) <= maxCount) << text;
  }
}

TEST(Format, PrintsTheCoursesFigures) {
  EXPECT_EQ(formatNumber(7234.2), "7,234");
  EXPECT_EQ(formatNumber(170.666), "170.7");
  EXPECT_EQ(formatNumber(0.24988, 2), "0.25");
  EXPECT_EQ(formatTime(2.3748), "2.375 ms");
  EXPECT_EQ(formatTime(0.0727), "72.7 µs");
  EXPECT_EQ(formatBytes(201'326'592), "201 MB");
  EXPECT_EQ(formatRatio(7234.0 / 9309), "0.78×");
}

TEST(Expression, DivisionRoundsUp) {
  EXPECT_EQ(evaluateList("N / 16, (M + 1) * 2 - 3", {{"N", 33}, {"M", 4}}),
            (std::vector<std::int64_t>{3, 7}));
  for (const char* text : {"1 /", "1 / 0", "(1", "Q", "1 2", "99999999 * 99999999 * 99999999"}) {
    EXPECT_NE(errorOf([&] { evaluateList(text, {}); }), "") << text;
  }
}

TEST(Message, ArgumentsStayText) {
  EXPECT_EQ(phrase("%1 then %2, %c", "%2", "%c").because(phrase("100%")).text(),
            "%2 then %c, 100%");
}

}  // namespace
}  // namespace roofline::test
