#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QStandardPaths>

#include "app/desktop/askpass.h"
#include "app/desktop/export_command.h"
#include "app/desktop/main_window.h"
#include "app/session/ssh.h"
#include "ui/models/words.h"

namespace roofline::desktop {
namespace {

session::EngineCommand localEngine() {
  QString program =
      QStandardPaths::findExecutable("roofline-engine", {QCoreApplication::applicationDirPath()});
  if (program.isEmpty()) program = QStandardPaths::findExecutable("roofline-engine");
  // `./run engine` puts it there, and a desktop's PATH may lack that folder.
  if (program.isEmpty())
    program =
        QStandardPaths::findExecutable("roofline-engine", {QDir::home().filePath(".local/bin")});
  return {program, {"serve"}, {}};
}

bool lacksDisplay() {
#ifdef Q_OS_LINUX
  return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
         qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return false;
#endif
}

int run(int argc, char** argv) {
  const bool exporting = argc > 1 && std::string_view(argv[1]) == "export";
  const bool headless = lacksDisplay();
#ifdef Q_OS_LINUX
  if (exporting || headless) qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
  const bool asking = qEnvironmentVariableIsSet(session::askpassVariable);
  // Qt's warnings would go to ssh's error stream, and be shown as the server's words.
  if (asking) qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
  const QApplication application(argc, argv);
  QApplication::setApplicationName("roofline-lab");
  QApplication::setApplicationVersion(ROOFLINE_VERSION);
  QApplication::setStyle("Fusion");
  if (asking) return askForSsh(QApplication::arguments().value(1));
  if (exporting) {
    try {
      runExport(QApplication::arguments().mid(1));
    } catch (const Error& error) {
      throw std::runtime_error(ui::words(error.message()).toStdString());
    }
    return 0;
  }

  QCommandLineParser parser;
  parser.setApplicationDescription(
      "Shows why a GPU kernel is as fast as it is. See also: roofline-lab export --help");
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument(
      "FILE", "Results files to open, or the source files of a program to build and run.",
      "[FILE...]");
  parser.process(application);
  if (headless) {
    throw std::runtime_error(
        "There is no display. Use roofline-engine here, or open the window on your own machine and "
        "choose File > Connect.");
  }
  MainWindow window({QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                     localEngine(), parser.positionalArguments()});
  window.show();
  return QApplication::exec();
}

}  // namespace
}  // namespace roofline::desktop

int main(int argc, char** argv) {
  try {
    return roofline::desktop::run(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "roofline-lab: %s\n", error.what()));
    return 2;
  }
}
