#include <QDialog>
#include <QFileDialog>
#include <QMenu>

#include "app/desktop/dialogs.h"
#include "app/desktop/main_window.h"
#include "app/desktop/presenter_menu.h"
#include "app/lessons/recorded_runs.h"
#include "ui/export/export.h"
#include "ui/models/lesson_text.h"
#include "ui/models/words.h"
#include "ui/panels/memory_panel.h"
#include "ui/widgets/lesson_bar.h"

namespace roofline::desktop {
namespace {

using ui::Exhibit;
using ui::say;

// Actions belong to the view as well as to a menu, so that their keys work while the header is
// hidden.
QAction* addAction(MainWindow& window, QMenu* menu, const QString& name, const QString& title,
                   const QList<QKeySequence>& keys, const std::function<void()>& action) {
  auto* made = new QAction(title, &window.view());
  made->setObjectName(name);
  made->setShortcuts(keys);
  QObject::connect(made, &QAction::triggered, &window,
                   [&window, action] { window.session().attempt(action); });
  window.view().addAction(made);
  if (menu != nullptr) menu->addAction(made);
  return made;
}

void popUp(QMenu& menu, const MainWindow& window) {
  menu.popup(window.geometry().center() -
             QPoint(menu.sizeHint().width(), menu.sizeHint().height() / 2));
}

void addFileMenu(MainWindow& window) {
  QMenu* menu = window.view().addMenu("fileMenu", say("File"));
  addAction(window, menu, "open", say("Open results…"), {QKeySequence::Open}, [&window] {
    for (const auto& path :
         QFileDialog::getOpenFileNames(&window, say("Open results…"), {}, "JSONL (*.jsonl);;* (*)"))
      window.session().openResults(path);
  });
  addAction(window, menu, "saveAs", say("Save results as…"), {}, [&window] {
    const QString path = askWhereToSave(window, say("Save results as…"), "results", {"jsonl"});
    if (!path.isEmpty()) window.session().saveResults(path);
  });
  addAction(window, nullptr, "saveKey", {}, {QKeySequence::Save}, [&window] {
    session::Editor& editor = window.session().editor();
    if (window.session().panel() == "source" &&
        editor.view().mode == session::SourceView::Mode::Captured)
      return editor.saveToFile();
    window.view().findChild<QAction*>("saveAs")->trigger();
  });
  menu->addSeparator();
  addAction(window, menu, "profileProgram", say("Profile a program…"), {Qt::CTRL | Qt::Key_P},
            [&window] {
              const QStringList files = QFileDialog::getOpenFileNames(
                  &window, say("Choose the program's source files, which will be built and run"),
                  {}, "CUDA (*.cu *.cpp *.cc *.c);;* (*)");
              if (!files.isEmpty()) window.session().program().open({files});
            });
  QMenu* samples = menu->addMenu(say("Sample programs"));
  for (const auto& sample : samplePrograms()) {
    addAction(window, samples, "sample-" + ui::qs(sample.first), ui::qs(nameOf(sample.second)), {},
              [&window, name = sample.first] {
                window.session().showPanel("program");
                window.session().showSample(name);
              });
  }
  menu->addSeparator();
  addAction(window, menu, "enter", say("Enter a measurement…"), {},
            [&window] { askForEntry(window); });
  addAction(window, menu, "connect", say("Connect…"), {}, [&window] { askToConnect(window); });
  addAction(window, menu, "useLocal", say("Use this machine"), {},
            [&window] { window.session().useLocalEngine(); });
  menu->addSeparator();
  addAction(window, menu, "quit", say("Quit"), {QKeySequence(Qt::CTRL | Qt::Key_Q)},
            [&window] { window.close(); });
}

void addLessonMenu(MainWindow& window) {
  QMenu* menu = window.view().addMenu("lessonMenu", say("Lesson"));
  ui::addLessons(*menu, window.session());
  menu->addSeparator();
  addAction(window, menu, "nextLesson", say("Next lesson"), {Qt::Key_L},
            [&window] { window.session().lesson().startNext(); });
  addAction(window, nullptr, "listLessons", say("List of lessons"), {Qt::Key_O},
            [&window, menu] { popUp(*menu, window); });
  addAction(window, menu, "openLesson", say("Open a lesson…"), {}, [&window] {
    const QString path =
        QFileDialog::getOpenFileName(&window, say("Open a lesson…"), {}, "JSON (*.json)");
    if (!path.isEmpty())
      window.session().lesson().start(readLesson(QFileInfo(path).filesystemFilePath()));
  });
}

void addPresenterKeys(MainWindow& window, QMenu* menu) {
  session::Session& session = window.session();
  ui::Controls& controls = window.view().controls();
  addAction(window, menu, "forward", say("Next step"), {Qt::Key_PageDown, Qt::Key_N}, [&] {
    if (window.presenting() && !session.lesson().place() && !session.concealed())
      return session.lesson().startNext();
    session.lesson().advance(1);
  });
  addAction(window, menu, "back", say("Previous step"), {Qt::Key_PageUp},
            [&] { session.lesson().advance(-1); });
  addAction(window, menu, "reveal", say("Reveal, or play and pause"), {Qt::Key_Space}, [&] {
    if (!session.concealed() && session.panel() == "memory")
      window.view().panel<ui::MemoryPanel>().togglePlaying();
    session.reveal();
  });
  addAction(window, menu, "togglePadding", say("Toggle padding"), {Qt::Key_P},
            [&] { controls.advanceParameter("padding"); });
  addAction(window, menu, "nextTile", say("Next tile"), {Qt::Key_T},
            [&] { controls.advanceParameter("tile"); });
  addAction(window, menu, "nextKernel", say("Next kernel"), {Qt::Key_K},
            [&] { session.moveKernel(1); });
  addAction(window, menu, "byLevel", say("Roofline by memory level"), {Qt::Key_M}, [&] {
    ui::ViewOptions options = session.view().options;
    options.setRoofline(options.byLevel ? session::RooflineView::Classic
                                        : session::RooflineView::ByLevel);

    session.setOptions(options);
    if (window.presenting()) session.showPanel(panelNames.front());
  });
  addAction(window, nullptr, "runKey", say("Run"),
            {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
            [&] { session.showsProgram() ? session.run() : controls.run(); });
  addAction(window, nullptr, "escape", say("Stop, or leave the projector"), {Qt::Key_Escape}, [&] {
    if (session.activity().busy) return session.stop();
    if (window.presenting()) window.setPresenting(false);
  });
}

void addPageKeys(MainWindow& window) {
  const auto onMemory = [&window](const std::function<void(ui::MemoryPanel&)>& action) {
    return [&window, action] {
      if (window.session().panel() == "memory") action(window.view().panel<ui::MemoryPanel>());
    };
  };
  addAction(window, nullptr, "nextView", say("Memory: next view"), {Qt::Key_V},
            onMemory(&ui::MemoryPanel::nextView));
  addAction(window, nullptr, "stepBack", say("Memory: step back"), {Qt::Key_BracketLeft},
            onMemory([](ui::MemoryPanel& page) { page.step(-1); }));
  addAction(window, nullptr, "stepOn", say("Memory: step on"), {Qt::Key_BracketRight},
            onMemory([](ui::MemoryPanel& page) { page.step(1); }));
  int key = Qt::Key_1;
  for (const ui::PanelSpec& spec : ui::panelSpecs()) {
    addAction(window, nullptr, {}, say("Page: %1", ui::words(spec.title)), {QKeySequence(key++)},
              [&] { window.session().showPanel(spec.name); });
  }
}

void addProjectorActions(MainWindow& window, QMenu* menu) {
  LabView& view = window.view();
  // F5 is what a presenter's remote sends to start a show.
  view.addButton(addAction(window, nullptr, "projector", say("Projector (F11)"),
                           {Qt::Key_F11, Qt::Key_F5},
                           [&window] { window.setPresenting(!window.presenting()); }));
  QAction* controls =
      addAction(window, nullptr, "allControls", say("All controls"), {Qt::Key_C}, [&] {
        // It is made anew, since its entries follow the settings.
        delete view.findChild<QMenu*>("presenterMenu");
        auto* all = new QMenu(&view);
        all->setObjectName("presenterMenu");
        fillPresenterMenu(*all, window);
        popUp(*all, window);
      });
  controls->setIconText(say("Menu"));
  view.addButton(controls, /*forProjector=*/true);
  QAction* keys = addAction(window, menu, "showKeys", say("Keys"), {Qt::Key_F1, Qt::Key_Question},
                            [&window] { showKeys(window); });
  keys->setIconText("F1");
  view.addButton(keys, /*forProjector=*/true);
}

void addViewMenu(MainWindow& window) {
  QMenu* menu = window.view().addMenu("viewMenu", say("View"));
  const auto addSwitch = [&](const char* name, const QString& title,
                             const QList<QKeySequence>& keys, bool on,
                             const std::function<void()>& flip) {
    QAction* action = addAction(window, menu, name, title, keys, flip);
    action->setCheckable(true);
    action->setChecked(on);
  };
  addSwitch("predict", say("Predict first"), {Qt::Key_H}, window.session().predicting(),
            [&window] { window.session().setPredicting(!window.session().predicting()); });
  addSwitch("dark", say("Dark theme"), {Qt::Key_D}, window.theme().dark,
            [&window] { window.setDark(!window.theme().dark); });
  const bool chinese = ui::currentLanguage() == ui::Language::Chinese;
  addAction(window, menu, "language", chinese ? "English" : "简体中文", {}, [&window, chinese] {
    // Later, since the new view takes the place of this action too.
    QTimer::singleShot(0, &window, [&window, chinese] {
      window.setLanguage(chinese ? ui::Language::English : ui::Language::Chinese);
    });
  });

  menu->addSeparator();
  addPresenterKeys(window, menu);
  addPageKeys(window);
  addProjectorActions(window, menu);
}

void addExportMenu(MainWindow& window) {
  QMenu* menu = window.view().addMenu("exportMenu", say("Export"));
  auto* clipboard = new QMenu(say("Copy to the clipboard"), menu);
  const std::array titles{say("Roofline"),
                          say("Bars"),
                          say("Bank picture"),
                          say("Resource times"),
                          say("Roofline by memory level"),
                          say("Program timeline"),
                          say("Block picture"),
                          say("Traffic picture"),
                          say("Results table"),
                          say("Counters table"),
                          say("Device table")};
  for (std::size_t index = 0; index < titles.size(); ++index) {
    const auto subject = static_cast<Exhibit>(index);
    const QString name = ui::qs(nameOf(subject));
    const QString& title = titles.at(index);
    const QList<QKeySequence> keys = subject == Exhibit::Roofline
                                         ? QList<QKeySequence>{Qt::CTRL | Qt::Key_E}
                                         : QList<QKeySequence>{};
    addAction(window, menu, "export-" + name, title + "…", keys, [=, &window] {
      const QStringList pictures{"png", "svg", "pdf"};
      const QString path =
          askWhereToSave(window, title, name,
                         ui::isTable(subject) ? QStringList{"csv", "md"} + pictures : pictures);
      if (path.isEmpty()) return;
      ui::exportTo(path, window.session().scene(), subject,
                   window.view().panel<ui::MemoryPanel>().choice());
      window.notify({.message = phrase("Saved %1.", path), .brief = true});
    });
    addAction(window, clipboard, "copy-" + name, title, {}, [=, &window] {
      ui::copyToClipboard(window.session().scene(), subject,
                          window.view().panel<ui::MemoryPanel>().choice());
      window.notify({.message = phrase("Copied to the clipboard."), .brief = true});
    });
  }
  menu->addSeparator();
  menu->addMenu(clipboard);
  addAction(window, menu, "export-report", say("Report pack…"), {},
            [&window] { askForReport(window); });
}

}  // namespace

void installActions(MainWindow& window) {
  addFileMenu(window);
  addLessonMenu(window);
  addViewMenu(window);
  addExportMenu(window);
}

}  // namespace roofline::desktop
