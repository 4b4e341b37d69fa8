#include <fmt/format.h>

#include <QSignalSpy>

#include "app/analysis/verdict.h"
#include "app/catalog/sweep.h"
#include "app/records/codec.h"
#include "tests/desktop/noting_surface.h"
#include "tests/support/recorded.h"
#include "tests/support/window/window_test.h"
#include "ui/figures/bank_picture.h"
#include "ui/figures/traffic_picture.h"

namespace roofline::test {
namespace {

class Memory : public WindowTest {
 protected:
  void show(const std::string& kernel, const Params& params = {},
            MemoryView view = MemoryView::Block) {
    if (!window) open();
    session().runAll({recorded(kernel, params).settings});
    session().showPanel("memory");
    settle();
    setView(view);
  }
  void setView(MemoryView view, const std::string& array = {}) {
    ui::ViewOptions options = scene().options;
    options.memory = view;
    options.array = array;
    session().setOptions(options);
    settle();
  }
  ui::MemoryPanel& page() const { return window->view().panel<ui::MemoryPanel>(); }
  std::vector<ui::BankPanel> panels() const {
    return ui::bankPanels(scene(), page().choice().group.value());
  }

  NotingSurface warp(QSize size = {990, 400}) const {
    return {size, [&](QPainter& painter, const QRectF& area) {
              ui::paintBankPanels(painter, area, panels(), 0, theme);
            }};
  }
  NotingSurface block(QSize size = {990, 440}) const {
    const ui::WalkPlayer& player = page().player();
    return {size, [&](QPainter& painter, const QRectF& area) {
              player.picture()->paint(painter, area, player.moment(), theme);
            }};
  }
  NotingSurface traffic(QSize size = {990, 440}) const {
    return {size, [&](QPainter& painter, const QRectF& area) {
              ui::paintTraffic(painter, area, evidenceOf(*scene().store, *scene().measured()),
                               theme);
            }};
  }

  ui::Theme theme = ui::Theme::make(false, 13);
};

TEST_F(Memory, AConflictIsRedAndPaddingCuresIt) {
  show("matmul/tiled-transposed", {}, MemoryView::Warp);
  const auto both = panels();
  ASSERT_EQ(both.size(), 2);
  EXPECT_EQ(both[0].group->cost, 8 * both[0].group->idealCost);
  EXPECT_EQ(both[1].group->cost, both[1].group->idealCost);
  EXPECT_TRUE(contains(text("accessLine"), "Bs[tx][k]"));
  EXPECT_TRUE(warp().uses(theme.bad));
  EXPECT_TRUE(warp().text().contains("1 instruction × 32 wavefronts = 32"));
}

TEST_F(Memory, ABroadcastIsCalmAndPaddingCostsMoreForTheSameData) {
  show("matmul/tiled", {}, MemoryView::Warp);
  EXPECT_FALSE(warp().uses(theme.bad));
  EXPECT_EQ(warp().text().count("Broadcast: 32 lanes share one address"), 2);
  EXPECT_TRUE(warp().text().contains("1 instruction × 2 wavefronts = 2"));
  EXPECT_TRUE(warp().text().contains("4 instructions × 1 wavefront = 4"));
  EXPECT_TRUE(warp().text().contains("4 wavefronts, for 4 instructions"));
}

TEST_F(Memory, TheSlowerKernelNeverHasTheShorterBar) {
  ui::Scene all = session::sceneOf(recording(), card().device.id);
  int compared = 0;
  for (const Result* result : recording().current()) {
    all.selected = result;
    if (!paddingTwin(result->settings) || ui::selectedTrace(all) == nullptr) continue;
    const auto both = ui::bankPanels(all, ui::mostTellingGroup(all));
    if (both.size() < 2) continue;
    const double slowdown = both[1].result->measurement.value().time.median /
                            both[0].result->measurement.value().time.median;
    if (std::abs(slowdown - 1) < 0.03) continue;
    SCOPED_TRACE(settingsKey(result->settings));
    EXPECT_EQ(both[1].kernelWavefronts > both[0].kernelWavefronts, slowdown > 1);
    EXPECT_GE((both[1].wavefronts - both[0].wavefronts) * (slowdown - 1), 0);
    ++compared;
  }
  EXPECT_GE(compared, 20);
}

TEST_F(Memory, TheNamedBufferComesFirstWithItsWastedBytes) {
  show("transpose/naive", {}, MemoryView::Warp);
  EXPECT_EQ(panels().front().group->array, "out");
  EXPECT_TRUE(warp().text().contains("Scattered: 32 sectors, and 128 of 1024 bytes are used"));
  setView(MemoryView::Warp, "in");
  EXPECT_TRUE(warp().text().contains("Coalesced: 4 sectors, and 128 of 128 bytes are used"));
}

TEST_F(Memory, NaiveReadsEachElementNTimesAndTiledNOverTile) {
  show("matmul/naive");
  EXPECT_EQ(block().text().count("2,048×\nWhole grid\n16×\nThis block"), 2);
  show("matmul/tiled");
  EXPECT_EQ(block().text().count("64×\nWhole grid\n1×\nThis block"), 2);
  EXPECT_EQ(block().text().count("2,048×\nWhole grid\n32×\nThis block"), 2);
}

TEST_F(Memory, TheBlockPlaysInALoopWhileItIsInSight) {
  show("matmul/tiled");
  ui::WalkPlayer& player = page().player();
  EXPECT_TRUE(player.isPlaying());
  page().step(-player.moment().step);
  EXPECT_TRUE(block().text().contains("Step 1 of 129 · Copy A → As, B → Bs · Wait at the barrier"));
  page().step(1);
  EXPECT_TRUE(block().text().contains("Step 2 of 129 · Read As, Bs"));
  page().step(-2);
  EXPECT_TRUE(block().text().contains("Step 129 of 129 · Write C · The block is done"));
  page().togglePlaying();
  player.advance(2);
  EXPECT_EQ(player.moment().step, 0);

  QSignalSpy frames(&player, &ui::WalkPlayer::moved);
  EXPECT_TRUE(frames.wait());
  session().showPanel("results");
  settle();
  EXPECT_FALSE(frames.wait(100));
}

TEST_F(Memory, TheViewsTakeTurns) {
  show("matmul/tiled");
  for (const MemoryView view : {MemoryView::Warp, MemoryView::Traffic, MemoryView::Block}) {
    page().nextView();
    settle();
    EXPECT_EQ(scene().options.memory, view);
  }
}

TEST_F(Memory, TheMarkedArrowIsTheVerdicts) {
  for (const auto& [kernel, binding] :
       {std::pair("vector-add/scalar", Unit::Dram), std::pair("matmul/tiled", Unit::L1)}) {
    const Evidence evidence = evidenceOf(recording(), recorded(kernel));
    EXPECT_EQ(judge(evidence).limit, binding == Unit::Dram ? Limit::Dram : Limit::L1);
    for (const ui::TrafficArrow& arrow : ui::trafficArrows(evidence)) {
      EXPECT_EQ(arrow.binds, arrow.unit == binding);
      EXPECT_DOUBLE_EQ(arrow.busy * evidence.measured.time.median,
                       demandsOf(evidence).millisecondsOf(arrow.unit));
    }
  }
}

TEST_F(Memory, ATraceWithNoWalkSaysSoAndKeepsItsOtherViews) {
  const Result& result = recorded("matmul/naive");
  Trace trace = *recording().trace(result.id);
  trace.walk.reset();
  std::string file;
  for (const Record& record :
       {Record(Hello{}), Record(card().device), Record(result), Record(trace)})
    file += encode(record) + '\n';
  scratch.write("old.jsonl", file);
  open({}, {path("old.jsonl")});
  session().showPanel("memory");
  settle();
  EXPECT_TRUE(contains(text("traceMissing"), "saved without a block's steps"));
  setView(MemoryView::Warp);
  EXPECT_EQ(text("traceMissing"), "");
  EXPECT_TRUE(warp().text().contains("does not have the buffer's shape"));
}

// The page's size, its type, and whether it is in Chinese.
class MemoryLook : public Memory,
                   public testing::WithParamInterface<std::tuple<std::tuple<int, int, int>, bool>> {
 protected:
  void expectWholeViews(const QString& name) {
    const auto [width, height, pixels] = std::get<0>(GetParam());
    ui::ViewContext context(session());
    context.setTheme(theme);
    QWidget frame;
    frame.setStyleSheet(theme.styleSheet());
    QPalette palette = theme.palette();
    palette.setColor(QPalette::Window, theme.panel);
    frame.setPalette(palette);
    frame.setFont(theme.font());
    frame.resize(width, height);
    auto* alone = new ui::MemoryPanel(context);
    alone->setParent(&frame);
    alone->resize(width, height);
    frame.show();
    for (const MemoryView view : {MemoryView::Block, MemoryView::Warp, MemoryView::Traffic}) {
      setView(view);
      for (ui::MemoryPanel* each : {alone, &page()}) each->player().goTo(1);
      const QSize size = alone->findChild<QWidget*>("memoryPicture")->size();
      (view == MemoryView::Block  ? block(size)
       : view == MemoryView::Warp ? warp(size)
                                  : traffic(size))
          .expectWhole();
      EXPECT_LE(alone->layout()->minimumSize().width(), width);
      if (const QString folder = qEnvironmentVariable("ROOFLINE_SCREENSHOTS"); !folder.isEmpty()) {
        EXPECT_TRUE(frame.grab().save(
            folder + ui::qs(fmt::format("/memory-{}-{}-{}-{}.png", width,
                                        std::get<1>(GetParam()) ? "zh" : "en", name.toStdString(),
                                        static_cast<int>(view)))));
      }
    }
  }
};

TEST_P(MemoryLook, NothingIsCutOffOrOverlaps) {
  const auto [sizes, chinese] = GetParam();
  open();
  if (chinese) trigger("language");
  // At 22 pixels, even the small type has the 20 that a projector gives it.
  theme = ui::Theme::make(chinese, std::get<2>(sizes));
  const std::vector<std::pair<std::string, Params>> runs{{"matmul/naive", {}},
                                                         {"matmul/tiled", {}},
                                                         {"matmul/tiled", {{"padding", "b"}}},
                                                         {"matmul/tiled-transposed", {}},
                                                         {"matmul/register-blocked", {}},
                                                         {"matmul/double-buffered", {}},
                                                         {"vector-add/scalar", {}},
                                                         {"reduce/interleaved", {}},
                                                         {"reduce/grid-stride", {}},
                                                         {"transpose/naive", {}},
                                                         {"transpose/tiled", {}},
                                                         {"pixel/grid-1d", {}}};
  for (const auto& [kernel, params] : runs) {
    SCOPED_TRACE(kernel);
    show(kernel, params);
    expectWholeViews(ui::qs(kernel).replace('/', '-') + (params.empty() ? "" : "-b"));
  }
}

INSTANTIATE_TEST_SUITE_P(
    Window, MemoryLook,
    testing::Combine(testing::Values(std::tuple(1010, 500, 13), std::tuple(760, 540, 13),
                                     std::tuple(1260, 400, 22), std::tuple(1005, 430, 22)),
                     testing::Bool()));

}  // namespace
}  // namespace roofline::test
