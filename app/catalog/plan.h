#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "app/base/message.h"
#include "app/catalog/sources.h"
#include "app/model/checking.h"
#include "app/model/settings.h"
#include "app/model/work.h"
#include "app/records/protocol.h"

namespace roofline {

enum class BufferRole { Input, Output, Scratch };

// An address inside a captured argument or buffer, which follows its target to a new place.
struct Relocation {
  std::uint64_t at = 0;
  std::string buffer;
  std::uint64_t offset = 0;

  bool operator==(const Relocation&) const = default;
};

// What a program's allocation or variable held just before a launch.
struct Contents {
  static constexpr std::size_t chunkBytes = 4 << 20;

  std::string file;
  std::vector<std::uint64_t> chunks;  // Where each starts in the file.
  std::uint64_t bytes = 0;
  std::vector<Relocation> pointers;
  std::string variable;  // The symbol of a __device__ or __constant__ variable.
  int elementBytes = 1;
  // Reals are of the buffer's type. Where that is only a guess, integers may lie among them.
  enum class Holds { Integers, Reals, PerhapsReals } holds = Holds::Integers;

  bool operator==(const Contents&) const = default;
};

// An input holds `values` if it has any, and else uniformly random ones from `low` to `high`. The
// other buffers hold NaN when a run starts.
struct Buffer {
  std::string name;
  BufferRole role = BufferRole::Input;
  Dtype type = Dtype::Fp32;
  std::int64_t count = 0;
  std::int64_t columns = 0;  // 0 when it is not a matrix.
  double low = -1;
  double high = 1;
  std::vector<double> values;

  std::optional<Contents> captured;  // Then it holds these whenever a run starts, and has no count.
  // Then a random value keeps only its sign, and its magnitude is 2^u for a uniform u in [-40, 0].
  bool wideRanging = false;

  double bytes() const {
    return captured ? static_cast<double>(captured->bytes)
                    : static_cast<double>(count) * bytesOf(type);
  }
  int elementBytes() const { return captured ? captured->elementBytes : bytesOf(type); }
  bool isRandom() const { return role == BufferRole::Input && values.empty() && !captured; }
  bool operator==(const Buffer&) const = default;
};

// A number reaches the kernel as whichever type of its kind the kernel declares.
struct Argument {
  enum class Kind {
    Pointer,
    Int,
    LongLong,
    Real,
    TensorMap,  // The buffer as a matrix for the TMA unit, in swizzled boxes of `value` x 64.
    Captured,   // The bytes that a program passed.
    Part        // Which of a reference's parts is running, from 0.
  };
  Kind kind = Kind::Pointer;
  std::string name;          // Its buffer's, for a pointer or a tensor map.
  double value = 0;          // Holds every count below 2^53 exactly.
  Dtype type = Dtype::Fp32;  // Of a real number.

  std::string bytes;
  std::vector<Relocation> pointers;

  bool operator==(const Argument&) const = default;
};

struct Dim3 {
  std::int64_t x = 1, y = 1, z = 1;

  std::int64_t volume() const { return x * y * z; }
  bool operator==(const Dim3&) const = default;
};

// Without the extents of 1 at its end.
std::string formatExtent(const Dim3& extent, const char* times = " × ");

struct Launch {
  std::string kernel;
  std::optional<std::vector<std::string>> templateArguments;  // Set for a template.
  Dim3 grid;
  Dim3 block;
  int sharedBytes = 0;  // Dynamic shared memory.
  std::vector<Argument> arguments;
  bool cooperative = false;
  int clusterBlocks = 1;
  bool startsEarly = false;  // While the launch before it is still running.

  // Such as "matmul<float, float, 32, 0, 0>".
  std::string instantiation() const;
  bool operator==(const Launch&) const = default;
};

// Sets a buffer's first bytes to zero.
struct Memset {
  std::string buffer;
  std::int64_t bytes = 0;

  bool operator==(const Memset&) const = default;
};

// One kernel of a user's program as nvcc built it, with all that is needed to build an edit of it.
struct BuiltKernel {
  std::string symbol;
  std::string ptx;
  std::string source;  // The text of the file that defines it.
  std::string unit;    // The file that was compiled for it. Empty for an executable's.
  UserProgram program;
  std::string folder;  // For further builds.
};

// Device code, and how one run calls it: first the memsets, then the launches.
struct Program {
  SourceFile source;  // Without its host code. Every line keeps its number.
  // Include lines for the names that the source uses as if they were built in.
  std::string prelude;
  std::set<std::string> hostFunctions;  // Those that were left out.
  bool edited = false;                  // It is a user's, so nothing is known of it.
  std::vector<Memset> memsets;
  std::vector<Launch> launches;
  std::map<std::string, std::string> headers;  // A user's own, by the names that include them.
  std::vector<std::string> options;            // For the compiler.
  std::shared_ptr<const BuiltKernel> built;    // Then the source has its host code too.

  bool operator==(const Program&) const = default;
};

// In one run, of a program or of a library.
inline constexpr std::size_t mostLaunches = 8;

// Computes the output in doubles, into its first buffer, which starts as zero. It runs `parts`
// times, so that no launch is long enough for a display's watchdog.
struct Reference {
  Program program;
  std::vector<Buffer> buffers;
  std::int64_t parts = 1;

  bool operator==(const Reference&) const = default;
};

struct Check {
  Reference reference;
  Tolerance tolerance;
  bool sumsInputs = false;  // Then whole numbers as inputs leave nothing to round.
};

enum class Runner { Nvrtc, Vendor, CpuSerial, CpuParallel };

constexpr bool isOnCpu(Runner runner) {
  return runner == Runner::CpuSerial || runner == Runner::CpuParallel;
}

// Code that is built into the engine, and runs in place of a program: a library, or the CPU's.
struct Baseline {
  Runner runner = Runner::Vendor;
  std::string name;
  Size size;
};

// All that is needed to run, check and rate a kernel, wherever it came from.
struct Plan {
  std::vector<Buffer> buffers;
  Program program;  // Empty for a baseline.
  std::optional<Baseline> baseline;
  std::optional<Check> check;  // Of the first output.
  Work work;                   // Of one pass.
  int passes = 1;              // How often the kernels repeat their work in one run.
  Params chosen;               // What a rule chose for this problem and card, such as the shape.
  std::optional<double> expectedMs;  // By that rule. It is too rough to be shown.

  const Buffer& buffer(const std::string& name) const;
  const Buffer& output() const;
  Buffer& output();
  // The type of the data: that of the first buffer.
  Dtype dtype() const { return buffers.empty() ? Dtype::Fp32 : buffers.front().type; }
  bool onCpu() const { return baseline && isOnCpu(baseline->runner); }
  bool sumsInputs() const { return check && check->sumsInputs; }
};

// "It was launched with 32 × 32 threads per block and ..."
Message describeLaunches(const Program& program);

// Throws Error when a block needs more shared memory than the card gives one.
void requireSharedMemory(int bytes, int mostBytes);

constexpr std::int64_t ceilDiv(std::int64_t a, std::int64_t b) {
  return (a + b - 1) / b;
}

}  // namespace roofline
