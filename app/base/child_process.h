#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

// With job.h, the engine's only operating-system code.
namespace roofline {

// A child with pipes to its standard input and output. It is killed with this object.
class ChildProcess {
 public:
  // Its error stream is ours, unless it is to be read with its output. Throws std::system_error.
  explicit ChildProcess(std::vector<std::string> command, bool withErrors = false);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // A child that has died shows as closed() on the next read.
  void writeLine(const std::string& line) const;
  std::optional<std::string> readLine(std::chrono::milliseconds wait);
  bool closed() const { return closed_; }
  // Kills the child if it still runs, and says how it ended: "signal 11", "exit code 1".
  std::string end();

 private:
  int pid_ = -1;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
  bool closed_ = false;
};

// A file for a child to read or write, which is on no disk. So nothing is left when this process is
// killed.
class MemoryFile {
 public:
  // Throws Error when the bytes do not fit.
  explicit MemoryFile(std::string_view bytes = {});
  ~MemoryFile();
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  std::string path() const;
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

std::string pathOfThisProgram();
bool errorStreamIsTerminal();
// Makes a write to a closed pipe an error instead of the end of the process.
void surviveClosedPipes();

// Keeps the real standard output for records, and collects what else is printed there, as a
// kernel's printf is.
class OutputSplitter {
 public:
  OutputSplitter();
  ~OutputSplitter();
  OutputSplitter(const OutputSplitter&) = delete;
  OutputSplitter& operator=(const OutputSplitter&) = delete;

  void writeLine(const std::string& line) const;
  // At most 64 KiB of what was printed since the last call.
  static std::string takePrinted();

 private:
  int records_;
};

}  // namespace roofline
