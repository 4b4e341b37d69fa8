#include "ui/export/zip.h"

#include <QtEndian>
#include <array>

namespace roofline::ui {
namespace {

quint32 crc32Of(const QByteArray& bytes) {
  static constexpr auto table = [] {
    std::array<quint32, 256> entries{};
    for (quint32 i = 0; i < entries.size(); ++i) {
      entries[i] = i;
      for (int bit = 0; bit < 8; ++bit)
        entries[i] = (entries[i] >> 1) ^ (entries[i] % 2 * 0xedb88320);
    }
    return entries;
  }();
  quint32 crc = ~0U;
  for (const char byte : bytes) crc = table[(crc ^ static_cast<quint8>(byte)) & 0xff] ^ (crc >> 8);
  return ~crc;
}

template <typename Field>
QByteArray zipField(qint64 value) {
  QByteArray bytes(sizeof(Field), 0);
  qToLittleEndian(static_cast<Field>(value), bytes.data());
  return bytes;
}

}  // namespace

QByteArray zipOf(const ZipEntries& entries) {
  const auto two = zipField<quint16>;
  const auto four = zipField<quint32>;
  const QByteArray version = two(20);
  const QByteArray firstOfJanuary1980 = two(0) + two(0x21);
  QByteArray files;
  QByteArray directory;
  for (const auto& [path, content] : entries) {
    // No flags, no compression and no extra field.
    const QByteArray header = version + two(0) + two(0) + firstOfJanuary1980 +
                              four(crc32Of(content)) + four(content.size()) + four(content.size()) +
                              two(path.size()) + two(0);
    // No comment, the first disk, and no attributes.
    directory += "PK\1\2" + version + header + QByteArray(10, 0) + four(files.size()) + path;
    files += "PK\3\4" + header + path + content;
  }
  const QByteArray count = two(std::ssize(entries));
  return files + directory + "PK\5\6" + four(0) + count + count + four(directory.size()) +
         four(files.size()) + two(0);
}

}  // namespace roofline::ui
