#pragma once

#include "app/records/record.h"

// The JSON fields of each record, listed once for both reading and writing. `io.required` fields
// must be present; `io.optional` ones keep their default when absent and are left out when they
// hold it.
namespace roofline {

// In the order of Record's alternatives.
inline constexpr std::array recordTypes{"hello",     "device",   "roofs",  "program", "result",
                                        "transfers", "counters", "trace",  "profile", "verdict",
                                        "hazards",   "removal",  "mark",   "ready",   "progress",
                                        "build",     "done",     "request"};
static_assert(recordTypes.size() == std::variant_size_v<Record>);

void fields(auto& io, Hello& hello) {
  io.required("format", hello.format);
  io.optional("catalog", hello.catalog);
}

void fields(auto& io, Device& device) {
  io.required("id", device.id);
  io.required("name", device.name);
  io.required("compute_capability", device.computeCapability);
  io.required("sm_count", device.smCount);
  io.required("sm_clock_khz", device.smClockKhz);
  io.required("memory_clock_khz", device.memoryClockKhz);
  io.required("memory_bus_bits", device.memoryBusBits);
  io.required("l2_bytes", device.l2Bytes);
  io.required("integrated", device.integrated);
  io.optional("recorded", device.recorded);
  io.optional("entered", device.entered);
  io.optional("entered_peaks", device.enteredPeaks);
  io.optional("watchdog", device.watchdog);
  io.optional("exclusive", device.exclusive);
  io.optional("spills", device.spills);
  io.optional("unusable", device.unusable);
  io.optional("ordinal", device.ordinal);
  io.optional("memory_bytes", device.memoryBytes);
  io.optional("warp_size", device.warpSize);
  io.optional("threads_per_block", device.threadsPerBlock);
  io.optional("threads_per_sm", device.threadsPerSm);
  io.optional("blocks_per_sm", device.blocksPerSm);
  io.optional("registers_per_sm", device.registersPerSm);
  io.optional("registers_per_block", device.registersPerBlock);
  io.optional("shared_per_block", device.sharedPerBlock);
  io.optional("shared_per_block_opt_in", device.sharedPerBlockOptIn);
  io.optional("shared_per_sm", device.sharedPerSm);
  io.optional("cuda_version", device.cudaVersion);
  io.optional("host_cpu", device.hostCpu);
  io.optional("owner", device.owner);
}

void fields(auto& io, MeasuredRoofs& roofs) {
  io.required("device", roofs.device);
  io.required("rates", roofs.rates);
  io.required("launch_floor_ms", roofs.launchFloorMs);
  io.optional("sm_clocks_khz", roofs.smClocksKhz);
}

// Scripts read `message`; the window words `reason`, the same message with its arguments apart.
void fields(auto& io, Message& message) {
  std::string text = message.text();
  std::vector<std::string> reason = message.args;
  if (!reason.empty() || !message.cause.empty()) reason.insert(reason.begin(), message.pattern);
  io.always("message", text);
  io.optional("reason", reason);
  io.optional("cause", message.cause);
  message.pattern = reason.empty() ? text : reason.front();
  message.args.assign(reason.empty() ? reason.end() : reason.begin() + 1, reason.end());
}

void fields(auto& io, Settings& settings) {
  io.required("kernel", settings.kernel);
  io.optional("program", settings.program);
  if (settings.program.empty()) {
    io.required("dtype", settings.dtype);
    io.required("size", settings.size);
  }
  io.always("params", settings.params);
}

void fields(auto& io, Timing& timing) {
  io.required("median_ms", timing.median);
  io.optional("q1_ms", timing.lowerQuartile);
  io.optional("q3_ms", timing.upperQuartile);
  io.optional("samples", timing.samples);
}

void fields(auto& io, Occupancy& occupancy) {
  io.required("grid_blocks", occupancy.gridBlocks);
  io.required("block_threads", occupancy.blockThreads);
  io.required("registers", occupancy.registers);
  io.required("shared_bytes", occupancy.sharedBytes);
  io.optional("local_bytes", occupancy.localBytes);
  io.required("blocks_per_sm", occupancy.blocksPerSm);
  io.optional("by_threads", occupancy.byThreads);
  io.optional("by_registers", occupancy.byRegisters);
  io.optional("by_shared", occupancy.byShared);
  io.optional("by_block_cap", occupancy.byBlockCap);
}

void fields(auto& io, Flops& flops) {
  io.optional("unit", flops.unit);
  io.required("count", flops.count);
}

void fields(auto& io, Work& work) {
  io.always("flops", work.flops);
  io.required("bytes", work.bytes);
  io.optional("counted", work.counted);
  io.optional("output_bytes", work.outputBytes);
  io.optional("products_per_flop", work.productsPerFlop, 1);
}

void fields(auto& io, OutputError& error) {
  io.required("rms", error.rms);
  io.required("worst", error.worst);
}

void fields(auto& io, LaunchTime& launch) {
  io.required("name", launch.name);
  io.required("median_ms", launch.medianMs);
}

// The rates are written for scripts. They are read only where a file has nothing else.
void workFields(auto& io, Measurement& measurement) {
  double gflops = measurement.gflops();
  double gbps = measurement.gbps();
  auto unit = measurement.work.mainUnit();
  auto work = io.reading ? std::nullopt : std::optional(measurement.work);
  io.required("gflops", gflops);
  io.required("gbps", gbps);
  io.optional("unit", unit);
  io.optional("work", work);
  if (!work) {
    const double scale = measurement.time.median * 1e6;
    work = Work{.bytes = gbps * scale};
    if (gflops != 0) work->flops = {{unit, gflops * scale}};
  }
  measurement.work = *work;
  io.optional("requested_bytes", measurement.work.requestedBytes);
}

void fields(auto& io, Measurement& measurement) {
  fields(io, measurement.time);
  workFields(io, measurement);
  io.optional("launches", measurement.launches);
  io.optional("first_launch_ms", measurement.firstLaunchMs);
  io.optional("occupancy", measurement.occupancy);
  io.optional("passes_per_launch", measurement.passesPerLaunch, 1);
  io.optional("sm_clock_khz", measurement.smClockKhz);
  io.optional("gpu_busy", measurement.gpuBusy);
  io.optional("cpu_threads", measurement.cpuThreads);
  io.optional("cpu", measurement.cpu);
  io.optional("error", measurement.error);
}

void fields(auto& io, MismatchMap& map) {
  io.required("rows", map.rows);
  io.required("columns", map.columns);
  io.required("cells", map.cells);
}

void fields(auto& io, Hazard& hazard) {
  io.required("kind", hazard.kind);
  io.always("lines", hazard.lines);
  fields(io, hazard.message);
}

void fields(auto& io, HazardCheck& check) {
  io.required("complete", check.complete);
  fields(io, check.message);
  io.always("found", check.found);
}

void fields(auto& io, Hazards& hazards) {
  io.required("result", hazards.result);
  fields(io, hazards.check);
}

void fields(auto& io, Span& span) {
  io.required("kind", span.kind);
  io.optional("stream", span.stream);
  io.required("start_ms", span.startMs);
  io.required("end_ms", span.endMs);
  io.required("busy_ms", span.busyMs);
  io.optional("count", span.count, std::int64_t{1});
  io.optional("kernel", span.kernel, -1);
}

void fields(auto& io, SpanTotal& total) {
  io.required("total_ms", total.ms);
  io.required("count", total.count);
  io.optional("bytes", total.bytes);
}

void fields(auto& io, ProgramRun& run) {
  io.required("id", run.id);
  io.optional("device", run.device);
  io.required("name", run.name);
  io.required("status", run.status);
  fields(io, run.message);
  io.optional("exit_code", run.exitCode);
  io.optional("wall_ms", run.wallMs);
  io.optional("span_ms", run.spanMs);
  io.optional("idle_ms", run.idleMs);
  for (std::size_t kind = 0; kind < run.totals.size(); ++kind)
    io.always(Names<SpanKind>::values.at(kind), run.totals.at(kind));
  io.optional("kernel_names", run.kernelNames);
  io.optional("spans", run.spans);
  io.optional("build_log", run.buildLog);
  io.optional("output", run.output);
  io.optional("version", run.version);
  io.optional("date", run.date);
  io.optional("owner", run.owner);
}

void fields(auto& io, InProgram& launches) {
  io.required("run", launches.run);
  io.optional("edit_of", launches.original);
  io.optional("file", launches.file);
  io.optional("numbers", launches.numbers);
  io.optional("launches", launches.launches);
  io.optional("first_ms", launches.firstMs);
  io.optional("median_ms", launches.medianMs);
  io.optional("total_ms", launches.totalMs);
  io.optional("share", launches.share);
  io.optional("unlike", launches.unlike);
  io.optional("managed", launches.managed);
  io.optional("overlapped", launches.overlapped);
  io.optional("captured", launches.captured);
}

void fields(auto& io, Result& result) {
  io.required("id", result.id);
  io.required("device", result.device);
  fields(io, result.settings);
  io.optional("chosen", result.chosen);
  io.optional("inputs", result.inputs);
  io.required("status", result.status);
  // A file that does not say is from a version that checked every run.
  if (io.reading && result.status == Status::Ok) result.check = CheckStatus::Passed;
  if (io.reading && result.status == Status::Wrong) result.check = CheckStatus::Failed;
  fields(io, result.message);
  io.always("check", result.check);
  if (result.status == Status::Ok) {
    if (!result.measurement) result.measurement.emplace();
    fields(io, *result.measurement);
  }
  io.optional("in_program", result.inProgram);
  if (!io.reading && result.status == Status::TimeOnly && result.inProgram &&
      !result.inProgram->unlike)
    io.optional("median_ms", result.inProgram->medianMs);
  io.optional("mismatches", result.mismatches);
  io.optional("hazards", result.hazards);
  io.optional("printed", result.printed);
  io.optional("source_hash", result.sourceHash);
  io.optional("plan_hash", result.planHash);
  io.optional("source", result.source);
  io.optional("date", result.date);
  io.optional("owner", result.owner);
}

void fields(auto& io, Transfers& transfers) {
  io.required("device", transfers.device);
  io.required("experiment", transfers.problem.kernel);
  io.required("dtype", transfers.problem.dtype);
  io.required("size", transfers.problem.size);
  io.required("pageable_in", transfers.pageableIn);
  io.required("pageable_out", transfers.pageableOut);
  io.required("pinned_in", transfers.pinnedIn);
  io.required("pinned_out", transfers.pinnedOut);
  io.optional("owner", transfers.owner);
}

void fields(auto& io, Removal& removal) {
  io.required("results", removal.results);
  io.required("removed", removal.removed);
}

void fields(auto& io, Mark& mark) {
  io.required("result", mark.result);
  io.optional("name", mark.name);
  io.optional("hidden", mark.hidden);
  io.optional("baseline", mark.baseline);
}

void fields(auto& io, Build& build) {
  io.optional("log", build.log);
  io.optional("ptx", build.ptx);
  io.optional("sass", build.sass);
  io.optional("sass_lines", build.sassLines);
}

void fields(auto& io, Ready& ready) {
  fields(io, ready.message);
}

void fields(auto& io, Progress& progress) {
  io.required("request", progress.request);
  io.required("phase", progress.phase);
}

void fields(auto& io, Done& done) {
  io.required("request", done.request);
  io.required("status", done.status);
  fields(io, done.message);
  io.optional("crowded", done.crowded);
}

void fields(auto& io, SentFile& file) {
  io.required("path", file.path);
  io.required("text", file.text);
}

void fields(auto& io, UserProgram& program) {
  io.optional("files", program.files);
  io.optional("units", program.units);
  io.optional("include_folders", program.includeFolders);
  io.optional("flags", program.flags);
  io.optional("command", program.command);
  io.optional("arguments", program.arguments);
  io.optional("folder", program.folder);
  io.optional("input", program.input);
  io.always("time_limit_s", program.timeLimitSeconds);
}

void fields(auto& io, Request& request) {
  io.optional("id", request.id);
  io.required("task", request.task);
  io.optional("device", request.device);
  if (request.task != Task::Roofs && request.task < Task::Stop) fields(io, request.settings);
  io.optional("source", request.source);
  io.optional("result", request.result);
  io.optional("compute_capability", request.computeCapability);
  io.optional("card", request.card);
  io.optional("disassemble", request.disassemble);
  io.optional("more", request.more);
  io.optional("failed_what_ifs", request.failedWhatIfs);
  io.optional("inputs", request.inputs);
  io.optional("user_program", request.program);
  io.optional("measure_roofs", request.measureRoofs);
  io.optional("capture", request.capture);
  io.optional("work", request.work);
}

}  // namespace roofline
