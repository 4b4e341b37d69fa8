#include "app/base/child_process.h"

#include <fcntl.h>
#include <linux/memfd.h>
#include <poll.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "app/base/error.h"

namespace roofline {
namespace {

template <typename Number>
Number checked(Number result, const char* doing) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), doing);
  return result;
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, bool withErrors) {
  std::array<int, 2> toChild{};
  std::array<int, 2> fromChild{};
  checked(::pipe2(toChild.data(), O_CLOEXEC), "making a pipe");
  checked(::pipe2(fromChild.data(), O_CLOEXEC), "making a pipe");
  input_ = toChild[1];
  output_ = fromChild[0];

  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, toChild[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fromChild[1], STDOUT_FILENO);
  if (withErrors) posix_spawn_file_actions_adddup2(&actions, fromChild[1], STDERR_FILENO);
  const int error = posix_spawnp(&pid_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  ::close(toChild[0]);
  ::close(fromChild[1]);
  if (error != 0) {
    ::close(input_);
    ::close(output_);
    throw std::system_error(error, std::generic_category(), "starting " + command[0]);
  }
}

ChildProcess::~ChildProcess() {
  end();
  ::close(input_);
  ::close(output_);
}

std::string ChildProcess::end() {
  if (pid_ < 0) return {};
  int status = 0;
  ::kill(pid_, SIGKILL);
  ::waitpid(pid_, &status, 0);
  pid_ = -1;
  return WIFSIGNALED(status) ? "signal " + std::to_string(WTERMSIG(status))
                             : "exit code " + std::to_string(WEXITSTATUS(status));
}

void ChildProcess::writeLine(const std::string& line) const {
  writeAll(input_, line + '\n');
}

std::optional<std::string> ChildProcess::readLine(std::chrono::milliseconds wait) {
  pollfd request{.fd = output_, .events = POLLIN};
  while (unread_.find('\n') == std::string::npos) {
    if (closed_ || ::poll(&request, 1, static_cast<int>(wait.count())) <= 0) return std::nullopt;
    std::array<char, 1 << 16> buffer;
    const auto count = ::read(output_, buffer.data(), buffer.size());
    if (count > 0) unread_.append(buffer.data(), count);
    closed_ = count == 0 || (count < 0 && errno != EINTR);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

MemoryFile::MemoryFile(std::string_view bytes)
    : descriptor_(checked(static_cast<int>(::syscall(SYS_memfd_create, "roofline", MFD_CLOEXEC)),
                          "making a file")) {
  if (writeAll(descriptor_, bytes)) return;
  const std::string reason = std::generic_category().message(errno);
  ::close(descriptor_);
  throw Error(phrase("Cannot write %1: %2.", path(), reason));
}

MemoryFile::~MemoryFile() {
  ::close(descriptor_);
}

std::string MemoryFile::path() const {
  return "/proc/" + std::to_string(::getpid()) + "/fd/" + std::to_string(descriptor_);
}

std::string pathOfThisProgram() {
  return std::filesystem::read_symlink("/proc/self/exe");
}

bool errorStreamIsTerminal() {
  return ::isatty(STDERR_FILENO) != 0;
}

void surviveClosedPipes() {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

OutputSplitter::OutputSplitter()
    : records_(checked(::dup(STDOUT_FILENO), "keeping standard output")) {
  const int printed = checked(static_cast<int>(::syscall(SYS_memfd_create, "printed", 0)),
                              "collecting printed text");
  checked(::dup2(printed, STDOUT_FILENO), "collecting printed text");
  ::close(printed);
}

OutputSplitter::~OutputSplitter() {
  ::dup2(records_, STDOUT_FILENO);
  ::close(records_);
}

void OutputSplitter::writeLine(const std::string& line) const {
  writeAll(records_, line + '\n');
}

std::string OutputSplitter::takePrinted() {
  checked(std::fflush(stdout), "collecting printed text");
  std::string text(64 << 10, '\0');
  text.resize(checked(::pread(STDOUT_FILENO, text.data(), text.size(), 0), "reading printed text"));
  checked(::ftruncate(STDOUT_FILENO, 0), "discarding printed text");
  checked(::lseek(STDOUT_FILENO, 0, SEEK_SET), "discarding printed text");
  return text;
}

}  // namespace roofline
