#include "app/engine/compile/nvcc.h"

#include <algorithm>
#include <deque>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "app/base/format.h"
#include "app/base/job.h"
#include "app/base/text_file.h"
#include "app/base/words.h"
#include "app/catalog/user_program.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/host/host.h"
#include "app/engine/host/toolkit_search.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxPtxBytes = 256 << 20;

bool mentions(const UserProgram& program, std::string_view word) {
  return std::ranges::any_of(program.files, [&](const SentFile& file) {
    return file.text.find(word) != std::string::npos;
  });
}

bool hasFlag(const UserProgram& program, std::initializer_list<const char*> starts) {
  return std::ranges::any_of(program.flags, [&](const std::string& flag) {
    return std::ranges::any_of(starts, [&](const char* start) { return flag.starts_with(start); });
  });
}

std::vector<std::string> librariesFor(const UserProgram& program) {
  static const std::vector<std::pair<const char*, const char*>> byHeader{
      {"cublasLt", "cublasLt"}, {"cublas", "cublas"},     {"cufft", "cufft"}, {"curand", "curand"},
      {"cusparse", "cusparse"}, {"cusolver", "cusolver"}, {"cudnn", "cudnn"}, {"nccl", "nccl"},
      {"nvrtc", "nvrtc"},       {"nvml", "nvidia-ml"}};
  std::set<std::string> flags;
  for (const SentFile& file : program.files) {
    for (const std::string& include : includesOf(file.text)) {
      for (const auto& [start, library] : byHeader) {
        if (include.substr(1).starts_with(start)) flags.insert(std::string("-l") + library);
      }
    }
  }
  for (const char* call : {"cuInit", "cuDeviceGet", "cuCtx", "cuMem", "cuTensorMapEncodeTiled("}) {
    if (mentions(program, call)) flags.insert("-lcuda");
  }
  return {flags.begin(), flags.end()};
}

// Of several versions of one unit, the newest that the card can run.
std::optional<ptx::Unit> nearest(const std::vector<ptx::Unit>& versions, int architecture) {
  std::optional<ptx::Unit> best;
  for (const ptx::Unit& each : versions) {
    if (each.architecture() <= architecture &&
        (!best || each.architecture() >= best->architecture()))
      best = each;
  }
  return best;
}

}  // namespace

Nvcc::Nvcc(UserProgram program, int architecture, fs::path folder, Heartbeat heartbeat)
    : program_(std::move(program)),
      architecture_(architecture),
      folder_(std::move(folder)),
      heartbeat_(std::move(heartbeat)) {
  const auto found = findTool("nvcc");
  if (!found) {
    throw Error(sentences({phrase("Building a program needs nvcc, and none was found."),
                           howToInstall("nvcc"),
                           phrase("CUDACXX can name an nvcc that is not on the PATH.")}));
  }
  nvcc_ = *found;
  for (const SentFile& file : program_.files) {
    const fs::path path = fs::path(file.path).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == ".." ||
        file.path.find_first_of("\"\n") != std::string::npos)
      throw Error(phrase("A program cannot have a file named “%1”.", file.path));
    writeScratchFile(sources() / path, file.text);
  }
  // nvcc passes its arguments through a shell, so it never gets a name that the user chose.
  for (const std::string& unit : program_.units)
    writeScratchFile(wrapperOf(unit),
                     fmt::format("#include \"{}\"\n", (sources() / unit).string()));
  for (std::size_t i = 0; i < program_.includeFolders.size(); ++i)
    fs::create_directory_symlink(sources() / program_.includeFolders[i],
                                 folder_ / fmt::format("include{}", i));
}

std::string Nvcc::wrapperOf(const std::string& unit) const {
  const auto index = std::ranges::find(program_.units, unit) - program_.units.begin();
  std::string extension = unit.ends_with(".c") ? "c" : "cpp";
  if (upperCase(unit).ends_with(".CU")) extension = "cu";
  return folder_ / fmt::format("unit{0}/unit{0}.{1}", index, extension);
}

Nvcc::Command Nvcc::command(const Command& own) const {
  Command words{nvcc_, "-lineinfo", "-Wno-deprecated-gpu-targets", "--extended-lambda",
                "--expt-relaxed-constexpr"};
  if (!hasFlag(program_, {"-arch", "--gpu-architecture", "-gencode", "--generate-code"})) {
    const char* suffix = architecture_ == 90 && mentions(program_, "wgmma") ? "a" : "";
    words.push_back(
        fmt::format("-gencode=arch=compute_{0}{1},code=sm_{0}{1}", architecture_, suffix));
  }
  // Unless its environment is active, conda's nvcc mixes its own compiler with the system's.
  if (const fs::path bin = nvcc_.parent_path(); fs::exists(bin / "../conda-meta") &&
                                                fs::exists(bin / "g++") &&
                                                !hasFlag(program_, {"-ccbin", "--compiler-bindir"}))
    words.push_back("-ccbin=" + (bin / "g++").string());
  if (mentions(program_, "omp.h") || mentions(program_, "pragma omp"))
    words.emplace_back("-Xcompiler=-fopenmp");
  for (std::size_t i = 0; i < program_.includeFolders.size(); ++i)
    words.push_back("-I" + (folder_ / fmt::format("include{}", i)).string());
  words.insert(words.end(), own.begin(), own.end());
  words.insert(words.end(), program_.flags.begin(), program_.flags.end());
  return words;
}

bool Nvcc::runAll(const std::vector<Command>& commands) {
  bool succeeded = true;
  std::deque<Job> running;
  for (auto next = commands.begin(); next != commands.end() || !running.empty(); heartbeat_()) {
    if (next != commands.end() && running.size() <= usableCores()) {
      running.emplace_back(
          Job::Options{*next++,
                       program_.folder.empty() ? sources() : fs::path(program_.folder),
                       {{"TMPDIR", folder_}}});
    } else if (!running.front().poll()) {
      log_ += running.front().output();
      succeeded = succeeded && running.front().exitCode() == 0;
      running.pop_front();
    }
  }
  return succeeded;
}

bool Nvcc::compileAndLink(bool relocatable) {
  log_.clear();
  const std::string linking = relocatable ? "-rdc=true" : "-rdc=false";
  std::vector<Command> compiles;
  Command link{linking, "-o", folder_ / "program"};
  for (const std::string& unit : program_.units) {
    const fs::path wrapper = wrapperOf(unit);
    link.push_back(wrapper.parent_path() / "unit.o");
    compiles.push_back(command({linking, "-c", wrapper, "-o", link.back(), "--keep", "--keep-dir",
                                wrapper.parent_path()}));
  }
  link = command(link);
  std::ranges::copy(librariesFor(program_), std::back_inserter(link));
  // The libraries lie in one of these, where the loader may not look.
  for (const char* libraries : {"lib64", "lib"})
    link.push_back("-Xlinker=-rpath=" + (nvcc_.parent_path().parent_path() / libraries).string());
  return runAll(compiles) && runAll({link});
}

Nvcc::Program Nvcc::build() {
  static const std::regex needsLinking(
      "Unresolved extern function|requires separate compilation|treated as a static definition");
  bool built = compileAndLink(hasFlag(program_, {"-rdc=true", "--relocatable-device-code=true"}));
  if (std::regex_search(log_, needsLinking)) built = compileAndLink(true);
  if (!built) fail();
  Program made{folder_ / "program"};
  for (const std::string& unit : program_.units) {
    std::vector<ptx::Unit> versions;
    for (const auto& entry : fs::directory_iterator(fs::path(wrapperOf(unit)).parent_path())) {
      if (entry.path().extension() == ".ptx")
        versions.emplace_back(readFile(entry.path(), maxPtxBytes), unit, joinWords(program_.flags));
    }
    if (auto best = nearest(versions, architecture_)) made.ptx.push_back(std::move(*best));
  }
  const std::vector<ptx::Unit> all = made.ptx;
  for (ptx::Unit& unit : made.ptx) unit.link(all);
  return made;
}

std::string Nvcc::compileDeviceCode(const std::string& unit,
                                    const std::vector<std::string>& flags) {
  Command own = flags;
  own.insert(own.end(), {wrapperOf(unit), "-o", folder_ / "device"});
  if (!runAll({command(own)})) fail();
  return readFile(folder_ / "device", maxPtxBytes);
}

std::string Nvcc::log() const {
  std::string text = log_;
  const auto replaceAll = [&](const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
      text.replace(at, from.size(), to);
  };
  replaceAll(sources().string() + '/', "");
  for (const std::string& unit : program_.units) replaceAll(wrapperOf(unit), unit);
  for (std::size_t i = 0; i < program_.includeFolders.size(); ++i)
    replaceAll(folder_ / fmt::format("include{}", i), program_.includeFolders[i]);
  replaceAll(folder_.string() + '/', "");
  return text;
}

void Nvcc::fail() const {
  const std::string all = log();
  std::istringstream lines(all);
  std::string first = all.substr(0, all.find('\n'));
  for (std::string line; std::getline(lines, line);) {
    if (std::ranges::none_of(
            std::array{"error", "fatal", "undefined reference", "cannot find",
                       "multiple definition"},
            [&](const char* word) { return line.find(word) != std::string::npos; }) ||
        line.starts_with(' ') || line.find("warning") != std::string::npos)
      continue;
    first = line;
    break;
  }
  Message hint;
  if (all.find("undefined reference") != std::string::npos)
    hint = phrase(
        "Give all of its source files, and name any other library in nvcc's flags, as in -lpng.");
  throw CompileError(sentences(
      {phrase("It does not build: %1", first.substr(0, 400) + (hint.empty() ? "" : ".")), hint}));
}

std::vector<ptx::Unit> embeddedPtx(const fs::path& executable, int architecture,
                                   const Heartbeat& heartbeat) {
  const auto tool = findTool("cuobjdump");
  if (!tool) return {};
  Job job({.command = {*tool, "--dump-ptx", executable}, .keptBytes = 2 * maxPtxBytes});
  for (; job.poll(); heartbeat()) {
    if (job.printedBytes() > maxPtxBytes) return {};
  }
  // Each entry has some lines about itself, then the PTX. Versions of one unit have the same
  // kernels.
  const std::string text = job.output();
  std::map<std::vector<std::string>, std::vector<ptx::Unit>> versions;
  for (std::size_t at = 0; (at = text.find("Fatbin ptx code:", at)) != std::string::npos; ++at) {
    const std::string entry = text.substr(at, text.find("\nFatbin ", at) - at);
    const std::size_t start = std::min(entry.find("\n.version"), entry.size());
    const std::size_t options = std::min(entry.find("ptxasOptions"), start);
    const std::string flags =
        entry.substr(options, std::min(entry.find('\n', options), start) - options);
    ptx::Unit unit(entry.substr(start), {}, flags);
    versions[unit.kernels()].push_back(unit);
  }
  std::vector<ptx::Unit> units;
  for (const auto& each : versions) {
    if (auto best = nearest(each.second, architecture)) units.push_back(std::move(*best));
  }
  return units;
}

}  // namespace roofline
