#pragma once

#include <fmt/format.h>

#include <QString>
#include <string>

template <>
struct fmt::formatter<QString> : fmt::formatter<std::string> {
  auto format(const QString& text, auto& context) const {
    return fmt::formatter<std::string>::format(text.toStdString(), context);
  }
};

namespace roofline::session {

inline QString qs(const std::string& text) {
  return QString::fromStdString(text);
}

}  // namespace roofline::session
