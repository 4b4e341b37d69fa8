#include "tests/support/window/window_test.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace roofline::test {
namespace {

void expectChartFits(ui::ChartView& chart) {
  const auto& texts = chart.overlay().texts;
  const QRectF bounds = chart.sceneRect().adjusted(-1, -1, 1, 1);
  for (auto text = texts.begin(); text != texts.end(); ++text) {
    if (text->text.isEmpty()) continue;
    EXPECT_TRUE(bounds.contains(text->area)) << text->text.toStdString();
    for (auto other = text + 1; other != texts.end(); ++other) {
      EXPECT_FALSE(text->area.adjusted(1, 1.5, -1, -1.5).intersects(other->area) &&
                   !other->text.isEmpty())
          << text->text.toStdString() << " | " << other->text.toStdString();
    }
  }
}

// By sampling, so that it shares no geometry with the code that it checks.
double gapBetween(const ui::Overlay::Mark& labelled, const ui::Overlay::Mark& mark) {
  const QLineF label = *labelled.label;
  constexpr int steps = 40;
  const double length = mark.shape.length();
  const QPointF along = length > 0 ? (mark.shape.p2() - mark.shape.p1()) / length : QPointF();
  double least = 1e9;
  for (int i = 0; i <= steps; ++i) {
    const QPointF from = label.pointAt(1.0 * i / steps);
    const double foot = std::clamp(QPointF::dotProduct(from - mark.shape.p1(), along), 0.0, length);
    least = std::min(least, QLineF(from, mark.shape.p1() + along * foot).length());
  }
  return least - (labelled.radius > 0 ? mark.radius : 0);
}

}  // namespace

void expectChartReadable(ui::ChartView& chart) {
  expectChartFits(chart);
  const ui::Overlay& overlay = chart.overlay();
  for (const auto& mark : overlay.marks) {
    for (const auto& other : mark.label ? overlay.marks : std::vector<ui::Overlay::Mark>())
      EXPECT_GE(gapBetween(mark, other) + 1.5, gapBetween(mark, mark)) << mark.text.toStdString();
  }
  const auto* plot = std::get_if<ui::Plot>(&chart.figure().content);
  for (const auto& point : plot != nullptr ? plot->points : std::vector<ui::PlotPoint>()) {
    // A very narrow chart shortens it in the middle.
    const auto names = [&](const ui::Overlay::Text& text) {
      return text.text.startsWith(point.label) ||
             (text.text.contains("…") && text.text.endsWith(point.label.right(3)));
    };
    EXPECT_TRUE(!point.selected || std::ranges::any_of(overlay.texts, names))
        << point.label.toStdString();
  }
}

bool waitUntil(const std::function<bool()>& holds, int seconds) {
  QEventLoop loop;
  QTimer poll;
  const QDeadlineTimer deadline(std::chrono::seconds{seconds});
  QObject::connect(&poll, &QTimer::timeout, [&] {
    if (holds() || deadline.hasExpired()) loop.quit();
  });
  poll.setTimerType(Qt::PreciseTimer);
  poll.start(1);
  loop.exec();
  return !deadline.hasExpired();
}

QString programPath(const char* name) {
  return ui::qs(builtProgram(name));
}

void WindowTest::open(const session::EngineCommand& engine, const QStringList& files) {
  window.reset();
  window = std::make_unique<desktop::MainWindow>(
      session::Session::Options{path("data"), engine, files, patience});
  // The offscreen platform's screen is smaller than any real one.
  if (!session().preferences().value("geometry").isValid()) window->resize(1280, 720);
  window->show();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  settle();
}

session::EngineCommand WindowTest::fakeEngine(const QString& fault) const {
  return {programPath("fake-engine"), {"serve", fault, path("marker")}, {}};
}

bool WindowTest::openLive(const QStringList& arguments) {
  if (!QFileInfo::exists(programPath("roofline-engine"))) return false;
  open({programPath("roofline-engine"), arguments, {}});
  return session().cards().isLive(session().view().cardId);
}

void WindowTest::settle() {
  ASSERT_TRUE(waitUntil([&] { return session().settled(); }));
  QCoreApplication::processEvents();
}

void WindowTest::finishRuns() {
  ASSERT_TRUE(waitUntil([&] { return !session().activity().busy; }));
  QCoreApplication::processEvents();
  QCoreApplication::processEvents();
}

QStringList WindowTest::resultRows(int problem, int column) const {
  const QAbstractItemModel& model = *find<QTreeView>("resultsTree").model();
  const QModelIndex parent = model.index(problem, 0);
  QStringList labels;
  for (int row = 0; row < model.rowCount(parent); ++row)
    labels << model.index(row, column, parent).data().toString();
  return labels;
}

void WindowTest::click(const char* button) {
  auto& target = find<QAbstractButton>(button);
  ASSERT_TRUE(target.isVisible() && target.isEnabled()) << button;
  QTest::mouseClick(&target, Qt::LeftButton, {}, QPoint(10, target.height() / 2));
}

void WindowTest::clickSegment(const char* row, const QString& title) {
  for (auto* button : find<ui::Segments>(row).findChildren<QAbstractButton*>()) {
    if (button->text() == title) return QTest::mouseClick(button, Qt::LeftButton);
  }
  FAIL() << "no button " << title.toStdString();
}

void WindowTest::choose(const char* box, const QVariant& data) {
  auto& target = find<QComboBox>(box);
  const int index = data.typeId() == QMetaType::Int ? data.toInt() : target.findData(data);
  ASSERT_GE(index, 0);
  target.setCurrentIndex(index);
  emit target.activated(index);
}

void WindowTest::typeSize(const QString& size) {
  auto& box = find<QComboBox>("size");
  box.lineEdit()->selectAll();
  box.lineEdit()->insert(size);
  QTest::keyClick(&box, Qt::Key_Return);
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  QTest::keyClick(window->windowHandle(), key, modifiers);
}

void WindowTest::sweep(const char* control) {
  emit find<QPushButton>("sweep").menu()->aboutToShow();
  find<QPushButton>("sweep").findChild<QAction*>(control)->trigger();
}

void WindowTest::triggerWithFile(const char* action, const QString& file) {
  QTimer::singleShot(0, [&] {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
    static_cast<QDialog*>(dialog)->accept();
  });
  trigger(action);
  window->activateWindow();
  settle();
}

void WindowTest::expectNothingCut(const QString& name) {
  SCOPED_TRACE(name.toStdString());
  for (int turn = 0; turn < 4; ++turn) QCoreApplication::processEvents();
  for (auto* widget : window->findChildren<QWidget*>()) {
    if (!widget->isVisible()) continue;
    if (auto* chart = qobject_cast<ui::ChartView*>(widget)) expectChartReadable(*chart);
    const auto* label = qobject_cast<QLabel*>(widget);
    if (label == nullptr && qobject_cast<QPushButton*>(widget) == nullptr) continue;
    if (window->presenting()) {
      EXPECT_GE(widget->fontInfo().pixelSize(), 20)
          << widget->property("text").toString().toStdString();
    }
    const QString shown = widget->property("text").toString();
    if (label != nullptr && label->wordWrap()) {
      EXPECT_GE(label->height(), label->heightForWidth(label->width())) << shown.toStdString();
    } else {
      EXPECT_GE(widget->width() + 4, widget->sizeHint().width()) << shown.toStdString();
    }
  }
  if (const QString folder = qEnvironmentVariable("ROOFLINE_SCREENSHOTS"); !folder.isEmpty()) {
    waitUntil([&] { return !find<ui::ChartView>("rooflineChart").gliding(); });
    EXPECT_TRUE(window->grab().save(folder + '/' + name + ".png"));
  }
}

}  // namespace roofline::test
