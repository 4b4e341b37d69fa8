#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

#include "app/desktop/dialogs.h"
#include "app/desktop/main_window.h"
#include "app/lessons/recorded_runs.h"
#include "app/session/ssh.h"
#include "ui/export/export.h"
#include "ui/models/lesson_text.h"
#include "ui/models/words.h"
#include "ui/panels/memory_panel.h"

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

// The launch command comes only from this dialog and the user's own preferences.
void askToConnect(MainWindow& window) {
  QDialog dialog(&window);
  dialog.setWindowTitle(say("Connect to a GPU over ssh"));
  auto* host = new QLineEdit(window.session().preferences().value("host").toString());
  auto* launch = new QLineEdit(
      window.session().preferences().value("launch", session::defaultLaunchCommand).toString());
  host->setObjectName("host");
  host->setPlaceholderText("user@host");
  launch->setObjectName("launch");
  QLabel* problem = ui::makeLabel("problem");
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(say("Connect"), QDialogButtonBox::AcceptRole);
  buttons->addButton(say("Close"), QDialogButtonBox::RejectRole);
  dialog.setLayout(ui::makeColumn(
      {ui::makeLabel("caption", say("Host")), host, ui::makeLabel("caption", say("Launch command")),
       launch,
       ui::makeLabel("note", say("Your own ssh, config and keys are used. On a cluster, try: srun "
                                 "--gres=gpu:1 roofline-engine serve")),
       problem, buttons},
      14));
  dialog.setMinimumWidth(window.theme().fontPixels * 36);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
    try {
      window.session().useEngine(session::remoteCommand(host->text(), launch->text()));
      window.remember("host", host->text());
      window.remember("launch", launch->text());
      dialog.accept();
    } catch (const Error& error) {
      problem->setText(ui::words(error.message()));
    }
  });
  dialog.exec();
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
  addAction(window, menu, "connect", say("Connect…"), {}, [&window] { askToConnect(window); });
  addAction(window, menu, "useLocal", say("Use this machine"), {},
            [&window] { window.session().useLocalEngine(); });
  menu->addSeparator();
  addAction(window, menu, "quit", say("Quit"), {QKeySequence(Qt::CTRL | Qt::Key_Q)},
            [&window] { window.close(); });
}

void addLessonMenu(MainWindow& window) {
  QMenu* menu = window.view().addMenu("lessonMenu", say("Lesson"));
  for (const auto& lesson : builtInLessons()) {
    addAction(window, menu, ui::qs(lesson.name), ui::inUsersLanguage(lesson.title), {},
              [&] { window.session().lesson().start(lesson); });
  }
  menu->addSeparator();
  addAction(window, menu, "nextLesson", say("Next lesson"), {Qt::Key_L},
            [&window] { window.session().lesson().startNext(); });
  addAction(window, menu, "openLesson", say("Open a lesson…"), {}, [&window] {
    const QString path =
        QFileDialog::getOpenFileName(&window, say("Open a lesson…"), {}, "JSON (*.json)");
    if (!path.isEmpty())
      window.session().lesson().start(readLesson(QFileInfo(path).filesystemFilePath()));
  });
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
  ui::Controls& controls = window.view().controls();
  addAction(window, menu, "togglePadding", say("Toggle padding"), {Qt::Key_P},
            [&controls] { controls.advanceParameter("padding"); });
  addAction(window, menu, "nextTile", say("Next tile"), {Qt::Key_T},
            [&controls] { controls.advanceParameter("tile"); });
  addAction(window, menu, "nextKernel", say("Next kernel"), {Qt::Key_K},
            [&window] { window.session().moveKernel(1); });
  addAction(window, menu, "forward", say("Next step"), {Qt::Key_PageDown, Qt::Key_N},
            [&window] { window.session().lesson().advance(1); });
  addAction(window, menu, "back", say("Previous step"), {Qt::Key_PageUp},
            [&window] { window.session().lesson().advance(-1); });
  addAction(window, menu, "reveal", say("Reveal"), {Qt::Key_Space},
            [&window] { window.session().reveal(); });
  addAction(window, nullptr, "runKey", {}, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
            [&] { window.session().showsProgram() ? window.session().run() : controls.run(); });
  addAction(window, nullptr, "escape", {}, {Qt::Key_Escape}, [&window] {
    if (window.session().activity().busy) return window.session().stop();
    if (window.presenting()) window.setPresenting(false);
  });
  int key = Qt::Key_1;
  for (const ui::PanelSpec& spec : ui::panelSpecs()) {
    addAction(window, nullptr, {}, {}, {QKeySequence(key++)},
              [&] { window.session().showPanel(spec.name); });
  }
  window.view().addHeaderAction(
      addAction(window, nullptr, "projector", say("Projector (F11)"), {Qt::Key_F11},
                [&window] { window.setPresenting(!window.presenting()); }));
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
