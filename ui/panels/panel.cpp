#include "ui/panels/panel.h"

#include <QScrollArea>

#include "ui/models/words.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

Panel::Panel(ViewContext& context) : context_(context) {
  connect(&context, &ViewContext::changed, this, [this] {
    if (isVisible()) refresh();
  });
}

void Panel::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refresh();
}

void Panel::setScrolling(QLayout* content) {
  auto* area = new QScrollArea;
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidget(wrap(content));
  area->widget()->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  setLayout(makeColumn({area}));
}

QString Panel::whyMissing(Task task) const {
  const Result* result = context_.scene().measured();
  if (result == nullptr) return say("Select a result that ran successfully.");
  const Message why = session().background().whyMissing(*result, task);
  return why.empty() ? say("Profiling…") : words(why);
}

}  // namespace roofline::ui
