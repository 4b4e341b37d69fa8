#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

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
inline constexpr const char* instructions = "smsp__inst_executed.sum";
inline constexpr std::array all{
    memoryThroughput,     smThroughput, dramThroughput, occupancy, loadConflicts, storeConflicts,
    sharedLoadWavefronts, sharedLoads,  wavefronts,     dramBytes, l2Bytes,       instructions};
}  // namespace metric

using Metrics = std::map<std::string, double>;

// Hardware counters of one run. A metric that the chip lacks is absent.
struct Counters {
  std::string result;
  Metrics metrics;

  std::optional<double> find(const std::string& name) const {
    return metrics.contains(name) ? std::optional(metrics.at(name)) : std::nullopt;
  }
  bool operator==(const Counters&) const = default;
};

}  // namespace roofline
