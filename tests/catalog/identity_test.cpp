#include <gtest/gtest.h>

#include "app/catalog/identity.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

Result identityOf(const std::string& source) {
  return newResult({.settings = defaultSettings("matmul/tiled"), .source = source}, h100());
}

TEST(Identity, CommentsAndSpacesAreNotPartOfIt) {
  const std::string source = sourceOf("matmul/tiled").text;
  const Result before = identityOf(source);
  const Result after = identityOf(
      "/* 分块 */\n\n" +
      replaced(replaced(source, "  // Wait until both tiles are loaded. 等待加载完成。", ""),
               "sum = 0;", "sum =\n 0;  // New.") +
      "// End.");
  EXPECT_EQ(std::pair(after.sourceHash, after.planHash),
            std::pair(before.sourceHash, before.planHash));
}

TEST(Identity, CodeAndLaunchesAre) {
  const std::string source = sourceOf("matmul/tiled").text;
  const Result before = identityOf(source);
  EXPECT_NE(identityOf(replaced(source, "sum = 0", "sum = 1")).sourceHash, before.sourceHash);
  for (const std::string& other :
       {replaced(source, "block(TILE, TILE)", "block(TILE, 8)"), "// block: 8, 8\n" + source}) {
    EXPECT_NE(identityOf(other).sourceHash, before.sourceHash);
    EXPECT_NE(identityOf(other).planHash, before.planHash);
  }
  EXPECT_NE(sourceHash({"", "#define A\nx"}), sourceHash({"", "#define A x"}));
  EXPECT_NE(sourceHash({"", "f(\"// a\")"}), sourceHash({"", "f(\"// b\")"}));
}

TEST(Identity, APlanThatChangesMakesAResultStale) {
  const Result result = okResult(defaultSettings("reduce/wide"), 1);
  EXPECT_TRUE(isUpToDate(result, h100()));
  Device smaller = h100();
  smaller.smCount = 114;
  EXPECT_FALSE(isUpToDate(result, smaller));
}

TEST(Identity, ATraceFindsItsLineAfterACommentHasGrown) {
  const Result result = okResult(defaultSettings("matmul/tiled"), 1);
  const std::string now = sourceOf("matmul/tiled").text;
  const std::string then = "// Two more\n// lines.\n" + now;
  Trace trace{.result = result.id, .groups = {{.line = lineOf(then, "= Bs[k][tx]")}}};
  noteTokens(trace, then);
  std::vector<Record> records{result, trace};
  updateLines(records);
  EXPECT_EQ(std::get<Trace>(records[1]).groups[0].line, lineOf(now, "= Bs[k][tx]"));
}

}  // namespace
}  // namespace roofline::test
