#pragma once

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "app/analysis/evidence.h"
#include "app/catalog/planner.h"
#include "app/model/result_store.h"
#include "app/records/snapshot.h"

namespace roofline::test {

Device h100();
// A reference card of this compute capability, with the limits of tests/data/card-limits.csv.
Device cardOf(const std::string& computeCapability);
Result okResult(const Settings& settings, double milliseconds, const Device& device = h100());
// As if its step made each product of three on the tensor cores, in a shape that a rule chose.
Result inPieces(Result result);

const ResultStore& recording();

// Statements for a kernel that take several seconds and then end by themselves.
inline constexpr const char* slowToCompile = R"(
#pragma unroll
  for (int n = 0; n < 1400; ++n) if (clock() == n) printf("%f", __sinf(n) / clock());
)";
inline constexpr const char* slowToRun =
    "if (blockIdx.x + blockIdx.y == 0) for (auto t = clock64(); clock64() - t < 1e10;) {}";

// A path under the project's root. ROOFLINE_SOURCE_DIR names the root when tests run elsewhere.
std::filesystem::path projectFile(const std::string& relative);
// A program built beside the running test.
std::filesystem::path builtProgram(const std::string& name);

// The rows of a file in tests/data, by column name.
std::vector<std::map<std::string, std::string>> readTable(const std::string& name);

// A folder that is deleted with this object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  std::filesystem::path write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path path_;
};

// While it lives, no file can grow past this size, as on a full disk.
class FullDisk {
 public:
  explicit FullDisk(std::uintmax_t mostBytes);
  ~FullDisk();
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  rlimit before_{};
};

// The text of tests/data/kernels/NAME.cu.
std::string sampleKernel(const std::string& name);
// A row of tests/data/verdicts/cases.csv: a kernel with a known limit, and the twin that fixes it.
struct VerdictCase {
  std::string file;
  Request request;
  std::vector<Limit> right;
  std::optional<Request> twin;
};
std::vector<VerdictCase> verdictCases();

// The number of the first line that holds `part`.
int lineOf(const std::string& text, const std::string& part);
Settings sized(const std::string& kernel, Size size, const Params& params = {},
               std::optional<Dtype> dtype = {});

// What the action is refused with, or "" when it is not.
std::string errorOf(const auto& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

testing::AssertionResult contains(const std::string& text, const std::string& part);
std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace roofline::test
