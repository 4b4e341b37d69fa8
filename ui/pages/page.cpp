#include "ui/pages/page.h"

#include <QScrollArea>

#include "ui/widgets/parts.h"
#include "ui/words.h"

namespace roofline::ui {

Page::Page(Workspace& workspace) : workspace_(workspace) {
  connect(&workspace, &Workspace::changed, this, [this] {
    if (isVisible()) refresh();
  });
}

void Page::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refresh();
}

void Page::setScrolling(QLayout* content) {
  auto* area = new QScrollArea;
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidget(wrap(content));
  area->widget()->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  setLayout(makeColumn({area}));
}

QString Page::whyMissing(Task task) const {
  const Result* result = workspace_.scene().measured();
  if (result == nullptr) return say("Select a verified result.");
  const Message why = workspace_.whyMissing(result->id, task);
  return why.empty() ? say("Profiling…") : words(why);
}

}  // namespace roofline::ui
