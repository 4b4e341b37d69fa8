// The part of the session that moves between the experiments, a program and an entry.

#include "app/analysis/program_results.h"
#include "app/session/session.h"

namespace roofline::session {

void Session::profile(const UserProgram& program) {
  // The card is known only once the engine has listed its own.
  if (live_.undecided()) {
    waitingProgram_ = program;
    return;
  }
  lesson_.close();
  editor_.close();
  returnFromVisit();
  if (!live_.serves(view_.cardId) && !live_.cards().empty()) showCard(live_.cards().front());
  if (view_.cardId.empty()) cards_.choose(recorded_.card().device.id);
  if (view_.options.bars == BarMode::Sweep) view_.options.bars = BarMode::Time;
  // An earlier version stays in view until the new one has run.
  if (scene().program == nullptr || scene().program->name != nameOf(program)) {
    showPanel("program");
    view_.selectedId.clear();
    view_.runId.clear();
  }
  background_.expect({});
  whyNoResult_ = {};
  submit({{{.task = Task::Program,
            .device = view_.cardId,
            .program = program,
            .measureRoofs = !store().card(view_.cardId).measured},
           /*awaited=*/true}});
}

void Session::showRun(const ProgramRun& run, const Result* result) {
  if (result == nullptr) result = mainResultOf(run, store());
  if (result != nullptr && view_.shown(result->id, store()) != nullptr) return select(*result);
  view_.selectedId.clear();
  view_.runId = run.id;
  whyNoResult_ = {};
  touch();
  emit selectionChanged();
}

void Session::showSample(const std::string& name) {
  std::string runId;
  for (const Record& record : recorded_.sample(name)) {
    library_.keep(record);
    if (const auto* run = std::get_if<ProgramRun>(&record)) runId = run->id;
    if (const auto* result = std::get_if<Result>(&record)) library_.bringBack(*result);
  }
  const ProgramRun* run = store().run(runId);
  if (run == nullptr) return showNoResult(phrase("This program was not recorded."));
  editor_.close();
  visitCard(run->device);
  showRun(*run);
}

void Session::enter(const Entry& entry) {
  const auto [device, result] = readEntry(entry);
  library_.keep(device);
  library_.keep(result);
  library_.bringBack(result);
  program_.close();
  editor_.close();
  visitCard(device.id);
  pick(result.id);
}

// The next run goes back to the card that was shown before.
void Session::visitCard(const std::string& id) {
  if (id != view_.cardId) {
    const std::string before = cardBeforeVisit_.empty() ? view_.cardId : cardBeforeVisit_;
    cards_.choose(id);
    cardBeforeVisit_ = before;
  }
  if (activity().busy) stop();
}

void Session::returnFromVisit() {
  const auto isEntered = [&](const std::string& id) {
    return store().cards().contains(id) && store().card(id).device.entered;
  };
  std::string card = std::exchange(cardBeforeVisit_, {});
  // Nothing can run on an entered card.
  if (isEntered(card.empty() ? view_.cardId : card)) {
    card = live_.cards().empty() ? recorded_.card().device.id : live_.cards().front();
    cards_.keep(card);
  }
  if (card.empty()) return;
  const Settings chosen = settings();
  showCard(card);
  setSettings(chosen);
  emit cards_.changed();
}

void Session::leaveProgram() {
  program_.close();
  editor_.close();
  if (panel_ == "program") showPanel(panelNames.front());
  choose(settings());
}

void Session::run() {
  if (!showsProgram()) return choose(settings());
  const Result* result = scene().selected;
  attempt([&] {
    if (result != nullptr && program_.canReplay(*result)) {
      background_.expect({});
      program_.replay(*result, editor_.view().text.toStdString(), editor_.shape());
      editor_.rebuild();
    } else if (program_.choice() &&
               (scene().program == nullptr || program_.owns(scene().program))) {
      program_.open(program_.choice().value());
    } else {
      throw Error(
          phrase("Only a program that you have opened can run. Use File › Profile a program."));
    }
  });
}

bool Session::showsProgram() const {
  return scene().program != nullptr || activity().program ||
         (program_.choice() && view_.selectedId.empty() && !activity().busy);
}

}  // namespace roofline::session
