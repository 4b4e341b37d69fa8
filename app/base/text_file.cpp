#include "app/base/text_file.h"

#include <iconv.h>

#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include "app/base/format.h"
#include "app/base/json.h"

namespace roofline {

std::string readFile(const std::filesystem::path& path, std::uintmax_t maxBytes) {
  std::error_code error;
  const auto bytes = std::filesystem::file_size(path, error);
  if (error) throw Error(phrase("Cannot read %1: %2.", path.string(), error.message()));
  if (bytes > maxBytes) {
    throw Error(phrase("%1 is past the limit of %2.", path.filename().string(),
                       formatBinaryBytes(static_cast<double>(maxBytes))));
  }
  std::string text(bytes, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw Error(
        phrase("Cannot read %1: %2.", path.string(), std::generic_category().message(errno)));
  }
  return text;
}

std::string readText(const std::filesystem::path& path, std::uintmax_t maxBytes) {
  std::string text = readFile(path, maxBytes);
  if (!isUtf8(text)) throw Error(phrase("Cannot read %1: %c.", path.string()).because(notUtf8()));
  return text;
}

void writeScratchFile(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  if (!std::ofstream(path, std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush())
    throw Error(
        phrase("Cannot write %1: %2.", path.string(), std::generic_category().message(errno)));
}

std::string fromGbk(std::string bytes) {
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(
      iconv_open("UTF-8", "GB18030"), iconv_close);
  if (reinterpret_cast<std::intptr_t>(converter.get()) == -1)
    throw std::system_error(errno, std::generic_category(), "reading GBK");
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  // iconv's own //IGNORE would also drop the byte after a bad one, which may end a line.
  for (; iconv(converter.get(), &from, &unread, &to, &room) == static_cast<std::size_t>(-1); ++from)
    --unread;
  text.resize(text.size() - room);
  return text;
}

bool isUtf8(std::string_view text) {
  // UTF-16 of plain letters has only bytes that UTF-8 allows, but half of them are zero.
  if (text.find('\0') != std::string_view::npos) return false;
  try {
    static_cast<void>(Json(text).dump());
  } catch (const Json::type_error&) {
    return false;
  }
  return true;
}

Message notUtf8() {
  return phrase(
      "it is not UTF-8. Editors on Windows often save GBK (shown as ANSI) or UTF-16. Save it again "
      "as UTF-8");
}

}  // namespace roofline
