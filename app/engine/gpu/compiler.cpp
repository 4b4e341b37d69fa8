#include "app/engine/gpu/compiler.h"

#include <cxxabi.h>
#include <nvrtc.h>

#include <algorithm>
#include <filesystem>

#include "app/engine/gpu/standard_headers.h"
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

Owned<nvrtcProgram, destroy> createProgram(const CompileUnit& unit) {
  const SourceFile& source = unit.source;
  auto headers = headersOf(source);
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

std::string loweredName(nvrtcProgram program, const std::string& expression) {
  const char* name = nullptr;
  check(nvrtcGetLoweredName(program, expression.c_str(), &name));
  return name;
}

// For errors that come from how a file is compiled here, and would not with nvcc.
Message hintFor(const std::string& log, const CompileUnit& unit) {
  const auto says = [&](const std::string& words) { return log.find(words) != std::string::npos; };
  for (const auto& name : unit.hostFunctions) {
    if (says("identifier \"" + name + "\" is undefined"))
      return phrase("%1 is a host function. Mark it __device__ for a kernel to call it.", name);
  }
  if (says("cannot open source file"))
    return phrase(
        "Only this one file is compiled. If just the host code needs a header, delete its "
        "#include.");
  if (says("JIT mode"))
    return phrase("Only device code is compiled. Delete the host code that the errors name.");
  if (log.starts_with("__nv_name_map"))
    return phrase("No __global__ function %1 was found.", unit.instantiation);
  return {};
}

// From the mangled form of "roofline_signature<void (float const*, int)>".
std::vector<std::string> parametersIn(const std::string& symbol) {
  const std::unique_ptr<char, Releaser<std::free>> demangled(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr));
  if (!demangled) throw CompileError(phrase("The compiler failed: %1.", symbol));
  std::string_view list = demangled.get();
  list = list.substr(0, list.rfind(')')).substr(list.find('(') + 1);
  std::vector<std::string> types(list.empty() ? 0 : 1);
  int depth = 0;
  for (const char c : list) {
    depth += static_cast<int>(c == '<' || c == '(') - static_cast<int>(c == '>' || c == ')');
    if (c == ',' && depth == 0) {
      types.emplace_back();
    } else if (c != ' ' || !types.back().empty()) {
      types.back() += c;
    }
  }
  return types;
}

}  // namespace

CompiledKernel compile(const CompileUnit& unit, int architecture, bool optimised) {
  const auto owned = createProgram(unit);
  const std::string signature = "&roofline_signature<decltype(" + unit.instantiation + ")>";
  nvrtcProgram program = owned.get();
  check(nvrtcAddNameExpression(program, unit.instantiation.c_str()));
  check(nvrtcAddNameExpression(program, signature.c_str()));

  // Hopper's own instructions (wgmma) need the "a" target.
  const std::string target =
      fmt::format("-arch=sm_{}{}", architecture, architecture == 90 ? "a" : "");
  // The toolkit's headers serve only kernels that users write; ours need none. CUDA 13 keeps
  // libcu++ and CUB in a folder of their own. They define the C headers' macros again (warning 47).
  std::vector options{target.c_str(),
                      "-std=c++17",
                      optimised ? "-lineinfo" : "-G",
                      "--ptxas-options=-v",
                      "--pre-include=roofline_prelude.h",
                      "--diag-suppress=47",
                      "-I" ROOFLINE_CUDA_INCLUDE,
                      "-I" ROOFLINE_CUDA_INCLUDE "/cccl"};
  if (!optimised) options.push_back("--maxrregcount=64");  // So that 1,024 threads still fit.
  const nvrtcResult status = nvrtcCompileProgram(program, options.size(), options.data());
  std::string log = asText(fetch(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog), maxLogBytes);
  if (status == NVRTC_ERROR_INVALID_OPTION) {
    throw CompileError(phrase("This CUDA Toolkit cannot compile for compute capability %1.%2.",
                              architecture / 10, architecture % 10));
  }
  if (status != NVRTC_SUCCESS)
    throw CompileError(
        sentences({hintFor(log, unit), phrase("The kernel does not compile: %1", "\n" + log)}));

  return {.cubin = fetch(program, nvrtcGetCUBINSize, nvrtcGetCUBIN),
          .ptx = asText(fetch(program, nvrtcGetPTXSize, nvrtcGetPTX)),
          .symbol = loweredName(program, unit.instantiation),
          .log = std::move(log),
          .parameters = parametersIn(loweredName(program, signature))};
}

}  // namespace roofline
