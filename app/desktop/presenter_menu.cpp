#include "app/desktop/presenter_menu.h"

#include <QInputDialog>

#include "app/analysis/cards.h"
#include "app/catalog/catalog.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"
#include "ui/panels/registry.h"
#include "ui/widgets/charts_area.h"

namespace roofline::desktop {
namespace {

using ui::qs;
using ui::say;

void addChoice(QMenu* menu, QString title, bool chosen, const std::function<void()>& choose) {
  QAction* action = menu->addAction(title.replace('&', "&&"), menu, choose);
  action->setCheckable(true);
  action->setChecked(chosen);
}

void askForSize(MainWindow& window) {
  Settings settings = window.session().settings();
  const QString typed = QInputDialog::getText(&window, say("Size"), say("Size"), QLineEdit::Normal,
                                              qs(formatSize(settings.size)));
  if (typed.isEmpty()) return;
  window.session().attempt([&] {
    settings.size = parseSize(typed.toStdString(), settings.size.size());
    checkSettings(settings);
    window.session().choose(settings);
  });
}

void addSettings(QMenu& menu, MainWindow& window) {
  session::Session* session = &window.session();
  const Settings now = session->settings();
  const Experiment& experiment = experimentNamed(now.experiment());
  QMenu* list = menu.addMenu(say("Experiment"));
  for (const Experiment& each : experiments())
    addChoice(list, ui::words(each.title), &each == &experiment,
              [session, &each] { session->choose(session->draft().withExperiment(each.name)); });
  list = menu.addMenu(say("Kernel"));
  for (const Step& step : experiment.steps) {
    const std::string kernel = experiment.name + "/" + step.name;
    addChoice(list, ui::words(step.title), kernel == now.kernel,
              [=] { session->choose(session->draft().withKernel(kernel)); });
  }
  const auto addRun = [&](const QString& title, const Settings& run) {
    addChoice(list, title, run == now, [=] { session->choose(run); });
  };
  list = menu.addMenu(say("Data type"));
  for (const Dtype dtype : allDtypes)
    addRun(qs(nameOf(dtype)), {now.kernel, dtype, now.size, now.params});
  for (const Parameter& parameter : stepNamed(now.kernel).parameters) {
    list = menu.addMenu(ui::words(parameter.label));
    for (const Settings& run : sweepOf(now, parameter.name).runs)
      addRun(ui::choiceTitle(run, parameter.name), run);
  }
  list = menu.addMenu(say("Size"));
  for (const Settings& run : sweepOf(now, "size").runs) addRun(qs(formatSize(run.size)), run);
  list->addAction(say("Another size…"), &window, [&window] { askForSize(window); });
  menu.addMenu(window.view().controls().sweepMenu())->setText(say("Sweep"));
}

void addViews(QMenu& menu, session::Session* session) {
  const ui::ViewOptions now = session->view().options;
  ui::ViewOptions next = now;
  const auto addView = [&](QMenu* list, const QString& title, bool chosen) {
    addChoice(list, title, chosen,
              [session, options = std::exchange(next, now)] { session->setOptions(options); });
  };
  QMenu* list = menu.addMenu(say("Bars"));
  for (int mode = 0; mode < ui::barModeTitles().size(); ++mode) {
    next.bars = static_cast<ui::BarMode>(mode);
    next.rooflineAlone = false;
    addView(list, ui::barModeTitles()[mode], next.bars == now.bars);
  }
  next.pinnedCopies = !now.pinnedCopies;
  addView(list, say("Pinned"), now.pinnedCopies);
  list = menu.addMenu(say("Roofline"));
  for (int view = 0; view < ui::rooflineViewTitles().size(); ++view) {
    next.setRoofline(static_cast<session::RooflineView>(view));
    addView(list, ui::rooflineViewTitles()[view], next.roofline() == now.roofline());
  }
  next.allProblems = !now.allProblems;
  addView(list, say("All results"), now.allProblems);
  list = list->addMenu(say("Overlay…"));
  for (const Device& card : referenceCards()) {
    const bool shown = now.overlay == card;
    next.overlay = shown ? std::nullopt : std::optional(card);
    addView(list, ui::cardTitle(card), shown);
  }
  list = menu.addMenu(say("Page"));
  for (const ui::PanelSpec& spec : ui::panelSpecs())
    addChoice(list, ui::words(spec.title), session->panel() == spec.name,
              [session, &spec] { session->showPanel(spec.name); });
  list = menu.addMenu("GPU");
  for (const Device& card : session->cards().all())
    addChoice(list, ui::cardTitle(card).left(48) + " · " + ui::originTitle(card),
              card.id == session->view().cardId,
              [session, id = card.id] { session->cards().choose(id); });
}

}  // namespace

void fillPresenterMenu(QMenu& menu, MainWindow& window) {
  addSettings(menu, window);
  menu.addSeparator();
  addViews(menu, &window.session());
  menu.addSeparator();
  for (QMenu* each : window.view().menus()) menu.addMenu(each);
}

}  // namespace roofline::desktop
