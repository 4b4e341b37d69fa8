#include "ui/models/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace roofline::ui {
namespace {

constexpr const char* translatorName = "language";

QList<QTranslator*> installedTranslators() {
  return QCoreApplication::instance()->findChildren<QTranslator*>(translatorName,
                                                                  Qt::FindDirectChildrenOnly);
}

}  // namespace

QString words(const Message& message) {
  return qs(message.text(
      [](const std::string& pattern) { return qtTrId(pattern.c_str()).toStdString(); }));
}

QString words(const std::vector<Message>& messages) {
  QStringList sentences;
  for (const auto& message : messages) sentences << words(message);
  return sentences.join(' ');
}

QString asTooltip(const QString& text) {
  return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

Language systemLanguage() {
  const QLocale preferred(QLocale::system().uiLanguages().value(0));
  return preferred.language() == QLocale::Chinese ? Language::Chinese : Language::English;
}

Language currentLanguage() {
  return installedTranslators().isEmpty() ? Language::English : Language::Chinese;
}

void setLanguage(Language language) {
  qDeleteAll(installedTranslators());
  if (language == Language::English) return;
  // Qt's own file has the standard dialogs' buttons, where the system provides it.
  for (const QString& file :
       {QString(":/translations/zh_CN.qm"),
        QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm"}) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(file)) QCoreApplication::installTranslator(translator);
  }
}

}  // namespace roofline::ui
