#include "app/session/ssh_target.h"

#include <QRegularExpression>

#include "app/base/error.h"
#include "app/session/text.h"

namespace roofline::session {
namespace {

constexpr const char* userPattern = R"([\w.][\w.@-]*)";
constexpr const char* hostPattern = R"(\w[\w.-]*|\[[0-9A-Fa-f:]+\])";

QRegularExpressionMatch matchWhole(const QString& pattern, const QString& text) {
  return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text);
}

QString loginPattern() {
  return QString(R"((?:(%1)@)?(%2)(?::(\d+))?)").arg(userPattern, hostPattern);
}

// A Chinese input method or a web page turns the punctuation into look-alikes.
QStringList splitCommandLine(const QString& text) {
  QString plain = text.normalized(QString::NormalizationForm_KC);
  plain.replace(QChar(u'。'), '.').replace(QRegularExpression("[‐–—−]"), "-");
  static const QRegularExpression word(R"re("([^"]*)"|'([^']*)'|(\S+))re");
  QStringList words;
  for (const auto& match : word.globalMatch(plain))
    words << match.captured(match.lastCapturedIndex());
  if (words.value(0) == "$") words.removeFirst();
  if (words.size() > 1 && words.front() == "ssh") words.removeFirst();
  return words;
}

class TargetReader {
 public:
  explicit TargetReader(const QString& text) : text_(text), words_(splitCommandLine(text)) {}

  SshTarget read() {
    while (!words_.isEmpty()) {
      const QString word = words_.takeFirst();
      word.startsWith('-') ? readOptions(word) : readLogin(word);
    }
    if (host_.isEmpty()) refuseHost();
    const QString login = user_.isEmpty() ? host_ : user_ + '@' + host_;
    if (!port_.isEmpty()) options_ << "-p" << port_;
    return {QString(login).remove('[').remove(']'), options_,
            port_.isEmpty() ? login : login + ':' + port_};
  }

 private:
  [[noreturn]] void refuseHost() const {
    throw Error(phrase(
        "“%1” is not a host. Write a name from your ssh config or user@host, or paste a command "
        "such as: ssh -p 2222 user@host",
        text_));
  }

  [[noreturn]] static void refuseOption(const QString& option) {
    throw Error(
        phrase("The option “%1” cannot be used here. Leave it out, or put it in your ssh config.",
               option));
  }

  void readLogin(QString word) {
    const auto match = matchWhole(loginPattern(), word.remove(QRegularExpression("^ssh://|/$")));
    if (!match.hasMatch() || !host_.isEmpty()) refuseHost();
    host_ = match.captured(2);
    if (match.hasCaptured(1) && user_.isEmpty()) user_ = match.captured(1);
    if (match.hasCaptured(3)) setPort(match.captured(3));
  }

  void setPort(const QString& port) {
    if (!matchWhole(R"(\d+)", port).hasMatch() || port.toUShort() == 0)
      throw Error(phrase("“%1” is not a port. A port is a number from 1 to 65535.", port));
    if (port_.isEmpty()) port_ = port;  // As in ssh, the first one holds.
  }

  // Letters may share a dash, as in -CNg, and a value may touch its letter, as in -p2222.
  void readOptions(const QString& word) {
    for (qsizetype i = 1; i < word.size(); ++i) {
      const QChar letter = word[i];
      if (letter == 'P')
        throw Error(phrase("ssh takes its port after a small -p, and not after -P."));
      if (QStringView(u"46C").contains(letter)) {
        options_ << QString('-') + letter;
      } else if (QStringView(u"pliJoLRD").contains(letter)) {
        if (i + 1 == word.size() && words_.isEmpty()) refuseOption(word);
        return readValue(letter, i + 1 < word.size() ? word.mid(i + 1) : words_.takeFirst());
      } else if (!QStringView(u"AXYNTfgqtv").contains(letter)) {  // The engine needs none of these.
        refuseOption(word);
      }
    }
  }

  void readValue(QChar letter, const QString& value) {
    const QString option = QString('-') + letter;
    const auto require = [&](const QString& pattern) {
      if (!matchWhole(pattern, value).hasMatch()) refuseOption(option + ' ' + value);
    };
    switch (letter.toLatin1()) {
      case 'p':
        return setPort(value);
      case 'l':
        require(userPattern);
        user_ = value;
        return;
      case 'i':
        require("[^-].*");
        break;
      case 'J':
        require(QString("%1(,%1)*").arg(loginPattern()));
        break;
      case 'o':
        // Others can run a program here, or turn off the check of the host's key.
        require(R"((?i)(ServerAlive(Interval|CountMax)|ConnectTimeout|IdentitiesOnly|Port)=\w+)");
        break;
      default:
        return;  // A forwarded port is for the site's notebook, and is left out.
    }
    options_ << option << value;
  }

  QString text_;
  QStringList words_;
  QString user_;
  QString host_;
  QString port_;
  QStringList options_;
};

}  // namespace

SshTarget parseSshTarget(const QString& text) {
  return TargetReader(text).read();
}

}  // namespace roofline::session
