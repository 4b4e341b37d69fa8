#pragma once

#include <QObject>

#include "app/records/opened_files.h"

namespace roofline::session {

// Every result that the window knows, and what the user has said about them.
class ResultLibrary : public QObject {
  Q_OBJECT
 public:
  const ResultStore& store() const { return store_; }

  // From a back end or the user: announced by recordKept, to be saved.
  void keep(const Record& record);
  // Both return the id of the card of the last result, or "" if there is none. `restore` takes what
  // was kept before. `open` takes any other file: its results stay its own, they show even
  // if they were removed here, and the user's marks on them win over the file's.
  std::string restore(std::vector<Record> records);
  // It also returns the id of a program's run, if the file has one and no result.
  std::pair<std::string, std::string> open(const std::filesystem::path& path,
                                           std::vector<Record> records);

  void setMark(const Mark& mark);
  void remove(const std::vector<std::string>& resultIds);
  // Shows a result again if it was removed.
  void bringBack(const Result& result);
  bool canUndoRemoval() const { return !removals_.empty(); }
  // Returns the results that are back.
  std::vector<std::string> undoRemoval();
  // Whether the user, and not only a file, has marked it.
  bool hasOwnMark(const Result& result) const;

 signals:
  void changed();
  void recordKept(const roofline::Record& record);

 private:
  ResultStore store_;
  OpenedFiles files_;
  std::vector<Removal> removals_;
  std::vector<Mark> ownMarks_;  // Oldest first. Some are for results in files that are not open.
};

}  // namespace roofline::session
