#include "ui/models/words.h"

#include <gtest/gtest.h>

#include "app/base/format.h"

namespace roofline::test {
namespace {

class ChineseWords : public testing::Test {
 protected:
  void SetUp() override { ui::setLanguage(ui::Language::Chinese); }
  void TearDown() override { ui::setLanguage(ui::Language::English); }

  // These tests' patterns have no translation, so each stands for itself.
  static std::string textOf(const Message& message) { return ui::words(message).toStdString(); }
};

TEST(EnglishWords, KeepTheirNumbersAndSpaces) {
  EXPECT_EQ(ui::largeText(441e6).toStdString(), "441 M");
  EXPECT_EQ(ui::say("%1", formatRatio(141)).toStdString(), "141×");
  EXPECT_EQ(ui::words({phrase("Read %1.", formatLarge(441e6)), phrase("Done.")}).toStdString(),
            "Read 441 M. Done.");
}

TEST_F(ChineseWords, LargeNumbersGoInStepsOfTenThousand) {
  for (const auto& [value, text] :
       std::vector<std::pair<double, std::string>>{{0, "0"},
                                                   {999, "999"},
                                                   {1500, "1,500"},
                                                   {1e4, "1 万"},
                                                   {12345, "1.23 万"},
                                                   {999'900, "100 万"},
                                                   {67'108'864, "6710 万"},
                                                   {99'990'000, "1 亿"},
                                                   {441e6, "4.41 亿"},
                                                   {17.18e9, "172 亿"},
                                                   {1.1e12, "1.1 万亿"},
                                                   {2e15, "2000 万亿"}})
    EXPECT_EQ(ui::largeText(value).toStdString(), text);
}

TEST_F(ChineseWords, RatiosSayTimes) {
  for (const auto& [value, text] : std::vector<std::pair<double, std::string>>{
           {0.777, "0.78 倍"}, {2, "2.00 倍"}, {141, "141 倍"}, {2500, "2,500 倍"}})
    EXPECT_EQ(ui::say("%1", formatRatio(value)).toStdString(), text);
}

TEST_F(ChineseWords, NumbersInAMessageAndItsCauseAreLocalised) {
  const Message cause = phrase("等待 %1 次", formatLarge(441e6));
  EXPECT_EQ(textOf(phrase("加速 %1，%c", formatRatio(141)).because(cause)),
            "加速 141 倍，等待 4.41 亿次");
  EXPECT_EQ(textOf(phrase("等待 %1 次", formatLarge(32))), "等待 32 次");
  EXPECT_EQ(textOf(phrase("共 %1 FLOPs", formatLarge(441e6))), "共 4.41 亿 FLOPs");
}

TEST_F(ChineseWords, OtherTextStaysAsItIs) {
  for (const char* text : {"441 MB", "16M", "2×", "16×16", "my 441 M", "441 M\n", "1.50 k",
                           "4.14× faster", "%1 %c", "矩阵 乘法", ""})
    EXPECT_EQ(textOf(phrase("[%1]", text)), fmt::format("[{}]", text));
  EXPECT_EQ(textOf(phrase("“%1”不是 %2", "441 M", "441 M")), "“441 M”不是 4.41 亿");
}

TEST_F(ChineseWords, SpacesStandOnlyBesideLatinText) {
  EXPECT_EQ(textOf(phrase("达到 %1 峰值和 %1 上限", "显存")), "达到显存峰值和显存上限");
  EXPECT_EQ(textOf(phrase("达到 %1 峰值", "FP32")), "达到 FP32 峰值");
  EXPECT_EQ(textOf(sentences({phrase("一。"), phrase("Two."), phrase("三。")})), "一。Two. 三。");
}

}  // namespace
}  // namespace roofline::test
