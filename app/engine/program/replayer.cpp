#include "app/engine/program/replayer.h"

#include <cmath>
#include <future>

#include "app/base/format.h"
#include "app/engine/compile/arithmetic_unit.h"
#include "app/engine/cuda/spills.h"
#include "app/engine/profile/background.h"
#include "app/engine/profile/block_counter.h"
#include "app/engine/program/captured_launch.h"
#include "app/engine/ptx/footprint.h"

namespace roofline {
namespace {

// Altered copies compile while the GPU does other work.
class WorkCounter {
 public:
  explicit WorkCounter(const Workbench& bench)
      : bench_(bench),
        counting_([&](const Heartbeat& beat) {
          return withPtx(*bench.code, ptx::withCounters(bench.module, false), beat);
        }),
        marking_([&](const Heartbeat& beat) {
          return withPtx(*bench.code, ptx::withFootprint(bench.module), beat);
        }) {}

  Work count(const Occupancy& occupancy) const {
    Work work = countBytes(occupancy);
    const Code code = fitting(
        counting_, [&] { return ptx::withCounters(bench_.module, false); }, occupancy);
    std::map<Count, double> totals;
    for (const auto& line : ptx::countWork(
             bench_.module,
             BlockCounter(bench_, bench_.plan, code, bench_.module.blocks.size()).countGrid(0))) {
      for (const auto& [count, value] : line.second) totals[count] += value;
    }
    const auto add = [&](Count count, std::optional<Resource> unit) {
      if (totals[count] > 0) work.flops.push_back({unit, std::round(totals[count])});
    };
    add(Count::Fp32Flops, Resource::Fp32);
    add(Count::Fp64Flops, Resource::Fp64);
    add(Count::HalfFlops, std::nullopt);
    add(Count::TensorFlops, totals[Count::TensorFlops] > 0
                                ? arithmeticUnitOf(bench_.code->ptx, Dtype::Fp32)
                                : std::nullopt);
    if (totals[Count::RequestedBytes] > 0 && !ptx::hasGenericAccesses(bench_.module))
      work.requestedBytes = totals[Count::RequestedBytes];
    return work;
  }

 private:
  Work countBytes(const Occupancy& occupancy) const {
    const Footprint footprint(
        bench_, fitting(
                    marking_, [&] { return ptx::withFootprint(bench_.module); }, occupancy));
    return {.bytes = footprint.bytes(), .counted = true, .outputBytes = footprint.writtenBytes()};
  }

  Code fitting(const Background<Code>& altered, const std::function<std::string()>& itsPtx,
               const Occupancy& occupancy) const {
    Code code = altered.get(bench_.report);
    if (bench_.needsEveryBlock(occupancy))
      code = bench_.keepingOccupancy(code, itsPtx, 0, occupancy);
    if (!code)
      throw Error(
          phrase("Its blocks may wait for one another, and they would not all fit on the GPU."));
    return code;
  }

  const Workbench& bench_;
  Background<Code> counting_, marking_;
};

}  // namespace

void Replayer::release() {
  original_.reset();
  buffers_.reset();
}

void Replayer::replay(const Request& request, const Plan& plan, const Measurer& measurer,
                      Result& result, const ProgressCallback& report) {
  const Device& device = measurer.device();
  const GpuTimer& timer = measurer.timer();
  report(Phase::Compiling);
  Background<Code> compiling(
      [&](const Heartbeat&) { return compile(plan.program, architectureOf(device)); });
  if (std::exchange(capture_, request.capture) != request.capture) release();
  if (!buffers_) buffers_ = std::make_shared<DeviceBuffers>(plan.buffers);
  if (request.source && !original_) {
    const Plan unchanged = capturedPlan({.capture = request.capture});
    const Workbench bench{
        .plan = unchanged, .device = device, .timer = timer, .report = report, .memory = buffers_};
    original_.emplace(
        bench, Footprint(bench, withPtx(*bench.code, ptx::withFootprint(bench.module), [] {})));
  }
  const Workbench bench{.plan = plan,
                        .device = device,
                        .timer = timer,
                        .report = report,
                        .code = compiling.get(report),
                        .memory = buffers_};
  const WorkCounter counter(bench);

  report(Phase::Checking);
  const Executable executable(plan, bench.code, buffers_->addresses());
  buffers_->poison();
  const double firstMs = measurer.runOnce(std::cref(executable), result);
  if (!request.source) result.printed.clear();  // It is in the program's output.
  if (const Message difference =
          request.source ? original_.value().differenceOf(executable) : Message{};
      !difference.empty()) {
    if (original_.value().isRepeatable())
      throw WrongResult(sentences({difference, describeLaunches(plan.program)}));
    result.message = phrase(
        "The original kernel's output differs from run to run, so there is nothing to compare "
        "with.");
  } else if (request.source) {
    result.check = CheckStatus::Passed;
  }
  requireCountable(firstMs, device, measurer.options().launchLimitMs);

  refuseIfSpilled(*buffers_, device, timer);
  Measurement measured = timer.measure([&] { buffers_->poison(); }, std::cref(executable), firstMs,
                                       [&] { report(Phase::Timing); });
  const Occupancy occupancy =
      executable.module().kernel(0).occupancy(plan.program.launches.front());
  measured.occupancy = occupancy;
  measured.work = counter.count(occupancy);
  if (measured.bytes() == 0)
    throw Error(phrase("It touches no global memory, so it has no place on the Roofline."));
  result.measurement = measured;
}

void Replayer::run(const Request& request, const Measurer& measurer, Result& result,
                   const ProgressCallback& report) {
  Plan plan;
  recordOutcome(result, plan, [&] {
    plan = capturedPlan(request);
    replay(request, plan, measurer, result, report);
  });
  // A kernel that was not seen to be right may have written anywhere.
  if (result.status == Status::Wrong) release();
}

}  // namespace roofline
