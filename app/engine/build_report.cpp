#include "app/engine/build_report.h"

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "app/engine/child_process.h"
#include "app/engine/gpu/job.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxListingBytes = 1 << 20;

struct TemporaryFile {
  explicit TemporaryFile(const std::string& bytes) {
    if ((std::ofstream(path, std::ios::binary) << bytes).flush()) return;
    const std::string reason = std::generic_category().message(errno);
    remove();
    throw Refusal(phrase("Cannot write %1: %2.", path.string(), reason));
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
std::string disassemble(const std::string& cubin, const Pulse& pulse) {
  const fs::path inToolkit = ROOFLINE_NVDISASM;
  const TemporaryFile file(cubin);
  std::string listing;
  try {
    ChildProcess tool(
        {fs::exists(inToolkit) ? inToolkit.string() : "nvdisasm", "--print-code", file.path});
    for (; !tool.closed(); pulse()) {
      while (const auto line = tool.readLine(std::chrono::milliseconds(5))) listing += *line + '\n';
    }
  } catch (const std::system_error&) {
    return {};
  }
  return listing;
}

}  // namespace

Build buildReport(const Request& request, const Pulse& pulse) {
  // Only the architecture reaches the compiler; the rest shapes a launch that never happens.
  const Device target{
      .computeCapability = request.computeCapability, .smCount = 1, .sharedPerBlockOptIn = 1 << 20};
  const Job job(request, target);
  if (job.step().runner != Runner::Nvrtc)
    throw Refusal(phrase("This step is built ahead of time."));
  const auto compiled = job.compiled();
  return {
      compiled->log, compiled->ptx.substr(0, maxListingBytes),
      request.disassemble ? disassemble(compiled->cubin, pulse).substr(0, maxListingBytes) : ""};
}

}  // namespace roofline
