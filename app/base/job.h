#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/base/child_process.h"

namespace roofline {

// A command that we did not write, in a session of its own. Every process of that session ends with
// this object, or with this process however it dies.
class Job {
 public:
  struct Options {
    std::vector<std::string> command;  // No shell reads these words.
    std::filesystem::path folder = ".";
    std::map<std::string, std::string> environment;  // Besides ours.
    std::string input;
    std::size_t keptBytes = 64 << 10;  // Of a longer output, the start and the end are kept.
  };

  explicit Job(const Options& options);
  ~Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Collects its output for a moment. False once it has ended.
  bool poll();
  // Asks it to end, and kills it if it has not after `grace`.
  void stop(std::chrono::milliseconds grace);

  // Both of its streams.
  std::string output() const;
  std::uint64_t printedBytes() const { return printed_; }
  std::optional<int> exitCode() const;
  int signal() const;
  std::size_t inputBytesRead() const;

 private:
  bool read(int waitMs);

  MemoryFile input_;
  std::size_t keptBytes_;
  int pid_ = -1;
  int output_ = -1;
  int lifeline_ = -1;
  std::optional<int> status_;
  std::string head_, tail_;
  std::uint64_t printed_ = 0;
};

// A private temporary folder. It is deleted with this object, or after this process however it
// dies.
class TemporaryFolder {
 public:
  // Throws Error.
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  int janitor_ = -1;
  int lifeline_ = -1;
};

// Empty when it is not set.
std::string environmentVariable(const char* name);
std::vector<std::filesystem::path> foldersOnPath();

// All of a file or a pipe on standard input, if that has begun. A pipe that was only inherited may
// never do so. Throws Error.
std::string waitingInput(std::size_t mostBytes);

}  // namespace roofline
