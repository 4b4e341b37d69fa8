// The Memory page's animation. It prints figures, and asserts only that the whole walk was played.
#include <fmt/format.h>

#include <QElapsedTimer>
#include <QSignalSpy>

#include "tests/support/recorded.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class MemoryBenchmark : public WindowTest {
 protected:
  // Every frame of one loop in which something moves, drawn into the window as fast as it goes.
  void timeFrames(const char* what, ui::WalkPlayer& player) {
    std::vector<double> times;
    player.setInSight(false);
    player.goTo(0);
    player.setPlaying(true);
    QSignalSpy changes(&player, &ui::WalkPlayer::changed);
    QSignalSpy moves(&player, &ui::WalkPlayer::moved);
    for (int furthest = 0; player.moment().step >= furthest;) {
      furthest = player.moment().step;
      QElapsedTimer timer;
      timer.start();
      player.advance(1.0 / 60);
      QCoreApplication::processEvents();
      if (!changes.empty() || !moves.empty())
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
      changes.clear();
      moves.clear();
    }
    std::ranges::sort(times);
    fmt::print(
        "{:<28} {:5} frames: median {:5.2f} ms, 99th percentile {:5.2f} ms, worst {:5.2f} ms; {} "
        "over 16.7 ms\n",
        what, times.size(), times[times.size() / 2], times[times.size() * 99 / 100], times.back(),
        std::ranges::count_if(times, [](double time) { return time > 1000.0 / 60; }));
  }

  // By the page's own clock, while the first step's data is in flight.
  static void countFrames(ui::WalkPlayer& player) {
    player.setInSight(true);
    player.goTo(0);
    const QSignalSpy frames(&player, &ui::WalkPlayer::moved);
    QElapsedTimer timer;
    timer.start();
    ASSERT_TRUE(waitUntil([&] { return player.progress() >= 1; }));
    fmt::print("{:<28} {:5.1f} frames per second\n", "",
               1000.0 * static_cast<double>(frames.size()) / static_cast<double>(timer.elapsed()));
  }
};

TEST_F(MemoryBenchmark, PlayingABlock) {
  open();
  window->setGeometry(0, 0, 1920, 1080);
  session().showPanel("memory");
  for (const char* kernel :
       {"matmul/naive", "matmul/tiled", "matmul/tiled-transposed", "matmul/register-blocked",
        "reduce/grid-stride", "vector-add/scalar"}) {
    session().runAll({recorded(kernel).settings});
    settle();
    ui::WalkPlayer& player = window->view().panel<ui::MemoryPanel>().player();
    ASSERT_NE(player.picture(), nullptr);
    timeFrames(kernel, player);
    countFrames(player);
  }
}

}  // namespace
}  // namespace roofline::test
