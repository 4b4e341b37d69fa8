#include "app/engine/program/program_code.h"

#include <algorithm>

#include "app/base/error.h"
#include "app/base/job.h"
#include "app/engine/host/toolkit_search.h"
#include "app/records/codec.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

// Two builds of one kernel differ in their labels and their lines.
std::vector<std::string> essenceOf(const std::string& ptx) {
  std::vector<std::string> words;
  for (const ptx::Instruction& each : ptx::Module(ptx, {}).instructions) {
    words.push_back(each.opcode);
    std::ranges::copy_if(each.operands, std::back_inserter(words), [](const std::string& operand) {
      return operand.find('_') == std::string::npos;
    });
  }
  return words;
}

}  // namespace

ProgramCode::ProgramCode(const Request& request, int architecture, const fs::path& folder,
                         const Heartbeat& heartbeat, std::string& log)
    : request_(request), architecture_(architecture), workingFolder_(program_.folder) {
  if (program_.units.empty()) {
    findCommand(heartbeat);
  } else {
    Nvcc nvcc(program_, architecture, folder, heartbeat);
    sources_ = nvcc.sources();
    if (workingFolder_.empty()) workingFolder_ = sources_;
    try {
      auto [executable, units] = nvcc.build();
      executable_ = executable;
      units_ = std::move(units);
    } catch (const Error&) {
      log = nvcc.log();
      throw;
    }
    log = nvcc.log();
  }
  for (std::size_t i = 0; i < units_.size(); ++i) {
    for (const std::string& kernel : units_[i].kernels()) unitsOf_[kernel].push_back(i);
  }
}

void ProgramCode::findCommand(const Heartbeat& heartbeat) {
  if (workingFolder_.empty()) workingFolder_ = fs::current_path();
  std::vector<fs::path> places{workingFolder_ / program_.command};
  if (program_.command.find('/') == std::string::npos) {
    for (const fs::path& folder : foldersOnPath()) places.push_back(folder / program_.command);
  }
  std::error_code ignored;
  const auto found = std::ranges::find_if(
      places, [&](const fs::path& place) { return fs::is_regular_file(place, ignored); });
  if (found == places.end())
    throw Error(phrase("There is no file or command “%1”.", program_.command));
  if ((fs::status(*found).permissions() &
       (fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec)) == fs::perms::none)
    throw Error(
        phrase("%1 is not executable. For a script, name what runs it, as in: python3 -- %1",
               found->filename().string()));
  executable_ = *found;
  units_ = embeddedPtx(executable_, architecture_, heartbeat);
}

std::vector<exchange::KnownKernel> ProgramCode::knownKernels() const {
  std::map<std::string, exchange::KnownKernel> bySymbol;
  for (const ptx::Unit& unit : units_) {
    const std::vector<std::string> named = unit.variables();
    const std::vector<std::string> unnamed = unit.variables(false);
    for (const std::string& symbol : unit.kernels()) {
      auto& kernel =
          bySymbol.try_emplace(symbol, exchange::KnownKernel{symbol, unit.parameterBytes(symbol)})
              .first->second;
      std::ranges::copy(named, std::back_inserter(kernel.variables));
      std::ranges::copy(unnamed, std::back_inserter(kernel.unnamedVariables));
    }
  }
  std::vector<exchange::KnownKernel> kernels;
  kernels.reserve(bySymbol.size());
  for (auto& entry : bySymbol) kernels.push_back(std::move(entry.second));
  return kernels;
}

Message ProgramCode::obstacleFor(const std::string& symbol) const {
  const auto found = unitsOf_.find(symbol);
  if (found == unitsOf_.end()) {
    if (!program_.units.empty())
      return phrase("It is a library's kernel, whose PTX is not at hand.");
    if (!findTool("cuobjdump"))
      return phrase(
          "Reading a built program's PTX needs cuobjdump, which was not found. Give its source "
          "instead.");
    return phrase(
        "The command's own file does not hold its PTX, as with a library's kernel. For a kernel of "
        "your own, give the source.");
  }
  const ptx::Unit& unit = units_[found->second.front()];
  for (const std::size_t other : found->second) {
    if (&units_[other] != &unit && essenceOf(units_[other].slice(symbol, architecture_)) !=
                                       essenceOf(unit.slice(symbol, architecture_)))
      return phrase("Two files define different kernels with this name. Rename one.");
  }
  return unit.obstacleFor(symbol);
}

const SentFile* ProgramCode::fileOf(const std::string& symbol) const {
  const auto found = unitsOf_.find(symbol);
  if (found == unitsOf_.end() || program_.units.empty()) return nullptr;
  std::error_code ignored;
  const fs::path path = fs::weakly_canonical(units_[found->second.front()].fileOf(symbol), ignored)
                            .lexically_relative(sources_);
  const auto file = std::ranges::find(program_.files, path.string(), &SentFile::path);
  return file != program_.files.end() ? &*file : nullptr;
}

CapturedLaunch ProgramCode::describe(const std::string& symbol) const {
  const ptx::Unit& unit = units_[unitsOf_.at(symbol).front()];
  CapturedLaunch launch{.symbol = symbol,
                        .ptx = unit.slice(symbol, architecture_),
                        .unit = unit.name,
                        .request = encode(request_)};
  if (const SentFile* file = fileOf(symbol))
    std::tie(launch.file, launch.source) = std::tie(file->path, file->text);
  return launch;
}

}  // namespace roofline
