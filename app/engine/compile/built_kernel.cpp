#include "app/engine/compile/built_kernel.h"

#include <algorithm>
#include <regex>

#include "app/base/format.h"
#include "app/base/hash.h"
#include "app/base/words.h"
#include "app/catalog/program.h"
#include "app/catalog/user_program.h"
#include "app/engine/compile/nvcc.h"
#include "app/engine/compile/signature.h"
#include "app/engine/compile/toolkit.h"
#include "app/model/program_run.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

// Those of nvcc's flags that bear on device code. Empty when one may, and NVRTC does not have it.
std::optional<std::vector<std::string>> optionsForNvrtc(const std::vector<std::string>& flags) {
  static const std::regex shared(
      R"(-[DU].+|--?(use_fast_math|(ftz|prec-div|prec-sqrt|fmad|std)=.*))");
  static const std::regex forTheHost(
      R"(-[lLIO].*|-g|-w|-lineinfo|-Xcompiler.*|-f.*|-W.*|-arch=.*|-maxrregcount=.*)");
  std::vector<std::string> options;
  for (const std::string& flag : flags) {
    if (std::regex_match(flag, shared)) {
      options.push_back(flag);
    } else if (!std::regex_match(flag, forTheHost)) {
      return std::nullopt;
    }
  }
  return options;
}

class Rebuild {
 public:
  Rebuild(const Program& program, int architecture)
      : built_(*program.built), architecture_(architecture) {
    if (built_.unit.empty()) throw CompileError(phrase("This kernel's source is not at hand."));
    for (SentFile& file : files_.files) {
      // The prelude must not move any line.
      if (file.path == program.source.path)
        file.text = program.prelude + "#line 1\n" + program.source.text;
    }
  }

  std::optional<CompiledProgram> byNvrtc(bool optimised) const {
    const auto options = optionsForNvrtc(files_.flags);
    if (!options) return std::nullopt;
    Program device{.edited = true,
                   .launches = {{.kernel = withoutSignature(demangled_)}},
                   .options = *options};
    std::map<std::string, std::string> byPath;
    for (const SentFile& file : files_.files) {
      const SourceOutline outline = outlineOf(file.text);
      byPath[file.path] = outline.deviceCode;
      device.prelude += preludeFor(outline, "float");
    }
    device.source = {built_.unit, byPath.at(built_.unit)};
    for (const SentFile& file : files_.files) {
      std::vector<std::string> folders = files_.includeFolders;
      folders.insert(folders.begin(), fs::path(file.path).parent_path());
      for (const std::string& include : includesOf(file.text)) {
        for (const fs::path folder : folders) {
          const auto found = byPath.find((folder / include.substr(1)).lexically_normal());
          if (found == byPath.end()) continue;
          // NVRTC has no folders, so one name cannot stand for two files.
          if (device.headers.emplace(include.substr(1), found->second).first->second !=
              found->second)
            return std::nullopt;
          break;
        }
      }
    }
    try {
      return *compile(device, architecture_, optimised);
    } catch (const CompileError&) {
      return std::nullopt;
    }
  }

  std::string byNvcc(const std::vector<std::string>& flags) const {
    const fs::path folder = fs::path(built_.folder) / randomId();
    Nvcc nvcc(files_, architecture_, folder, [] {});
    try {
      return nvcc.compileDeviceCode(built_.unit, flags);
    } catch (const CompileError&) {
      throw CompileError(phrase("The kernel does not compile: %1", "\n" + nvcc.log()));
    }
  }

  // The edit may have added const, and an anonymous namespace is mangled anew.
  std::string findKernel(const ptx::Unit& unit) const {
    const auto plain = [](const std::string& demangled) {
      return withoutSignature(demangled) + withoutQualifiers(join(parameterTypes(demangled), ","));
    };
    for (const std::string& symbol : unit.kernels()) {
      if (plain(ptx::demangle(symbol)) == plain(demangled_) &&
          unit.parameterBytes(symbol) ==
              ptx::Unit(built_.ptx, {}, {}).parameterBytes(built_.symbol))
        return symbol;
    }
    throw CompileError(
        phrase("The edit has no kernel %1. A replay keeps the kernel's name and parameters. To "
               "change those, save the file, which runs the "
               "whole program again.",
               demangled_));
  }

 private:
  const BuiltKernel& built_;
  int architecture_;
  UserProgram files_ = built_.program;
  std::string demangled_ = ptx::demangle(built_.symbol);
};

}  // namespace

CompiledProgram compileBuilt(const Program& program, int architecture, bool optimised) {
  const BuiltKernel& built = *program.built;
  CompiledProgram code{.ptx = built.ptx, .kernels = {{built.symbol}}};
  if (!optimised || program.source.text != built.source || !program.prelude.empty()) {
    const Rebuild rebuild(program, architecture);
    auto quick = rebuild.byNvrtc(optimised);
    const ptx::Unit unit(quick ? quick->ptx : rebuild.byNvcc({"-ptx"}), {},
                         joinWords(built.program.flags));
    code.kernels = {{rebuild.findKernel(unit)}};
    const std::string& symbol = code.kernels.front().symbol;
    if (!optimised) {
      if (quick) return {quick->cubin, quick->ptx, {}, code.kernels};
      return {rebuild.byNvcc({"-cubin", "-G", "-maxrregcount=64"}),
              unit.slice(symbol, architecture),
              {},
              code.kernels};
    }
    if (const Message why = unit.obstacleFor(symbol); !why.empty()) throw Error(why);
    code.ptx = unit.slice(symbol, architecture);
    if (quick) code.log = quick->log.substr(0, quick->log.find("ptxas info"));
  }
  code.cubin = assemble(
      code.ptx, [] {}, /*withLines=*/true);
  return code;
}

}  // namespace roofline
