#include "app/engine/host/host.h"

#include <omp.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <vector>

#include "app/base/format.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

// What follows `start` on the first line that begins with it.
std::string restOfLine(const fs::path& file, std::string_view start = {}) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(start)) return line.substr(start.size());
  }
  return {};
}

// Empty for a missing file, and for "max".
std::optional<double> numberIn(const fs::path& file, std::string_view start = {}) {
  double number = 0;
  return std::istringstream(restOfLine(file, start)) >> number ? std::optional(number)
                                                               : std::nullopt;
}

// The process's control groups and those above them, whose limits also apply. Version 2 has one
// tree, and version 1 has one for each controller.
std::vector<fs::path> controlGroups(const fs::path& root) {
  std::vector<fs::path> folders;
  std::ifstream lines(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(lines, number, ':') &&
                                               std::getline(lines, controllers, ':') &&
                                               std::getline(lines, group);) {
    fs::path folder = folders.emplace_back(root / "sys/fs/cgroup" / controllers);
    for (const fs::path& part : fs::path(group).relative_path()) folders.push_back(folder /= part);
  }
  return folders;
}

std::optional<double> coreQuotaOf(const fs::path& group) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    quota = numberIn(group / "cpu.cfs_quota_us").value_or(0);
    period = numberIn(group / "cpu.cfs_period_us").value_or(0);
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

std::optional<double> roomIn(const fs::path& group) {
  const bool second = std::ifstream(group / "memory.max").is_open();
  const auto limit = numberIn(group / (second ? "memory.max" : "memory.limit_in_bytes"));
  if (!limit) return std::nullopt;
  double used = numberIn(group / (second ? "memory.current" : "memory.usage_in_bytes")).value_or(0);
  // Cached files count as used, but give way.
  for (const std::string cache : {"inactive_file ", "active_file "})
    used -= numberIn(group / "memory.stat", second ? cache : "total_" + cache).value_or(0);
  return std::max(0.0, *limit - used);
}

}  // namespace

Host::Kind Host::kind() const {
  if (upperCase(restOfLine(root_ / "proc/sys/kernel/osrelease")).find("MICROSOFT") !=
          std::string::npos ||
      fs::exists(root_ / "dev/dxg"))
    return Kind::Wsl;
  return fs::exists(root_ / "etc/nv_tegra_release") ? Kind::Jetson : Kind::Linux;
}

bool Host::inContainer() const {
  return std::ranges::any_of(
      std::array{".dockerenv", "run/.containerenv", "run/secrets/kubernetes.io"},
      [&](const char* mark) {
        std::error_code unreadable;
        return fs::exists(root_ / mark, unreadable);
      });
}

std::string Host::cpuName() const {
  const std::string rest = restOfLine(root_ / "proc/cpuinfo", "model name");
  const auto colon = rest.find(": ");
  return colon == std::string::npos ? "" : rest.substr(colon + 2);
}

int Host::usableCores(int ofMachine) const {
  double cores = ofMachine;
  for (const fs::path& group : controlGroups(root_))
    cores = std::min(cores, coreQuotaOf(group).value_or(cores));
  // Rounded down, since threads that pass the quota are all put to sleep.
  return std::max(1, static_cast<int>(cores));
}

std::optional<double> Host::freeMemoryBytes() const {
  auto free = numberIn(root_ / "proc/meminfo", "MemAvailable:");
  if (free) *free *= 1024;
  for (const fs::path& group : controlGroups(root_)) {
    if (const auto room = roomIn(group)) free = std::min(*room, free.value_or(*room));
  }
  return free;
}

unsigned usableCores() {
  static const int cores = Host().usableCores(omp_get_num_procs());
  return cores;
}

}  // namespace roofline
