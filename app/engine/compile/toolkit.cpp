#include "app/engine/compile/toolkit.h"

#include <fstream>
#include <map>
#include <mutex>
#include <sstream>

#include "app/base/child_process.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/host/toolkit_search.h"

namespace roofline {
namespace {

// What it printed; nothing when it is not installed.
std::optional<std::string> runTool(const char* name, std::vector<std::string> arguments,
                                   const Heartbeat& heartbeat) {
  const auto path = findTool(name);
  if (!path) return std::nullopt;
  arguments.insert(arguments.begin(), path->string());
  std::string printed;
  try {
    for (ChildProcess tool(arguments, /*withErrors=*/true); !tool.closed(); heartbeat()) {
      while (const auto line = tool.readLine(std::chrono::milliseconds(2))) printed += *line + '\n';
    }
  } catch (const std::system_error&) {
    return std::nullopt;
  }
  return printed;
}

// One kernel is often run at several sizes.
std::string remembered(const std::string& input, const std::function<std::string()>& make) {
  constexpr std::size_t mostKept = 64;
  static std::mutex mutex;
  static std::map<std::string, std::string> outputs;
  std::unique_lock lock(mutex);
  if (const auto found = outputs.find(input); found != outputs.end()) return found->second;
  lock.unlock();
  std::string output = make();
  lock.lock();
  if (outputs.size() >= mostKept) outputs.clear();
  return outputs[input] = std::move(output);
}

std::string runPtxas(const std::string& ptx, const Heartbeat& heartbeat, bool withLines) {
  const std::size_t target = ptx.find("sm_", ptx.find(".target"));
  const std::string architecture = ptx.substr(target, ptx.find_first_of(" ,\n", target) - target);
  const MemoryFile input(ptx);
  const MemoryFile output;
  std::vector<std::string> arguments{"-arch=" + architecture, input.path(), "-o", output.path()};
  if (withLines) arguments.emplace_back("-lineinfo");
  const auto log = runTool("ptxas", arguments, heartbeat);
  if (!log) return ptx;
  std::ostringstream cubin;
  if (!(cubin << std::ifstream(output.path(), std::ios::binary).rdbuf()))
    throw CompileError(phrase("The compiler failed: %1.", log->substr(0, log->find('\n'))));
  return cubin.str();
}

}  // namespace

std::string assemble(const std::string& ptx, const Heartbeat& heartbeat, bool withLines) {
  return remembered(ptx + (withLines ? "lines" : ""),
                    [&] { return runPtxas(ptx, heartbeat, withLines); });
}

std::string disassemble(const std::string& cubin, const Heartbeat& heartbeat) {
  return remembered(cubin, [&] {
    const MemoryFile file(cubin);
    return runTool("nvdisasm", {"--print-code", "--print-line-info-ptx", file.path()}, heartbeat)
        .value_or("");
  });
}

}  // namespace roofline
