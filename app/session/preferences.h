#pragma once

#include <QDir>
#include <QVariantMap>

namespace roofline::session {

// The choices that outlast a run of the program. They are not written through QSettings, which can
// empty its file on a full disk.
class Preferences {
 public:
  explicit Preferences(const QDir& folder);

  QVariant value(const QString& key, const QVariant& fallback = {}) const {
    return values_.value(key, fallback);
  }
  // Throws Error when it cannot be saved; the value holds for this run all the same.
  void setValue(const QString& key, const QVariant& value);

 private:
  QVariantMap read() const;

  QDir folder_;
  QVariantMap values_;
};

}  // namespace roofline::session
