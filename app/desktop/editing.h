#pragma once

#include <QDir>
#include <QFileSystemWatcher>

#include "app/desktop/dispatcher.h"
#include "ui/lab_view.h"

namespace roofline::desktop {

// The user's own kernel: its draft on disk, or the file that is followed, and its runs.
class Editing : public QObject {
  Q_OBJECT

 public:
  Editing(Dispatcher& dispatcher, ui::LabView& view, const QDir& drafts);

  // The text that a run of these settings uses in place of the step's own.
  std::optional<std::string> sourceFor(const Settings& settings);
  // Shows the source behind a result that the user picked.
  void follow(const Result& result);
  void followFile(const QString& path);
  void run();

 signals:
  void runRequested();
  void notice(const roofline::ui::Notice& notice);

 private:
  QString draftPath() const;
  void editCopy();
  // What it replaces is kept in a file beside the draft. If that fails, the draft stays.
  bool replaceDraft(const QString& text);
  void saveDraft();
  bool write(const QString& path, const QByteArray& bytes);
  void reloadFile();
  void unfollow();

  Dispatcher& dispatcher_;
  ui::LabView& view_;
  ui::SourcePage& page_;
  QDir drafts_;
  QString file_;
  QFileSystemWatcher watcher_;
  QTimer settle_;  // Editors save in several steps.
};

}  // namespace roofline::desktop
