#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/catalog/planner.h"
#include "app/engine/cli/commands.h"

namespace roofline {
namespace {

struct Contest {
  std::string ours;
  std::string library;
  std::vector<Dtype> dtypes;
  std::vector<const char*> sizes;
};

std::vector<Contest> contests() {
  return {{"matmul/pipelined", "matmul/cublas", {Dtype::Fp32}, {"4096", "8192"}},
          {"matmul/persistent", "matmul/cublas", {Dtype::Bf16, Dtype::Fp16}, {"4096", "8192"}},
          {"matmul/mma", "matmul/cublas", {Dtype::Bf16, Dtype::Fp16}, {"4096", "8192"}},
          {"matmul/dmma", "matmul/cublas", {Dtype::Fp64}, {"4096"}},
          {"reduce/wide", "reduce/cub", {Dtype::Fp32, Dtype::Fp64}, {"2^20", "2^28"}},
          {"reduce/two-pass", "reduce/cub", {Dtype::Fp32, Dtype::Fp64}, {"2^20", "2^28"}},
          {"vector-add/wide", "vector-add/cub", {Dtype::Fp32}, {"2^28"}},
          {"transpose/swizzled", "transpose/cublas", {Dtype::Fp32}, {"8192"}}};
}

// The two take turns, so that a card which warms up or throttles treats them alike.
void printRow(Batch& batch, const Settings& ours, const Settings& library) {
  constexpr int rounds = 5;
  std::array<std::vector<double>, 2> times;
  std::array<Measurement, 2> last;
  for (int turn = 0; turn < 2 * rounds; ++turn) {
    const Result result =
        batch.run({.settings = turn % 2 == 0 ? ours : library}, {}, [](const Record&) {});
    if (!result.measurement) throw Error(result.message);
    times.at(turn % 2).push_back(result.measurement->time.median);
    last.at(turn % 2) = *result.measurement;
  }
  const auto median = [&](int side) { return summarize(times.at(side)).median; };
  const auto rate = [&](int side) {
    const Measurement& work = last.at(side);
    return work.gflops() > work.gbps()
               ? formatNumber(work.flops() / median(side) / 1e9, 3) + " TFLOPS"
               : formatNumber(work.bytes() / median(side) / 1e6) + " GB/s";
  };
  fmt::print("| `{}` | {} | {} | {} | {} | {:.3f} |\n", ours.kernel, nameOf(ours.dtype),
             formatSize(ours.size), rate(0), rate(1), median(1) / median(0));
}

}  // namespace

int benchmark(const CommandLine& line) {
  Batch batch(line.supervision, line.deviceIndex);
  fmt::print(
      "{}, CUDA {}\n\n| Step | Type | Size | Ours | Library | Ratio |\n|---|---|---|--:|--:|--:|\n",
      batch.device().name, batch.device().cudaVersion);
  for (const auto& contest : contests()) {
    for (const Dtype dtype : contest.dtypes) {
      for (const char* size : contest.sizes) {
        Settings ours = onStep(defaultSettings(contest.ours), contest.ours, batch.device());
        ours.dtype = dtype;
        ours.size = parseSize(size, ours.size.size());
        if (const Message why = whyUnavailable(ours, batch.device()); !why.empty()) {
          fmt::print(stderr, "Skipping {}: {}\n", ours.kernel, why.text());
          continue;
        }
        printRow(batch, ours, {contest.library, dtype, ours.size, {}});
      }
    }
  }
  return 0;
}

}  // namespace roofline
