#include "app/engine/measure/measurer.h"

#include <omp.h>

#include <algorithm>
#include <future>
#include <span>

#include "app/base/format.h"
#include "app/engine/compile/arithmetic_unit.h"
#include "app/engine/compile/signature.h"
#include "app/engine/cuda/host_copy.h"
#include "app/engine/cuda/spills.h"
#include "app/engine/host/host.h"
#include "app/engine/measure/diagnosis.h"
#include "app/engine/measure/trial_run.h"

namespace roofline {
namespace {

// A rule may choose otherwise for a smaller size, and then need scratch that the whole size lacks.
std::vector<Buffer> scratchBeyond(const Plan& whole, const Plan& trial) {
  std::vector<Buffer> missing = trial.buffers;
  std::erase_if(missing, [&](const Buffer& buffer) {
    const auto held = std::ranges::find(whole.buffers, buffer.name, &Buffer::name);
    return buffer.role != BufferRole::Scratch ||
           (held != whole.buffers.end() && held->bytes() >= buffer.bytes());
  });
  return missing;
}

}  // namespace

Measurer::Measurer(Device device, Options options)
    : device_(std::move(device)), options_(std::move(options)), timer_(device_) {}

void Measurer::releaseBuffers() {
  checker_.reset();
  buffers_.reset();
}

void Measurer::allocate(const Plan& plan) {
  const bool sameReference =
      !checker_ || (plan.check && plan.check->reference == checker_->reference());
  if (!sameReference) checker_.reset();
  if (buffers_ && buffers_->replaceScratch(plan)) return;
  releaseBuffers();
  buffers_ = std::make_unique<DeviceBuffers>(
      plan.buffers, plan.check ? plan.check->reference.buffers.front().bytes() : 0);
}

void Measurer::compileAndComputeReference(const Plan& plan, const ProgressCallback& report) {
  const bool needsReference = plan.check && !checker_;
  // The two compile side by side, since the user waits for both.
  std::future<void> reference;
  if (needsReference) {
    reference = std::async(std::launch::async, [&] {
      compile(plan.check.value().reference.program, architectureOf(device_));
    });
  }
  if (!plan.baseline) {
    report(Phase::Compiling);
    compileChecked(plan, device_);
  }
  if (!needsReference) return;
  reference.get();
  checker_ = std::make_unique<Checker>(*buffers_, plan.check.value().reference, device_,
                                       [&] { report(Phase::Preparing); });
}

void Measurer::refuseIfTooLong(const Plan& plan, const Scaling& scaling, const Addresses& addresses,
                               const ProgressCallback& report) const {
  const bool watchdog =
      device_.watchdog && !plan.onCpu() && watchdogLimitMs < options_.launchLimitMs;
  const double limitMs = watchdog ? watchdogLimitMs : options_.launchLimitMs;
  // A rule would choose another tile for each trial, and each would have to be compiled.
  if (plan.expectedMs && *plan.expectedMs * gpuTrialError < limitMs) return;
  const auto estimate = estimateIfTooLong(
      scaling.size, limitMs, plan.onCpu() ? cpuTrialError : gpuTrialError, [&](const Size& size) {
        report(Phase::Preparing);
        const Plan smaller = scaling.planAt(size);
        Addresses all = addresses;
        std::optional<DeviceBuffers> scratch;
        if (const auto missing = scratchBeyond(plan, smaller); !missing.empty()) {
          for (const auto& [name, start] : scratch.emplace(missing).addresses()) all[name] = start;
        }
        const Executable trial(smaller, device_, all);
        return plan.onCpu() ? timeOnHost(std::cref(trial)) : timer_.time(std::cref(trial));
      });
  if (!estimate) return;
  const std::string seconds = formatNumber(*estimate / 1000, 2);
  if (watchdog) {
    throw Error(
        phrase("Going by a smaller trial, one launch would take about %1 s. This GPU "
               "drives a display, whose watchdog resets it after 2 s. Choose a smaller "
               "size or a faster kernel.",
               seconds));
  }
  throw Error(
      phrase("Going by a smaller trial, one run would take about %1 s, and the limit is "
             "%2 s. Choose a smaller size or a faster kernel.",
             seconds, formatNumber(limitMs / 1000)));
}

std::optional<OutputError> Measurer::verify(const Plan& plan, const Executable& executable,
                                            int exactRounds) const {
  if (!plan.check) return std::nullopt;
  try {
    const auto error = checker_->verify(plan);
    if (plan.sumsInputs()) checker_->verifyExactSums(std::cref(executable), exactRounds);
    return error;
  } catch (const WrongResult& wrong) {
    if (!plan.program.edited) throw;
    throw WrongResult(diagnose(wrong, {plan, executable, *buffers_, *checker_}), wrong.mismatches);
  }
}

// Events between the launches take time of their own, so these samples are apart from the run's.
void Measurer::timeLaunches(const Plan& plan, const Executable& executable,
                            Measurement& measured) const {
  const auto& operations = executable.operations();
  std::size_t longest = 0;
  if (operations.size() > 1 && plan.passes == 1) {
    std::vector<Action> parts(operations.size());
    std::ranges::transform(operations, parts.begin(), &Executable::Operation::run);
    std::vector<std::vector<double>> samples(parts.size());
    for (int left = measured.time.median > 1 ? 1 : 5; left > 0; --left) {
      buffers_->poison();
      const auto times = timer_.timeEachCold(parts);
      for (std::size_t i = 0; i < times.size(); ++i) samples[i].push_back(times[i]);
    }
    for (std::size_t i = 0; i < parts.size(); ++i)
      measured.launches.push_back({operations[i].name, summarize(samples[i]).median});
    const auto kernels = std::span(measured.launches).subspan(plan.program.memsets.size());
    longest = std::ranges::max_element(kernels, {}, &LaunchTime::medianMs) - kernels.begin();
  }
  measured.occupancy =
      executable.module().kernel(longest).occupancy(plan.program.launches[longest]);
}

double Measurer::runOnce(const Action& run, Result& result) const {
  constexpr std::size_t maxPrintedBytes = 16 << 10;
  check(cudaDeviceSynchronize(), "resetting the output");
  options_.takePrinted();
  const double firstMs = timer_.time(run);
  result.printed = options_.takePrinted();
  if (result.printed.size() > maxPrintedBytes) {
    result.printed.resize(maxPrintedBytes);
    throw Error(
        phrase("The kernel prints more than 16 KiB, so its time would be that of printf. "
               "Print from one thread."));
  }
  return firstMs;
}

Measurement Measurer::measureOnGpu(const Plan& plan, const Scaling& scaling, Result& result,
                                   const ProgressCallback& report) {
  refuseIfSpilled(*buffers_, device_, timer_);
  compileAndComputeReference(plan, report);
  refuseIfTooLong(plan, scaling, buffers_->addresses(), report);
  report(Phase::Checking);
  const Executable executable(plan, device_, buffers_->addresses());
  const Action run = std::cref(executable);
  buffers_->poison();
  const double firstMs = runOnce(run, result);
  verify(plan, executable, plan.program.edited ? 2 : 1);

  // Every sample starts from a poisoned output, and the last is checked again: a kernel gains
  // nothing by looking at what an earlier launch left.
  Measurement measured =
      timer_.measure([&] { buffers_->poison(); }, run, firstMs, [&] { report(Phase::Timing); });
  measured.work = plan.work;
  for (double* time :
       {&measured.time.median, &measured.time.lowerQuartile, &measured.time.upperQuartile})
    *time /= plan.passes;
  measured.error = verify(plan, executable, 0);

  measured.passesPerLaunch = plan.passes;
  if (plan.baseline) return measured;
  timeLaunches(plan, executable, measured);
  if (plan.passes == 1) measured.firstLaunchMs = firstMs;
  if (plan.program.edited) {
    measured.work.moveTo(arithmeticUnitOf(executable.module().compiled().ptx, plan.dtype()));
    // An edit may do fewer products than its step, and only the whole roof is sure to hold.
    measured.work.productsPerFlop = 1;
  }
  return measured;
}

Measurement Measurer::measureOnCpu(const Plan& plan, const Scaling& scaling,
                                   const ProgressCallback& report) {
  // A run this long needs no warm-up, and varies too little to be worth the wait for more.
  constexpr double onceIsEnoughMs = 300;
  omp_set_num_threads(Host().usableCores(omp_get_max_threads()));
  const HostCopy host(*buffers_, HostCopy::Memory::Pageable);
  refuseIfTooLong(plan, scaling, host.addresses(), report);
  compileAndComputeReference(plan, report);

  report(Phase::Checking);
  const Executable executable(plan, device_, host.addresses());
  const auto sample = [&] { return timeOnHost(std::cref(executable)); };
  host.poisonOutput();
  const double firstMs = sample();
  host.copyOutputToGpu();
  const auto error = verify(plan, executable, 0);

  return {
      .time = firstMs > onceIsEnoughMs ? summarize({firstMs})
                                       : sampleRepeatedly(sample, firstMs, usualWarmUpMs,
                                                          [&] { report(Phase::Timing); }),
      .work = plan.work,
      .cpuThreads = plan.baseline.value().runner == Runner::CpuParallel ? omp_get_max_threads() : 1,
      .cpu = device_.hostCpu,
      .error = error};
}

void recordOutcome(Result& result, const Plan& plan, const Action& run) {
  try {
    run();
    result.status = Status::Ok;
  } catch (const WrongResult& wrong) {
    result.status = Status::Wrong;
    result.check = CheckStatus::Failed;
    result.message = wrong.message();
    if (wrong.mismatches) result.mismatches = wrong.mismatches->map;
  } catch (const CompileError& error) {
    result.status = Status::CompileError;
    result.message = error.message();
  } catch (const Error& error) {
    result.status = Status::Refused;
    result.message = error.message();
  } catch (const CudaError& error) {
    result.status = Status::Fault;
    result.message =
        sentences({phrase("The run failed: %1.", error.what()), describeLaunches(plan.program)});
  }
}

void Measurer::run(const Plan& plan, const Scaling& scaling, Result& result,
                   const ProgressCallback& report) {
  if (!plan.program.edited) result.chosen = plan.chosen;  // An edit need not follow the rule.
  try {
    recordOutcome(result, plan, [&] {
      report(Phase::Preparing);
      allocate(plan);
      result.measurement = plan.onCpu() ? measureOnCpu(plan, scaling, report)
                                        : measureOnGpu(plan, scaling, result, report);
      if (plan.check) result.check = CheckStatus::Passed;
    });
  } catch (const NoRoom&) {
    releaseBuffers();
    throw;
  } catch (...) {
    if (plan.program.edited) releaseBuffers();
    throw;
  }
  // A kernel that was not seen to be right may have written anywhere.
  if (result.status == Status::Wrong || (plan.program.edited && result.status == Status::Refused) ||
      !plan.check) {
    releaseBuffers();
  }
}

void Measurer::measureTransfers(const Plan& plan, Transfers& transfers,
                                const ProgressCallback& report) {
  report(Phase::Preparing);
  allocate(plan);
  const auto timed = [&](const Action& copy) {
    const auto sample = [&] { return timer_.time(copy); };
    return sampleRepeatedly(sample, sample(), usualWarmUpMs, [&] { report(Phase::Timing); });
  };
  const auto bothWays = [&](HostCopy::Memory memory) {
    const HostCopy host(*buffers_, memory);
    return std::pair(timed([&] { host.copyInputsToGpu(); }),
                     timed([&] { host.copyOutputFromGpu(); }));
  };
  std::tie(transfers.pageableIn, transfers.pageableOut) = bothWays(HostCopy::Memory::Pageable);
  std::tie(transfers.pinnedIn, transfers.pinnedOut) = bothWays(HostCopy::Memory::Pinned);
}

}  // namespace roofline
