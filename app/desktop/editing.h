#pragma once

#include "app/desktop/dispatcher.h"
#include "app/desktop/drafts.h"
#include "ui/lab_view.h"

namespace roofline::desktop {

// What the Source page shows and runs: a step, the user's draft of it, or a file that is followed.
class Editing : public QObject {
  Q_OBJECT

 public:
  Editing(Dispatcher& dispatcher, ui::LabView& view, Drafts& drafts);

  // The text that a run of these settings uses in place of the step's own.
  std::optional<std::string> sourceFor(const Settings& settings);
  // Takes a followed file's text from the disk. Throws Refusal when there is no text that can run.
  void prepareToRun(const Settings& settings);
  // Shows the source behind a result that the user picked.
  void follow(const Result& result);
  void followFile(const QString& path);
  // The compiler's output is for one text and one setting, so a change of either asks again.
  void rebuild();

 signals:
  void runRequested();
  void notice(const roofline::ui::Notice& notice);

 private:
  // What it replaces is kept in a file beside the draft. If that fails, the draft stays.
  bool replaceDraft(const QString& text);
  // False when the editor has this text already.
  bool loadFile(const QString& path, const std::string& kernel);
  void pollFile();
  void compile();

  Dispatcher& dispatcher_;
  ui::LabView& view_;
  ui::SourcePage& page_;
  Drafts& drafts_;
  // Change events get lost when a folder is made again, and never come from some shared folders.
  QTimer poll_;
  std::string polled_;   // The followed file's bytes at the last look.
  std::string handled_;  // Those that were last run or refused.
  QTimer afterRun_;      // A run clears the engine's queue, so a compile is asked for after it.
};

}  // namespace roofline::desktop
