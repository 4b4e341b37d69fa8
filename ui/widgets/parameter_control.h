#pragma once

#include <QWidget>

#include "app/catalog/experiment.h"

class QCheckBox;
class QComboBox;

namespace roofline::ui {

class Segments;

// One parameter: a switch if its choices start with "off", else a row of buttons.
class ParameterControl : public QWidget {
  Q_OBJECT

 public:
  ParameterControl(const Parameter& parameter, bool oneLine);

  const Parameter& parameter() const { return parameter_; }
  void setValue(const std::string& value);
  // As a key press does: flips a switch, or goes on to the next choice.
  void advance();

 signals:
  void picked(const std::string& value);

 private:
  const Parameter& parameter_;
  int index_ = 0;
  Segments* segments_ = nullptr;
  QCheckBox* switch_ = nullptr;
  QComboBox* kind_ = nullptr;  // What "on" means, when there is more than one way.
};

}  // namespace roofline::ui
