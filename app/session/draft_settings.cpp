#include "app/session/draft_settings.h"

#include "app/catalog/planner.h"

namespace roofline::session {

void DraftSettings::set(const Settings& settings) {
  if (settings.experiment() != settings_.experiment()) {
    lastOfExperiment_[settings_.experiment()] = settings_;
    chosenParams_.clear();
  }
  settings_ = settings;
}

Settings DraftSettings::withExperiment(const std::string& name) const {
  if (name == settings_.experiment()) return settings_;
  return lastOfExperiment_.contains(name)
             ? lastOfExperiment_.at(name)
             : withDefaultSizeFitted(
                   defaultSettings(name + "/" + experimentNamed(name).defaultStep), card_);
}

Settings DraftSettings::withKernel(const std::string& kernel) {
  for (const auto& parameter : stepNamed(settings_.kernel).parameters) {
    if (settings_.params.at(parameter.name) != parameter.initialOn(card_))
      chosenParams_[parameter.name] = settings_.params.at(parameter.name);
  }
  Settings next = onStep(settings_, kernel, card_);
  for (const auto& parameter : stepNamed(kernel).parameters) {
    const auto chosen = chosenParams_.find(parameter.name);
    if (chosen != chosenParams_.end() && parameter.choice(chosen->second) != nullptr)
      next.params[parameter.name] = chosen->second;
  }
  return next;
}

Settings DraftSettings::withParameter(const std::string& name, const std::string& value) {
  Settings next = settings_;
  chosenParams_[name] = next.params[name] = value;
  return next;
}

Settings DraftSettings::withKernelMovedBy(int steps, const Device* device) {
  const auto& ladder = experimentNamed(settings_.experiment()).steps;
  std::ptrdiff_t index = &stepNamed(settings_.kernel) - ladder.data();
  std::string kernel;
  do {
    index = (index + steps + std::ssize(ladder)) % std::ssize(ladder);
    kernel = settings_.experiment() + "/" + ladder[index].name;
  } while (kernel != settings_.kernel && device != nullptr &&
           !whyUnavailable(onStep(settings_, kernel), *device).empty());
  return withKernel(kernel);
}

}  // namespace roofline::session
