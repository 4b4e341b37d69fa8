#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <algorithm>

#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/catalog/catalog.h"
#include "app/catalog/planner.h"
#include "ui/models/labels.h"

namespace roofline::ui {

Controls::Controls(const ViewContext& context)
    : session_(context.session()),
      dtype_(new Segments("dtype", {Names<Dtype>::values.begin(), Names<Dtype>::values.end()})) {
  setProperty("role", "panel");
  for (const auto& experiment : experiments())
    experiment_->addItem(words(experiment.title), qs(experiment.name));
  size_->setEditable(true);
  size_->setInsertPolicy(QComboBox::NoInsert);
  size_->setCompleter(nullptr);
  sizeEcho_->setObjectName("sizeEcho");
  roomyOnly_ = {captioned(say("Experiment"), experiment_),
                summary_,
                captioned(say("Data type"), dtype_),
                captioned(say("Size"), size_),
                sizeEcho_,
                buildActions(),
                kernelCaption_};
  kernel_->setAccessibleName(kernelCaption_->text());
  setLayout(makeColumn(
      {roomyOnly_[0], kernelBox_ = wrap(makeColumn({kernelCaption_, kernel_}, 0, 3)), summary_,
       roomyOnly_[2], wrap(parameterBox_), roomyOnly_[3], sizeEcho_, nullptr, roomyOnly_[5]},
      10));

  connect(experiment_, &QComboBox::activated, this, [this](int index) {
    session_.choose(session_.draft().withExperiment(experiments().at(index).name));
  });
  connect(kernel_, &QComboBox::activated, this, [this] {
    session_.choose(session_.draft().withKernel(kernel_->currentData().toString().toStdString()));
  });
  connect(dtype_, &Segments::picked, this, [this](int index) {
    session_.choose({settings().kernel, allDtypes.at(index), settings().size, settings().params});
  });
  connect(size_, &QComboBox::editTextChanged, this, [this] { typedSize(); });
  connect(size_, &QComboBox::activated, this, &Controls::run);
  // The box itself reports Enter only for text that is in its list.
  connect(size_->lineEdit(), &QLineEdit::returnPressed, this, [this] {
    if (const auto size = typedSize(); size && *size != settings().size) run();
  });
  connect(&session_, &session::Session::settingsChanged, this, &Controls::showSettings);
  connect(&session_, &session::Session::activityChanged, this, &Controls::showActivity);
  connect(&session_.cards(), &session::CardList::changed, this, &Controls::markUnavailable);
  showSettings();
}

QWidget* Controls::buildActions() {
  QPushButton* start = makeButton("run", say("Run"), this, [this] { run(); });
  start->setProperty("role", "primary");
  QPushButton* sweep = makeButton("sweep", say("Sweep"), this, {});
  QMenu* menu = sweepMenu_ = new QMenu(sweep);
  sweep->setMenu(menu);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    std::vector<std::string> controls;
    for (const auto& parameter : stepNamed(settings().kernel).parameters)
      controls.push_back(parameter.name);
    if (settings().params.contains("tile") && settings().params.contains("padding"))
      controls.emplace_back("tile and padding");
    controls.insert(controls.end(), {"dtype", "size", "kernel"});
    for (const auto& control : controls) {
      const QString title =
          control == "kernel" ? say("All steps") : controlTitle(settings(), control);
      menu->addAction(title, this, [this, control] { session_.sweep(control); })
          ->setObjectName(qs(control));
    }
  });
  stop_ = makeButton("stop", say("Stop"), this, [this] { session_.stop(); });
  progress_ = new QProgressBar;
  progress_->setTextVisible(false);
  showActivity();
  return wrap(makeColumn({phase_, progress_, wrap(makeRow({start, sweep, stop_}, 0, 4))}, 0, 4));
}

void Controls::showActivity() {
  const session::Activity& activity = session_.activity();
  stop_->setEnabled(activity.busy);
  // Each run's phases fill its share of the bar.
  constexpr int phases = static_cast<int>(Phase::Profiling) + 1;
  progress_->setRange(0, std::max(1, activity.total) * phases);
  progress_->setValue(
      activity.busy ? activity.finished * phases + static_cast<int>(activity.phase) + 1 : 0);
  const QString count =
      activity.total > 1 ? QString("%1/%2 · ").arg(activity.finished + 1).arg(activity.total) : "";
  phase_->setText(activity.busy ? count + phaseTitle(activity.phase) : " ");
}

void Controls::setCompact(bool compact) {
  compact_ = compact;
  const auto direction = compact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
  static_cast<QBoxLayout*>(layout())->setDirection(direction);
  parameterBox_->setDirection(direction);
  parameterBox_->setSpacing(compact ? 16 : 8);
  layout()->setSpacing(compact ? 16 : 8);
  const int margin = compact ? 3 : 10;
  layout()->setContentsMargins(10, margin, 10, margin);
  static_cast<QBoxLayout*>(layout())->setStretchFactor(kernelBox_, compact ? 1000 : 0);
  for (QWidget* widget : roomyOnly_) widget->setVisible(!compact);
  listParameters();
  showSettings();
}

void Controls::listExperiment() {
  const Experiment& experiment = experimentNamed(settings().experiment());
  experiment_->setCurrentIndex(experiment_->findData(qs(experiment.name)));
  kernel_->clear();
  for (const auto& step : experiment.steps)
    kernel_->addItem(words(step.title), qs(experiment.name + "/" + step.name));
  size_->clear();
  for (const auto& preset : experiment.presets) size_->addItem(qs(formatSize(preset)));
}

// The step's own parameters, and greyed out those of the experiment's usual step.
void Controls::listParameters() {
  for (ParameterControl* control : std::exchange(parameters_, {})) {
    control->hide();
    control->setParent(nullptr);
    control->deleteLater();
  }
  const Step& step = stepNamed(settings().kernel);
  const Step& usual = stepNamed(settings().experiment() + "/" +
                                experimentNamed(settings().experiment()).defaultStep);
  const auto add = [&](const Parameter& parameter, bool enabled) {
    // The others are in the presenter's menu.
    if (compact_ && parameter.name != "tile" && parameter.name != "padding") return;
    auto* control = new ParameterControl(parameter, compact_);
    control->setEnabled(enabled);
    control->setValue(parameter.initial);
    connect(control, &ParameterControl::picked, this,
            [this, name = parameter.name](const std::string& value) {
              session_.choose(session_.draft().withParameter(name, value));
            });
    parameterBox_->addWidget(control);
    parameters_.push_back(control);
  };
  for (const auto& parameter : step.parameters) add(parameter, true);
  for (const auto& parameter : usual.parameters) {
    if (!compact_ && step.parameter(parameter.name) == nullptr) add(parameter, false);
  }
}

void Controls::showSettings() {
  if (std::exchange(listedExperiment_, settings().experiment()) != settings().experiment())
    listExperiment();
  if (std::exchange(listedKernel_, settings().kernel) != settings().kernel) listParameters();
  kernel_->setCurrentIndex(kernel_->findData(qs(settings().kernel)));
  summary_->setText(words(stepNamed(settings().kernel).summary));
  markUnavailable();
  dtype_->setCurrent(static_cast<int>(settings().dtype));
  showSize();
  for (ParameterControl* control : parameters_) {
    if (control->isEnabled()) control->setValue(settings().params.at(control->parameter().name));
  }
}

void Controls::showSize() {
  size_->setCurrentIndex(size_->findText(qs(formatSize(settings().size))));
  size_->setEditText(qs(formatSize(settings().size)));
  typedSize();
}

void Controls::markUnavailable() {
  const Card* card = session_.scene().card;
  for (int index = 0; card != nullptr && index < kernel_->count(); ++index) {
    const std::string kernel = kernel_->itemData(index).toString().toStdString();
    const Message why = whyUnavailable(onStep(settings(), kernel), card->device);
    const QString title = words(stepNamed(kernel).title);
    kernel_->setItemText(index, why.empty() ? title : say("%1 (unavailable)", title));
    kernel_->setItemData(index, why.empty() ? QVariant() : asTooltip(words(why)), Qt::ToolTipRole);
    kernel_->setItemData(index, why.empty() ? QVariant() : QColor(Qt::gray), Qt::ForegroundRole);
  }
}

// Shows back the exact count, or why the text is no size.
std::optional<Size> Controls::typedSize() {
  const Experiment& experiment = experimentNamed(settings().experiment());
  try {
    Settings typed = settings();
    typed.size = parseSize(size_->currentText().toStdString(), experiment.extents.size());
    checkSettings(typed);
    sizeEcho_->setText(qs(join(experiment.extents, "×") + " = " + formatExactSize(typed.size)));
    setRole(sizeEcho_, "note");
    return typed.size;
  } catch (const Error& error) {
    sizeEcho_->setText(words(error.message()));
    setRole(sizeEcho_, "problem");
    return std::nullopt;
  }
}

void Controls::run() {
  const auto size = typedSize();
  if (!size) return;
  session_.choose({settings().kernel, settings().dtype, *size, settings().params});
  showSize();
}

void Controls::advanceParameter(const std::string& name) {
  for (ParameterControl* control : parameters_) {
    if (control->parameter().name == name && control->isEnabled()) return control->advance();
  }
}

}  // namespace roofline::ui
