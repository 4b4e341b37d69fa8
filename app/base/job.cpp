#include "app/base/job.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include "app/base/error.h"
#include "app/base/format.h"

namespace roofline {
namespace {

constexpr int lifelineDescriptor = 3;

std::array<int, 2> makePipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "making a pipe");
  return ends;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

void killSession(int leader) {
  ::kill(-leader, SIGKILL);
  while (::waitpid(-leader, nullptr, 0) > 0) {
  }
}

// Runs a script of ours in a new session. Its descriptor 3 ends when `lifeline` is closed.
int startScript(const char* script, std::vector<std::string> arguments,
                const std::map<std::string, std::string>& variables, int input, int output,
                int& lifeline) {
  arguments.insert(arguments.begin(), {"sh", "-c", script, "roofline-engine"});
  std::vector<std::string> environment;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string entry = *each;
    if (!variables.contains(entry.substr(0, entry.find('=')))) environment.push_back(entry);
  }
  for (const auto& [name, value] : variables)
    environment.push_back(fmt::format("{}={}", name, value));

  const auto pipe = makePipe();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [from, to] :
       {std::pair(input, STDIN_FILENO), std::pair(output, STDOUT_FILENO),
        std::pair(output, STDERR_FILENO), std::pair(pipe[0], lifelineDescriptor)}) {
    if (from < 0) {
      posix_spawn_file_actions_addopen(&actions, to, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, from, to);
    }
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignoredHere;
  sigemptyset(&ignoredHere);
  sigaddset(&ignoredHere, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &ignoredHere);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  int pid = -1;
  const int error = posix_spawn(&pid, "/bin/sh", &actions, &attributes,
                                pointersTo(arguments).data(), pointersTo(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  ::close(pipe[0]);
  lifeline = pipe[1];
  if (error == 0) return pid;
  ::close(lifeline);
  throw std::system_error(error, std::generic_category(), "starting a shell");
}

}  // namespace

Job::Job(const Options& options) : input_(options.input), keptBytes_(options.keptBytes) {
  // The watcher is nobody's child, or a command that waits for its children would wait for ever.
  constexpr const char* script = R"sh(
    ( (trap '' TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
    ulimit -c 0; cd "$1" && shift && exec "$@" 3<&-)sh";
  std::vector<std::string> arguments = options.command;
  arguments.insert(arguments.begin(), std::filesystem::absolute(options.folder).string());
  ::lseek(input_.descriptor(), 0, SEEK_SET);
  // A container's first process may never collect an orphan.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  const auto pipe = makePipe();
  output_ = pipe[0];
  pid_ =
      startScript(script, arguments, options.environment, input_.descriptor(), pipe[1], lifeline_);
  ::close(pipe[1]);
}

Job::~Job() {
  if (!status_) killSession(pid_);
  ::close(lifeline_);
  ::close(output_);
}

bool Job::read(int waitMs) {
  pollfd request{.fd = output_, .events = POLLIN};
  if (::poll(&request, 1, waitMs) <= 0) return false;
  std::array<char, 1 << 16> buffer;
  const auto count = ::read(output_, buffer.data(), buffer.size());
  if (count <= 0) {
    ::poll(nullptr, 0, waitMs);  // It may close its output long before it ends.
    return false;
  }
  printed_ += count;
  const std::string_view bytes(buffer.data(), count);
  const std::size_t toHead = std::min(bytes.size(), keptBytes_ / 2 - head_.size());
  head_ += bytes.substr(0, toHead);
  tail_ += bytes.substr(toHead);
  if (tail_.size() > keptBytes_ / 2) tail_.erase(0, tail_.size() - keptBytes_ / 2);
  return true;
}

bool Job::poll() {
  if (status_) return false;
  read(2);
  int status = 0;
  if (::waitpid(pid_, &status, WNOHANG) == 0) return true;
  status_ = status;
  killSession(pid_);
  // No more than a pipe holds, since a process that has left the session may still be writing.
  for (int left = 16; left > 0 && read(0);) --left;
  return false;
}

void Job::stop(std::chrono::milliseconds grace) {
  if (status_) return;
  ::kill(-pid_, SIGTERM);
  for (const auto end = std::chrono::steady_clock::now() + grace; poll();) {
    if (std::chrono::steady_clock::now() > end) ::kill(-pid_, SIGKILL);
  }
}

std::string Job::output() const {
  const std::uint64_t lost = printed_ - head_.size() - tail_.size();
  if (lost == 0) return head_ + tail_;
  return fmt::format("{}\n[… {} …]\n{}", head_, formatBytes(static_cast<double>(lost)), tail_);
}

std::optional<int> Job::exitCode() const {
  return status_ && WIFEXITED(*status_) ? std::optional(WEXITSTATUS(*status_)) : std::nullopt;
}

int Job::signal() const {
  return status_ && WIFSIGNALED(*status_) ? WTERMSIG(*status_) : 0;
}

std::size_t Job::inputBytesRead() const {
  return ::lseek(input_.descriptor(), 0, SEEK_CUR);
}

TemporaryFolder::TemporaryFolder() {
  std::error_code ignored;
  std::string name = (std::filesystem::temp_directory_path(ignored) / "roofline-XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr)
    throw Error(phrase("Cannot write %1: %2.", name, std::generic_category().message(errno)));
  path_ = std::filesystem::canonical(name);
  // The pause lets the jobs that write here die first.
  janitor_ = startScript(R"(read -r _ <&3; sleep 0.2; rm -rf -- "$1")", {path_.string()}, {}, -1,
                         -1, lifeline_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  killSession(janitor_);
  ::close(lifeline_);
}

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<std::filesystem::path> foldersOnPath() {
  std::vector<std::filesystem::path> folders;
  std::istringstream path(environmentVariable("PATH"));
  for (std::string folder; std::getline(path, folder, ':');) folders.emplace_back(folder);
  return folders;
}

std::string waitingInput(std::size_t mostBytes) {
  constexpr int patienceMs = 10'000;
  std::string text;
  pollfd request{.fd = STDIN_FILENO, .events = POLLIN};
  if (::isatty(STDIN_FILENO) != 0 || ::poll(&request, 1, 0) <= 0) return text;
  while (::poll(&request, 1, patienceMs) > 0) {
    std::array<char, 1 << 16> buffer;
    const auto count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count <= 0) return text;
    text.append(buffer.data(), count);
    if (text.size() > mostBytes)
      throw Error(phrase("%1 is past the limit of %2.", "stdin",
                         formatBinaryBytes(static_cast<double>(mostBytes))));
  }
  throw Error(phrase("The input began, and did not end. Save it to a file first."));
}

}  // namespace roofline
