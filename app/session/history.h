#pragma once

#include <QDir>
#include <QTimer>
#include <deque>
#include <set>

#include "app/records/results_file.h"
#include "app/session/notice.h"
#include "app/session/result_library.h"

namespace roofline::session {

// Saves what the library keeps as it arrives, and brings it back at the next start.
class History : public QObject {
  Q_OBJECT

 public:
  History(ResultLibrary& library, const QDir& folder);
  ~History() override;

  // Returns the card of the last result, or "". A file that cannot be read is left untouched,
  // and a new one is started beside it, as it is after one that is full.
  std::string restore();
  bool holds(const QFileInfo& file) const;
  // False while a record is only in memory.
  bool flush();

 signals:
  void notice(const roofline::session::Notice& notice);

 private:
  QFileInfo fileAt(int number) const;
  void save(const Record& record);
  void write(const Record& record);

  ResultLibrary& library_;
  QDir folder_;
  int number_ = 1;  // Of the file that records are added to.
  std::optional<ResultsAppender> file_;
  std::set<std::string> describedDevices_;  // In that file.
  std::deque<Record> unsaved_;              // Waiting for room on the disk.
  QTimer retry_;
};

}  // namespace roofline::session
