#pragma once

#include <QDeadlineTimer>
#include <QMainWindow>

#include "app/desktop/editing.h"
#include "app/desktop/history.h"
#include "app/desktop/preferences.h"
#include "ui/words.h"

namespace roofline::desktop {

// Connects the view to the dispatcher, and holds the choices that outlast a run of the program.
class LabWindow : public QMainWindow {
  Q_OBJECT

 public:
  struct Options {
    QString dataFolder;    // For results, drafts and preferences.
    EngineCommand engine;  // This machine's; no program if it has none.
    QStringList files;
    std::chrono::milliseconds patience{10'000};
  };
  explicit LabWindow(const Options& options);
  ~LabWindow() override;

  ui::Workspace& workspace() { return workspace_; }
  Dispatcher& dispatcher() { return dispatcher_; }
  ui::LabView& view() { return *view_; }
  Editing& editing() { return *editing_; }
  const Preferences& preferences() const { return preferences_; }
  void remember(const QString& key, const QVariant& value);

  // Shows why, in place, when the action is refused.
  bool attempt(const std::function<void()>& action);
  void notify(const ui::Notice& notice);

  void openResults(const QString& path);
  void saveResults(const QString& path);
  void saveReportPack(const QString& folder);
  void useLocalEngine() { dispatcher_.useEngine(options_.engine); }
  void setLanguage(ui::Language language);
  void setDark(bool dark);
  bool presenting() const { return presenting_; }
  void setPresenting(bool presenting);
  bool predicting() const { return predicting_; }
  void setPredicting(bool predicting);
  // What a presenter's remote does: reveals, or moves to the next lesson step or kernel.
  void advance(int steps);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void buildView();
  void applyTheme();
  void listCards();
  void followSelection();
  void chooseCard(const QString& id);
  void pick(const std::string& resultId);
  void run(const std::vector<Settings>& runs, const std::optional<std::string>& source);
  void runSettings(const Settings& settings);
  void sweep(const Settings& settings, const std::string& control);
  void startStep(const LessonStep& step);

  Options options_;
  Preferences preferences_;
  ui::Workspace workspace_;
  History history_;
  Drafts drafts_;
  Dispatcher dispatcher_;
  ui::LabView* view_ = nullptr;
  Editing* editing_ = nullptr;
  bool presenting_ = false;
  bool predicting_ = false;
  QDeadlineTimer closeAnyway_;  // Runs after a warning that something is not saved.
};

// The header's menus and the keys.
void addCommands(LabWindow& window);

}  // namespace roofline::desktop
