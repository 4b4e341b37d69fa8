#pragma once

#include "app/session/run_queue.h"

namespace roofline::session {

class Session;

// The GPUs that the user can look at, and which one is shown as engines come and go.
class CardList : public QObject {
  Q_OBJECT
 public:
  CardList(Session& session, RunQueue& queue, const LiveBackend& live,
           const RecordedBackend& recorded);

  // The recording's, the engine's, and those of saved and opened results.
  std::vector<Device> all() const;
  // Empty unless the engine lists this card and cannot run anything on it.
  Message whyUnusable(const std::string& id) const;
  bool isLive(const std::string& id) const { return live_.serves(id); }
  bool isRecording(const std::string& id) const { return recorded_.serves(id); }
  QString host() const { return live_.host(); }

  // Makes sure that the library knows it.
  void keep(const std::string& id);
  // A card with no results gets a first few, so that the screen is never empty.
  void choose(const std::string& id);
  // A card that was chosen stays on screen when an engine's GPUs turn up, until this is called.
  void forgetChoice() { chosen_ = false; }

 signals:
  void changed();

 private:
  void engineReady(const Message& whyNoneListed, bool first);

  Session& session_;
  RunQueue& queue_;
  const LiveBackend& live_;
  const RecordedBackend& recorded_;
  bool chosen_ = false;
};

}  // namespace roofline::session
