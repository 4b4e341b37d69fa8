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

// Makes the file's folder too. Throws Error with the system's reason.
void writeScratchFile(const std::filesystem::path& path, std::string_view bytes);

bool isUtf8(std::string_view text);
// From GBK, as UTF-8. A byte that is no GBK is left out.
std::string fromGbk(std::string bytes);
// A clause that names the encodings which such text usually has, and the remedy.
Message notUtf8();

}  // namespace roofline
