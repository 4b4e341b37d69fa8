#include <gtest/gtest.h>

#include <QApplication>

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", qgetenv("ROOFLINE_TEST_PLATFORM").isEmpty()
                                 ? "offscreen"
                                 : qgetenv("ROOFLINE_TEST_PLATFORM"));
  qputenv("LANGUAGE", "en");
  // The offscreen platform warns about every window.
  qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
    if (!text.startsWith("This plugin does not support"))
      std::cerr << text.toStdString() << std::endl;
  });
  const QApplication application(argc, argv);
  QApplication::setStyle("Fusion");
  return RUN_ALL_TESTS();
}
