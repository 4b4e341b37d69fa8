#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QStyle>
#include <QStyledItemDelegate>

namespace roofline::ui {

QLabel* makeLabel(const char* role, const QString& text, bool wraps) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setWordWrap(wraps);
  label->setProperty("role", role);
  return label;
}

void setRole(QWidget* widget, const char* role) {
  if (widget->property("role") == role) return;
  widget->setProperty("role", role);
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
}

void showText(QLabel* label, const QString& text) {
  label->setText(text);
  label->setVisible(!text.isEmpty());
}

QPushButton* makeButton(const char* name, const QString& text, const QObject* owner,
                        const std::function<void()>& action) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setFocusPolicy(Qt::TabFocus);
  if (action) QObject::connect(button, &QPushButton::clicked, owner, action);
  return button;
}

QComboBox* makeComboBox(const char* name, int leastCharacters) {
  // Its list opens as wide as the entries need.
  class NarrowComboBox : public QComboBox {
    void showPopup() override {
      view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
      QComboBox::showPopup();
    }
  };
  auto* box = new NarrowComboBox;
  box->setObjectName(name);
  box->setItemDelegate(new QStyledItemDelegate(box));
  box->setMaxVisibleItems(24);
  if (leastCharacters > 0) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(leastCharacters);
  } else {
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  }
  return box;
}

QWidget* captioned(const QString& caption, QWidget* control) {
  control->setAccessibleName(caption);
  return wrap(makeColumn({makeLabel("caption", caption, false), control}, 0, 3));
}

QFrame* makePanel() {
  auto* panel = new QFrame;
  panel->setProperty("role", "panel");
  return panel;
}

QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets,
                    int margin, int spacing) {
  auto* box = new QBoxLayout(direction);
  box->setContentsMargins(margin, margin, margin, margin);
  box->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    if (widget != nullptr) {
      box->addWidget(widget);
    } else {
      box->addStretch(1);
    }
  }
  return box;
}

QWidget* wrap(QLayout* layout) {
  auto* widget = new QWidget;
  widget->setLayout(layout);
  return widget;
}

Segments::Segments(const QString& name, const QStringList& titles) {
  setObjectName(name);
  setLayout(makeRow({}, 0, 2));
  for (int index = 0; index < titles.size(); ++index) {
    QPushButton* button = makeButton("", titles[index], this, {});
    button->setCheckable(true);
    button->setProperty("role", "segment");
    group_.addButton(button, index);
    layout()->addWidget(button);
  }
  connect(&group_, &QButtonGroup::idClicked, this, &Segments::picked);
}

void Segments::setCurrent(int index) {
  if (QAbstractButton* button = group_.button(index)) button->setChecked(true);
}

}  // namespace roofline::ui
