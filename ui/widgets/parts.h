#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <functional>

// Small pieces that the panels are made of. `role` picks a style in resources/style.qss.
namespace roofline::ui {

// Always plain text, so that nothing a user wrote is read as HTML.
QLabel* makeLabel(const char* role, const QString& text = {}, bool wraps = true);
void setRole(QWidget* widget, const char* role);
// Hidden while it has no text.
void showText(QLabel* label, const QString& text);
QPushButton* makeButton(const char* name, const QString& text, const QObject* owner,
                        const std::function<void()>& action);
// It may be narrower than its longest entry.
QComboBox* makeComboBox(const char* name, int leastCharacters = 8);
QFrame* makePanel();
QWidget* captioned(const QString& caption, QWidget* control);

// A null item is a stretch.
QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets,
                    int margin = 0, int spacing = 8);
inline QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int margin = 0,
                           int spacing = 8) {
  return makeBox(QBoxLayout::LeftToRight, widgets, margin, spacing);
}
inline QBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int margin = 0,
                              int spacing = 8) {
  return makeBox(QBoxLayout::TopToBottom, widgets, margin, spacing);
}
QWidget* wrap(QLayout* layout);

// A row of buttons of which one is down.
class Segments : public QWidget {
  Q_OBJECT

 public:
  Segments(const QString& name, const QStringList& titles);
  void setCurrent(int index);

 signals:
  void picked(int index);

 private:
  QButtonGroup group_;
};

}  // namespace roofline::ui
