#include "ui/widgets/controls_panel.h"

#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <algorithm>

#include "app/core/format.h"
#include "app/core/size_text.h"
#include "kernels/catalog.h"
#include "ui/model/labels.h"

namespace roofline::ui {
namespace {

QWidget* captioned(const QString& caption, QWidget* control) {
  control->setAccessibleName(caption);
  return wrap(makeColumn({makeLabel("caption", caption, false), control}, 0, 3));
}

QString stageTitle(Stage stage) {
  static const std::array titles{
      phrase("Starting the GPU…"),    phrase("Compiling…"), phrase("Preparing the data…"),
      phrase("Checking the result…"), phrase("Timing…"),    phrase("Profiling…")};
  return words(titles.at(static_cast<std::size_t>(stage)));
}

}  // namespace

ControlsPanel::ControlsPanel() : dtype_(new Segments("dtype", {"fp32", "fp64", "fp16", "bf16"})) {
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
                buildActions()};
  setLayout(makeColumn({roomyOnly_[0], captioned(say("Kernel"), kernel_), summary_, roomyOnly_[2],
                        wrap(parameterBox_), roomyOnly_[3], sizeEcho_, nullptr, roomyOnly_[5]},
                       10));

  connect(experiment_, &QComboBox::activated, this, [this](int index) {
    const Experiment& experiment = experiments().at(index);
    lastOfExperiment_.try_emplace(experiment.name,
                                  defaultSettings(experiment.name + "/" + experiment.defaultStep));
    choose(lastOfExperiment_.at(experiment.name));
  });
  connect(kernel_, &QComboBox::activated, this,
          [this] { chooseKernel(kernel_->currentData().toString().toStdString()); });
  connect(dtype_, &Segments::picked, this, [this](int index) {
    choose({settings_.kernel, allDtypes.at(index), settings_.size, settings_.params});
  });
  connect(size_, &QComboBox::editTextChanged, this, [this] { typedSize(); });
  connect(size_, &QComboBox::activated, this, &ControlsPanel::run);
  // The box itself reports Enter only for text that is in its list.
  connect(size_->lineEdit(), &QLineEdit::returnPressed, this, [this] {
    if (const auto size = typedSize(); size && *size != settings_.size) run();
  });
  setSettings(defaultSettings("matmul/tiled"));
}

QWidget* ControlsPanel::buildActions() {
  QPushButton* start = makeButton("run", say("Run"), this, [this] { run(); });
  start->setProperty("role", "primary");
  QPushButton* sweep = makeButton("sweep", say("Sweep"), this, {});
  auto* menu = new QMenu(sweep);
  sweep->setMenu(menu);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    std::vector<std::string> controls;
    for (const auto& parameter : stepNamed(settings_.kernel).parameters)
      controls.push_back(parameter.name);
    if (settings_.params.contains("tile") && settings_.params.contains("padding"))
      controls.emplace_back("tile and padding");
    controls.insert(controls.end(), {"dtype", "size", "kernel"});
    for (const auto& control : controls) {
      const QString title =
          control == "kernel" ? say("The whole ladder") : controlTitle(settings_, control);
      menu->addAction(title, this, [this, control] { emit sweepRequested(settings_, control); })
          ->setObjectName(qs(control));
    }
  });
  stop_ = makeButton("stop", say("Stop"), this, [this] { emit stopRequested(); });
  progress_ = new QProgressBar;
  progress_->setTextVisible(false);
  setActivity({});
  return wrap(makeColumn({stage_, progress_, wrap(makeRow({start, sweep, stop_}, 0, 4))}, 0, 4));
}

void ControlsPanel::setActivity(const Activity& activity) {
  stop_->setEnabled(activity.busy);
  // Each run's stages fill its share of the bar.
  constexpr int stages = static_cast<int>(Stage::Profiling) + 1;
  progress_->setRange(0, std::max(1, activity.total) * stages);
  progress_->setValue(
      activity.busy ? activity.finished * stages + static_cast<int>(activity.stage) + 1 : 0);
  const QString count =
      activity.total > 1 ? QString("%1/%2 · ").arg(activity.finished + 1).arg(activity.total) : "";
  stage_->setText(activity.busy ? count + stageTitle(activity.stage) : " ");
}

void ControlsPanel::setCompact(bool compact) {
  compact_ = compact;
  const auto direction = compact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
  static_cast<QBoxLayout*>(layout())->setDirection(direction);
  parameterBox_->setDirection(direction);
  parameterBox_->setSpacing(compact ? 24 : 8);
  layout()->setSpacing(compact ? 24 : 8);
  kernel_->setSizeAdjustPolicy(compact ? QComboBox::AdjustToContents
                                       : QComboBox::AdjustToMinimumContentsLengthWithIcon);
  for (QWidget* widget : roomyOnly_) widget->setVisible(!compact);
  listParameters();
  setSettings(Settings(settings_));
}

void ControlsPanel::listExperiment() {
  const Experiment& experiment = experimentNamed(settings_.experiment());
  experiment_->setCurrentIndex(experiment_->findData(qs(experiment.name)));
  kernel_->clear();
  for (const auto& step : experiment.steps)
    kernel_->addItem(words(step.title), qs(experiment.name + "/" + step.name));
  size_->clear();
  for (const auto& preset : experiment.presets) size_->addItem(qs(formatSize(preset)));
}

// The step's own parameters, and greyed out those of the experiment's usual step.
void ControlsPanel::listParameters() {
  for (ParameterControl* control : std::exchange(parameters_, {})) {
    control->hide();
    control->setParent(nullptr);
    control->deleteLater();
  }
  const Step& step = stepNamed(settings_.kernel);
  const Step& usual =
      stepNamed(settings_.experiment() + "/" + experimentNamed(settings_.experiment()).defaultStep);
  const auto add = [&](const Parameter& parameter, bool enabled) {
    auto* control = new ParameterControl(parameter);
    control->setEnabled(enabled);
    control->setValue(parameter.initial);
    connect(control, &ParameterControl::picked, this,
            [this, name = parameter.name](const std::string& value) {
              Settings next = settings_;
              chosenParams_[name] = next.params[name] = value;
              choose(next);
            });
    parameterBox_->addWidget(control, 0, compact_ ? Qt::AlignBottom : Qt::Alignment());
    parameters_.push_back(control);
  };
  for (const auto& parameter : step.parameters) add(parameter, true);
  for (const auto& parameter : usual.parameters) {
    if (!compact_ && step.parameter(parameter.name) == nullptr) add(parameter, false);
  }
}

void ControlsPanel::setSettings(const Settings& settings) {
  try {
    checkSettings(settings);
  } catch (const Refusal&) {
    return;
  }
  const Settings before = std::exchange(settings_, settings);
  lastOfExperiment_[settings_.experiment()] = settings_;
  if (before.experiment() != settings_.experiment()) {
    chosenParams_.clear();
    listExperiment();
  }
  if (before.kernel != settings_.kernel) listParameters();
  kernel_->setCurrentIndex(kernel_->findData(qs(settings_.kernel)));
  summary_->setText(words(stepNamed(settings_.kernel).summary));
  markUnavailable();
  dtype_->setCurrent(static_cast<int>(settings_.dtype));
  size_->setCurrentIndex(size_->findText(qs(formatSize(settings_.size))));
  size_->setEditText(qs(formatSize(settings_.size)));
  typedSize();
  for (ParameterControl* control : parameters_) {
    if (control->isEnabled()) control->setValue(settings_.params.at(control->parameter().name));
  }
  if (before != settings_) emit settingsChanged();
}

void ControlsPanel::setDevice(const Device& device) {
  device_ = device;
  markUnavailable();
}

void ControlsPanel::markUnavailable() {
  for (int index = 0; device_ && index < kernel_->count(); ++index) {
    const std::string kernel = kernel_->itemData(index).toString().toStdString();
    const Message why = whyUnavailable(onStep(settings_, kernel), *device_);
    const QString title = words(stepNamed(kernel).title);
    kernel_->setItemText(index, why.empty() ? title : say("%1 (unavailable)", title));
    kernel_->setItemData(index, why.empty() ? QVariant() : asTooltip(words(why)), Qt::ToolTipRole);
    kernel_->setItemData(index, why.empty() ? QVariant() : QColor(Qt::gray), Qt::ForegroundRole);
  }
}

// Shows back the exact count, or why the text is no size.
std::optional<Size> ControlsPanel::typedSize() {
  const Experiment& experiment = experimentNamed(settings_.experiment());
  try {
    Settings typed = settings_;
    typed.size = parseSize(size_->currentText().toStdString(), experiment.extents.size());
    checkSettings(typed);
    sizeEcho_->setText(qs(join(experiment.extents, "×") + " = " + formatExactSize(typed.size)));
    setRole(sizeEcho_, "note");
    return typed.size;
  } catch (const Refusal& refusal) {
    sizeEcho_->setText(words(refusal.message()));
    setRole(sizeEcho_, "problem");
    return std::nullopt;
  }
}

void ControlsPanel::run() {
  if (const auto size = typedSize())
    choose({settings_.kernel, settings_.dtype, *size, settings_.params});
}

void ControlsPanel::choose(const Settings& settings) {
  setSettings(Settings(settings));
  emit runRequested(Settings(settings_));
}

void ControlsPanel::chooseKernel(const std::string& kernel) {
  for (const auto& parameter : stepNamed(settings_.kernel).parameters) {
    if (settings_.params.at(parameter.name) != parameter.initial)
      chosenParams_[parameter.name] = settings_.params.at(parameter.name);
  }
  Settings next{kernel, settings_.dtype, settings_.size, {}};
  for (const auto& parameter : stepNamed(kernel).parameters) {
    const auto chosen = chosenParams_.find(parameter.name);
    const bool carries =
        chosen != chosenParams_.end() && std::ranges::count(parameter.choices, chosen->second) > 0;
    next.params[parameter.name] = carries ? chosen->second : parameter.initial;
  }
  choose(next);
}

void ControlsPanel::advanceParameter(const std::string& name) {
  for (ParameterControl* control : parameters_) {
    if (control->parameter().name == name && control->isEnabled()) return control->advance();
  }
}

void ControlsPanel::advanceKernel(int steps) {
  int index = kernel_->currentIndex();
  do {
    index = (index + steps + kernel_->count()) % kernel_->count();
  } while (index != kernel_->currentIndex() && kernel_->itemData(index, Qt::ToolTipRole).isValid());
  chooseKernel(kernel_->itemData(index).toString().toStdString());
}

}  // namespace roofline::ui
