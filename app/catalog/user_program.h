#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/catalog/plan.h"
#include "app/records/protocol.h"

namespace roofline {

// A user's whole program, as it is gathered from their disk and sent to an engine.

inline constexpr std::size_t maxProgramBytes = 2 << 20;

bool isSourceFile(const std::filesystem::path& path);

// A source file's text in UTF-8, whether it was saved so or in GBK. Throws Error.
std::string readProgramFile(const std::filesystem::path& path);

struct GatheredProgram {
  UserProgram program;
  std::filesystem::path root;  // What the files' paths start from.
};

// `names` are source files, or one command. Local headers come along: those in quotes, and those in
// a folder that a flag such as -Iinclude names relative to `folder`. Throws Error.
GatheredProgram gatherProgram(const std::vector<std::string>& names,
                              const std::vector<std::string>& flags,
                              const std::vector<std::string>& arguments,
                              const std::filesystem::path& folder);

// The name in each #include of a source, with its opening quote or bracket.
std::vector<std::string> includesOf(const std::string& text);

// "mine.cu 4096"
std::string nameOf(const UserProgram& program);
// Changes with its sources and its flags.
std::string versionOf(const UserProgram& program);

// A captured launch's shape is its result's parameters, such as grid=64x64, block=16x16.
Params paramsOf(const Dim3& grid, const Dim3& block, int sharedBytes);
// Each may be written as a launch line may. Throws Error.
void applyParams(const Params& params, Launch& launch);

}  // namespace roofline
