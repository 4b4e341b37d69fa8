#pragma once

#include <QDir>
#include <QTimer>
#include <map>
#include <optional>

#include "app/session/notice.h"

namespace roofline::session {

// The user's edited kernels, one for each step. No text is overwritten unseen: what another window
// or editor left in a draft's file is first kept under another name.
class Drafts : public QObject {
  Q_OBJECT

 public:
  explicit Drafts(const QDir& folder);
  ~Drafts() override;

  std::optional<QString> load(const std::string& kernel);
  QString pathOf(const std::string& kernel, const QString& suffix = {}) const;
  // Reaches the disk a moment later, or waits in memory until it can.
  void save(const std::string& kernel, const QString& text);
  // Keeps the draft under another name, so that it may be replaced. False, with a notice, if that
  // fails.
  bool setAside(const std::string& kernel);
  // False while a draft is only in memory.
  bool flush();

 signals:
  void notice(const roofline::session::Notice& notice);

 private:
  // Bytes, so that what another editor saved is kept exactly, whatever its encoding.
  std::optional<std::string> read(const std::string& kernel) const;
  void write(const QString& path, const std::string& bytes) const;
  void writeCopy(const std::string& kernel, const std::string& bytes) const;

  QDir folder_;
  std::map<std::string, QString> unsaved_;
  std::map<std::string, std::optional<std::string>> lastSeen_;  // On disk.
  QTimer pause_;
  bool failing_ = false;
};

}  // namespace roofline::session
