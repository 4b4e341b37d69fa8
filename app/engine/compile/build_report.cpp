#include "app/engine/compile/build_report.h"

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "app/base/child_process.h"
#include "app/engine/compile/signature.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxListingBytes = 1 << 20;

struct TemporaryFile {
  explicit TemporaryFile(const std::string& bytes) {
    if ((std::ofstream(path, std::ios::binary) << bytes).flush()) return;
    const std::string reason = std::generic_category().message(errno);
    remove();
    throw Error(phrase("Cannot write %1: %2.", path.string(), reason));
  }
  ~TemporaryFile() { remove(); }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;

  void remove() const {
    std::error_code ignored;
    fs::remove(path, ignored);
  }

  const fs::path path = fs::temp_directory_path() / (randomId() + ".cubin");
};

// Empty when there is no nvdisasm in the toolkit or on the PATH.
std::string disassemble(const std::string& cubin, const Heartbeat& heartbeat) {
  const fs::path inToolkit = ROOFLINE_NVDISASM;
  const TemporaryFile file(cubin);
  std::string listing;
  try {
    ChildProcess tool(
        {fs::exists(inToolkit) ? inToolkit.string() : "nvdisasm", "--print-code", file.path});
    for (; !tool.closed(); heartbeat()) {
      while (const auto line = tool.readLine(std::chrono::milliseconds(5))) listing += *line + '\n';
    }
  } catch (const std::system_error&) {
    return {};
  }
  return listing;
}

}  // namespace

Build buildReport(const Plan& plan, const Device& device, bool withSass,
                  const Heartbeat& heartbeat) {
  if (plan.baseline) throw Error(phrase("This step is built ahead of time."));
  const auto compiled = compileChecked(plan, device);
  return {compiled->log, compiled->ptx.substr(0, maxListingBytes),
          withSass ? disassemble(compiled->cubin, heartbeat).substr(0, maxListingBytes) : ""};
}

}  // namespace roofline
