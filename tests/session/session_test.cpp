#include "app/session/session.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

// With no window: the recording answers at once.
class SessionTest : public testing::Test {
 protected:
  void SetUp() override { session.start(); }
  std::string shown() const { return session.currentResult()->settings.kernel; }

  Scratch scratch;
  session::Session session{{.dataFolder = ui::qs(scratch / "data")}};
};

TEST_F(SessionTest, TheSettingsMoveWithTheSelectionInTheSameStep) {
  ASSERT_EQ(shown(), "matmul/tiled");
  session.remove({session.currentResult()->id});
  EXPECT_EQ(std::pair(shown(), session.settings().kernel),
            std::pair(std::string("matmul/naive"), shown()));
  EXPECT_EQ(session.editor().view().kernel, "matmul/naive");
  session.undoRemoval();
  EXPECT_EQ(session.settings().kernel, "matmul/tiled");
  session.pick(session.scene().results.front()->id);
  EXPECT_EQ(session.settings(), defaultSettings("vector-add/scalar"));
}

TEST_F(SessionTest, AnEditLastsAsLongAsItsStep) {
  session.editor().edit();
  session.choose(session.draft().withParameter("tile", "8"));
  EXPECT_TRUE(session.editor().editing());
  EXPECT_TRUE(contains(session.whyNoResult().text(), "needs a live GPU"));
  session.moveKernel(1);
  EXPECT_FALSE(session.editor().editing());
  EXPECT_EQ(session.currentResult()->settings.params.at("tile"), "8");
}

TEST_F(SessionTest, ARefusalIsComputedAtAnySizeAndKeptOnce) {
  const auto before = session.scene().results.size();
  for (int time = 0; time < 2; ++time)
    session.choose(sized("matmul/mma", {100, 63, 100}, {}, Dtype::Fp16));
  EXPECT_TRUE(contains(session.currentResult()->message.text(), "multiples of 8"));
  EXPECT_EQ(session.scene().results.size(), before + 1);
}

TEST_F(SessionTest, ARemovedRecordedResultComesBackWhenItIsAskedFor) {
  session.remove({session.currentResult()->id});
  session.choose(defaultSettings("matmul/tiled"));
  EXPECT_EQ(shown(), "matmul/tiled");
  EXPECT_NE(session.store().trace(session.currentResult()->id), nullptr);
}

}  // namespace
}  // namespace roofline::test
