#pragma once

#include <QFrame>

#include "ui/models/view_context.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

// The selected result in large type, or why there is none. It always names the settings that its
// numbers belong to.
class Readout : public QFrame {
 public:
  explicit Readout(const ViewContext& context);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void refresh();
  void showOrigin(const Scene& scene, const Result* result);
  void showProgram(const Scene& scene);
  void showMeasurement(const Scene& scene, const Result& result);
  void showMethod(const Scene& scene, const Result* result);
  void showFailure(const QString& headline, const QString& detail, const char* role);

  const ViewContext& context_;
  QLabel* title_ = makeLabel("strong");
  QLabel* origin_ = makeLabel("badge", {}, false);
  QLabel* rate_ = makeLabel("huge", {}, false);
  QLabel* secondRate_ = makeLabel("large", {}, false);
  QLabel* time_ = makeLabel("large", {}, false);
  QLabel* spread_ = makeLabel("note", {}, false);
  QLabel* ofRoof_ = makeLabel("muted");
  QWidget* numbers_ = nullptr;
  QLabel* method_ = makeLabel("plain");
  QLabel* verdict_ = makeLabel("strong");
  QLabel* detail_ = makeLabel("strong");
  QLabel* map_ = makeLabel("note");
};

}  // namespace roofline::ui
