#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/core/names.h"

// Evidence that is gathered after a result has been timed.
namespace roofline {

// Nsight Compute's names.
namespace metric {
inline constexpr const char* memoryThroughput =
    "gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed";
inline constexpr const char* smThroughput = "sm__throughput.avg.pct_of_peak_sustained_elapsed";
inline constexpr const char* dramThroughput =
    "gpu__dram_throughput.avg.pct_of_peak_sustained_elapsed";
inline constexpr const char* occupancy = "sm__warps_active.avg.pct_of_peak_sustained_active";
inline constexpr const char* loadConflicts =
    "l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum";
inline constexpr const char* storeConflicts =
    "l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st.sum";
inline constexpr const char* sharedLoadWavefronts =
    "l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld.sum";
inline constexpr const char* sharedLoads = "smsp__inst_executed_op_shared_ld.sum";
inline constexpr const char* wavefronts = "l1tex__data_pipe_lsu_wavefronts.sum";
inline constexpr const char* dramBytes = "dram__bytes.sum";
// Some chips count DRAM traffic only by direction.
inline constexpr const char* dramReadBytes = "dram__bytes_op_read.sum";
inline constexpr const char* dramWriteBytes = "dram__bytes_op_write.sum";
inline constexpr const char* l2Bytes = "lts__t_bytes.sum";
inline constexpr std::array all{
    memoryThroughput,     smThroughput, dramThroughput, occupancy, loadConflicts, storeConflicts,
    sharedLoadWavefronts, sharedLoads,  wavefronts,     dramBytes, l2Bytes};
}  // namespace metric

// Hardware counters of one launch. A metric that the chip lacks is absent.
struct Counters {
  std::string result;
  std::map<std::string, double> metrics;

  std::optional<double> find(const std::string& name) const {
    return metrics.contains(name) ? std::optional(metrics.at(name)) : std::nullopt;
  }
  bool operator==(const Counters&) const = default;
};

enum class Space { Shared, Global };
template <>
struct Names<Space> {
  static constexpr std::array values{"shared", "global"};
};

enum class Direction { Load, Store, Atomic };
template <>
struct Names<Direction> {
  static constexpr std::array values{"load", "store", "atomic"};
};

inline constexpr int warpLanes = 32;
inline constexpr std::int64_t idleLane = -1;
// The byte address of each lane of a warp, or idleLane.
using LaneAddresses = std::array<std::int64_t, warpLanes>;

// The instructions of one source line that reach one array in the same way. Totals are derived for
// the whole grid. Cost is in wavefronts for shared memory and in sectors for global memory.
struct AccessGroup {
  Space space = Space::Shared;
  Direction direction = Direction::Load;
  int width = 0;         // Bytes a lane.
  int line = 0;          // In the step's source; 0 when it is not known.
  std::string array;     // A global buffer's name; empty for shared memory.
  int instructions = 0;  // How often the compiler repeated it.
  double executed = 0;   // By whole warps.
  double cost = 0;
  double idealCost = 0;
  double wavefronts = 0;       // On the L1/shared pipe, for either space.
  std::int64_t tileStart = 0;  // The shared bytes that it and its neighbours touch.
  std::int64_t tileBytes = 0;
  std::int64_t rowBytes = 0;  // Inferred from the distance between threads' addresses.
  // The first executions by one warp: each is a pattern's index and an offset to add to it.
  std::vector<LaneAddresses> patterns;
  std::vector<std::array<std::int64_t, 2>> repeats;

  LaneAddresses addresses(std::size_t repeat) const;
  bool operator==(const AccessGroup&) const = default;
};

// The memory accesses that a compiled kernel issued.
struct Trace {
  std::string result;
  int blocksTraced = 0;
  double sharedLoadWavefronts = 0;
  std::vector<AccessGroup> groups;
  std::vector<std::string> untraced;  // Kinds of access in the kernel that the trace cannot see.

  // Sums a field over the groups that match; an empty filter matches all.
  double total(double AccessGroup::*field, std::optional<Space> space = {},
               std::optional<Direction> direction = {}) const;
  bool operator==(const Trace&) const = default;
};

}  // namespace roofline
