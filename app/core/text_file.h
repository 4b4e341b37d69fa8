#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace roofline {

// A file's bytes. Throws Refusal with the system's reason, or unread when it is past the limit.
std::string readFile(const std::filesystem::path& path, std::uintmax_t maxBytes);

}  // namespace roofline
