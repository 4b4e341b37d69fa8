#pragma once

#include "app/records/record_fields.h"

namespace roofline {

// The JSON fields of the records that explain a result, listed as in record_fields.h.

void fields(auto& io, Counters& counters) {
  io.required("result", counters.result);
  io.required("metrics", counters.metrics);
}

void fields(auto& io, AccessGroup& group) {
  io.required("space", group.space);
  io.required("direction", group.direction);
  io.required("width", group.width);
  io.optional("line", group.line);
  io.optional("token", group.token);
  io.optional("array", group.array);
  io.required("instructions", group.instructions);
  io.required("executed", group.executed);
  io.required("cost", group.cost);
  io.required("ideal_cost", group.idealCost);
  io.required("wavefronts", group.wavefronts);
  io.optional("tile_start", group.tileStart);
  io.optional("tile_bytes", group.tileBytes);
  io.optional("row_bytes", group.rowBytes);
  io.required("patterns", group.patterns);
  io.required("repeats", group.repeats);
}

void fields(auto& io, ByteRun& run) {
  io.optional("at", run.at);
  io.required("bytes", run.bytes);
  io.optional("rows", run.rows, std::int64_t{1});
  io.optional("stride", run.stride);
  io.optional("times", run.times, std::int64_t{1});
}

void fields(auto& io, StepShape& shape) {
  io.required("runs", shape.runs);
  io.optional("wavefronts", shape.wavefronts);
  io.optional("ideal", shape.idealWavefronts);
  io.optional("width", shape.width);
  io.optional("lanes", shape.lanes);
}

void fields(auto& io, ShapeVisit& visit) {
  io.required("array", visit.array);
  io.required("direction", visit.direction);
  io.required("shape", visit.shape);
  io.optional("step", visit.step);
  io.optional("offset", visit.offset);
  io.optional("times", visit.times, 1);
  io.optional("every", visit.every);
  io.optional("advance", visit.advance);
}

void fields(auto& io, ArrayUse& use) {
  io.required("direction", use.direction);
  io.optional("bytes", use.bytes);
  io.optional("distinct_bytes", use.distinctBytes);
  io.optional("even", use.even);
  io.optional("grid_bytes", use.gridBytes);
}

void fields(auto& io, WalkArray& array) {
  io.required("space", array.space);
  io.optional("name", array.name);
  io.optional("start", array.start);
  io.required("bytes", array.bytes);
  io.required("element_bytes", array.elementBytes);
  io.optional("row_bytes", array.rowBytes);
  io.optional("rows_inferred", array.rowsInferred);
  io.optional("copy_of", array.copyOf);
  io.optional("uses", array.uses);
}

void fields(auto& io, BlockWalk& walk) {
  io.optional("kernel", walk.kernel);
  io.required("block", walk.block);
  io.required("grid_blocks", walk.gridBlocks);
  io.required("threads", walk.threads);
  io.required("ends", walk.ends);
  io.optional("partial", walk.partial);
  io.required("arrays", walk.arrays);
  io.required("shapes", walk.shapes);
  io.required("visits", walk.visits);
}

void fields(auto& io, Trace& trace) {
  io.required("result", trace.result);
  io.required("shared_load_wavefronts", trace.sharedLoadWavefronts);
  io.optional("blocks_traced", trace.blocksTraced);
  io.optional("l2_bytes", trace.l2Bytes);
  io.optional("partial", trace.partial);
  io.optional("groups", trace.groups);
  io.optional("untraced", trace.untraced);
  io.optional("walk", trace.walk);
}

void fields(auto& io, LineCounts& line) {
  io.required("line", line.line);
  io.optional("token", line.token);
  io.required("counts", line.counts);
}

void fields(auto& io, OpcodeCount& count) {
  io.required("opcode", count.opcode);
  io.required("executed", count.executed);
}

void fields(auto& io, SmActivity& activity) {
  io.required("sm", activity.sm);
  io.required("resident", activity.resident);
  io.optional("ends", activity.ends);
}

void fields(auto& io, Timeline& timeline) {
  io.required("span_ms", timeline.spanMs);
  io.required("busy_share", timeline.busyShare);
  io.required("mean_resident_blocks", timeline.meanResidentBlocks);
  io.required("median_block_ms", timeline.medianBlockMs);
  io.required("longest_block_ms", timeline.longestBlockMs);
  io.required("longest_block", timeline.longestBlock);
  io.optional("sm_clock_khz", timeline.smClockKhz);
  io.optional("sms", timeline.sms);
}

void fields(auto& io, WhatIf& whatIf) {
  io.required("cause", whatIf.cause);
  io.required("outcome", whatIf.outcome);
  if (whatIf.outcome == WhatIf::Outcome::Timed) io.required("median_ms", whatIf.medianMs);
  io.optional("lines", whatIf.lines);
  io.optional("subject", whatIf.subject);
  io.optional("pad_bytes", whatIf.padBytes);
  io.optional("one_row", whatIf.oneRow);
}

void fields(auto& io, Profile& profile) {
  io.required("result", profile.result);
  fields(io, profile.message);
  io.optional("lines", profile.lines);
  io.optional("opcodes", profile.opcodes);
  io.optional("timeline", profile.timeline);
  io.optional("unaltered_ms", profile.unalteredMs);
  io.optional("empty_grid_ms", profile.emptyGridMs);
  io.optional("half_occupancy_ms", profile.halfOccupancyMs);
  io.optional("what_ifs", profile.whatIfs);
}

void fields(auto& io, VerdictSummary& verdict) {
  io.required("result", verdict.result);
  io.required("limit", verdict.limit);
  io.optional("line", verdict.line);
  io.always("headline", verdict.headline);
  io.always("finding", verdict.finding);
  io.always("advice", verdict.advice);
  io.always("what_ifs", verdict.whatIfs);
}

}  // namespace roofline
