#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "app/base/error.h"

namespace roofline {

// A file's bytes. Throws Error with the system's reason, or unread when it is past the limit.
std::string readFile(const std::filesystem::path& path, std::uintmax_t maxBytes);
// The same for a file that must be UTF-8.
std::string readText(const std::filesystem::path& path, std::uintmax_t maxBytes);

bool isUtf8(std::string_view text);
// A clause that names the encodings which such text usually has, and the remedy.
Message notUtf8();

}  // namespace roofline
