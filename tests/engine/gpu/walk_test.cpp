#include "tests/engine/gpu/gpu_test.h"

namespace roofline::test {
namespace {

class Walks : public SupervisedTest {
 protected:
  void follow(const Settings& settings) {
    walk = ask<Trace>(Task::Trace, settings).walk.value_or(BlockWalk{});
    ASSERT_EQ(done.status, Status::Ok) << done.message.text();
    ASSERT_GT(walk.steps(), 0);
  }
  WalkArray array(const std::string& name) const {
    const auto found = std::ranges::find(walk.arrays, name, &WalkArray::name);
    return found != walk.arrays.end() ? *found : WalkArray{};
  }
  ArrayUse loadsOf(const std::string& name) const {
    const WalkArray found = array(name);
    return found.use(Direction::Load) != nullptr ? *found.use(Direction::Load) : ArrayUse{};
  }
  double readsByGrid(const std::string& name) const {
    return loadsOf(name).gridBytes / static_cast<double>(array(name).bytes);
  }

  BlockWalk walk;
};

TEST_F(Walks, TilesAreCopiedOnceAndReadByEveryRowOfThreads) {
  follow(sized("matmul/tiled", {512, 512, 96}));
  EXPECT_EQ(walk.ends, "bbbbbb.");
  EXPECT_EQ(array("As").copyOf, "A");
  EXPECT_EQ(array("Bs").copyOf, "B");
  EXPECT_EQ(array("A").rowBytes, 96 * 4);
  EXPECT_EQ(loadsOf("A").bytes, 32 * 96 * 4);
  EXPECT_EQ(loadsOf("A").distinctBytes, 32 * 96 * 4);
  EXPECT_EQ(loadsOf("As").bytes, 32 * loadsOf("A").bytes);
  EXPECT_NEAR(readsByGrid("A"), 512.0 / 32, 1e-3);
}

TEST_F(Walks, ALoopWithNoBarrierIsSlicedAtAnOddSize) {
  follow(sized("matmul/naive", {1000, 900, 300}));
  EXPECT_EQ(walk.endOf(0), StepEnd::Loop);
  EXPECT_FALSE(walk.partial);
  EXPECT_EQ(loadsOf("B").bytes, 16 * loadsOf("B").distinctBytes);
  EXPECT_NEAR(readsByGrid("A"), 900, 9);
  EXPECT_NEAR(readsByGrid("B"), 1000, 10);
}

TEST_F(Walks, ABlockThatIsTooLongKeepsOnlyWholeSteps) {
  follow(sized("matmul/tiled", {64, 64, 32768}));
  EXPECT_TRUE(walk.partial);
  for (const auto& ofArray : touchesOf(walk)) {
    for (const Touch& touch : ofArray) {
      const ByteRun& run = touch.shape->runs.front();
      EXPECT_EQ(run.rows * run.bytes, 32 * 32 * 4);
    }
  }
}

}  // namespace
}  // namespace roofline::test
