#pragma once

#include <QTableView>

#include "ui/tables/table.h"

namespace roofline::ui {

// What a view shows of a cell in a given role.
QVariant cellData(const Cell& cell, int role);
void applyTableLook(QTableView& view);

// Shows a small table whole; the page around it scrolls.
class TableView : public QTableView {
 public:
  TableView();
  void display(const Table& table);

 protected:
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fit();
};

}  // namespace roofline::ui
