#include "app/engine/host/toolkit_search.h"

#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <glob.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <regex>

#include "app/base/error.h"
#include "app/base/job.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

constexpr int ownMajor = CUDART_VERSION / 1000;

// Only `pattern` has wildcards.
Paths matching(const fs::path& folder, const std::string& pattern) {
  if (!folder.is_absolute()) return {};
  static const std::regex special(R"([\\*?\[])");
  const std::string whole = std::regex_replace(folder.string(), special, R"(\$&)") + '/' + pattern;
  glob_t found{};
  const std::unique_ptr<glob_t, void (*)(glob_t*)> owned(&found, globfree);
  if (::glob(whole.c_str(), GLOB_BRACE, nullptr, &found) != 0) return {};
  return {found.gl_pathv, found.gl_pathv + found.gl_pathc};
}

// The bin/ folder of each toolkit and of each package from pip, the preferred first.
Paths binFolders() {
  if (const fs::path only = environmentVariable("ROOFLINE_TOOLKIT"); !only.empty())
    return {fs::absolute(only) / "bin"};
  Paths folders;
  const auto add = [&](const fs::path& folder, const std::string& pattern) {
    for (const fs::path& root : matching(folder, pattern)) folders.push_back(root / "bin");
  };
  if (const fs::path chosen = environmentVariable("CUDACXX"); chosen.has_parent_path())
    folders.push_back(fs::absolute(chosen).parent_path());
  for (const char* built : {ROOFLINE_NVCC, ROOFLINE_NVDISASM, ROOFLINE_SANITIZER_LIBRARY})
    folders.push_back(fs::path(built).parent_path());
  std::ranges::copy(foldersOnPath(), std::back_inserter(folders));
  const fs::path home = environmentVariable("HOME");
  const fs::path data = environmentVariable("XDG_DATA_HOME");
  add(data.empty() ? home / ".local/share" : data, "roofline-lab/toolkit/{,*/}nvidia/*");
  for (const char* variable : {"CUDA_HOME", "CONDA_PREFIX"})
    folders.push_back(fs::path(environmentVariable(variable)) / "bin");
  add("/usr/local", "cuda{,-*}");
  for (const fs::path& python :
       Paths{environmentVariable("VIRTUAL_ENV"), environmentVariable("CONDA_PREFIX"),
             home / ".local", "/usr/local"})
    add(python, "lib/python3*/*-packages/nvidia/*");
  return folders;
}

// Its name after "nvidia-cuda-". Empty for what pip cannot bring alone.
std::string pipPackageOf(const std::string& name) {
  static const std::map<std::string, std::string> packages{{"ptxas", "nvcc"},
                                                           {"nvdisasm", "nvdisasm"},
                                                           {"cuobjdump", "cuobjdump"},
                                                           {sanitizerLibrary, "sanitizer-api"},
                                                           {counterLibrary, "cupti"}};
  return packages.contains(name) ? packages.at(name) : "";
}

// As CUDA_VERSION writes it; 0 when nothing there tells.
int versionOf(const fs::path& root, const std::string& name) {
  std::string package = pipPackageOf(name);
  std::ranges::replace(package, '-', '_');
  for (const fs::path& note : matching(root.parent_path().parent_path(),
                                       "nvidia_cuda_" + package + "{,_cu*}-*.dist-info")) {
    static const std::regex number(R"(-(\d{1,2})\.(\d{1,2})\.)");
    const std::string text = note.filename();
    // CUDA 12's packages each have a folder such as cuda_cupti, and may lie beside later ones.
    if (std::smatch found;
        std::regex_search(text, found, number) &&
        (text.find("_cu12") != std::string::npos) == root.filename().string().starts_with("cuda_"))
      return std::stoi(found[1]) * 1000 + std::stoi(found[2]) * 10;
  }
  for (const fs::path& header : matching(root, "{,targets/*/}include/cuda.h")) {
    std::ifstream words(header);
    int version = 0;
    for (std::string before, word; words >> word; before = word) {
      if (before == "#define" && word == "CUDA_VERSION" && words >> version) return version;
    }
  }
  return 0;
}

// An older one does not understand our code, and the next major version needs another driver.
bool suits(int version) {
  return version == 0 || (version / 1000 == ownMajor && version >= CUDART_VERSION);
}

}  // namespace

std::string ownCudaVersion() {
  return fmt::format("{}.{}", ownMajor, CUDART_VERSION % 1000 / 10);
}

std::optional<fs::path> findTool(const std::string& name) {
  Paths folders = binFolders();
  // Another compiler than the one that was asked for would be a surprise.
  if (const fs::path chosen = environmentVariable("CUDACXX");
      name == "nvcc" && chosen.has_parent_path())
    folders = {fs::absolute(chosen).parent_path()};
  std::optional<fs::path> any;
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    if (!folder.is_absolute() || !fs::exists(folder / name, ignored)) continue;
    // pip's package for ptxas has an nvcc too, which cannot compile without its other parts.
    if (name == "nvcc" && folder.parent_path().parent_path().filename() == "nvidia" &&
        !fs::exists(folder / "../nvvm", ignored))
      continue;
    if (name == "nvcc" || suits(versionOf(folder.parent_path(), name))) return folder / name;
    if (!any) any = folder / name;
  }
  return any;
}

std::optional<fs::path> findHeaders() {
  for (const fs::path& folder : binFolders()) {
    for (const fs::path& include : matching(folder.parent_path(), "{,targets/*/}include")) {
      if (std::ifstream(include / "mma.h") && std::ifstream(include / "crt/mma.h")) return include;
    }
  }
  return std::nullopt;
}

void* loadLibrary(const std::string& name) {
  const std::string places =
      "{lib64,lib,compute-sanitizer,extras/CUPTI/lib64,targets/*/lib,lib/*-linux-gnu}/";
  for (const fs::path& folder : binFolders()) {
    const fs::path root = folder.parent_path();
    for (const fs::path& file : matching(root, places + name)) {
      if (!suits(versionOf(root, name))) break;
      // CUPTI asks for these two by name alone.
      if (name == counterLibrary)
        ::dlopen((file.parent_path() / "libnvperf_target.so").c_str(), RTLD_LAZY);
      if (void* library = ::dlopen(file.c_str(), RTLD_LAZY)) return library;
    }
  }
  throw Error(sentences(
      {phrase("%1 of CUDA %2 was not found.", name, ownCudaVersion()), howToInstall(name)}));
}

Message howToInstall(const std::string& name) {
  const std::string package = pipPackageOf(name);
  if (package.empty()) {
    return phrase(
        "Install the CUDA Toolkit, or with no root: conda install -c conda-forge cuda-nvcc "
        "cuda-cudart-dev. On a cluster, try: module load cuda.");
  }
  // pip has the two readers only from CUDA 13, and they also read older code.
  const bool anyVersion = package == name;
  const std::string wanted =
      anyVersion ? "" : fmt::format("{}=={}.*", ownMajor == 12 ? "-cu12" : "", ownCudaVersion());
  // Each has a folder of its own, since pip cannot add to one.
  return phrase("It comes with the CUDA Toolkit, or with no root: %1",
                fmt::format("pip install --no-deps --target "
                            "\"${{XDG_DATA_HOME:-$HOME/.local/share}}/roofline-lab/toolkit/{0}\" "
                            "'nvidia-cuda-{0}{1}'",
                            package, wanted));
}

}  // namespace roofline
