// The second run of a program must not spoil the files that the first has written. There this
// library is preloaded, so these take the place of the C library's functions, and a file that is
// opened for writing is a private copy.

// The checked and the 64-bit variants would give these functions other names.
#undef _FORTIFY_SOURCE
#undef _FILE_OFFSET_BITS

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>

#include "app/engine/program/injected/exchange.h"

namespace {

namespace fs = std::filesystem;

enum class Use { Read, Change, Replace };

bool diverting() {
  return std::getenv(roofline::exchange::divertVariable) != nullptr;
}

// The file to use in place of this one.
std::string diverted(const char* name, Use use) {
  thread_local bool inside = false;
  const char* folder = std::getenv(roofline::exchange::divertVariable);
  const char* ours = std::getenv(roofline::exchange::folderVariable);
  if (folder == nullptr || ours == nullptr || inside || *name == '\0') return name;
  std::error_code ignored;
  const std::string path = fs::weakly_canonical(fs::absolute(name, ignored), ignored);
  for (const char* spared : {"/dev/", "/proc/", "/sys/", ours}) {
    if (path.starts_with(spared) || std::string_view(name).starts_with(spared)) return name;
  }
  std::string copy = folder + ("/file-" + std::to_string(std::hash<std::string>{}(path)));
  if (fs::exists(copy, ignored)) return copy;
  if (use == Use::Read) return name;
  inside = true;
  if (use == Use::Change) fs::copy_file(path, copy, ignored);
  inside = false;
  return copy;
}

template <typename Result, typename... Arguments>
Result callReal(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

std::string divertedForMode(const char* name, const char* mode) {
  if (mode[0] == 'w') return diverted(name, Use::Replace);
  return diverted(name, std::strpbrk(mode, "a+") != nullptr ? Use::Change : Use::Read);
}

// A name that the "at" functions take, as one that stands alone.
std::string within(int folder, const char* name) {
  if (folder == AT_FDCWD || !diverting()) return name;
  std::error_code ignored;
  return fs::read_symlink("/proc/self/fd/" + std::to_string(folder), ignored) / name;
}

int openDiverted(int folder, const char* name, int flags, std::va_list rest) {
  const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
  const mode_t permissions = creates ? va_arg(rest, mode_t) : 0600;
  Use use = (flags & O_TRUNC) != 0 ? Use::Replace : Use::Change;
  if ((flags & O_ACCMODE) == O_RDONLY || (flags & O_DIRECTORY) != 0) use = Use::Read;
  const std::string whole = within(folder, name);
  const std::string target = diverted(whole.c_str(), use);
  if (target == whole) return callReal<int>("openat", folder, name, flags, permissions);
  return callReal<int>("openat", folder, target.c_str(),
                       use == Use::Replace ? flags | O_CREAT : flags, permissions);
}

}  // namespace

extern "C" {

FILE* fopen(const char* name, const char* mode) {
  return callReal<FILE*>("fopen", divertedForMode(name, mode).c_str(), mode);
}

FILE* fopen64(const char* name, const char* mode) {
  return callReal<FILE*>("fopen64", divertedForMode(name, mode).c_str(), mode);
}

FILE* freopen(const char* name, const char* mode, FILE* stream) {
  return callReal<FILE*>("freopen", name != nullptr ? divertedForMode(name, mode).c_str() : name,
                         mode, stream);
}

int open(const char* name, int flags, ...) {
  std::va_list rest;
  va_start(rest, flags);
  const int descriptor = openDiverted(AT_FDCWD, name, flags, rest);
  va_end(rest);
  return descriptor;
}

int open64(const char* name, int flags, ...) __attribute__((alias("open")));

int creat(const char* name, mode_t permissions) {
  return open(name, O_CREAT | O_WRONLY | O_TRUNC, permissions);
}

int openat(int folder, const char* name, int flags, ...) {
  std::va_list rest;
  va_start(rest, flags);
  const int descriptor = openDiverted(folder, name, flags, rest);
  va_end(rest);
  return descriptor;
}

int openat64(int folder, const char* name, int flags, ...) __attribute__((alias("openat")));

// A real file only seems to be deleted.
int unlinkat(int folder, const char* name, int flags) noexcept {
  const std::string whole = within(folder, name);
  const std::string target = diverted(whole.c_str(), Use::Read);
  if (diverting() && target == whole && !target.starts_with("/dev/")) return 0;
  return callReal<int>("unlinkat", folder, target.c_str(), flags);
}

int unlink(const char* name) noexcept {
  return unlinkat(AT_FDCWD, name, 0);
}

int rmdir(const char* name) noexcept {
  return unlinkat(AT_FDCWD, name, AT_REMOVEDIR);
}

int remove(const char* name) noexcept {
  return diverting() ? unlink(name) : callReal<int>("remove", name);
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to,
              unsigned flags) noexcept {
  return callReal<int>("renameat2", fromFolder,
                       diverted(within(fromFolder, from).c_str(), Use::Change).c_str(), toFolder,
                       diverted(within(toFolder, to).c_str(), Use::Replace).c_str(), flags);
}

int renameat(int fromFolder, const char* from, int toFolder, const char* to) noexcept {
  return renameat2(fromFolder, from, toFolder, to, 0);
}

int rename(const char* from, const char* to) noexcept {
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
}
