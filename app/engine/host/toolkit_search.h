#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/base/message.h"

// Finds the parts of the CUDA Toolkit that we may not distribute. docs/packages.md lists the
// places.
namespace roofline {

// "12.9"
std::string ownCudaVersion();

// A program, such as ptxas. One that suits our own CUDA version goes before any other.
std::optional<std::filesystem::path> findTool(const std::string& name);
// The folder that holds mma.h and the other headers.
std::optional<std::filesystem::path> findHeaders();

inline constexpr const char* sanitizerLibrary = "libsanitizer-public.so";
inline constexpr const char* counterLibrary = "libnvperf_host.so";
// Loads it for the life of the process. Throws Error, with the remedy, unless one of a suitable
// version is installed.
void* loadLibrary(const std::string& name);

// How to install one of these programs or libraries.
Message howToInstall(const std::string& name);

}  // namespace roofline
