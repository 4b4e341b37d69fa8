#include "ui/panels/program_panel.h"

#include <algorithm>

#include "app/analysis/program_text.h"
#include "app/catalog/diagnostics.h"
#include "ui/models/program_labels.h"
#include "ui/models/words.h"

namespace roofline::ui {

ProgramPanel::ProgramPanel(ViewContext& context)
    : Panel(context),
      timeline_(new ProgramTimeline(context)),
      showError_(makeButton("showBuildError", say("Show the line"), this, [this] {
        const std::string path = session().editor().view().path;
        const auto all = diagnosticsIn(shown_->buildLog);
        const auto first = std::ranges::find_if(
            all, [&](const Diagnostic& each) { return each.isError && each.file == path; });
        session().showPanel("source");
        if (first != all.end()) emit session().editor().lineRequested(first->line);
      })) {
  totals_->setObjectName("programTotals");
  message_->setObjectName("programMessage");
  timeline_->setObjectName("programTimeline");
  kernels_->setObjectName("programKernels");
  notes_->setObjectName("programNotes");
  output_->setObjectName("programOutput");
  output_->setReadOnly(true);
  output_->setLineWrapMode(QPlainTextEdit::NoWrap);
  for (QLabel* label : {totals_, message_, notes_})
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  kernels_->setSelectionMode(QAbstractItemView::SingleSelection);
  connect(kernels_, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
    const auto results = this->context().scene().ofProgram();
    if (index.row() < std::ssize(results)) session().pick(results[index.row()]->id);
  });
  setScrolling(makeColumn({totals_, message_, wrap(makeRow({showError_, nullptr})), timeline_,
                           gaps_, kernels_, notes_, outputHeading_, output_, nullptr},
                          10, 6));
}

void ProgramPanel::showKernels(const Scene& scene) {
  const auto results = scene.ofProgram();
  kernels_->setVisible(!results.empty());
  kernels_->display(kernelsTable(scene));
  kernels_->selectRow(
      static_cast<int>(std::ranges::find(results, scene.selected) - results.begin()));
  showText(notes_,
           scene.selected != nullptr ? programNotes(scene, *scene.selected).join(' ') : QString());
}

void ProgramPanel::showOutput(const ProgramRun* run) {
  const QString text = run != nullptr ? qs(run->buildLog + run->output) : QString();
  if (std::exchange(shown_, run) != run) output_->setPlainText(text);
  showText(outputHeading_,
           run == nullptr
               ? QString()
               : runTitle(*run) + " · " + (text.isEmpty() ? say("No output") : say("Output")));
  output_->setVisible(!text.isEmpty());
  constexpr qsizetype mostLines = 16;
  output_->setFixedHeight(output_->fontMetrics().lineSpacing() *
                          static_cast<int>(std::min(text.count('\n'), mostLines) + 2));
}

void ProgramPanel::refresh() {
  const Scene& scene = context().scene();
  const ProgramRun* run = scene.program;
  showText(totals_, run != nullptr ? words(describeTotals(*run))
                                   : say("Drop your own .cu file on the window, or use File › "
                                         "Profile a program. It is built and run as it is, and "
                                         "its copies and kernels appear here."));
  if (run == nullptr && session().activity().busy) totals_->hide();
  showText(message_, run != nullptr ? words(run->message) : QString());
  setRole(message_, run != nullptr && run->status != Status::Ok && run->status != Status::Refused
                        ? "bad"
                        : "plain");
  showText(gaps_, run != nullptr ? timelineNote(*run) : QString());
  showError_->parentWidget()->setVisible(run != nullptr && run->status == Status::CompileError &&
                                         !session().editor().view().path.empty());
  timeline_->refresh();
  showKernels(scene);
  showOutput(run);
  // A slide is the timeline and the kernels alone.
  if (context().theme().projected && session().lesson().place()) {
    for (QWidget* widget : std::initializer_list<QWidget*>{notes_, outputHeading_, output_})
      widget->hide();
  }
}

}  // namespace roofline::ui
