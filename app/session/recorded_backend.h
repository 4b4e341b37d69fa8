#pragma once

#include "app/model/result_store.h"
#include "app/session/backend.h"

namespace roofline::session {

// The bundled runs of a real GPU, which answer the controls on a machine with none.
class RecordedBackend : public Backend {
 public:
  RecordedBackend();

  const Card& card() const { return card_; }
  bool serves(const std::string& cardId) const override { return cardId == card_.device.id; }
  bool prepare() override { return true; }
  // The recorded run of a sample program, and all that belongs to it.
  std::vector<Record> sample(const std::string& name);
  // A run comes with all its evidence. A request for another card is refused.
  void send(const Request& request) override;

 private:
  // Returns why not, if it cannot.
  Message play(const Request& request);
  const Result* mistakeFor(const Request& request);
  // Reads the experiment's file when it is first needed.
  const ResultStore& storeOf(const std::string& experiment);

  Card card_;
  std::map<std::string, ResultStore> byExperiment_;
};

}  // namespace roofline::session
