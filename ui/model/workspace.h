#pragma once

#include <QObject>
#include <QTimer>

#include "app/core/opened_files.h"
#include "ui/model/scene.h"
#include "ui/theme.h"

namespace roofline::ui {

// What the window is doing, in words that the readout shows.
struct Activity {
  bool busy = false;
  int finished = 0;  // Of a sweep's runs.
  int total = 0;
  Stage stage = Stage::Starting;
};

// The state that every part of the window shows: results, selection and view options.
class Workspace : public QObject {
  Q_OBJECT

 public:
  Workspace();

  const ResultStore& store() const { return store_; }
  const Scene& scene() const;
  const Theme& theme() const { return theme_; }
  const std::string& cardId() const { return cardId_; }
  const ViewOptions& options() const { return options_; }

  // From an engine, the recording or the user: announced by recordKept, to be saved.
  void keep(const Record& record);
  // Both return the id of the card of the last result, or "" if there is none. `restore` takes what
  // was kept before. `open` takes any other file: its results stay its own, they show even
  // if they were removed here, and the user's marks on them win over the file's.
  std::string restore(const std::vector<Record>& records);
  std::string open(const std::filesystem::path& path, const std::vector<Record>& records);

  void showCard(const std::string& id);
  // The result that was selected becomes the previous one.
  void select(const std::string& resultId);
  void setOptions(const ViewOptions& options);
  void setSweep(std::optional<Sweep> sweep);
  // While it is not empty, the charts show only these runs and those selected since.
  void setSpotlight(std::vector<Settings> runs);
  void setTheme(const Theme& theme);

  void setMark(const Mark& mark);
  void remove(const std::vector<std::string>& resultIds);
  bool canUndoRemoval() const { return !removals_.empty(); }
  void undoRemoval();

  // Shown in place of a result, until the next one is selected: "not recorded", for one.
  const Message& absence() const { return absence_; }
  void setAbsence(const Message& why);
  // Why a result has no trace, counters or copy times. Empty while they may still come.
  Message whyMissing(const std::string& resultId, Task task) const;
  void setMissing(const std::string& resultId, Task task, const Message& why);

  void setChecking(const std::set<std::string>& resultIds);

  // While concealed, the scene stays as it was, so that a class can predict the next result.
  bool concealed() const { return concealed_.has_value(); }
  void setConcealed(bool concealed);

 signals:
  void changed();  // Once for all the changes in one turn of the event loop.
  void themeChanged();
  void recordKept(const roofline::Record& record);

 private:
  struct Frozen {
    ResultStore store;
    std::string selectedId, previousId;
    std::optional<Sweep> sweep;
  };
  void touch();
  bool isBaselineFor(const Result& result, const Result& selected, const ResultStore& store) const;

  ResultStore store_;
  OpenedFiles files_;
  std::set<std::string> checking_;
  Theme theme_ = Theme::make(false, 13);
  std::string cardId_;
  std::string selectedId_;
  std::string previousId_;
  ViewOptions options_;
  std::optional<Sweep> sweep_;
  std::vector<Settings> spotlight_;
  Message absence_;
  std::map<std::pair<std::string, Task>, Message> missing_;
  std::vector<Removal> removals_;
  std::vector<Mark> ownMarks_;  // Oldest first. Some are for results in files that are not open.
  std::optional<Frozen> concealed_;
  mutable std::optional<Scene> scene_;
  QTimer announcer_;
};

}  // namespace roofline::ui
