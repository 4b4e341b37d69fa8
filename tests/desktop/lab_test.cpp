#include "app/analysis/verdict.h"
#include "tests/support/window/window_test.h"
#include "ui/models/lesson_text.h"

namespace roofline::test {
namespace {

// An instructor gives the lab with a presenter's remote.
class Lab : public WindowTest {
 protected:
  void project(QSize size, bool chinese) {
    if (chinese) trigger("language");
    settle();
    press(Qt::Key_F11);
    window->setGeometry({{}, size});
    settle();
  }

  void goTo(const char* lesson, int step) {
    session().lesson().start(*std::ranges::find(builtInLessons(), lesson, &Lesson::name), step);
    settle();
  }

  void expectFullAnswer(const LessonStep& step) {
    const QString explanation = ui::qs(text("lessonExplanation"));
    EXPECT_GT(explanation.size(), 20);
    const bool mayLackCounters = step.counters &&
                                 scene().store->counters(scene().selected->id) == nullptr &&
                                 !scene().card->device.recorded;
    for (const QString& gap :
         {QString("{"), QString("…"), ui::say("Cannot tell"), ui::say("(not measured)")})
      EXPECT_TRUE(mayLackCounters || !explanation.contains(gap)) << explanation.toStdString();
    if (step.runs.empty()) return;
    EXPECT_EQ(session().settings(), step.runs.back().settings);
    EXPECT_EQ(scene().measured() == nullptr, step.source.has_value());
    if (scene().measured() != nullptr && scene().card->device.recorded) {
      EXPECT_NE(judge(evidenceOf(*scene().store, *scene().measured())).limit, Limit::Unknown);
    }
  }

  // A ratio in the readout is never the inverse of one in the text, or about a run of another step.
  void expectOneStory(const LessonStep& step) {
    const Result* before = scene().comparable();
    if (before == nullptr || step.runs.empty()) return;
    EXPECT_EQ(before->settings, step.against);
    for (const Placeholder& placeholder : placeholdersIn(step.explanation.english))
      EXPECT_FALSE(placeholder.relation == '/' && placeholder.object == step.runs.back().name);
  }

  void giveAll(const QString& name) {
    const QSize size = window->size();
    for (const Lesson& lesson : builtInLessons()) {
      for (const LessonStep& step : lesson.steps) {
        const QString slide = QString("%1-%2-%3")
                                  .arg(name)
                                  .arg(&lesson - builtInLessons().data() + 1, 2, 10, QChar('0'))
                                  .arg(&step - lesson.steps.data() + 1);
        SCOPED_TRACE(slide.toStdString());
        press(Qt::Key_PageDown);
        settle();
        ASSERT_EQ(session().lesson().step()->question.english, step.question.english);
        EXPECT_EQ(find<QPushButton>("lessonTitle").text(), ui::inUsersLanguage(lesson.title));
        EXPECT_EQ(scene().program != nullptr, !step.program.empty());
        expectFullAnswer(step);
        expectOneStory(step);
        expectNothingCut(slide);
        EXPECT_EQ(window->size(), size);
        for (const auto* chart : window->findChildren<ui::ChartView*>())
          EXPECT_FALSE(chart->verticalScrollBar()->isVisible());
      }
    }
    EXPECT_FALSE(find<QPushButton>("lessonNext").isEnabled());
  }
};

class Slides : public Lab, public testing::WithParamInterface<std::tuple<int, bool>> {};

TEST_P(Slides, RunFromTheFirstToTheLast) {
  const auto [width, chinese] = GetParam();
  open();
  project({width, width == 1024 ? 768 : 720}, chinese);
  giveAll(QString("slide-%1-%2").arg(width).arg(chinese ? "zh" : "en"));
}

INSTANTIATE_TEST_SUITE_P(Lab, Slides,
                         testing::Combine(testing::Values(1280, 1024), testing::Bool()));

TEST_F(Lab, LiveOnAGpu) {
  if (!openLive()) GTEST_SKIP() << "No GPU.";
  project({1280, 720}, false);
  giveAll("live-en");
  session().lesson().close();
  trigger("language");
  settle();
  giveAll("live-zh");
}

TEST_F(Lab, PageUpGoesBackIntoTheLessonBefore) {
  open();
  goTo("lab-naive", 0);
  press(Qt::Key_PageUp);
  EXPECT_EQ(session().lesson().place()->lesson.name, "lab-vector-add");
  EXPECT_EQ(session().lesson().place()->step, 3);
}

TEST_F(Lab, TheMissingBarrierFailsWithNoGpu) {
  open();
  project({1024, 768}, false);
  goTo("lab-tiled", 3);
  EXPECT_EQ(text("readoutRate"), "Hazard found");
  EXPECT_TRUE(contains(text("readoutDetail"), "A race in shared memory"));
  EXPECT_TRUE(contains(text("readoutOrigin"), "recorded"));
}

TEST_F(Lab, TheLinesOfAStepAreInSight) {
  open();
  project({1280, 720}, false);
  goTo("lab-tiled", 2);
  const auto& editor = find<QPlainTextEdit>("editor");
  ASSERT_EQ(editor.extraSelections().size(), 2);
  for (const auto& line : editor.extraSelections()) {
    EXPECT_TRUE(line.cursor.block().text().contains("__syncthreads"));
    EXPECT_TRUE(editor.viewport()->rect().contains(editor.cursorRect(line.cursor)));
  }
}

TEST_F(Lab, APredictionShowsTheStepsChartAndNoAnswer) {
  open();
  project({1280, 720}, false);
  press(Qt::Key_H);
  for (const Lesson& lesson : builtInLessons()) {
    for (const LessonStep& step : lesson.steps) {
      SCOPED_TRACE(step.question.english);
      press(Qt::Key_PageDown);
      settle();
      EXPECT_EQ(text("readoutRate"), "?");
      EXPECT_FALSE(find<QLabel>("lessonExplanation").isVisible());
      const bool ofCode = step.page == "source" || step.page == "memory";
      EXPECT_EQ(session().panel(), ofCode ? "source" : "results");
      if (step.entered && step.runs.empty()) {
        EXPECT_LT(plot().landmarks.at(0).at.x(), 1);
      }
      if (!ofCode && !step.runs.empty()) {
        EXPECT_EQ(bars().bars.back().value, "?");
        EXPECT_LE(plot().points.size(), step.runs.size() == 2 ? 1 : 0);
        EXPECT_EQ(scene().focus()->settings, step.runs.back().settings);
      }
      expectNothingCut(
          QString("predict-%1-%2").arg(ui::qs(lesson.name)).arg(&step - lesson.steps.data() + 1));
      press(Qt::Key_PageDown);
      settle();
      EXPECT_EQ(session().panel(), step.page);
      expectFullAnswer(step);
    }
  }
}

TEST_F(Lab, TheLaptopIsPlottedUnderItsOwnRoofs) {
  open();
  goTo("pixel", 4);
  EXPECT_TRUE(contains(text("readoutOrigin"), "entered · RTX 3060 Laptop"));
  EXPECT_NEAR(plot().points.at(0).at.y(), 25 * 2448 * 2048 / 1.88e6, 1e-9);
  EXPECT_NEAR(plot().landmarks.at(0).at.x(), 171 / 336.048, 1e-6);
  press(Qt::Key_PageDown);
  settle();
  EXPECT_TRUE(scene().card->device.recorded);
  EXPECT_EQ(bars().bars.size(), 2);
  EXPECT_TRUE(plot().points.back().label.endsWith("(entered)"));
  // 22 FP64 instructions and 2 conversions per warp, on 30 SMs of 2 lanes at 1,425 MHz.
  EXPECT_TRUE(contains(text("lessonExplanation"), "1.407 ms"));
}

TEST_F(Lab, EveryControlAndKeyIsWithinReach) {
  open();
  project({1024, 768}, false);
  press(Qt::Key_C);
  for (QAction* action : find<QMenu>("presenterMenu").findChildren<QAction*>()) {
    if (action->text() == "fp64" || action->text() == "By memory level") action->trigger();
  }
  find<QMenu>("presenterMenu").close();
  settle();
  EXPECT_EQ(scene().selected->settings.dtype, Dtype::Fp64);
  EXPECT_TRUE(scene().options.byLevel);
  trigger("showKeys");
  const auto& keys = find<QFrame>("keys");
  EXPECT_TRUE(window->geometry().contains(keys.geometry()));
  EXPECT_TRUE(std::ranges::any_of(keys.findChildren<QLabel*>(), [](const QLabel* label) {
    return label->text() == "List of lessons";
  }));
}

}  // namespace

}  // namespace roofline::test
