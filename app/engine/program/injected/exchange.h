#pragma once

#include <array>
#include <cstdint>
#include <istream>
#include <ostream>
#include <string>
#include <type_traits>
#include <vector>

namespace roofline::exchange {

// The files through which the engine and the library that it injects into a program talk. Both are
// of one build and on one machine, so values are written as they lie in memory.

// Names the folder that holds these files.
inline constexpr const char* folderVariable = "ROOFLINE_CAPTURE";
// If set, what the program writes to a file goes to a copy in the folder that this names.
inline constexpr const char* divertVariable = "ROOFLINE_DIVERT";
inline constexpr const char* ordersFile = "orders";
inline constexpr const char* eventsPrefix = "events-";      // And the process's number.
inline constexpr const char* snapshotPrefix = "snapshot-";  // And the probe's.

struct Shape {
  std::array<std::uint32_t, 3> grid{}, block{};
  std::uint32_t sharedBytes = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that the compiler compares with for one.
  auto operator<=>(const Shape&) const = default;
};

// Name is followed by `value` bytes, and gives `name` its meaning. Launch is the host's call, for a
// kernel in the orders, with a hash of its numbers in `value`. A copy has its bytes there, and a
// failed call its error code.
enum class EventKind : std::uint32_t {
  Name,
  Launch,
  Kernel,
  HostToDevice,
  DeviceToHost,
  OnDevice,
  Failure
};

struct Event {
  EventKind kind = EventKind::Name;
  std::uint32_t name = 0;
  std::uint32_t call = 0;  // Which call of the host's started it.
  std::uint32_t stream = 0;
  std::uint64_t startNs = 0, endNs = 0;
  std::uint64_t value = 0;
  Shape shape;
  std::uint32_t device = 0;
};

// A kernel whose PTX the engine has.
struct KnownKernel {
  std::string symbol;
  std::vector<std::uint32_t> parameterBytes;
  // Of its module: those that some kernel names, and the others.
  std::vector<std::string> variables, unnamedVariables;

  void members(auto& io) { io(symbol, parameterBytes, variables, unnamedVariables); }
};

// A launch to capture in the second run. If the numbers differ there, its place among all launches
// of that shape must do.
struct Probe {
  std::string symbol;
  Shape shape;
  std::uint64_t numbers = 0;
  std::int64_t amongLike = 0, amongShape = 0;

  void members(auto& io) { io(symbol, shape, numbers, amongLike, amongShape); }
};

// With no probes, the run is timed.
struct Orders {
  std::vector<KnownKernel> kernels;
  std::vector<Probe> probes;
  bool oneByOne = false;  // Waits for each launch, and logs it before the next is made.
  std::uint64_t chunkBytes = 0;
  std::uint64_t mostBytesEach = 0, mostBytesInAll = 0;

  void members(auto& io) {
    io(kernels, probes, oneByOne, chunkBytes, mostBytesEach, mostBytesInAll);
  }
};

struct Pointer {
  std::uint64_t at = 0;
  std::uint64_t memory = 0;  // Into Snapshot::memory.
  std::uint64_t offset = 0;
};

struct SavedMemory {
  std::string variable;
  std::uint64_t bytes = 0;
  bool managed = false;
  std::vector<std::uint64_t> chunks;
  std::vector<Pointer> pointers;

  void members(auto& io) { io(variable, bytes, managed, chunks, pointers); }
};

struct SavedArgument {
  std::string bytes;
  std::vector<Pointer> pointers;

  void members(auto& io) { io(bytes, pointers); }
};

enum class Obstacle { None, TooLarge, NoRoom, TooManyAllocations, HostMemory, Cluster, Driver };
inline constexpr std::size_t mostAllocations = 2048;

// A launch's arguments, and all the memory that they and the module's variables lead to.
struct Snapshot {
  Obstacle obstacle = Obstacle::None;
  bool sameNumbers = true;
  bool cooperative = false;
  std::string dataFile;
  std::vector<SavedArgument> arguments;
  std::vector<SavedMemory> memory;

  void members(auto& io) { io(obstacle, sameNumbers, cooperative, dataFile, arguments, memory); }
};

// Reads or writes values, as its stream does. The stream's state says whether that worked.
template <typename Stream>
struct Transfer {
  Stream& stream;

  void operator()(auto&... values) { (one(values), ...); }

 private:
  template <typename T>
  void one(T& value) {
    if constexpr (requires { value.members(*this); }) {
      value.members(*this);
    } else if constexpr (requires { value.resize(0); }) {
      std::uint64_t count = value.size();
      one(count);
      value.resize(stream ? count : 0);
      if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
        bytes(value.data(), value.size() * sizeof(typename T::value_type));
      } else {
        for (auto& item : value) one(item);
      }
    } else {
      bytes(&value, sizeof value);
    }
  }

  void bytes(void* start, std::size_t count) {
    if constexpr (std::is_base_of_v<std::istream, Stream>) {
      stream.read(static_cast<char*>(start), static_cast<std::streamsize>(count));
    } else {
      stream.write(static_cast<const char*>(start), static_cast<std::streamsize>(count));
    }
  }
};

template <typename Stream>
bool transfer(Stream&& stream, auto& value) {
  Transfer<std::remove_reference_t<Stream>>{stream}(value);
  if constexpr (requires { stream.flush(); }) stream.flush();
  return static_cast<bool>(stream);
}

}  // namespace roofline::exchange
