#include "app/engine/compile/compiler.h"

#include <nvrtc.h>

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "app/base/child_process.h"
#include "app/base/format.h"
#include "app/engine/compile/built_kernel.h"
#include "app/engine/compile/standard_headers.h"
#include "app/engine/cuda/cuda_support.h"
#include "app/engine/host/toolkit_search.h"
#include "app/engine/ptx/unit.h"
#include "app/model/program_run.h"

namespace roofline {
namespace {

constexpr std::size_t maxLogBytes = 16 << 10;

void checkNvrtc(nvrtcResult status) {
  if (status != NVRTC_SUCCESS) {
    throw CompileError(phrase("The compiler failed: %1.", nvrtcGetErrorString(status)));
  }
}

// An installed engine has the headers for the 16-bit types beside its libraries, and takes any
// other from the user's toolkit.
const std::vector<std::string>& includeOptions() {
  static const std::vector<std::string> options = [] {
    namespace fs = std::filesystem;
    std::vector<fs::path> folders{ROOFLINE_CUDA_INCLUDE};
    if (std::error_code ignored; !fs::exists(folders.front() / "cuda_fp16.h", ignored)) {
      folders = {fs::path(pathOfThisProgram()).parent_path() / "../lib/roofline-lab/include"};
      if (const auto headers = findHeaders()) folders.push_back(*headers);
    }
    // CUDA 13 keeps libcu++ and CUB in a folder of their own.
    folders.push_back(folders.back() / "cccl");
    std::vector<std::string> words(folders.size());
    std::ranges::transform(folders, words.begin(),
                           [](const fs::path& each) { return "-I" + each.string(); });
    return words;
  }();
  return options;
}

nvrtcResult destroy(nvrtcProgram program) {
  return nvrtcDestroyProgram(&program);
}

Owned<nvrtcProgram, destroy> createProgram(const Program& unit) {
  const SourceFile& source = unit.source;
  auto headers = unit.headers;
  headers.merge(headersOf(source));
  headers.insert(standardHeaders().begin(), standardHeaders().end());
  // The variable's name will spell out the kernel's type.
  headers["roofline_prelude.h"] =
      unit.prelude + "template <typename> __device__ char roofline_signature;\n";
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const auto& [name, text] : headers) {
    names.push_back(name.c_str());
    texts.push_back(text.c_str());
  }
  nvrtcProgram program = nullptr;
  checkNvrtc(nvrtcCreateProgram(&program, source.text.c_str(),
                                std::filesystem::path(source.path).filename().string().c_str(),
                                static_cast<int>(names.size()), texts.data(), names.data()));
  return Owned<nvrtcProgram, destroy>(program);
}

std::string fetch(nvrtcProgram program, decltype(nvrtcGetPTXSize) getSize,
                  decltype(nvrtcGetPTX) get) {
  std::size_t size = 0;
  checkNvrtc(getSize(program, &size));
  std::string bytes(size, '\0');
  checkNvrtc(get(program, bytes.data()));
  return bytes;
}

std::string asText(std::string bytes, std::size_t limit = std::string::npos) {
  bytes.resize(std::min({bytes.find('\0'), bytes.size(), limit}));
  return bytes;
}

std::string loweredName(nvrtcProgram program, const std::string& expression) {
  const char* name = nullptr;
  checkNvrtc(nvrtcGetLoweredName(program, expression.c_str(), &name));
  return name;
}

// For errors that come from how a file is compiled here, and would not with nvcc.
Message hintFor(const std::string& log, const Program& unit) {
  const auto says = [&](const std::string& words) { return log.find(words) != std::string::npos; };
  for (const auto& name : unit.hostFunctions) {
    if (says("identifier \"" + name + "\" is undefined"))
      return phrase("%1 is a host function. Mark it __device__ for a kernel to call it.", name);
  }
  if (says("cannot open source file \"mma.h\""))
    return sentences({phrase("mma.h was not found."), howToInstall("mma.h")});
  if (says("cannot open source file"))
    return phrase(
        "Only this one file is compiled. If just the host code needs a header, delete its "
        "#include.");
  if (says("JIT mode"))
    return phrase("Only device code is compiled. Delete the host code that the errors name.");
  if (log.starts_with("__nv_name_map"))
    return phrase("No __global__ function %1 was found.", unit.launches.front().instantiation());
  return {};
}

// From the mangled form of "roofline_signature<void (float const*, int)>".
std::vector<std::string> parametersIn(const std::string& symbol) {
  const std::string name = ptx::demangle(symbol);
  return parameterTypes(name.substr(0, name.rfind(')') + 1));
}

std::string signatureOf(const Launch& launch) {
  return "&roofline_signature<decltype(" + launch.instantiation() + ")>";
}

CompiledProgram compileAnew(const Program& unit, int architecture, bool optimised) {
  const auto owned = createProgram(unit);
  nvrtcProgram program = owned.get();
  for (const Launch& launch : unit.launches) {
    checkNvrtc(nvrtcAddNameExpression(program, launch.instantiation().c_str()));
    checkNvrtc(nvrtcAddNameExpression(program, signatureOf(launch).c_str()));
  }

  // Hopper's own instructions (wgmma) need the "a" target.
  const std::string target =
      fmt::format("-arch=sm_{}{}", architecture, architecture == 90 ? "a" : "");
  // libcu++ and CUB define the C headers' macros again (warning 47).
  std::vector options{target.c_str(),
                      "-std=c++17",
                      optimised ? "-lineinfo" : "-G",
                      "--ptxas-options=-v",
                      "--pre-include=roofline_prelude.h",
                      "--diag-suppress=47"};
  for (const std::string& option : includeOptions()) options.push_back(option.c_str());
  // It leaves out declarations that our own kernels do not use, and a fifth of the time.
  if (!unit.edited) options.push_back("--minimal");
  for (const std::string& option : unit.options) options.push_back(option.c_str());
  if (!optimised) options.push_back("--maxrregcount=64");  // So that 1,024 threads still fit.
  const nvrtcResult status = nvrtcCompileProgram(program, options.size(), options.data());
  std::string log = asText(fetch(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog), maxLogBytes);
  // A V100's owner cannot act on this, and no option turns it off.
  if (log.starts_with("nvrtc: warning: Architectures prior to")) log.erase(0, log.find('\n') + 1);
  if (status == NVRTC_ERROR_INVALID_OPTION) {
    throw CompileError(phrase("This CUDA Toolkit cannot compile for compute capability %1.%2.",
                              architecture / 10, architecture % 10));
  }
  if (status != NVRTC_SUCCESS)
    throw CompileError(
        sentences({hintFor(log, unit), phrase("The kernel does not compile: %1", "\n" + log)}));

  CompiledProgram compiled{.cubin = fetch(program, nvrtcGetCUBINSize, nvrtcGetCUBIN),
                           .ptx = asText(fetch(program, nvrtcGetPTXSize, nvrtcGetPTX)),
                           .log = std::move(log)};
  for (const Launch& launch : unit.launches) {
    compiled.kernels.push_back({loweredName(program, launch.instantiation()),
                                parametersIn(loweredName(program, signatureOf(launch)))});
  }
  return compiled;
}

}  // namespace

std::shared_ptr<const CompiledProgram> compile(const Program& program, int architecture,
                                               bool optimised) {
  constexpr std::size_t mostKept = 512;
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const CompiledProgram>> cache;
  std::string key =
      fmt::format("{} {} {} {}", architecture, optimised, program.source.path, program.prelude);
  for (const Launch& launch : program.launches) key += launch.instantiation() + '\n';
  key += program.source.text + join(program.options, " ");
  for (const auto& header : program.headers) key += header.first + header.second;
  if (program.built) key += program.built->folder + program.built->ptx;

  std::unique_lock lock(mutex);
  if (const auto found = cache.find(key); found != cache.end()) return found->second;
  lock.unlock();
  const auto compiled = std::make_shared<const CompiledProgram>(
      program.built ? compileBuilt(program, architecture, optimised)
                    : compileAnew(program, architecture, optimised));
  lock.lock();
  if (cache.size() >= mostKept) cache.clear();
  return cache[key] = compiled;
}

}  // namespace roofline
