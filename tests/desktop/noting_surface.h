#pragma once

#include <gtest/gtest.h>

#include <QPaintEngine>
#include <QPainter>
#include <QSet>
#include <functional>

namespace roofline::test {

// A surface that notes where text is drawn, and whether anything is drawn in one colour.
class NotingSurface : public QPaintDevice {
 public:
  NotingSurface(QSize size, const std::function<void(QPainter&, const QRectF&)>& paint)
      : size_(size) {
    QPainter painter(this);
    paint(painter, QRectF({}, size));
  }

  QString text() const {
    QString all;
    for (const auto& entry : engine_.texts) all += entry.first + '\n';
    return all;
  }
  bool uses(const QColor& colour) const { return engine_.colours.contains(colour.rgb()); }
  void expectWhole() const {
    const auto& texts = engine_.texts;
    for (auto each = texts.begin(); each != texts.end(); ++each) {
      const std::string shown = each->first.toStdString();
      EXPECT_FALSE(each->first.contains("…")) << shown;
      EXPECT_TRUE(QRectF({}, size_).adjusted(-1, -1, 1, 1).contains(each->second)) << shown;
      for (auto other = each + 1; other != texts.end(); ++other) {
        EXPECT_FALSE(each->second.adjusted(1, 0, -1, 0).intersects(other->second))
            << shown << " | " << other->first.toStdString();
      }
    }
  }
  QPaintEngine* paintEngine() const override { return &engine_; }

 protected:
  int metric(PaintDeviceMetric which) const override {
    constexpr int dotsPerInch = 96;
    if (which == PdmWidth || which == PdmHeight)
      return which == PdmWidth ? size_.width() : size_.height();
    return which >= PdmDpiX && which <= PdmPhysicalDpiY ? dotsPerInch
           : which == PdmDevicePixelRatioScaled         ? QPaintDevice::metric(which)
                                                        : 1;
  }

 private:
  struct Engine : QPaintEngine {
    Engine() : QPaintEngine(AllFeatures) {}
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& now) override {
      colours << now.brush().color().rgb() << now.pen().color().rgb();
    }
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*image*/,
                    const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override {
      const double size = painter()->font().pixelSize();
      texts.emplace_back(item.text(),
                         QRectF(at.x(), at.y() - 0.85 * size, item.width(), 1.1 * size));
    }

    std::vector<std::pair<QString, QRectF>> texts;
    QSet<QRgb> colours;
  };

  QSize size_;
  mutable Engine engine_;
};

}  // namespace roofline::test
