#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QSpinBox>
#include <map>
#include <string>

#include "ui/models/view_context.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

// Takes the place of the controls while a program is in view.
class ProgramControls : public QFrame {
 public:
  explicit ProgramControls(const ViewContext& context);

 private:
  void refresh();
  void showChoice();
  void showKernel();
  void runProgram();

  const ViewContext& context_;
  session::Session& session_;
  QLabel* name_ = makeLabel("strong");
  QLabel* note_ = makeLabel("note");
  QLineEdit* arguments_ = new QLineEdit;
  QLineEdit* flags_ = new QLineEdit;
  QSpinBox* timeLimit_ = new QSpinBox;
  QWidget* ofOpenProgram_;
  QComboBox* kernel_ = makeComboBox("programKernel", 12);
  std::map<std::string, QLineEdit*> shape_;
  QWidget* ofCapturedLaunch_;
  QLabel* phase_ = makeLabel("accent");
  QPushButton* stop_;
};

}  // namespace roofline::ui
