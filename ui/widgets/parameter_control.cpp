#include "ui/widgets/parameter_control.h"

#include <QCheckBox>
#include <algorithm>

#include "ui/models/labels.h"
#include "ui/widgets/parts.h"

namespace roofline::ui {

ParameterControl::ParameterControl(const Parameter& parameter, bool oneLine)
    : parameter_(parameter) {
  QStringList titles;
  for (const auto& choice : parameter.choices) titles << choiceTitle(choice);
  const auto pick = [this](int index) { emit picked(parameter_.choices.at(index).name); };
  if (parameter.choices.front().name != "off") {
    segments_ = new Segments(qs(parameter.name), titles);
    connect(segments_, &Segments::picked, this, pick);
    setLayout(makeBox(oneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom,
                      {makeLabel("caption", words(parameter.label), false), segments_}, 0, 3));
    return;
  }

  switch_ = new QCheckBox(words(parameter.label));
  switch_->setObjectName(qs(parameter.name));
  switch_->setFocusPolicy(Qt::TabFocus);
  kind_ = makeComboBox("paddingKind", 0);
  kind_->addItems(titles.mid(1));
  kind_->setItemText(0, say("both tiles"));
  setLayout(makeRow({switch_, nullptr, kind_}, 0, 4));
  layout()->setContentsMargins(0, oneLine ? 0 : 4, 0, oneLine ? 0 : 4);
  kind_->setVisible(kind_->count() > 1);
  connect(switch_, &QCheckBox::clicked, this,
          [=, this](bool on) { pick(on ? kind_->currentIndex() + 1 : 0); });
  connect(kind_, &QComboBox::activated, this, [=](int index) { pick(index + 1); });
}

void ParameterControl::setValue(const std::string& value) {
  index_ = static_cast<int>(std::ranges::find(parameter_.choices, value, &Choice::name) -
                            parameter_.choices.begin());
  if (segments_ != nullptr) return segments_->setCurrent(index_);
  switch_->setChecked(index_ > 0);
  if (index_ > 0) kind_->setCurrentIndex(index_ - 1);
}

void ParameterControl::advance() {
  if (switch_ != nullptr) return switch_->click();
  emit picked(parameter_.choices.at((index_ + 1) % parameter_.choices.size()).name);
}

}  // namespace roofline::ui
