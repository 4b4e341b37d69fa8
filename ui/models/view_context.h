#pragma once

#include "app/session/session.h"
#include "ui/models/scene.h"
#include "ui/models/theme.h"

namespace roofline::ui {

// What every widget draws from: the session, and how this window looks.
class ViewContext : public QObject {
  Q_OBJECT
 public:
  explicit ViewContext(session::Session& session);
  ~ViewContext() override;

  session::Session& session() const { return session_; }
  const Scene& scene() const { return session_.scene(); }
  const Theme& theme() const { return theme_; }
  void setTheme(const Theme& theme);

  // Sizes that the user has dragged, which are kept for the next start too.
  std::optional<double> draggedSize(const QString& name) const;
  void setDraggedSize(const QString& name, double size);

 signals:
  void changed();
  void themeChanged();

 private:
  void saveSizes();

  session::Session& session_;
  Theme theme_ = Theme::make(false, 13);
  QVariantMap sizes_;
  QTimer pause_;  // A drag changes a size many times, and each write waits for the disk.
};

}  // namespace roofline::ui
