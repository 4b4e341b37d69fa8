#include "app/core/result.h"

#include <fmt/format.h>

#include <chrono>
#include <random>

namespace roofline {

std::string randomId() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

Result newResult(const std::string& device, const Settings& settings) {
  const std::chrono::year_month_day today{
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
  Result result;
  result.id = randomId();
  result.device = device;
  result.settings = settings;
  result.date =
      fmt::format("{}-{:02}-{:02}", static_cast<int>(today.year()),
                  static_cast<unsigned>(today.month()), static_cast<unsigned>(today.day()));
  return result;
}

bool needsHazardCheck(const Result& result) {
  const bool ran = result.status == Status::Ok || result.status == Status::Wrong ||
                   result.status == Status::Fault;
  return ran && result.source && !result.hazards;
}

Message describeUnverified(const Result& result) {
  return sentences({phrase("Only the values were checked."),
                    result.hazards ? result.hazards->message : Message{}});
}

void applyHazardCheck(Result& result, const HazardCheck& check) {
  result.hazards = check;
  if (check.found.empty()) return;
  if (result.status == Status::Ok) result.status = Status::Wrong;
  result.measurement.reset();
  result.message = sentences({check.found.front().message, result.message});
}

// FNV-1a: the same on every platform, which std::hash is not.
std::string fingerprint(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

}  // namespace roofline
