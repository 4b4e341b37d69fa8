#pragma once

#include "app/catalog/catalog.h"

namespace roofline::session {

// The settings that the controls show, and what a change of one control makes of the others.
class DraftSettings {
 public:
  const Settings& settings() const { return settings_; }
  // They must be offered.
  void set(const Settings& settings);
  // Defaults are those that suit this card.
  void setCard(const Device& device) { card_ = device; }
  const Device& card() const { return card_; }

  // Each returns settings to choose next.

  // Where the user left that experiment.
  Settings withExperiment(const std::string& name) const;
  // Parameters that the user has set carry over.
  Settings withKernel(const std::string& kernel);
  Settings withParameter(const std::string& name, const std::string& value);
  // Another step of the ladder, skipping those that the card cannot run.
  Settings withKernelMovedBy(int steps, const Device* device);

 private:
  Settings settings_ = defaultSettings("matmul/tiled");
  std::map<std::string, Settings> lastOfExperiment_;
  Params chosenParams_;
  Device card_;
};

}  // namespace roofline::session
