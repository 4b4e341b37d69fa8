#pragma once

#include <deque>

#include "app/desktop/engine_link.h"
#include "app/desktop/idle_work.h"
#include "app/desktop/recording.h"
#include "ui/widgets/notice_bar.h"

namespace roofline::desktop {

// Answers requests for runs: from the engine for a live card, else from the recording or from what
// is already known. The latest request wins.
class Dispatcher : public QObject {
  Q_OBJECT

 public:
  Dispatcher(ui::Workspace& workspace, std::chrono::milliseconds patience);

  // Takes the place of the current engine. With no program, there is only the recording.
  void useEngine(const EngineCommand& command);
  bool isLive(const std::string& cardId) const;
  QString host() const { return link_ ? link_->command().host : QString(); }
  const Device& recordedDevice() const { return recording_.device(); }
  // A card with no results gets a first few, so that the screen is never empty.
  void showCard(const std::string& id);
  // Leaves the card on screen alone when the engine's GPUs turn up.
  void holdCard() { cardChosen_ = true; }

  // Selects each result as it comes. Passing a source is the user's word to run it.
  void run(const std::vector<Settings>& runs, const std::optional<std::string>& source = {});
  void compile(const Settings& settings, const std::optional<std::string>& source,
               bool disassemble);
  void stop();
  bool trusts(const std::string& source) const { return idle_.trusts(source); }
  void setShowingBanks(bool showing);

  const ui::Activity& activity() const { return activity_; }
  // Nothing is running, not even profiling.
  bool settled() const {
    return !active_ && queue_.empty() && engine_ != Engine::Starting && !idleTimer_.isActive();
  }

 signals:
  void activityChanged();
  void cardsChanged();
  void runStarted(const roofline::Settings& settings);
  void built(const roofline::Request& request, const roofline::Build& build);
  void notice(const roofline::ui::Notice& notice);

 private:
  enum class Engine { Down, Starting, Up };
  struct Job {
    Request request;
    bool awaited = false;  // The user asked for it, and its result is to be selected.
  };
  bool engineUp() const { return engine_ == Engine::Up; }
  void receive(const Record& record);
  void engineReady(const Ready& ready);
  void engineLost(const Message& why);
  void finish(const Done& done);
  void lookUp(const Settings& settings, const std::optional<std::string>& source);
  void dispatch();
  void startIdleWork();
  void markUnchecked();
  void publishActivity(Stage stage = Stage::Starting);

  ui::Workspace& workspace_;
  std::chrono::milliseconds patience_;
  Recording recording_;
  IdleWork idle_;
  std::unique_ptr<EngineLink> link_;
  std::unique_ptr<QObject>
      linkScope_;  // Ends with the link, and takes its undelivered signals along.
  std::vector<std::string> liveCards_;
  Engine engine_ = Engine::Down;
  bool announced_ = false;  // This link has listed its GPUs, or failed to, at least once.
  bool cardChosen_ = false;
  bool showingBanks_ = false;
  std::optional<const Result*> stoppedAt_;  // After Stop, the GPU rests until the selection moves.

  std::deque<Job> queue_;
  std::optional<Job> active_;
  int lastRequest_ = 0;
  // These name no request, so they wait for the Done that does.
  std::string arrivedResult_;
  Build arrivedBuild_;
  std::vector<std::string> recent_;
  ui::Activity activity_;
  QTimer idleTimer_;
};

}  // namespace roofline::desktop
