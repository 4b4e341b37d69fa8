#pragma once

#include "app/session/drafts.h"
#include "app/session/run_queue.h"

namespace roofline::session {

class Session;

// The source that goes with the current run.
struct SourceView {
  enum class Mode {
    None,     // The result's source is not at hand.
    Step,     // The step's own.
    Foreign,  // It came with a result, and runs only when the user says so.
    Editing,
    Captured,  // A file of the open program. An edit of it is replayed.
    Shown      // A program's file that cannot be replayed.
  };
  Mode mode = Mode::None;
  std::string kernel;
  QString text;
  QString file;      // Set when the text is followed from disk, and so is not edited here.
  std::string path;  // Among a program's files.

  bool operator==(const SourceView&) const = default;
};

// The user's edit of the current step: a draft, or a file that is followed. It closes when the step
// changes.
class Editor : public QObject {
  Q_OBJECT
 public:
  Editor(Session& session, RunQueue& queue, const QDir& draftsFolder);

  SourceView view() const;
  bool editing() const { return edit_.has_value(); }
  // Empty for the step's own. A followed file is read again. Throws Error for text that cannot run.
  std::optional<std::string> sourceToRun();

  // Opens the step's draft, or a copy of the step.
  void edit();
  void type(const QString& text);
  // What these replace is kept in a file beside the draft. If that fails, the draft stays.
  void startFromOriginal();
  void startFromStarter();
  void adoptAndRun();
  void followFile(const QString& path);
  void close();
  void closeUnlessItHolds(const Result& result);
  // The launch that an edit of a captured kernel gets: the selected result's, until it is changed.
  Params shape() const;
  void setShape(const std::string& name, const QString& value);
  // Both are for a file of the open program.
  void revert();
  void saveToFile();
  // False while a draft is only in memory.
  bool flush() { return drafts_.flush(); }

  // What the compiler made of the source with the current settings, once it has answered.
  const Build& build() const { return build_; }
  // Whether PTX or SASS is in sight. An edit is compiled in any case, for its errors.
  void setListing(bool listing);
  void rebuild();
  bool pending() const { return afterRun_.isActive(); }

 signals:
  void changed();  // The edit has opened, closed or been replaced.
  void buildChanged();
  void lineRequested(int line);

 private:
  struct Edit {
    QString text;
    QString file;
  };

  const std::string& kernel() const;
  SourceView viewOfProgram(const ProgramRun& run) const;
  // Each version of a program's file has a draft of its own.
  std::string draftNameOf(const std::string& path) const;
  void followSelection();
  void noteOutdatedEdits();
  void open(Edit edit);
  bool replaceDraft(const QString& text);
  // False when the edit has this text already.
  bool loadFile(const QString& path);
  void pollFile();
  void compile();

  Session& session_;
  RunQueue& queue_;
  Drafts drafts_;
  std::optional<Edit> edit_;
  std::map<std::string, QString> typed_;  // Edits of a program's files, by their drafts' names.
  std::map<std::string, std::string> unsaved_;  // The drafts that differ from their files, by file.
  Params shape_;
  Build build_;
  bool listing_ = false;
  // Change events get lost when a folder is made again, and never come from some shared folders.
  QTimer poll_;
  std::string polled_;   // The followed file's bytes at the last look.
  std::string handled_;  // Those that were last run or refused.
  QTimer afterRun_;      // A run clears the queue, so a compile is asked for after it.
};

}  // namespace roofline::session
