#include <QElapsedTimer>
#include <numeric>

#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

// Notes when a widget is painted.
class FrameClock : public QObject {
 public:
  explicit FrameClock(QWidget& widget) {
    widget.installEventFilter(this);
    since_.start();
  }
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint)
      times.push_back(static_cast<double>(since_.nsecsElapsed()) / 1e6);
    return false;
  }
  std::vector<double> times;

 private:
  QElapsedTimer since_;
};

class RooflineBenchmark : public WindowTest {
 protected:
  ui::ChartView& chart() const { return find<ui::ChartView>("rooflineChart"); }
  void project(QSize size) {
    open();
    press(Qt::Key_F11);
    window->setGeometry({{}, size});
    settle();
    waitUntil([&] { return !chart().gliding(); });
  }
};

TEST_F(RooflineBenchmark, Animation) {
  for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
    project(size);
    std::vector<double> gaps;
    std::vector<double> clicks;
    for (int toggle = 0; toggle < 6; ++toggle) {
      QElapsedTimer click;
      click.start();
      press(Qt::Key_P);
      finishRuns();
      clicks.push_back(static_cast<double>(click.elapsed()));
      ASSERT_TRUE(chart().gliding());
      const FrameClock clock(*chart().viewport());
      QEventLoop loop;
      QTimer::singleShot(std::chrono::milliseconds(600), &loop, &QEventLoop::quit);
      loop.exec();
      for (std::size_t i = 1; i < clock.times.size(); ++i)
        gaps.push_back(clock.times[i] - clock.times[i - 1]);
    }
    fmt::print(
        "Padding toggled at {}x{}: drawn in {:.0f} ms, then {:.1f} frames per second; longest "
        "frame {:.0f} ms\n",
        size.width(), size.height(), summarize(clicks).median,
        1000 * static_cast<double>(gaps.size()) / std::accumulate(gaps.begin(), gaps.end(), 0.0),
        std::ranges::max(gaps));
    press(Qt::Key_F11);
  }
}

TEST_F(RooflineBenchmark, Slides) {
  project({1280, 720});
  std::vector<double> times;
  do {
    QElapsedTimer click;
    click.start();
    press(Qt::Key_PageDown);
    finishRuns();
    times.push_back(static_cast<double>(click.elapsed()));
    settle();
  } while (session().lesson().canMove(1));
  fmt::print("Page Down to the next of {} slides: median {:.0f} ms, worst {:.0f} ms\n",
             times.size(), summarize(times).median, std::ranges::max(times));
}

// For the README (docs/developing.md).
TEST_F(RooflineBenchmark, Pictures) {
  const QDir folder(qEnvironmentVariable("ROOFLINE_SCREENSHOTS", path("")));
  project({1280, 720});
  std::vector<QPixmap> frames;
  for (int toggle = 0; toggle < 2; ++toggle) {
    for (int frame = 0; frame < 60; ++frame) {
      if (frame == 20) press(Qt::Key_P);
      QTest::qWait(25);
      frames.push_back(window->grab());
    }
  }
  for (std::size_t i = 0; i < frames.size(); ++i)
    EXPECT_TRUE(
        frames[i].save(folder.filePath(QString("padding-%1.png").arg(i, 3, 10, QChar('0')))));
  press(Qt::Key_F11);
  window->setGeometry(0, 0, 1280, 720);
  press(Qt::Key_P);
  settle();
  expectNothingCut("window");
}

}  // namespace

}  // namespace roofline::test
