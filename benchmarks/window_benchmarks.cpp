// Speed and endurance. These print figures, and assert only that the runs were right.
#include <fmt/ranges.h>

#include <QElapsedTimer>
#include <QProcess>
#include <csignal>
#include <random>

#include "app/base/text_file.h"
#include "app/records/results_file.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

double millisecondsOf(const std::function<void()>& action) {
  QElapsedTimer timer;
  timer.start();
  action();
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const char* what, const std::vector<double>& times) {
  fmt::print("{:<58} median {:6.0f} ms, worst {:6.0f} ms, n = {}\n", what, summarize(times).median,
             std::ranges::max(times), times.size());
}

// The longest time that the event loop could not run.
struct StallMeter {
  StallMeter() {
    since.start();
    QObject::connect(&tick, &QTimer::timeout,
                     [this] { longest = std::max(longest, static_cast<double>(since.restart())); });
    tick.start(1);
  }
  QTimer tick;
  QElapsedTimer since;
  double longest = 0;
};

class Benchmark : public WindowTest {
 protected:
  double untilDrawn(const std::function<void()>& action) {
    return millisecondsOf([&] {
      action();
      finishRuns();
    });
  }
  void timeProfile(std::map<std::string, std::vector<double>>& times) {
    const std::string id = scene().measured()->id;
    const auto until = [](const std::function<bool()>& holds) {
      return millisecondsOf([&] { EXPECT_TRUE(waitUntil(holds, 10)); });
    };
    const double verdict = until([&] { return scene().store->profile(id) != nullptr; });
    times["Chart to verdict"].push_back(verdict);
    times["Chart to counters"].push_back(
        verdict + until([&] { return scene().store->counters(id) != nullptr; }));
  }
  void edit(const QString& from, const QString& to) {
    auto& editor = find<QPlainTextEdit>("editor");
    editor.setPlainText(editor.toPlainText().replace(from, to));
  }
  std::string gpuMemory() {
    QProcess tool;
    tool.start("nvidia-smi", {"--query-gpu=memory.used", "--format=csv,noheader"});
    tool.waitForFinished();
    return tool.readAllStandardOutput().trimmed().toStdString();
  }
};

TEST_F(Benchmark, StartingAndOpening) {
  report("Start to the first results, on the recording", {millisecondsOf([&] { open(); })});
  for (const int count : {10'000, 100'000}) {
    {
      ResultsAppender file(scratch / std::to_string(count));
      file.append(h100());
      for (int i = 1; i <= count; ++i)
        file.append(okResult({"vector-add/scalar", Dtype::Fp32, {i * 1000}}, 0.01 * i));
    }
    open();
    const double before = residentBytes(QCoreApplication::applicationPid());
    const double time = untilDrawn([&] { session().openResults(path(std::to_string(count))); });
    fmt::print("Opening {} results: {:.0f} ms, {:.0f} MB more\n", count, time,
               (residentBytes(QCoreApplication::applicationPid()) - before) / 1e6);
    EXPECT_EQ(scene().results.size(), count);
  }
}

TEST_F(Benchmark, Clicks) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  const StallMeter stalls;
  std::map<std::string, std::vector<double>> times;
  for (const std::string round : {"Click to chart, never compiled", "Click to chart, compiled",
                                  "Click to chart, compiled, while profiling"}) {
    for (const char* tile : {"8", "16"}) {
      for (const bool padding : {false, true}) {
        times[round].push_back(
            untilDrawn([&] { padding ? click("padding") : clickSegment("tile", tile); }));
        if (round.ends_with("profiling")) {
          QTest::qWait(450);
          continue;
        }
        timeProfile(times);
        settle();
      }
    }
  }
  for (const auto& [what, samples] : times) report(what.c_str(), samples);
  report("Homework task 1, one sweep", {untilDrawn([&] { sweep("tile and padding"); })});
  report("Longest stall of the window", {stalls.longest});
}

TEST_F(Benchmark, ClicksOnNewTypes) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  for (const char* kernel : {"matmul/tiled", "matmul/float4", "vector-add/scalar",
                             "reduce/two-pass", "pixel/grid-2d", "transpose/tiled"}) {
    std::vector<double> times;
    for (const char* dtype : {"fp16", "bf16"}) {
      session().choose(defaultSettings(kernel));
      settle();
      times.push_back(untilDrawn([&] { clickSegment("dtype", dtype); }));
      EXPECT_NE(scene().measured(), nullptr);
    }
    report(fmt::format("Click to chart, a new 16-bit type, {}", kernel).c_str(), times);
  }
}

// A new size may get another tile, which has to be compiled.
TEST_F(Benchmark, NewShapes) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  std::vector<double> times;
  for (const Dtype dtype : {Dtype::Fp32, Dtype::Bf16}) {
    for (const Size& size : {Size{777, 1234, 999}, Size{40, 6000, 3000}, Size{3000, 3000, 3000}}) {
      times.push_back(
          untilDrawn([&] { session().choose(sized("matmul/split-k", size, {}, dtype)); }));
      EXPECT_NE(scene().measured(), nullptr);
      settle();
    }
  }
  report("A new shape to chart with split-k, never compiled", times);
}

TEST_F(Benchmark, FirstProfileAfterStarting) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  std::map<std::string, std::vector<double>> times;
  for (int start = 0; start < 3; ++start) {
    window.reset();
    window = std::make_unique<desktop::MainWindow>(
        session::Session::Options{path(std::to_string(start)),
                                  {programPath("roofline-engine"), {"serve"}, {}},
                                  {},
                                  patience});
    window->show();
    times["Start to the first live results"].push_back(
        untilDrawn([&] { waitUntil([&] { return !scene().results.empty(); }); }));
    timeProfile(times);
  }
  for (const auto& [what, samples] : times) report(what.c_str(), samples);
}

// Each run is followed by a second at once, as a control, and by a third after its profiling.
TEST_F(Benchmark, TimesAfterProfiling) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  for (const char* kernel : {"vector-add/scalar", "transpose/tiled", "matmul/tiled"}) {
    const auto time = [&] {
      untilDrawn([&] { session().runAll({defaultSettings(kernel)}); });
      return scene().measured()->measurement.value().time.median;
    };
    std::vector<double> control;
    std::vector<double> profiled;
    for (int round = 0; round < 5; ++round) {
      const double first = time();
      const double before = time();
      settle();
      control.push_back(100 * (before / first - 1));
      profiled.push_back(100 * (time() / before - 1));
    }
    fmt::print("{}: change in % after profiling {:+.2f}, and with none {:+.2f}\n", kernel,
               fmt::join(profiled, " "), fmt::join(control, " "));
  }
}

TEST_F(Benchmark, Programs) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  const StallMeter stalls;
  scratch.write("saxpy.cu", readFile(projectFile("tests/data/programs/saxpy.cu"), 1 << 20));
  for (const char* elements : {"16777216", "167772160"}) {
    fmt::print("saxpy.cu {}\n", elements);
    QElapsedTimer timer;
    timer.start();
    const auto until = [&](const char* what, const std::function<bool()>& holds) {
      EXPECT_TRUE(waitUntil(holds));
      report(what, {static_cast<double>(timer.elapsed())});
    };
    session().program().open({{path("saxpy.cu")}, elements});
    until("Opening to the timeline", [&] { return scene().program != nullptr; });
    until("Opening to the points", [&] { return scene().measured() != nullptr; });
    until("Opening to every verdict", [&] {
      return std::ranges::all_of(scene().ofProgram(), [&](const Result* each) {
        return scene().store->profile(each->id) != nullptr;
      });
    });
    settle();
    press(Qt::Key_4);
    std::vector<double> edits;
    for (int i = 0; i < 6; ++i) {
      edit("+ y[i];", "+ y[i];;");
      edits.push_back(untilDrawn([&] { press(Qt::Key_Return, Qt::ControlModifier); }));
      EXPECT_EQ(scene().selected->check, CheckStatus::Passed);
      if (i % 2 == 0) settle();
    }
    report("Ctrl+Enter on a captured kernel to its point", edits);
  }
  report("Longest stall of the window", {stalls.longest});
}

TEST_F(Benchmark, Edits) {
  if (!openLive({"serve", "--timeout", "2"})) GTEST_SKIP() << "No GPU.";
  press(Qt::Key_4);
  click("editCopy");
  const auto run = [&] { return untilDrawn([&] { press(Qt::Key_Return, Qt::ControlModifier); }); };
  std::vector<double> edits;
  for (int i = 0; i < 4; ++i) {
    edit("sum = 0;", "sum = 0;;");
    edits.push_back(run());
    EXPECT_TRUE(scene().measured() != nullptr && scene().measured()->source);
  }
  report("Ctrl+Enter to a plotted point, while checking", edits);

  std::map<std::string, std::vector<double>> times;
  for (const char* tile : {"8", "16", "32"}) {
    clickSegment("tile", tile);
    for (int i = 0; i < 2; ++i) {
      click("padding");
      settle();
      edit("sum = 0;", "sum = 0;;");
      times["Ctrl+Enter to a plotted point"].push_back(run());
      const double verdict = millisecondsOf([&] {
        EXPECT_TRUE(
            waitUntil([&] { return scene().store->profile(scene().selected->id) != nullptr; }, 20));
      });
      times["That point to its verdict"].push_back(verdict);
      times["That point to its hazard check"].push_back(
          verdict + millisecondsOf([&] {
            EXPECT_TRUE(waitUntil([&] { return scene().selected->verified(); }, 20));
          }));
    }
  }
  for (const auto& [what, samples] : times) report(what.c_str(), samples);

  std::vector<double> recoveries;
  for (const QString fault : {"C[1LL << 40] = 0;", "C[(long long)M * N] = 0;", "*(T*)A = 9;",
                              R"(if (tx == 0) printf("%d\n", row);)", "oops;",
                              "if (row < 32 && col == N - 1) return;", slowToRun, slowToCompile}) {
    edit("sum = 0;", "sum = 0;" + fault);
    run();
    EXPECT_EQ(scene().measured(), nullptr) << fault.toStdString();
    recoveries.push_back(millisecondsOf([&] {
      expectNothingCut(QString("live-fault-%1").arg(recoveries.size()));
      edit(fault, "");
      run();
    }));
    EXPECT_NE(scene().measured(), nullptr);
  }
  report("A good run after a fault", recoveries);
  fmt::print("After each fault: {:.0f} ms\n", fmt::join(recoveries, ", "));
}

TEST_F(Benchmark, AThousandChangesStopsAndKills) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  std::mt19937 random(6);
  const auto selectedMatchesControls = [&] {
    const bool shown = scene().selected != nullptr && session().whyNoResult().empty() &&
                       !session().activity().busy;
    return !shown || scene().selected->settings == session().settings();
  };
  for (int action = 0; action <= 1000; ++action) {
    if (action % 250 == 0) {
      session().runAll({defaultSettings("matmul/tiled")});
      finishRuns();
      double engine = 0;
      for (const qint64 process : descendantsOf(QCoreApplication::applicationPid()))
        engine += residentBytes(process);
      fmt::print("After {:4} actions: window {:.0f} MB, engine {:.0f} MB, GPU {}, {} results\n",
                 action, residentBytes(QCoreApplication::applicationPid()) / 1e6, engine / 1e6,
                 gpuMemory(), scene().results.size());
    }
    const auto dice = random() % 100;
    const auto family =
        dice < 2 ? descendantsOf(QCoreApplication::applicationPid()) : std::vector<qint64>();
    if (!family.empty()) ::kill(static_cast<pid_t>(family[random() % family.size()]), SIGKILL);
    if (dice >= 2 && dice < 12) press(Qt::Key_Escape);
    if (dice >= 12 && dice < 70) press(dice % 2 == 0 ? Qt::Key_P : Qt::Key_T);
    if (dice >= 70 && dice < 85) choose("kernel", 3 + static_cast<int>(random() % 4));
    if (dice >= 85 && dice < 93) clickSegment("dtype", ui::qs(nameOf(allDtypes.at(random() % 4))));
    if (dice >= 93) choose("size", static_cast<int>(random() % 3));
    random() % 6 == 0 ? finishRuns() : QTest::qWait(static_cast<int>(random() % 12));
    ASSERT_TRUE(selectedMatchesControls()) << "after action " << action;
  }
}

}  // namespace
}  // namespace roofline::test
