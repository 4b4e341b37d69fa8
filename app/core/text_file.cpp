#include "app/core/text_file.h"

#include <cerrno>
#include <fstream>

#include "app/core/format.h"
#include "app/core/message.h"

namespace roofline {

std::string readFile(const std::filesystem::path& path, std::uintmax_t maxBytes) {
  std::error_code error;
  const auto bytes = std::filesystem::file_size(path, error);
  if (error) throw Refusal(phrase("Cannot read %1: %2.", path.string(), error.message()));
  if (bytes > maxBytes) {
    throw Refusal(phrase("%1 is past the limit of %2.", path.filename().string(),
                         formatBinaryBytes(static_cast<double>(maxBytes))));
  }
  std::string text(bytes, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw Refusal(
        phrase("Cannot read %1: %2.", path.string(), std::generic_category().message(errno)));
  }
  return text;
}

}  // namespace roofline
