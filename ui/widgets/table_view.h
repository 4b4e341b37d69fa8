#pragma once

#include <QTableView>

#include "ui/models/table.h"

namespace roofline::ui {

// Shows a small table whole; the page around it scrolls.
class TableView : public QTableView {
 public:
  TableView();
  void display(const Table& table);

 protected:
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  int widestAllowed(const std::vector<int>& widths) const;
  void fit();

  int fittedWidth_ = 0;
};

}  // namespace roofline::ui
