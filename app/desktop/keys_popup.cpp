#include <QAction>
#include <QGridLayout>

#include "app/desktop/dialogs.h"

namespace roofline::desktop {
namespace {

class KeysPopup : public QFrame {
 public:
  explicit KeysPopup(QWidget* parent) : QFrame(parent, Qt::Popup) {
    setObjectName("keys");
    setProperty("role", "lesson");
    setAttribute(Qt::WA_DeleteOnClose);
  }

 protected:
  void keyPressEvent(QKeyEvent* /*event*/) override { close(); }
  void mousePressEvent(QMouseEvent* /*event*/) override { close(); }
};

}  // namespace

// From the actions themselves, so that the list cannot go out of date.
void showKeys(MainWindow& window) {
  QList<QAction*> actions = window.view().actions();
  actions.removeIf([](const QAction* action) {
    return action->shortcut().isEmpty() || action->text().isEmpty();
  });
  auto* popup = new KeysPopup(&window);
  auto* grid = new QGridLayout(popup);
  const int em = window.theme().fontPixels;
  grid->setContentsMargins(em, em, em, em);
  grid->setHorizontalSpacing(em);
  grid->setVerticalSpacing(em / 5);
  const int rows = (static_cast<int>(actions.size()) + 1) / 2;
  for (int i = 0; i < actions.size(); ++i) {
    grid->addWidget(ui::makeLabel("accent", actions[i]->shortcut().toString(), false), i % rows,
                    i / rows * 2);
    grid->addWidget(ui::makeLabel("plain", actions[i]->text(), false), i % rows, i / rows * 2 + 1);
  }
  popup->adjustSize();
  popup->move(window.geometry().center() - popup->rect().center());
  popup->show();
}

}  // namespace roofline::desktop
