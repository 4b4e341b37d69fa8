#include "app/session/preferences.h"

#include <QJsonDocument>
#include <QSettings>

#include "app/session/write_file.h"

namespace roofline::session {
namespace {

constexpr const char* fileName = "preferences.json";

}  // namespace

Preferences::Preferences(const QDir& folder) : folder_(folder), values_(read()) {}

QVariantMap Preferences::read() const {
  if (QFile file(folder_.filePath(fileName)); file.open(QIODevice::ReadOnly))
    return QJsonDocument::fromJson(file.readAll()).toVariant().toMap();
  QVariantMap values;
  const QSettings released(folder_.filePath("preferences.ini"), QSettings::IniFormat);
  for (const QString& key : released.allKeys()) values[key] = released.value(key);
  return values;
}

void Preferences::setValue(const QString& key, const QVariant& value) {
  QVariantMap saved = read();  // Another window may have changed others.
  saved[key] = values_[key] = value;
  folder_.mkpath(".");  // If this fails, writing says why.
  writeFile(folder_.filePath(fileName), QJsonDocument::fromVariant(saved).toJson());
}

}  // namespace roofline::session
