#pragma once

#include <QTimer>

#include "app/session/background_work.h"
#include "app/session/card_list.h"
#include "app/session/draft_settings.h"
#include "app/session/editor.h"
#include "app/session/history.h"
#include "app/session/lesson_player.h"
#include "app/session/open_program.h"
#include "app/session/preferences.h"
#include "app/session/view_state.h"

namespace roofline::session {

// The state of one window, with no widgets: they draw it, and send it intents. It alone says what
// the current run is. The settings change with the selection, in the same step, so at rest they are
// those of the result shown.
class Session : public QObject {
  Q_OBJECT
 public:
  struct Options {
    QString dataFolder;    // For results, drafts and preferences.
    EngineCommand engine;  // This machine's; no program if it has none.
    QStringList files;
    std::chrono::milliseconds patience{10'000};
  };

  explicit Session(const Options& options);
  // Reads the saved results and the files, and starts the engine.
  void start();

  const Settings& settings() const { return draft_.settings(); }
  const Scene& scene() const;
  // With the results that a prediction conceals, for what is written and not shown.
  Scene wholeScene() const;
  const ViewState& view() const { return view_; }
  const ResultStore& store() const { return library_.store(); }
  // The selected result, unless a run is under way, has given none or is concealed.
  const Result* currentResult() const;
  // Shown in place of a result, until the next one is selected: "not recorded", for one.
  const Message& whyNoResult() const { return whyNoResult_; }
  const Activity& activity() const { return queue_.activity(); }
  // One is in view, or the user's is on its way or could not be started.
  bool showsProgram() const;
  // Evidence or a run is on its way.
  bool gathering() const { return !queue_.empty(); }
  // Nothing is running, not even profiling.
  bool settled() const;
  // A page that would give away a prediction gives way to the charts, or to the code.
  std::string panel() const;

  DraftSettings& draft() { return draft_; }
  ResultLibrary& library() { return library_; }
  Editor& editor() { return editor_; }
  OpenProgram& program() { return program_; }
  LessonPlayer& lesson() { return lesson_; }
  CardList& cards() { return cards_; }
  BackgroundWork& background() { return background_; }
  Preferences& preferences() { return preferences_; }

  // Makes these the settings, and runs them: with the open edit, if it is of their step.
  void choose(const Settings& settings);
  // Runs what is in view again: the settings, or an edit of a captured launch.
  void run();
  void moveKernel(int steps);
  void sweep(const std::string& control);
  // Selects each result as it comes. Passing a source is the user's word to run it.
  void runAll(const std::vector<Settings>& runs, const std::optional<std::string>& source = {});
  // Builds and runs it on a live card. Only OpenProgram calls this.
  void profile(const UserProgram& program);
  void submit(const std::vector<Job>& jobs);
  void stop();

  // Selects this result of it, or else its main one.
  void showRun(const ProgramRun& run, const Result* result = nullptr);
  // From the recording, whose card is then shown until the program is left.
  void showSample(const std::string& name);
  // Keeps it, and shows it on its card. Throws Error.
  void enter(const Entry& entry);
  // Closes the program, and goes back to the experiments.
  void leaveProgram();
  void showNoResult(const Message& why);

  // Selects a result that the user clicked, and shows its source.
  void pick(const std::string& resultId);
  void remove(const std::vector<std::string>& resultIds);
  void undoRemoval();
  // Selects the card's latest result.
  void showCard(const std::string& id);
  void setOptions(const ViewOptions& options);
  // For a lesson's step, once its runs are asked for. The charts show only those, the last one is
  // compared as the step says, and a prediction conceals those that hold the answer.
  void frame(std::vector<Settings> runs, const LessonStep& step);
  void unframe();
  void showPanel(const std::string& name);

  // While predicting, each new result is concealed until it is revealed.
  bool predicting() const { return predicting_; }
  void setPredicting(bool predicting);
  bool concealed() const { return view_.concealed.has_value(); }
  void reveal();

  void useLocalEngine() { useEngine(options_.engine); }
  void useEngine(const EngineCommand& command);
  // Building the engine on the server that lacks it.
  SetUp setUp() const { return live_.setUp(); }
  void startSetUp() { live_.startSetUp(); }
  void cancelSetUp() { live_.cancelSetUp(); }
  // Source files are profiled as one program, and any other is opened as results.
  void openFiles(const QStringList& paths);
  void openResults(const QString& path);
  void saveResults(const QString& path);
  // False while a result or an edit is only in memory.
  bool flush();
  // Gives a notice when the action is refused.
  bool attempt(const std::function<void()>& action);
  // The scene has to be made again.
  void touch();

 signals:
  void changed();  // Once for all the changes in one turn of the event loop.
  void settingsChanged();
  void selectionChanged();
  void panelChanged();
  void activityChanged();
  void setUpChanged();
  void notice(const roofline::session::Notice& notice);

 private:
  void setSettings(const Settings& settings);
  void select(const Result& result);
  void selectLatest();
  void visitCard(const std::string& id);
  void returnFromVisit();
  void conceal(std::optional<std::vector<Settings>> runs);
  void finish(const Job& job, const Answer& answer);
  const Result* knownRun(const Request& request) const;

  Options options_;
  DraftSettings draft_;
  ViewState view_;
  Message whyNoResult_;
  std::string panel_ = panelNames.front();
  std::string cardBeforeVisit_;
  std::optional<UserProgram> waitingProgram_;
  bool predicting_ = false;

  mutable std::optional<Scene> scene_;
  QTimer announcer_;

  Preferences preferences_{options_.dataFolder};
  ResultLibrary library_;
  History history_{library_, options_.dataFolder};
  LiveBackend live_{options_.patience};
  RecordedBackend recorded_;
  RunQueue queue_{live_, recorded_, library_};
  BackgroundWork background_{*this, queue_, live_};
  CardList cards_{*this, queue_, live_, recorded_};
  OpenProgram program_{*this, queue_};
  Editor editor_{*this, queue_, options_.dataFolder + "/kernels"};
  LessonPlayer lesson_{*this};
};

}  // namespace roofline::session
