#pragma once

#include <filesystem>
#include <optional>

// What kind of machine the engine runs on, and how much of it this process may use.
namespace roofline {

class Host {
 public:
  enum class Kind { Linux, Wsl, Jetson };

  // Tests give a folder with a /proc and a /sys of their own.
  explicit Host(std::filesystem::path root = "/") : root_(std::move(root)) {}

  Kind kind() const;
  bool inContainer() const;
  std::string cpuName() const;
  // The machine's cores, or as many as a container's quota keeps busy.
  int usableCores(int ofMachine) const;
  // What can be allocated before Linux or a container's limit ends the process.
  std::optional<double> freeMemoryBytes() const;

 private:
  std::filesystem::path root_;
};

// For work that runs in several processes at once.
unsigned usableCores();

}  // namespace roofline
