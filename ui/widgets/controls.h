#pragma once

#include <QFrame>

#include "ui/models/view_context.h"
#include "ui/models/words.h"
#include "ui/widgets/parameter_control.h"
#include "ui/widgets/parts.h"

class QProgressBar;

namespace roofline::ui {

// Shows the session's settings. Changing one asks for that run.
class Controls : public QFrame {
 public:
  explicit Controls(const ViewContext& context);

  // A strip with only the controls in play, for the projector.
  void setCompact(bool compact);
  void advanceParameter(const std::string& name);
  QMenu* sweepMenu() const { return sweepMenu_; }
  // With the size as it is typed.
  void run();

 private:
  const Settings& settings() const { return session_.settings(); }
  QWidget* buildActions();
  void showSettings();
  void showSize();
  void showActivity();
  std::optional<Size> typedSize();
  void listExperiment();
  void listParameters();
  // Steps that the card cannot run with these settings are marked, with the reason.
  void markUnavailable();

  session::Session& session_;
  // What the lists were last made for.
  std::string listedExperiment_;
  std::string listedKernel_;
  bool compact_ = false;

  QComboBox* experiment_ = makeComboBox("experiment");
  QLabel* kernelCaption_ = makeLabel("caption", say("Kernel"), false);
  QComboBox* kernel_ = makeComboBox("kernel", 10);
  QWidget* kernelBox_ = nullptr;
  QLabel* summary_ = makeLabel("note");
  Segments* dtype_;
  QComboBox* size_ = makeComboBox("size");
  QLabel* sizeEcho_ = makeLabel("note");
  QBoxLayout* parameterBox_ = makeColumn({});
  std::vector<ParameterControl*> parameters_;
  std::vector<QWidget*> roomyOnly_;
  QMenu* sweepMenu_ = nullptr;
  QPushButton* stop_ = nullptr;
  QProgressBar* progress_ = nullptr;
  QLabel* phase_ = makeLabel("note");
};

}  // namespace roofline::ui
