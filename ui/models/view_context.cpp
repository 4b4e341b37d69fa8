#include "ui/models/view_context.h"

namespace roofline::ui {

ViewContext::ViewContext(session::Session& session)
    : session_(session), sizes_(session.preferences().value("sizes").toMap()) {
  connect(&session, &session::Session::changed, this, &ViewContext::changed);
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &ViewContext::saveSizes);
}

ViewContext::~ViewContext() {
  const QSignalBlocker nobodyToTell(session_);
  if (pause_.isActive()) saveSizes();
}

void ViewContext::setTheme(const Theme& theme) {
  theme_ = theme;
  emit themeChanged();
  session_.touch();
}

std::optional<double> ViewContext::draggedSize(const QString& name) const {
  const double size = sizes_.value(name).toDouble();
  return size > 0 && size < 1000 ? std::optional(size) : std::nullopt;
}

void ViewContext::setDraggedSize(const QString& name, double size) {
  sizes_[name] = size;
  pause_.start(std::chrono::milliseconds(500));
}

void ViewContext::saveSizes() {
  session_.attempt([this] { session_.preferences().setValue("sizes", sizes_); });
}

}  // namespace roofline::ui
