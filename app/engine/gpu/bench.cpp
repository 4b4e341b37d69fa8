#include "app/engine/gpu/bench.h"

#include <omp.h>

#include "app/core/format.h"
#include "app/core/pilot.h"
#include "app/engine/gpu/diagnosis.h"
#include "app/engine/gpu/host_copy.h"
#include "app/engine/gpu/probe_kernels.h"
#include "kernels/launch_lines.h"
#include "kernels/provenance.h"

namespace roofline {
namespace {

constexpr std::size_t maxPrintedBytes = 16 << 10;

Measurement rated(const Timing& time, const Job& job) {
  const double perSecondInBillions = 1 / (time.median * 1e6);
  return {.time = time,
          .gflops = job.plan().flops * perSecondInBillions,
          .gbps = job.plan().minimumBytes(job.settings().dtype) * perSecondInBillions};
}

}  // namespace

Bench::Bench(Device device, Options options)
    : device_(std::move(device)), options_(std::move(options)), stopwatch_(device_) {}

Problem& Bench::problemFor(const Job& job) {
  if (!problem_ || !problem_->serves(job.settings(), job.plan())) {
    problem_.reset();
    problem_ = std::make_unique<Problem>(job.settings(), job.plan(), /*withReference=*/true);
  }
  return *problem_;
}

void Bench::refuseIfTooLong(const Job& job, Operands operands, const Report& report) const {
  const bool watchdog =
      device_.watchdog && !job.step().onCpu() && watchdogLimitMs < options_.launchLimitMs;
  const double limitMs = watchdog ? watchdogLimitMs : options_.launchLimitMs;
  const auto estimate = estimateIfTooLong(job.settings().size, limitMs, [&](const Size& size) {
    report(Stage::Preparing);
    operands.size = size;
    const Launch launch = job.prepare(operands);
    return job.step().onCpu() ? timeOnHost(launch) : stopwatch_.time(launch);
  });
  if (!estimate) return;
  const std::string seconds = formatNumber(*estimate / 1000, 2);
  if (watchdog) {
    throw Refusal(
        phrase("Going by a smaller trial, one launch would take about %1 s. This GPU "
               "drives a display, whose watchdog resets it after 2 s. Choose a smaller "
               "size or a faster kernel.",
               seconds));
  }
  throw Refusal(
      phrase("Going by a smaller trial, one run would take about %1 s, and the limit is "
             "%2 s. Choose a smaller size or a faster kernel.",
             seconds, formatNumber(limitMs / 1000)));
}

Measurement Bench::measureOnGpu(const Job& job, Result& result, const Report& report) {
  const Plan& plan = job.plan();
  report(Stage::Preparing);
  Problem& problem = problemFor(job);
  if (job.step().runner == Runner::Nvrtc) {
    report(Stage::Compiling);
    job.compiled();
  }
  problem.computeReference([&] { report(Stage::Preparing); });
  refuseIfTooLong(job, problem.operands(), report);
  options_.takePrinted();

  report(Stage::Checking);
  std::shared_ptr<LoadedKernel> kernel;
  const Launch launch = job.prepare(problem.operands(), &kernel);
  problem.resetOutput(plan);
  check(cudaDeviceSynchronize(), "resetting the output");
  const double firstMs = stopwatch_.time(launch);
  result.printed = options_.takePrinted();
  if (result.printed.size() > maxPrintedBytes) {
    result.printed.resize(maxPrintedBytes);
    throw Refusal(
        phrase("The kernel prints more than 16 KiB, so its time would be that of printf. "
               "Print from one thread."));
  }
  const auto verify = [&](int exactRounds) {
    try {
      problem.verify(plan);
      if (plan.sumsInputs) problem.verifyExactSums(plan, launch, exactRounds);
    } catch (const WrongResult& wrong) {
      if (!job.edited()) throw;
      throw WrongResult(diagnose(wrong, job, problem, launch), wrong.mismatches);
    }
  };
  verify(job.edited() ? 2 : 1);

  // Every sample starts from a poisoned output, and the last is checked again: a kernel gains
  // nothing by looking at what an earlier launch left.
  const auto sample = [&] {
    problem.resetOutput(plan);
    return stopwatch_.timeCold(launch) / plan.passes;
  };
  Measurement measured =
      rated(sampleRepeatedly(sample, firstMs, [&] { report(Stage::Timing); }), job);
  const GpuState state = observeGpu();
  verify(0);

  measured.smClockKhz = state.smClockKhz;
  measured.gpuBusy = state.busy;
  measured.unit = job.unit();
  measured.requestedBytes = plan.requestedBytes;
  measured.passesPerLaunch = plan.passes;
  if (kernel) {
    measured.occupancy = kernel->occupancy(plan);
    if (plan.passes == 1) measured.firstLaunchMs = firstMs;
  }
  return measured;
}

Measurement Bench::measureOnCpu(const Job& job, const Report& report) {
  report(Stage::Preparing);
  Problem& problem = problemFor(job);
  const HostCopy host(problem, HostCopy::Memory::Pageable);
  refuseIfTooLong(job, host.operands(), report);
  problem.computeReference([&] { report(Stage::Preparing); });

  report(Stage::Checking);
  const Launch run = job.prepare(host.operands());
  host.resetOutput(job.plan());
  const double firstMs = timeOnHost(run);
  host.copyOutputToGpu();
  problem.verify(job.plan());

  Measurement measured = rated(
      sampleRepeatedly([&] { return timeOnHost(run); }, firstMs, [&] { report(Stage::Timing); }),
      job);
  measured.cpuThreads = job.step().runner == Runner::CpuParallel ? omp_get_max_threads() : 1;
  return measured;
}

Result Bench::run(const Request& request, const Report& report) {
  Result result = newResult(request);
  Message launch;
  try {
    const Job job(request, device_);
    if (job.step().runner == Runner::Nvrtc) launch = describeLaunch(job.plan());
    result.measurement =
        job.step().onCpu() ? measureOnCpu(job, report) : measureOnGpu(job, result, report);
    result.status = Status::Ok;
  } catch (const WrongResult& wrong) {
    result.status = Status::Wrong;
    result.message = wrong.message();
    if (wrong.mismatches) result.mismatches = wrong.mismatches->map;
  } catch (const CompileError& error) {
    result.status = Status::CompileError;
    result.message = error.message();
  } catch (const Refusal& refusal) {
    result.status = Status::Refused;
    result.message = refusal.message();
  } catch (const CudaError& error) {
    result.status = Status::Fault;
    result.message = sentences({phrase("The run failed: %1.", error.what()), launch});
  } catch (...) {
    if (request.source) problem_.reset();
    throw;
  }
  // A kernel that was not seen to be right may have written anywhere.
  if (result.status == Status::Wrong || (request.source && result.status == Status::Refused)) {
    problem_.reset();
  }
  return result;
}

Transfers Bench::measureTransfers(const Request& request, const Report& report) {
  report(Stage::Preparing);
  const Problem& problem = problemFor(Job(request, device_));
  const auto timed = [&](const Launch& copy) {
    const auto sample = [&] { return stopwatch_.time(copy); };
    return sampleRepeatedly(sample, sample(), [&] { report(Stage::Timing); });
  };
  const auto bothWays = [&](HostCopy::Memory memory) {
    const HostCopy host(problem, memory);
    return std::pair(timed([&] { host.copyInputsToGpu(); }),
                     timed([&] { host.copyOutputFromGpu(); }));
  };
  Transfers transfers{
      .device = device_.id,
      .problem = {request.settings.experiment(), request.settings.dtype, request.settings.size}};
  std::tie(transfers.pageableIn, transfers.pageableOut) = bothWays(HostCopy::Memory::Pageable);
  std::tie(transfers.pinnedIn, transfers.pinnedOut) = bothWays(HostCopy::Memory::Pinned);
  return transfers;
}

}  // namespace roofline
