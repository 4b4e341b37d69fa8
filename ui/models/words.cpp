#include "ui/models/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>
#include <cmath>

#include "app/base/format.h"

namespace roofline::ui {
namespace {

constexpr const char* translatorName = "language";

QList<QTranslator*> installedTranslators() {
  return QCoreApplication::instance()->findChildren<QTranslator*>(translatorName,
                                                                  Qt::FindDirectChildrenOnly);
}

// Chinese counts in steps of 10^4, and does not group the digits before such a unit.
QString chineseLarge(double value) {
  for (const auto& [unit, name] :
       {std::pair(1e12, " 万亿"), std::pair(1e8, " 亿"), std::pair(1e4, " 万")}) {
    if (value >= unit) return qs(formatNumber(value / unit, 3)).remove(',') + name;
  }
  return qs(formatCount(value));
}

// Messages are saved with their numbers already formatted, so those are known by their form.
QString chineseNumber(const QString& text) {
  static const QRegularExpression large(R"(\A([1-9][\d,]*(?:\.\d*[1-9])?) ([kMGT])\z)");
  static const QRegularExpression ratio(R"(\A(\d+\.\d+|[1-9][\d,]{2,})×\z)");
  if (const auto match = large.match(text); match.hasMatch()) {
    const auto thousands = static_cast<double>(QString("kMGT").indexOf(match.captured(2)) + 1);
    return chineseLarge(match.captured(1).remove(',').toDouble() * std::pow(1000, thousands));
  }
  const auto match = ratio.match(text);
  return match.hasMatch() ? match.captured(1) + " 倍" : text;
}

// A pattern has spaces around a placeholder, for Latin text. Chinese text needs none.
void closeGaps(QString& pattern, const QString& placeholder, const QString& value) {
  const auto isHan = [](const QString& text, qsizetype at) {
    return at >= 0 && at < text.size() && text[at].script() == QChar::Script_Han;
  };
  for (auto at = pattern.indexOf(placeholder); at >= 0; at = pattern.indexOf(placeholder, at + 1)) {
    const auto end = at + placeholder.size();
    if (isHan(value, value.size() - 1) && isHan(pattern, end + 1) && pattern[end] == ' ')
      pattern.remove(end, 1);
    if (isHan(value, 0) && isHan(pattern, at - 2) && pattern[at - 1] == ' ')
      pattern.remove(--at, 1);
  }
}

QString inChinese(const Message& message) {
  QString pattern = qtTrId(message.pattern.c_str());
  Message filled;
  for (const std::string& argument : message.args) {
    const QString placeholder = '%' + QString::number(filled.args.size() + 1);
    const bool quoted = pattern.contains("“" + placeholder + "”");
    const QString value = quoted ? qs(argument) : chineseNumber(qs(argument));
    closeGaps(pattern, placeholder, value);
    filled.args.push_back(value.toStdString());
  }
  if (!message.cause.empty()) {
    const QString cause = words(message.cause);
    closeGaps(pattern, "%c", cause);
    filled.cause = {phrase("%1", cause)};
  }
  filled.pattern = pattern.toStdString();
  return qs(filled.text());
}

}  // namespace

QString words(const Message& message) {
  return currentLanguage() == Language::Chinese ? inChinese(message) : qs(message.text());
}

QString words(const std::vector<Message>& messages) {
  QString text;
  for (const Message& message : messages) {
    // The Chinese full stop is wide enough to need no space after it.
    if (!text.isEmpty() && !text.endsWith("。")) text += ' ';
    text += words(message);
  }
  return text;
}

std::string wording(const Message& message) {
  return words(message).toStdString();
}

QStringList stringList(const std::vector<std::string>& texts) {
  QStringList list;
  for (const std::string& text : texts) list << qs(text);
  return list;
}

QString largeText(double value) {
  return say("%1", formatLarge(value));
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
