#pragma once

#include <QGraphicsView>
#include <QVariantAnimation>

#include "ui/charts/canvas.h"

namespace roofline::ui {

// Shows a figure. The wheel zooms a plot, dragging pans it, and a double click resets it.
class ChartView : public QGraphicsView {
  Q_OBJECT

 public:
  explicit ChartView(QWidget* parent = nullptr);
  ~ChartView() override;

  void display(Figure figure, const Theme& theme);
  // The selected point and its ceiling are on their way from the previous run's place.
  bool gliding() const { return glide_.state() == QAbstractAnimation::Running; }

  // The current layout, made first if it is out of date.
  const Overlay& overlay();
  const Figure& figure() const { return figure_; }
  // Lays the figure out at its own size and paints it, whatever the size of any window.
  static double exportHeight(const Figure& figure, const Theme& theme, double width);
  static void paintExport(QPainter& painter, const Figure& figure, const Theme& theme, QSizeF size);

 signals:
  void picked(const std::string& resultId);

 protected:
  bool viewportEvent(QEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void drawForeground(QPainter* painter, const QRectF& area) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  void invalidate();
  QPointF shiftOf(Overlay::Motion motion) const;
  void layOutAt(QSizeF size);
  Plot plotAsShown(const Plot& plot) const;
  const Overlay::Target* targetAt(QPoint position);
  // Scales the view by `factor` about a place, then shifts it; both in fractions of the plot area.
  void moveView(QPointF about, double factor, QPointF shift);

  Figure figure_;
  Theme theme_ = Theme::make(false, 13);
  QGraphicsScene scene_;
  std::unique_ptr<QChart> chart_;
  Overlay overlay_;
  QRectF plotArea_;
  QRectF view_{0, 0, 1, 1};  // The part of the axes that is shown.
  bool stale_ = true;
  bool pointGlides_ = false;
  QVariantAnimation glide_;
  QPoint pressed_, dragged_;
};

}  // namespace roofline::ui
