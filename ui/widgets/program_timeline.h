#pragma once

#include <QWidget>
#include <string>

#include "ui/figures/program_picture.h"
#include "ui/models/view_context.h"

namespace roofline::ui {

// The timeline of the program in view. The wheel zooms, a double click resets it, and a click
// selects a kernel.
class ProgramTimeline : public QWidget {
 public:
  explicit ProgramTimeline(const ViewContext& context) : context_(context) {}

  void refresh();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  bool hasProgram() const { return context_.scene().program != nullptr; }
  ProgramPicture picture() const { return {context_.scene(), context_.theme(), from_, to_}; }

  const ViewContext& context_;
  std::string runId_;
  double from_ = 0, to_ = 1;
};

}  // namespace roofline::ui
