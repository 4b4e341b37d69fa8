// The part of the session that narrows the view to a lesson's step, and conceals what is predicted.

#include "app/session/session.h"

namespace roofline::session {

Scene Session::wholeScene() const {
  ViewState view = view_;
  view.concealed.reset();
  return view.scene(library_);
}

void Session::frame(std::vector<Settings> runs, const LessonStep& step) {
  view_.filter = runs;
  if (!runs.empty()) view_.comparison = {runs.back(), step.against};
  if (step.againstIsKnown && runs.front() != runs.back()) std::erase(runs, step.against);
  conceal(predicting_ ? std::optional(runs) : std::nullopt);
}

void Session::unframe() {
  view_.filter.clear();
  view_.comparison.reset();
  reveal();
}

std::string Session::panel() const {
  if (!concealed() || panel_ == "source") return panel_;
  return panel_ == "memory" && lesson_.place() ? "source" : panelNames.front();
}

void Session::setPredicting(bool predicting) {
  predicting_ = predicting;
  if (!predicting) reveal();
}

void Session::reveal() {
  conceal(std::nullopt);
}

void Session::conceal(std::optional<std::vector<Settings>> runs) {
  const std::string before = panel();
  view_.concealed = std::move(runs);
  touch();
  if (panel() != before) emit panelChanged();
}

}  // namespace roofline::session
