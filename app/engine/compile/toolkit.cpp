#include "app/engine/compile/toolkit.h"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "app/base/child_process.h"
#include "app/engine/compile/compiler.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

// What it printed; nothing when it is not installed.
std::optional<std::string> runTool(const fs::path& inToolkit, const char* name,
                                   std::vector<std::string> arguments, const Heartbeat& heartbeat) {
  arguments.insert(arguments.begin(), fs::exists(inToolkit) ? inToolkit.string() : name);
  std::string printed;
  try {
    for (ChildProcess tool(arguments); !tool.closed(); heartbeat()) {
      while (const auto line = tool.readLine(std::chrono::milliseconds(2))) printed += *line + '\n';
    }
  } catch (const std::system_error&) {
    return std::nullopt;
  }
  return printed;
}

}  // namespace

std::string assemble(const std::string& ptx, const Heartbeat& heartbeat) {
  const std::size_t target = ptx.find("sm_", ptx.find(".target"));
  const std::string architecture = ptx.substr(target, ptx.find_first_of(" ,\n", target) - target);
  const MemoryFile input(ptx);
  const MemoryFile output;
  if (!runTool(ROOFLINE_PTXAS, "ptxas",
               {"-arch=" + architecture, "--disable-warnings", input.path(), "-o", output.path()},
               heartbeat))
    return ptx;
  std::ostringstream cubin;
  if (!(cubin << std::ifstream(output.path(), std::ios::binary).rdbuf()))
    throw CompileError(phrase("The compiler failed: %1.", "ptxas"));
  return cubin.str();
}

std::string disassemble(const std::string& cubin, const Heartbeat& heartbeat) {
  const MemoryFile file(cubin);
  return runTool(ROOFLINE_NVDISASM, "nvdisasm",
                 {"--print-code", "--print-line-info-ptx", file.path()}, heartbeat)
      .value_or("");
}

}  // namespace roofline
