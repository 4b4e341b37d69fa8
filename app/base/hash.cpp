#include "app/base/hash.h"

#include <fmt/format.h>

#include <cstdint>
#include <random>

namespace roofline {

// FNV-1a: the same on every platform, which std::hash is not.
std::string fingerprint(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string randomId() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

}  // namespace roofline
