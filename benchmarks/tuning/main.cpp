#include <algorithm>
#include <fstream>
#include <random>
#include "app/catalog/planner.h"
#include "app/engine/cli/bench_shapes.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/cuda/devices.h"
#include "benchmarks/tuning/trials.h"
#include "kernels/matmul/host/tile_rule.h"
using namespace roofline;
using namespace roofline::matmul;
using namespace roofline::tuning;
// scratch driver: MODE FILE BUDGET MOST SPAN [dry]
int main(int argc, char** argv) {
  const std::string mode = argv[1];
  Device h100{.name = "H100",
              .computeCapability = "9.0",
              .smCount = 132,
              .smClockKhz = 1980000,
              .memoryClockKhz = 2619000,
              .memoryBusBits = 5120,
              .l2Bytes = 50 << 20,
              .sharedPerBlockOptIn = 232448,
              .sharedPerSm = 233472};
  if (mode == "fit") return fitTable(argv[2]), 0;
  const bool dry = argc > 6;
  const Device device = dry || argv[3][0] == '-' ? h100 : queryDevices().at(0);
  std::vector<Settings> problems;
  std::ifstream in(argv[2]);
  for (std::string dtype, size; in >> dtype >> size;) {
    if (size[0] == '@') {
      for (auto& d :
           drawSizes(mode, std::stoi(size.substr(1)), std::stoi(size.substr(size.find(':') + 1))))
        problems.push_back({mode + "/x", dtypeNamed(dtype), d.size});
    } else
      problems.push_back(
          {mode + "/x", dtypeNamed(dtype), parseSize(size, experimentNamed(mode).extents.size())});
  }
  const std::size_t most = std::stoi(argv[4]);
  const double span = std::stod(argv[5]);
  const Lister list = [&](const Settings& problem) {
    std::vector<Trial> trials;
    const auto add = [&](const std::string& step, Params params = {}) {
      Settings s = onStep(problem, mode + "/" + step);
      std::string label = step;
      for (auto& [k, v] : params) s.params[k] = v, label += "-" + v;
      if (whyUnavailable(s, device).empty()) trials.push_back({label, makePlan(s, device)});
    };
    if (mode == "transpose") {
      add("cublas");
      add("any-size");
      add("copy");
      add("swizzled");
      add("any-size");
      add("realigned");
      add(experimentNamed("transpose").bestStep(problem, device));
      trials.back().label = "rule-" + trials.back().label;
      return trials;
      const auto w = problem.size[0], h = problem.size[1];
      std::vector<std::pair<std::int64_t, std::int64_t>> shapes{
          {32, 32}, {64, 32}, {32, 64}, {64, 64}, {128, 32}, {128, 64}, {64, 128}, {256, 32}};
      for (int total : {1024, 2048, 4096, 8192}) {
        if (w <= 128) shapes.emplace_back(std::max<std::int64_t>(32, total / w / 32 * 32), w);
        if (h <= 128) shapes.emplace_back(h, std::max<std::int64_t>(32, total / h / 32 * 32));
      }
      for (auto [r, c] : shapes)
        if (r * (c + 2) * bytesOf(problem.dtype) <= 48000)
          trials.push_back(
              {fmt::format("{}x{}", r, c),
               planVariant(onStep(problem, "transpose/any-size"), device, [&](PlanBuilder& b) {
                 b.constants.insert({{"ROWS", r}, {"COLS", c}});
               })});
      return trials;
    }
    if (mode == "reduce") {
      add("one-launch");
      add("wide");
      trials.push_back({"cub", makePlan(onStep(problem, "reduce/cub"), device)});
      return trials;
    }
    if (mode == "vector-add") {
      add("cub");
      add("wide");
      add("scalar");
      return trials;
    }
    add("cublas");
    if (problem.size[0] == problem.size[1] && problem.size[0] % 1024 == 0) {
      add("persistent");
      add("pipelined");
      add("dmma");
      add("split");
    }
    const Product product(problem, h100);
    Freedom freedom;
    if (product.m <= 8) freedom.loops.push_back(Loop::FewRows);
    if (product.n <= 4) freedom.loops.push_back(Loop::FewColumns);
    std::multimap<double, Tiling> byTime;
    for (const Tiling& t : tilingsOf(product, freedom))
      byTime.emplace(estimateUs(product, t, tileTable()), t);
    std::map<std::size_t, int> ofRow;
    for (const auto& [us, t] : byTime) {
      if (t.shape.loop == Loop::Mma && ofRow[t.row] == 0 && ++ofRow[999] <= 3) {
      } else if (trials.size() > most || us > span * byTime.begin()->first)
        continue;
      if (++ofRow[t.row] > (t.shape.loop == Loop::Wgmma ? 6 : 3) ||
          ++ofRow[t.row + 1000 * t.shape.rows] > 3)
        continue;
      const char* step = t.shape.loop == Loop::FewRows      ? "few-rows"
                         : t.shape.loop == Loop::FewColumns ? "few-columns"
                                                            : "split-k";
      trials.push_back(
          {labelOf(t), planVariant(onStep(problem, std::string("matmul/") + step), device,
                                   [&](PlanBuilder& b) { planTiling(b, t); })});
      if (t.shape.loop == Loop::Dmma && product.k * product.m * product.n > 1e9 &&
          trials.size() < 14) {
        trials.push_back(trials.back());
        trials.back().label += "K8";
        trials.back().plan.program.prelude += "#define KK 2\n";
      }
    }
    return trials;
  };
  if (!dry) {
    runTrials(problems, list, device, std::stod(argv[3]));
    return 0;
  }
  std::map<std::string, Program> all;
  for (auto& p : problems)
    for (auto& t : list(p))
      for (auto& l : t.plan.program.launches)
        if (l.kernel == "matmul" || mode != "matmul")
          all[t.plan.program.source.path + l.instantiation()] = t.plan.program;
  fmt::print("{} kernels\n", all.size());
  int n = 0;
  for (auto& [name, program] : all)
    if (n++ % std::stoi(argv[6]) == 0) try {
        auto log = compile(program, 90)->log;
        std::erase(log, '\n');
        fmt::print("{} {}\n", name, log);
        std::fflush(stdout);
      } catch (const Error& e) {
        fmt::print("{} ERROR {}\n", name, e.message().text());
      }
}
