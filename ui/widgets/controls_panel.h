#pragma once

#include <QFrame>

#include "ui/model/workspace.h"
#include "ui/widgets/parameter_control.h"
#include "ui/widgets/parts.h"

class QProgressBar;

namespace roofline::ui {

// The settings of the next run. Changing one asks for that run.
class ControlsPanel : public QFrame {
  Q_OBJECT

 public:
  ControlsPanel();

  const Settings& settings() const { return settings_; }
  // Asks for no run. Settings that this version does not offer leave the controls as they are.
  void setSettings(const Settings& settings);
  // Steps that this card cannot run with the current settings are marked, with the reason.
  void setDevice(const Device& device);
  void setActivity(const Activity& activity);
  // A strip with only the controls in play, for the projector.
  void setCompact(bool compact);

  void advanceParameter(const std::string& name);
  void advanceKernel(int steps);
  void run();

 signals:
  void settingsChanged();
  void runRequested(const roofline::Settings& settings);
  void sweepRequested(const roofline::Settings& settings, const std::string& control);
  void stopRequested();

 private:
  QWidget* buildActions();
  void chooseKernel(const std::string& kernel);
  void choose(const Settings& settings);
  std::optional<Size> typedSize();
  void listExperiment();
  void listParameters();
  void markUnavailable();

  Settings settings_;
  std::map<std::string, Settings> lastOfExperiment_;
  Params chosenParams_;  // What the user set, which carries over to the next kernel.
  std::optional<Device> device_;
  bool compact_ = false;

  QComboBox* experiment_ = makeComboBox("experiment");
  QComboBox* kernel_ = makeComboBox("kernel", 16);
  QLabel* summary_ = makeLabel("note");
  Segments* dtype_;
  QComboBox* size_ = makeComboBox("size");
  QLabel* sizeEcho_ = makeLabel("note");
  QBoxLayout* parameterBox_ = makeColumn({});
  std::vector<ParameterControl*> parameters_;
  std::vector<QWidget*> roomyOnly_;
  QPushButton* stop_ = nullptr;
  QProgressBar* progress_ = nullptr;
  QLabel* stage_ = makeLabel("note");
};

}  // namespace roofline::ui
