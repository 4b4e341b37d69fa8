#include "ui/widgets/program_controls.h"

#include <QFileInfo>

#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {

ProgramControls::ProgramControls(const ViewContext& context)
    : context_(context),
      session_(context.session()),
      stop_(makeButton("stopProgram", say("Stop"), this, [this] { session_.stop(); })) {
  setProperty("role", "panel");
  setObjectName("programControls");
  arguments_->setObjectName("programArguments");
  flags_->setObjectName("programFlags");
  timeLimit_->setRange(1, 86'400);
  timeLimit_->setButtonSymbols(QAbstractSpinBox::NoButtons);
  for (QLineEdit* line : {arguments_, flags_})
    connect(line, &QLineEdit::returnPressed, this, &ProgramControls::runProgram);
  ofOpenProgram_ = wrap(makeColumn(
      {captioned(say("Arguments"), arguments_), captioned(say("Flags for nvcc"), flags_),
       captioned(say("Time limit (s)"), timeLimit_),
       makeButton("runProgram", say("Run the program"), this, [this] { runProgram(); })}));

  for (const char* name : {"grid", "block", "shared"}) {
    QLineEdit* line = shape_[name] = new QLineEdit;
    line->setObjectName(name + QString("Shape"));
    connect(line, &QLineEdit::textEdited, this,
            [this, name](const QString& text) { session_.editor().setShape(name, text); });
    connect(line, &QLineEdit::returnPressed, &session_, &session::Session::run);
  }
  QPushButton* replay =
      makeButton("replay", say("Replay (Ctrl+Enter)"), this, [this] { session_.run(); });
  replay->setProperty("role", "primary");
  ofCapturedLaunch_ =
      wrap(makeColumn({wrap(makeRow({captioned(say("Grid"), shape_.at("grid")),
                                     captioned(say("Block"), shape_.at("block"))})),
                       captioned(say("Dynamic shared bytes"), shape_.at("shared")), replay}));
  connect(kernel_, &QComboBox::activated, this,
          [this] { session_.pick(kernel_->currentData().toString().toStdString()); });

  name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setLayout(
      makeColumn({makeLabel("caption", say("Program")), name_, note_, ofOpenProgram_,
                  captioned(say("Kernel"), kernel_), ofCapturedLaunch_, nullptr, phase_, stop_,
                  makeButton("leaveProgram", say("Back to the experiments"), this,
                             [this] { session_.leaveProgram(); })},
                 10));
  connect(&context, &ViewContext::changed, this, &ProgramControls::refresh);
  connect(&session_, &session::Session::activityChanged, this, &ProgramControls::refresh);
  connect(&session_, &session::Session::selectionChanged, this, &ProgramControls::showKernel);
  connect(&session_.program(), &session::OpenProgram::changed, this, &ProgramControls::showChoice);
  showChoice();
  showKernel();
  refresh();
}

void ProgramControls::runProgram() {
  if (const auto choice = session_.program().choice())
    session_.program().open({choice->files, arguments_->text(), flags_->text(),
                             static_cast<double>(timeLimit_->value())});
}

void ProgramControls::showChoice() {
  const session::ProgramChoice choice =
      session_.program().choice().value_or(session::ProgramChoice{});
  arguments_->setText(choice.arguments);
  flags_->setText(choice.flags);
  timeLimit_->setValue(static_cast<int>(choice.timeLimitSeconds));
}

void ProgramControls::showKernel() {
  if (context_.scene().program == nullptr) return;
  Params shape = session_.editor().shape();
  for (const auto& [name, line] : shape_) line->setText(qs(shape[name]));
}

void ProgramControls::refresh() {
  const session::Activity& activity = session_.activity();
  if (!session_.showsProgram()) return;
  const Scene& scene = context_.scene();
  const auto& choice = session_.program().choice();
  const bool isOpen = choice && (scene.program == nullptr || activity.program ||
                                 session_.program().owns(scene.program));
  name_->setText(scene.program != nullptr
                     ? qs(scene.program->name)
                     : QFileInfo(choice ? choice->files.value(0) : "").fileName());
  note_->setText(isOpen ? say("It runs again whenever one of its files is saved.")
                        : say("This run is only shown. To run a program, open its files."));
  ofOpenProgram_->setVisible(isOpen);
  ofCapturedLaunch_->setVisible(scene.selected != nullptr &&
                                session_.program().canReplay(*scene.selected));
  phase_->setText(activity.busy ? phaseTitle(activity.phase) : " ");
  stop_->setVisible(activity.busy);

  const std::vector<const Result*> results = scene.ofProgram();
  kernel_->parentWidget()->setVisible(!results.empty());
  QStringList ids;
  for (const Result* result : results) ids << qs(result->id);
  // An open list must not be made anew as evidence arrives.
  if (kernel_->property("ids") != ids) {
    kernel_->setProperty("ids", ids);
    kernel_->clear();
    const QStringList labels = distinctLabels(scene, results);
    for (qsizetype i = 0; i < ids.size(); ++i) kernel_->addItem(labels[i], ids[i]);
  }
  kernel_->setCurrentIndex(scene.selected != nullptr ? kernel_->findData(qs(scene.selected->id))
                                                     : -1);
}

}  // namespace roofline::ui
