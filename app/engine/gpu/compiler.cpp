#include "app/engine/gpu/compiler.h"

#include <nvrtc.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "kernels/native/cuda_support.h"

namespace roofline {
namespace {

constexpr std::size_t maxLogBytes = 16 << 10;

void check(nvrtcResult status) {
  if (status != NVRTC_SUCCESS) {
    throw CompileError(phrase("The compiler failed: %1.", nvrtcGetErrorString(status)));
  }
}

nvrtcResult destroy(nvrtcProgram program) {
  return nvrtcDestroyProgram(&program);
}

Owned<nvrtcProgram, destroy> createProgram(const SourceFile& source) {
  const auto headers = headersOf(source);
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const auto& [name, text] : headers) {
    names.push_back(name.c_str());
    texts.push_back(text.c_str());
  }
  nvrtcProgram program = nullptr;
  check(nvrtcCreateProgram(&program, source.text.c_str(),
                           std::filesystem::path(source.path).filename().string().c_str(),
                           static_cast<int>(names.size()), texts.data(), names.data()));
  return Owned<nvrtcProgram, destroy>(program);
}

std::string fetch(nvrtcProgram program, decltype(nvrtcGetPTXSize) getSize,
                  decltype(nvrtcGetPTX) get) {
  std::size_t size = 0;
  check(getSize(program, &size));
  std::string bytes(size, '\0');
  check(get(program, bytes.data()));
  return bytes;
}

std::string asText(std::string bytes, std::size_t limit = std::string::npos) {
  bytes.resize(std::min({bytes.find('\0'), bytes.size(), limit}));
  return bytes;
}

}  // namespace

CompiledKernel compile(const SourceFile& source, const std::string& instantiation,
                       int architecture) {
  const auto owned = createProgram(source);
  nvrtcProgram program = owned.get();
  check(nvrtcAddNameExpression(program, instantiation.c_str()));

  // Hopper's own instructions (wgmma) need the "a" target.
  const std::string target =
      fmt::format("-arch=sm_{}{}", architecture, architecture == 90 ? "a" : "");
  // The toolkit's headers serve only kernels that users write; ours need none.
  const std::array options{target.c_str(), "-std=c++17", "-lineinfo", "--ptxas-options=-v",
                           "-I" ROOFLINE_CUDA_INCLUDE};
  const nvrtcResult status = nvrtcCompileProgram(program, options.size(), options.data());
  std::string log = asText(fetch(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog), maxLogBytes);
  if (status == NVRTC_ERROR_INVALID_OPTION) {
    throw CompileError(phrase("This CUDA Toolkit cannot compile for compute capability %1.%2.",
                              architecture / 10, architecture % 10));
  }
  if (status != NVRTC_SUCCESS)
    throw CompileError(phrase("The kernel does not compile: %1", "\n" + log));

  const char* symbol = nullptr;
  check(nvrtcGetLoweredName(program, instantiation.c_str(), &symbol));
  return {.cubin = fetch(program, nvrtcGetCUBINSize, nvrtcGetCUBIN),
          .ptx = asText(fetch(program, nvrtcGetPTXSize, nvrtcGetPTX)),
          .symbol = symbol,
          .log = std::move(log)};
}

}  // namespace roofline
