#include "ui/panels/why_panel.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/analysis/verdict.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"
#include "ui/models/tables.h"

namespace roofline::ui {
namespace {

QString commandFor(const Scene& scene) {
  const Result* result = scene.measured();
  return result != nullptr ? ncuCommand(*result, scene.cardOf(*result).device) : QString();
}

}  // namespace

WhyPanel::WhyPanel(ViewContext& context)
    : Panel(context), copyCommand_(makeButton("copyNcu", say("Copy the ncu command"), this, [this] {
        QGuiApplication::clipboard()->setText(commandFor(this->context().scene()));
      })) {
  headline_->setObjectName("verdict");
  change_->setObjectName("change");
  missing_->setObjectName("countersMissing");
  demands_->setObjectName("demandsChart");
  levels_->setObjectName("levelsChart");
  for (QLabel* label : {finding_, advice_, change_, notes_, missing_})
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  for (ChartView* chart : {demands_, levels_})
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QBoxLayout* content = makeColumn(
      {headline_, finding_, advice_, change_, wrap(makeRow({demands_, levels_})), notes_,
       wrap(makeRow({makeLabel("strong", say("Hardware counters"), false), nullptr, copyCommand_})),
       missing_, counters_, nullptr},
      10, 4);
  setScrolling(content);
}

void WhyPanel::refresh() {
  const Scene& scene = context().scene();
  const Theme& theme = context().theme();
  const Result* result = scene.measured();
  const Verdict verdict = result != nullptr ? judge(evidenceOf(*scene.store, *result)) : Verdict{};
  headline_->setText(result != nullptr ? words(verdict.headline)
                                       : say("Select a verified result."));
  showText(finding_, words(verdict.finding));
  showText(advice_, words(verdict.advice));
  if (result == nullptr && scene.selected != nullptr) {
    headline_->setText(statusTitle(scene, *scene.selected));
    showText(finding_, words(scene.selected->message).section('\n', 0, 0));
    showText(
        advice_,
        say("A run that failed has no time, and so no verdict. The Source page shows its code."));
  }

  const Result* before = scene.comparable();
  showText(change_, result == nullptr || before == nullptr
                        ? QString()
                        : say("What changed (%1): %2", changeLabel(scene, *before, *result),
                              words(explainChange(evidenceOf(*scene.store, *before),
                                                  evidenceOf(*scene.store, *result)))));
  QStringList notes;
  if (result != nullptr) {
    const Measurement& measured = result->measurement.value();
    if (!result->verified()) notes << checkNote(scene, *result);
    if (measured.occupancy) notes << occupancyText(*measured.occupancy);
    if (!measured.launches.empty()) notes << words(describeLaunchTimes(measured));
    notes << words(caveatsOf(measured, scene.cardOf(*result)));
  }
  showText(notes_, notes.join(' ').trimmed());

  for (ChartView* chart : {demands_, levels_}) chart->setFixedHeight(theme.fontPixels * 19);
  demands_->display(demandsFigure(scene), theme);
  levels_->display(levelsFigure(scene), theme);
  const Table table = countersTable(scene, /*otherProblems=*/false);
  counters_->setVisible(!table.rows.empty());
  counters_->display(table);
  showText(missing_, result != nullptr && scene.store->counters(result->id) == nullptr
                         ? whyMissing(Task::Counters)
                         : QString());
  const QString command = commandFor(scene);
  copyCommand_->setEnabled(!command.isEmpty());
  copyCommand_->setToolTip(asTooltip(command.section(" && ", -1)));
}

}  // namespace roofline::ui
