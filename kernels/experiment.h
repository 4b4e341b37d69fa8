#pragma once

#include <functional>
#include <optional>

#include "app/core/checking.h"
#include "app/core/device.h"
#include "app/core/message.h"
#include "app/core/settings.h"

// How an experiment describes itself to both programs. Controls, sweeps, the command line, the
// recording and the tests all follow from it.
namespace roofline {

struct Parameter {
  std::string name;  // The key in `params`.
  Message label;
  std::vector<std::string> choices;
  std::string initial;

  bool numeric() const;
  std::string option() const;  // On the command line: --blocks-per-sm.
};

struct Buffer {
  std::string name;
  std::int64_t count = 0;
};

struct Extent {
  std::int64_t x = 1, y = 1, z = 1;
  std::int64_t volume() const { return x * y * z; }
};

// Everything needed to run, check and rate one step on one problem. A kernel is called as
// entry<T, templateArguments...>(inputs..., output, size..., scalars..., tensorMaps...).
struct Plan {
  std::vector<Buffer> inputs;
  double inputLow = -1;  // Inputs are uniformly random in this range.
  double inputHigh = 1;
  Buffer output;
  std::int64_t outputColumns = 0;  // 0 when the output is not a matrix.
  Dtype outputType = Dtype::Fp32;
  bool addsToOutput = false;    // Then the output starts as zero instead of NaN.
  std::vector<double> scalars;  // Passed in the accumulator type.
  int formula = 0;              // Non-zero for a step that computes something else.
  Tolerance tolerance;
  bool sumsInputs = false;  // Then whole numbers as inputs leave nothing to round.

  double flops = 0;
  Resource unit = Resource::Fp32;
  std::optional<double> requestedBytes;

  std::vector<int> templateArguments;
  Extent grid;
  Extent block;
  // Rows and columns of the first buffers, which the kernel also gets as TMA tensor maps.
  std::vector<std::array<std::int64_t, 2>> tensorMaps;
  int sharedBytes = 0;  // Dynamic shared memory.
  int passes = 1;       // How often the kernel repeats its work in one launch.

  // Each byte of input and output once.
  double minimumBytes(Dtype dtype) const;
};

// Fills in a plan, or throws Refusal.
using Planner = std::function<void(Plan&, const Settings&, const Device&)>;

enum class Runner { Nvrtc, Vendor, CpuSerial, CpuParallel };

// The step's launch shape as an edit would write it. A test holds it against the step's plan.
struct LaunchLines {
  std::string block;
  std::string grid;
};

struct Step {
  std::string name;
  Message title;
  Message summary;
  Runner runner = Runner::Nvrtc;
  std::vector<Parameter> parameters;
  Planner plan;  // Runs after the experiment's.
  LaunchLines launch;

  bool onCpu() const { return runner == Runner::CpuSerial || runner == Runner::CpuParallel; }
  const Parameter* parameter(const std::string& parameterName) const;
};

struct Experiment {
  std::string name;  // Its folder's; set by the catalog.
  Message title;
  std::string entry;                 // The name of the __global__ function in each step.
  std::vector<std::string> extents;  // M, N, K
  std::vector<Size> presets;
  Size defaultSize;
  Dtype defaultDtype = Dtype::Fp32;
  std::string defaultStep;
  std::vector<Resource> extraRoofs;  // Drawn whatever the dtype.
  Planner plan;
  Planner planEdit;  // Runs last for an edit, once its own launch is known.
  std::vector<Step> steps;
};

// Helpers for descriptions.
constexpr std::int64_t ceilDiv(std::int64_t a, std::int64_t b) {
  return (a + b - 1) / b;
}
// A 2-D grid. Rows past the hardware's 65,535 continue in z: see blockRow() in common.cuh.
Extent gridOf(std::int64_t columns, std::int64_t rows);
Parameter tileParameter();
// The serial and OpenMP baselines of the folder's cpu.cpp, followed by `steps`.
std::vector<Step> withCpuSteps(std::vector<Step> steps, const Planner& cpuPlan = {});

}  // namespace roofline
