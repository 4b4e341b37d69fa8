#include "ui/panels/why_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include "app/analysis/comparison.h"
#include "app/analysis/verdict.h"
#include "app/catalog/identity.h"
#include "ui/figures/figures.h"
#include "ui/figures/timeline_picture.h"
#include "ui/models/labels.h"
#include "ui/models/program_labels.h"
#include "ui/models/tables.h"
#include "ui/models/verdict_text.h"

namespace roofline::ui {
namespace {

QString commandFor(const Scene& scene) {
  const Result* result = scene.measured();
  return result != nullptr ? ncuCommand(*result, scene.cardOf(*result).device) : QString();
}

}  // namespace

class WhyPanel::TimelinePicture : public QWidget {
 public:
  explicit TimelinePicture(const ViewContext& context) : context_(context) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    paintTimeline(painter, rect(), context_.scene(), context_.theme());
  }

 private:
  const ViewContext& context_;
};

WhyPanel::WhyPanel(ViewContext& context)
    : Panel(context),
      showLine_(makeButton("showBlamedLine", say("Show the line"), this,
                           [this] {
                             const Scene& scene = this->context().scene();
                             if (scene.measured() == nullptr) return;
                             session().showPanel("source");
                             emit session().editor().lineRequested(
                                 judge(evidenceOf(*scene.store, *scene.measured())).line);
                           })),
      timeline_(new TimelinePicture(context)),
      copyCommand_(makeButton("copyNcu", say("Copy the ncu command"), this, [this] {
        QGuiApplication::clipboard()->setText(commandFor(this->context().scene()));
      })) {
  headline_->setObjectName("verdict");
  gain_->setObjectName("gain");
  whatIfs_->setObjectName("whatIfs");
  change_->setObjectName("change");
  missing_->setObjectName("countersMissing");
  demands_->setObjectName("demandsChart");
  levels_->setObjectName("levelsChart");
  timeline_->setObjectName("timeline");
  counts_->setObjectName("counts");
  for (QLabel* label : {finding_, gain_, advice_, whatIfs_, change_, notes_, missing_})
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  for (ChartView* chart : {demands_, levels_})
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QBoxLayout* title = makeRow({headline_, showLine_});
  title->setStretch(0, 1);
  words_ = wrap(makeColumn({wrap(title), finding_, gain_, advice_}, 0, 4));
  verdictPart_ =
      wrap(makeColumn({words_, wrap(makeRow({demands_, levels_})), change_, whatIfsHeading_,
                       whatIfs_, timeline_, notes_, countsHeading_, counts_},
                      0, 4));
  countersHeading_ =
      wrap(makeRow({makeLabel("strong", say("Hardware counters"), false), nullptr, copyCommand_}));
  setScrolling(makeColumn({verdictPart_, countersHeading_, missing_, counters_, nullptr}, 10, 4));
}

void WhyPanel::showVerdict(const Scene& scene) {
  const Result* result = scene.measured();
  const Verdict verdict = result != nullptr ? judge(evidenceOf(*scene.store, *result)) : Verdict{};
  headline_->setText(result != nullptr ? words(verdict.headline)
                                       : say("Select a result that ran successfully."));
  showLine_->setVisible(verdict.line > 0 && sourceBehind(*result).has_value());
  showText(finding_, words(verdict.finding));
  showText(gain_, words(verdict.gain));
  showText(advice_, words(verdict.advice));
  if (result == nullptr && scene.selected != nullptr) {
    headline_->setText(statusTitle(scene, *scene.selected));
    showText(finding_, words(scene.selected->message).section('\n', 0, 0));
    showText(advice_, scene.selected->inProgram ? programNotes(scene, *scene.selected).join(' ')
                                                : say("A run that failed has no time, and so no "
                                                      "verdict. The Source page shows its code."));
  }
  if (result == nullptr || !result->measurement.value().onGpu() ||
      scene.store->profile(result->id) != nullptr)
    return;

  if (verdictPending(session(), *result)) {
    headline_->setText(say("Profiling…"));
    for (QWidget* widget : std::initializer_list<QWidget*>{finding_, gain_, advice_, showLine_})
      widget->hide();
  } else if (verdict.limit == Limit::Unknown) {
    showText(advice_, whyMissing(Task::Trace));
  }
}

void WhyPanel::showNotes(const Scene& scene) {
  const Result* result = scene.measured();
  const Result* before = scene.comparable();
  showText(change_, result == nullptr || before == nullptr
                        ? QString()
                        : say("What changed (%1): %2", changeLabel(scene, *before, *result),
                              words(explainChange(evidenceOf(*scene.store, *before),
                                                  evidenceOf(*scene.store, *result)))));
  QStringList notes;
  if (result != nullptr) {
    const Measurement& measured = result->measurement.value();
    notes << programNotes(scene, *result);
    if (!result->verified()) notes << checkNote(scene, *result);
    if (measured.occupancy) notes << qs(view::occupancyText(*measured.occupancy, wording));
    if (!measured.launches.empty()) notes << words(describeLaunchTimes(measured));
    notes << words(caveatsOf(measured, scene.cardOf(*result)));
    if (const Profile* profile = scene.store->profile(result->id)) notes << words(profile->message);
  }
  showText(notes_, notes.join(' ').trimmed());
}

// On a projector, the verdict and its chart fill the first screen exactly.
void WhyPanel::fitCharts() {
  const Theme& theme = context().theme();
  const int left =
      height() - words_->heightForWidth(width() - 2 * theme.fontPixels) - theme.fontPixels * 3 / 4;
  for (ChartView* chart : {demands_, levels_})
    chart->setFixedHeight(theme.projected ? std::max(left, theme.fontPixels * 10)
                                          : theme.fontPixels * 19);
}

void WhyPanel::resizeEvent(QResizeEvent* event) {
  Panel::resizeEvent(event);
  fitCharts();
}

void WhyPanel::refresh() {
  Scene scene = context().scene();
  // The last result stays selected when a setting gives none, but it is not what was asked about.
  if (!session().whyNoResult().empty()) scene.selected = nullptr;
  const Theme& theme = context().theme();
  const Result* result = scene.measured();
  showVerdict(scene);
  showNotes(scene);
  const QStringList whatIfs = whatIfLines(scene);
  showText(whatIfsHeading_, whatIfs.empty() ? QString() : whatIfsHeading());
  showText(whatIfs_, whatIfs.join('\n'));

  const LessonStep* step = session().lesson().step();
  const bool countersOnly = step != nullptr && step->counters && result != nullptr &&
                            scene.store->counters(result->id) != nullptr;
  verdictPart_->setVisible(!countersOnly);
  countersHeading_->setVisible(!countersOnly || !theme.projected);
  levels_->setVisible(!theme.projected);
  if (theme.projected) showLine_->hide();
  fitCharts();
  demands_->display(demandsFigure(scene), theme);
  levels_->display(levelsFigure(scene), theme);
  timeline_->setFixedHeight(static_cast<int>(timelineHeight(theme)));
  timeline_->setVisible(timelineOf(scene) != nullptr);
  timeline_->update();
  const Table counts = countsTable(scene);
  showText(countsHeading_, counts.rows.empty() ? QString()
                                               : say("Counted over the whole grid. Instructions, "
                                                     "pipes and barriers count once per warp."));
  counts_->setVisible(!counts.rows.empty());
  counts_->display(counts);
  Table table = countersTable(scene, /*otherProblems=*/false);
  if (theme.projected && !table.rows.empty()) {
    // Nsight's own names are too long for a slide.
    constexpr std::size_t ofTheHomework = 6;
    std::erase_if(table.rows, [&](const auto& row) {
      return countersOnly && row.back().text == metric::instructions;
    });
    if (countersOnly) table.rows.resize(std::min(table.rows.size(), ofTheHomework));
    table.headings.removeLast();
    for (auto& row : table.rows) row.pop_back();
  }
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
