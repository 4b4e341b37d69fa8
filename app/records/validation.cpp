#include "app/records/validation.h"

#include <algorithm>
#include <bit>

#include "app/base/size_text.h"

namespace roofline {
namespace {

constexpr double largest = 1e18;
constexpr double largestRate = 1e10;
constexpr double smallestRate = 1e-12;

void expect(bool holds, const char* field) {
  if (!holds) throw Error(phrase("“%1” has an impossible value", field));
}

void within(auto value, double low, double high, const char* field) {
  expect(static_cast<double>(value) >= low && static_cast<double>(value) <= high, field);
}

void checkTime(double milliseconds, const char* field) {
  within(milliseconds, 1e-7, 1e9, field);
}

void check(const Timing& timing) {
  checkTime(timing.median, "median_ms");
  within(timing.samples, 0, 1e9, "samples");
  if (timing.samples == 0 && timing.lowerQuartile == 0 && timing.upperQuartile == 0) return;
  within(timing.lowerQuartile, 0, timing.median, "q1_ms");
  within(timing.upperQuartile, timing.median, 1e9, "q3_ms");
}

void check(const Size& size) {
  within(size.size(), 1, 3, "size");
  for (const auto extent : size) within(extent, 1, static_cast<double>(maxCount), "size");
}

// These names go into commands that the user pastes into a terminal.
void checkName(const std::string& name, const char* field) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    const auto byte = static_cast<unsigned char>(name[i]);
    const bool upperControl = byte == 0xC2 && static_cast<unsigned char>(name[i + 1]) < 0xA0;
    if (byte < ' ' || byte == 0x7F || upperControl)
      throw Error(phrase("“%1” holds a control character", field));
  }
}

void checkNames(const Params& params, const char* field) {
  within(params.size(), 0, 64, field);
  for (const auto& [name, value] : params) checkName(name + value, field);
}

void checkNames(const Settings& settings) {
  checkName(settings.kernel, "kernel");
  checkName(settings.program, "program");
  checkNames(settings.params, "params");
}

void check(const Hello& hello) {
  expect(hello.format >= 1, "format");
}

void check(const Device& device) {
  expect(!device.id.empty(), "id");
  for (const auto& entry : device.enteredPeaks)
    within(entry.second, 1e-3, largestRate, "entered_peaks");
  const bool queried = device.enteredPeaks.empty();
  expect(queried ? architectureOf(device) > 0 : device.entered, "compute_capability");
  within(device.smCount, queried ? 1 : 0, 1e5, "sm_count");
  within(device.smClockKhz, 0, 1e8, "sm_clock_khz");
  within(device.memoryClockKhz, 0, 1e9, "memory_clock_khz");
  within(device.memoryBusBits, 0, 1e6, "memory_bus_bits");
  within(device.l2Bytes, 0, 1e12, "l2_bytes");
  within(device.threadsPerSm, 0, 1e6, "threads_per_sm");
}

void check(const MeasuredRoofs& roofs) {
  for (const auto& entry : roofs.rates) within(entry.second, 1e-3, largestRate, "rates");
  for (const auto& entry : roofs.smClocksKhz) within(entry.second, 1, 1e8, "sm_clocks_khz");
  checkTime(roofs.launchFloorMs, "launch_floor_ms");
}

void check(const ProgramRun& run) {
  expect(!run.id.empty(), "id");
  checkName(run.name, "name");
  for (const double time : {run.wallMs, run.spanMs}) within(time, 0, 1e9, "span_ms");
  within(run.idleMs, 0, run.spanMs, "idle_ms");
  for (const SpanTotal& total : run.totals) {
    for (const double value : {total.ms, total.bytes, static_cast<double>(total.count)})
      within(value, 0, largest, "total_ms");
  }
  for (const Span& span : run.spans) {
    within(span.startMs, 0, span.endMs, "start_ms");
    within(span.endMs, 0, run.spanMs, "end_ms");
    within(span.busyMs, 0, largest, "busy_ms");
    within(span.count, 1, largest, "count");
    within(span.stream, 0, 1e3, "stream");
    expect(span.kernel >= -1 && span.kernel < std::ssize(run.kernelNames), "kernel");
  }
}

void check(const InProgram& launches) {
  for (const double time : {launches.firstMs, launches.medianMs, launches.totalMs})
    within(time, 0, 1e9, "in_program");
  within(launches.launches, 0, largest, "launches");
  within(launches.share, 0, 1, "share");
}

void check(const Result& result) {
  expect(!result.id.empty(), "id");
  if (result.inProgram) check(*result.inProgram);
  expect(!result.inProgram || result.subject() == Subject::Program, "in_program");
  checkNames(result.settings);
  checkNames(result.chosen, "chosen");
  if (!result.measurement) return;
  expect(!result.hazards || result.hazards->found.empty(), "status");
  const Measurement& measured = *result.measurement;
  expect(result.check != CheckStatus::Failed, "check");
  if (result.subject() != Subject::Program) check(result.settings.size);
  check(measured.time);
  for (const Flops& flops : measured.work.flops) {
    within(flops.count / measured.time.median / 1e6, smallestRate, largestRate, "gflops");
    if (flops.unit) expect(isArithmetic(*flops.unit), "unit");
  }
  within(measured.gbps(), smallestRate, largestRate, "gbps");
  for (const LaunchTime& launch : measured.launches) within(launch.medianMs, 0, 1e9, "launches");
  within(measured.work.outputBytes, 0, measured.bytes(), "output_bytes");
  within(measured.work.productsPerFlop, 1, 1e3, "products_per_flop");
  if (measured.error) {
    for (const double error : {measured.error->rms, measured.error->worst})
      within(error, 0, largest, "error");
  }
  within(measured.passesPerLaunch, 1, 1e6, "passes_per_launch");
  within(measured.cpuThreads, 0, 1e6, "cpu_threads");
  if (measured.work.requestedBytes)
    within(*measured.work.requestedBytes, 1, largest, "requested_bytes");
  if (measured.firstLaunchMs) checkTime(*measured.firstLaunchMs, "first_launch_ms");
  if (measured.occupancy) {
    within(measured.occupancy->gridBlocks, 1, largest, "grid_blocks");
    within(measured.occupancy->blockThreads, 1, 1e6, "block_threads");
    within(measured.occupancy->blocksPerSm, 0, 1e3, "blocks_per_sm");
  }
}

void check(const Transfers& copies) {
  check(copies.problem.size);
  for (const auto& time :
       {copies.pageableIn, copies.pageableOut, copies.pinnedIn, copies.pinnedOut}) {
    check(time);
  }
}

void check(const Counters& counters) {
  for (const auto& entry : counters.metrics) within(entry.second, 0, largest, "metrics");
}

void checkWidth(int width, const char* field) {
  expect(width <= 32 && std::has_single_bit(static_cast<unsigned>(width)), field);
}

void check(const AccessGroup& group) {
  checkWidth(group.width, "width");
  for (const double total : {group.executed, group.cost, group.idealCost, group.wavefronts}) {
    within(total, 1, largest, "groups");
  }
  for (const auto bytes : {group.tileStart, group.tileBytes, group.rowBytes}) {
    within(bytes, 0, 1 << 24, "tile_bytes");
  }
  const double farthest = group.space == Space::Shared ? 1 << 24 : largest;
  for (const auto& pattern : group.patterns) {
    for (const auto address : pattern) within(address, idleLane, farthest, "patterns");
    expect(std::ranges::max(pattern) != idleLane, "patterns");
  }
  expect(!group.repeats.empty(), "repeats");
  for (const auto& [pattern, offset] : group.repeats) {
    expect(pattern >= 0 && pattern < std::ssize(group.patterns), "repeats");
    within(offset, 0, farthest, "repeats");
  }
}

// Far below where a product with a count of rows or steps could overflow.
constexpr double largestArray = 1e13;

void check(const WalkArray& array) {
  expect(array.space != Space::Local, "space");
  within(array.start, 0, 1 << 24, "start");
  within(array.bytes, 1, array.space == Space::Shared ? 1 << 24 : largestArray, "bytes");
  checkWidth(array.elementBytes, "element_bytes");
  within(array.rowBytes, 0, largestArray, "row_bytes");
  within(array.uses.size(), 0, 3, "uses");
  for (const ArrayUse& use : array.uses) {
    within(use.bytes, 0, largest, "bytes");
    within(use.distinctBytes, use.bytes > 0 ? 1 : 0, use.bytes, "distinct_bytes");
    within(use.gridBytes, 0, largest, "grid_bytes");
  }
}

void check(const StepShape& shape) {
  expect(!shape.runs.empty(), "runs");
  for (const ByteRun& run : shape.runs) {
    within(run.at, 0, largestArray, "at");
    within(run.bytes, 1, largestArray, "bytes");
    within(run.rows, 1, BlockWalk::mostRows, "rows");
    within(run.stride, run.rows > 1 ? static_cast<double>(run.bytes) : 0, largestArray, "stride");
    within(run.times, 1, 1e9, "times");
  }
  within(shape.wavefronts, 0, 1e9, "wavefronts");
  within(shape.idealWavefronts, 0, static_cast<double>(shape.wavefronts), "ideal");
  if (!shape.lanes) return;
  checkWidth(shape.width, "width");
  for (const auto address : *shape.lanes) within(address, idleLane, 1 << 24, "lanes");
  expect(lowestActive(*shape.lanes) != idleLane, "lanes");
}

// Returns how many rows it stands for.
std::int64_t checkVisit(const ShapeVisit& visit, const BlockWalk& walk) {
  expect(visit.array >= 0 && visit.array < std::ssize(walk.arrays), "array");
  expect(visit.shape >= 0 && visit.shape < std::ssize(walk.shapes), "shape");
  within(visit.times, 1, walk.steps(), "times");
  within(visit.every, visit.times > 1 ? 1 : 0, walk.steps(), "every");
  within(visit.step, 0, walk.steps() - 1 - (visit.times - 1) * visit.every, "step");
  within(visit.advance, -largestArray, largestArray, "advance");
  const auto bytes = static_cast<double>(walk.arrays[visit.array].bytes);
  within(visit.offset, 0, bytes, "offset");
  const std::int64_t last = visit.offset + (visit.times - 1) * visit.advance;
  within(last, 0, bytes, "advance");
  std::int64_t rows = 0;
  for (const ByteRun& run : walk.shapes[visit.shape].runs) {
    // A wide access that starts inside an array may end just past it.
    within(std::max(visit.offset, last) + run.end(), 0, bytes + 32, "runs");
    rows += run.rows * visit.times;
  }
  return rows;
}

void check(const BlockWalk& walk) {
  within(walk.gridBlocks, 1, largest, "grid_blocks");
  within(walk.threads, 1, 1e6, "threads");
  for (const auto index : walk.block) within(index, 0, largest, "block");
  within(walk.ends.size(), 0, BlockWalk::mostSteps, "ends");
  expect(walk.ends.find_first_not_of("blw.") == std::string::npos, "ends");
  within(walk.arrays.size(), 0, BlockWalk::mostArrays, "arrays");
  for (const WalkArray& array : walk.arrays) check(array);
  std::size_t entries = walk.visits.size();
  for (const StepShape& shape : walk.shapes) {
    check(shape);
    entries += shape.runs.size();
  }
  within(entries, 0, BlockWalk::mostEntries, "shapes");
  std::int64_t rows = 0;
  for (const ShapeVisit& visit : walk.visits) rows += checkVisit(visit, walk);
  within(rows, 0, BlockWalk::mostRows, "visits");
}

void check(const Trace& trace) {
  within(trace.sharedLoadWavefronts, 0, largest, "shared_load_wavefronts");
  within(trace.l2Bytes, 0, largest, "l2_bytes");
  for (const auto& group : trace.groups) check(group);
  if (trace.walk) check(*trace.walk);
}

void check(const Timeline& timeline) {
  checkTime(timeline.spanMs, "span_ms");
  within(timeline.busyShare, 1e-9, 1, "busy_share");
  within(timeline.meanResidentBlocks, 0, 1e3, "mean_resident_blocks");
  within(timeline.medianBlockMs, 0, timeline.longestBlockMs, "median_block_ms");
  within(timeline.longestBlockMs, 0, timeline.spanMs, "longest_block_ms");
  within(timeline.smClockKhz, 0, 1e8, "sm_clock_khz");
  within(timeline.sms.size(), 0, 1024, "sms");
  for (const SmActivity& sm : timeline.sms) {
    within(sm.resident.size(), 1, 1024, "resident");
    expect(sm.resident.find_first_not_of(residentDigits) == std::string::npos, "resident");
    for (const int end : sm.ends) within(end, 0, 1000, "ends");
  }
}

void check(const Profile& profile) {
  for (const LineCounts& line : profile.lines) {
    for (const auto& entry : line.counts) within(entry.second, 0, largest, "counts");
  }
  for (const OpcodeCount& count : profile.opcodes) within(count.executed, 0, largest, "executed");
  if (profile.timeline) check(*profile.timeline);
  within(profile.unalteredMs, 0, 1e9, "unaltered_ms");
  within(profile.emptyGridMs, 0, 1e9, "empty_grid_ms");
  if (profile.halfOccupancyMs) checkTime(*profile.halfOccupancyMs, "half_occupancy_ms");
  for (const WhatIf& whatIf : profile.whatIfs) {
    if (whatIf.outcome == WhatIf::Outcome::Timed) checkTime(whatIf.medianMs, "median_ms");
    within(whatIf.padBytes, 0, 1024, "pad_bytes");
  }
}

}  // namespace

void validate(const Record& record) {
  std::visit(
      [](const auto& value) {
        if constexpr (requires { check(value); }) check(value);
      },
      record);
}

}  // namespace roofline
