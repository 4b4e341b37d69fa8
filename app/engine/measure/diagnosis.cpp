#include "app/engine/measure/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

#include "app/base/format.h"
#include "app/engine/compile/signature.h"

namespace roofline {
namespace {

struct Precision {
  const char* name;
  double roundoff;
  const char* type;  // In PTX.
};

// The finest first, since a coarser one's errors include its errors.
constexpr std::array precisions{
    Precision{"fp32", 0x1p-24, "f32"}, Precision{"TF32", 0x1p-11, "tf32"},
    Precision{"fp16", 0x1p-11, "f16"}, Precision{"bf16", 0x1p-8, "bf16"}};

std::regex patternFor(const char* pattern, const Precision& precision) {
  return std::regex(fmt::format(fmt::runtime(pattern), precision.type));
}

bool roundsTo(const std::string& ptx, const Precision& precision) {
  return std::regex_search(
      ptx, patternFor(R"(cvt\.rna?\.{0}(x2)?\.f(32|64)|\.{0}\.{0}\.f32)", precision));
}

// With instructions of that type, or by narrowing a value that is then widened to go on with.
bool addsIn(const std::string& ptx, const Precision& precision) {
  if (std::regex_search(
          ptx, patternFor(
                   R"((fma|add)(\.\w{{1,7}}){{0,3}}\.{0}(x2)?\s|(k16|col|row)\.{0}\.{0}(\s|\.{0}))",
                   precision)))
    return true;
  const std::regex conversion =
      patternFor(R"(cvt\.rn\.{0}\.f\d\d\s+(%\w+)|cvt\.f\d\d\.{0}\s+%\w+, (%\w+))", precision);
  std::set<std::string> narrowed;
  for (std::sregex_iterator found(ptx.begin(), ptx.end(), conversion), end; found != end; ++found) {
    if ((*found)[1].matched) narrowed.insert((*found)[1]);
    if (narrowed.contains((*found)[2])) return true;
  }
  return false;
}

Message blamePrecision(const Mismatches& wrong, const FailedRun& run) {
  const Plan& plan = run.plan;
  const Dtype dtype = plan.dtype();
  const double typical = run.checker.typicalValue();
  const auto within = [&](double error) {
    return run.checker.compareOutput({error * typical, error}).count == 0;
  };
  // Rounded inputs cost a few roundings whatever the length of a sum; a rounded sum's error grows.
  constexpr double ofInputs = 8;
  const double ofSums =
      std::clamp(2 * std::sqrt(plan.work.totalFlops() / static_cast<double>(plan.output().count)),
                 ofInputs, 128.0);
  const std::string& ptx = run.executable.module().compiled().ptx;
  for (const Precision& precision : precisions) {
    if (precision.roundoff > unitRoundoff(dtype) && roundsTo(ptx, precision) &&
        within(precision.roundoff * ofInputs)) {
      return phrase(
          "The kernel rounds to %1, and its errors are the size of %1's rounding. This check needs "
          "the precision of %2.",
          precision.name, nameOf(dtype));
    }
    if (precision.roundoff > unitRoundoff(accumulatorOf(dtype)) && addsIn(ptx, precision) &&
        within(precision.roundoff * ofSums)) {
      return phrase(
          "The kernel adds in %1, and its errors are the size of %1's rounding. This check needs "
          "sums in %2.",
          precision.name, nameOf(accumulatorOf(dtype)));
    }
  }
  const bool likeElevenBits = bytesOf(dtype) > 2 &&
                              wrong.count > std::max<std::int64_t>(1, plan.output().count / 4) &&
                              within(ofInputs * 0x1p-11) && !within(0x1p-14);
  return likeElevenBits ? phrase("The errors are the size of TF32's or fp16's rounding.")
                        : Message{};
}

Message countElements(const FailedRun& run) {
  const Plan& plan = run.plan;
  const std::int64_t count = plan.buffers.front().count;
  const std::int64_t inOneSum = plan.output().type == Dtype::Fp64
                                    ? count / plan.program.launches.front().grid.volume()
                                    : count;
  if (inOneSum >= 1 << 24) return {};  // A sum of ones in fp32 stops there.
  const Mismatches ones = run.checker.sumExactly(std::cref(run.executable), {.low = 1, .high = 1});
  const double missing = ones.expected - ones.actual;
  if (ones.count == 0 || !std::isfinite(missing) || missing != std::round(missing)) return {};
  return missing > 0 ? phrase(
                           "In another test, with every value set to 1, %1 of the %2 elements are "
                           "missing from the sum.",
                           formatCount(missing), formatCount(ones.expected))
                     : phrase(
                           "In another test, with every value set to 1, the sum counts %1 elements "
                           "too many.",
                           formatCount(-missing));
}

bool readsOldOutput(const FailedRun& run) {
  run.buffers.poison();
  run.buffers.zeroOutput();
  run.executable();
  return run.checker.compareOutput(run.plan.check.value().tolerance).count == 0;
}

}  // namespace

Message diagnose(const WrongResult& wrong, const FailedRun& run) {
  const Plan& plan = run.plan;
  Message cause;
  if (const auto& mismatches = wrong.mismatches; mismatches && std::isnan(mismatches->actual)) {
    if (readsOldOutput(run)) {
      return phrase(
          "The kernel reads %1 before it writes it: it is right only when %1 starts as zero. Here "
          "%1 starts as NaN, as new memory can hold anything, and even 0 × NaN is NaN.",
          plan.output().name);
    }
  } else if (mismatches) {
    cause = blamePrecision(*mismatches, run);
    if (!cause.empty()) return sentences({cause, wrong.message()});
    if (plan.sumsInputs()) cause = countElements(run);
  }
  return sentences({wrong.message(), cause,
                    describeUnusedArguments(run.executable.module().compiled(), plan),
                    describeLaunches(plan.program)});
}

}  // namespace roofline
