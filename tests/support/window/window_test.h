#pragma once

#include <QTest>
#include <QtWidgets>

#include "app/catalog/catalog.h"
#include "app/catalog/planner.h"
#include "app/desktop/main_window.h"
#include "app/records/snapshot.h"
#include "tests/support/fixtures.h"
#include "ui/panels/memory_panel.h"

inline void PrintTo(const QString& text, std::ostream* stream) {
  *stream << text.toStdString();
}

namespace roofline::test {

// Drives the real window as a user does.
class WindowTest : public testing::Test {
 protected:
  // With no engine, the window starts on the recording.
  void open(const roofline::session::EngineCommand& engine = {}, const QStringList& files = {});
  // The marker that arms the fault is written by arm().
  roofline::session::EngineCommand fakeEngine(const QString& fault = "none") const;
  void arm() const { scratch.write("marker", ""); }
  // False when this machine has no engine or no GPU.
  bool openLive(const QStringList& arguments = {"serve"});
  void settle();
  // Until the runs are in and drawn; profiling may go on.
  void finishRuns();

  template <typename Widget>
  Widget& find(const char* name) const {
    Widget* found = window->findChild<Widget*>(name);
    if (found == nullptr) throw std::runtime_error(std::string("no widget ") + name);
    return *found;
  }
  std::string text(const char* label) const { return find<QLabel>(label).text().toStdString(); }
  roofline::session::Session& session() const { return window->session(); }
  // The labels of the results tree's rows under one problem, from the top.
  QStringList resultRows(int problem = 0, int column = 0) const;
  const ui::Scene& scene() const { return session().scene(); }
  const ui::Plot& plot() const {
    return std::get<ui::Plot>(find<ui::ChartView>("rooflineChart").figure().content);
  }
  const ui::Bars& bars() const {
    return std::get<ui::Bars>(find<ui::ChartView>("barsChart").figure().content);
  }
  QString path(const std::string& name) const { return ui::qs(scratch / name); }

  void click(const char* button);
  void clickSegment(const char* row, const QString& title);
  void choose(const char* box, const QVariant& data);
  void typeSize(const QString& size);
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void trigger(const char* action) { find<QAction>(action).trigger(); }
  void sweep(const char* control);
  // Picks this path in the file dialog that the action opens.
  void triggerWithFile(const char* action, const QString& file);

  // Also saves a screenshot, if ROOFLINE_SCREENSHOTS names a folder.
  void expectNothingCut(const QString& name);

  Scratch scratch;
  std::chrono::milliseconds patience{10'000};
  std::unique_ptr<desktop::MainWindow> window;
};

// No text leaves the chart or overlaps another, the selected point is named, and no label is nearer
// to another point or roof than to its own.
void expectChartReadable(ui::ChartView& chart);

// Waits with the event loop running, and notices within a millisecond.
bool waitUntil(const std::function<bool()>& holds, int seconds = 60);
QString programPath(const char* name);
std::vector<qint64> descendantsOf(qint64 process);
// 0 for a process that has ended.
double residentBytes(qint64 process);

}  // namespace roofline::test
