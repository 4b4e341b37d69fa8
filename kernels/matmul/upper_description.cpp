#include <algorithm>

#include "app/core/format.h"
#include "app/core/peaks.h"
#include "kernels/matmul/shape.h"

namespace roofline::matmul {
namespace {

void requireArchitecture(const Device& device, int least) {
  if (architectureOf(device) >= least) return;
  throw Refusal(phrase("This step needs compute capability %1.%2 or newer; this card has %3.",
                       least / 10, least % 10, device.computeCapability));
}

void requireDtype(const Settings& settings, Dtype dtype) {
  if (settings.dtype != dtype) throw Refusal(phrase("This step is for %1 only.", nameOf(dtype)));
}

void useTensor16(Plan& plan, const Settings& settings, const Device& device) {
  if (bytesOf(settings.dtype) != 2) throw Refusal(phrase("This step is for fp16 and bf16 only."));
  if (!hasUnit(device, Resource::Tensor16))
    throw Refusal(phrase("This card has no tensor cores for %1.", nameOf(settings.dtype)));
  plan.unit = Resource::Tensor16;
}

void requireAlignedRows(const Settings& settings) {
  const Shape shape(settings);
  const int multiple = 16 / bytesOf(settings.dtype);
  if (shape.n % multiple == 0 && shape.k % multiple == 0) return;
  throw Refusal(phrase("This step moves rows 16 bytes at a time, so %1 must be multiples of %2.",
                       "N, K", multiple));
}

struct Tile {
  int rows, cols;
  explicit Tile(const Settings& settings)
      : rows(settings.number("shape")),
        cols(std::stoi(settings.params.at("shape").substr(std::to_string(rows).size() + 1))) {}
};

Parameter shapeParameter(std::vector<std::string> choices, const char* initial) {
  return {"shape", phrase("Block tile"), std::move(choices), initial};
}

// Appends DEPTH and STAGES: the first of `rings` that fits the card's shared memory.
void fitRing(Plan& plan, const Device& device, const std::vector<std::pair<int, int>>& rings,
             const std::function<int(int depth)>& stageBytes) {
  for (const auto& [depth, stages] : rings) {
    plan.sharedBytes = stages * stageBytes(depth);
    if (plan.sharedBytes > device.sharedPerBlockOptIn) continue;
    plan.templateArguments.insert(plan.templateArguments.end(), {depth, stages});
    return;
  }
  throw Refusal(phrase("This launch needs %1 of shared memory a block, and the card has %2.",
                       formatBinaryBytes(plan.sharedBytes),
                       formatBinaryBytes(device.sharedPerBlockOptIn)));
}

Tile planRing(Plan& plan, const Settings& settings, const Device& device, int sumsPerThread) {
  requireArchitecture(device, 80);
  requireAlignedRows(settings);
  const Tile tile(settings);
  coverWithTiles(plan, settings, tile.rows, tile.cols, {tile.rows * tile.cols / sumsPerThread});
  plan.templateArguments = {tile.rows, tile.cols};
  return tile;
}

void planPipelined(Plan& plan, const Settings& settings, const Device& device) {
  requireDtype(settings, Dtype::Fp32);
  const Tile tile = planRing(plan, settings, device, 128);
  fitRing(plan, device, {{16, 3}},
          [&](int depth) { return 4 * depth * (tile.rows + 4 + tile.cols); });
}

void planDmma(Plan& plan, const Settings& settings, const Device& device) {
  requireDtype(settings, Dtype::Fp64);
  if (!hasUnit(device, Resource::Tensor64))
    throw Refusal(phrase("This card has no tensor cores for %1.", "fp64"));
  plan.unit = Resource::Tensor64;
  const Tile tile = planRing(plan, settings, device, 64);
  fitRing(plan, device, {{16, 3}},
          [&](int depth) { return 8 * (tile.rows * (depth + 4) + depth * (tile.cols + 4)); });
}

void planWmma(Plan& plan, const Settings& settings, const Device& device) {
  useTensor16(plan, settings, device);
  requireArchitecture(device, settings.dtype == Dtype::Bf16 ? 80 : 70);
  requireAlignedRows(settings);
  coverWithTiles(plan, settings, 128, 128, {256});
}

void planMma(Plan& plan, const Settings& settings, const Device& device) {
  useTensor16(plan, settings, device);
  const Tile tile = planRing(plan, settings, device, 128);
  const std::string& padding = settings.params.at("padding");
  const auto stageBytes = [&](int depth, int pad) {
    return 2 * (tile.rows * (depth + pad) + depth * (tile.cols + pad));
  };
  // Sized for padding whether or not it is on, so that toggling it changes nothing else.
  fitRing(plan, device, {{32, 4}, {32, 3}}, [&](int depth) { return stageBytes(depth, 8); });
  plan.templateArguments.push_back(padding == "swizzle" ? 2 : static_cast<int>(padding == "on"));
}

// Returns the bytes of one stage.
int planHopper(Plan& plan, const Settings& settings, const Device& device) {
  useTensor16(plan, settings, device);
  if (architectureOf(device) != 90) {
    throw Refusal(phrase("Only compute capability 9.0 has wgmma; this card has %1.",
                         device.computeCapability));
  }
  requireAlignedRows(settings);
  const auto [m, n, k] = Shape(settings);
  const Tile tile(settings);
  coverWithTiles(plan, settings, tile.rows, tile.cols, {256});
  plan.tensorMaps = {{m, k}, {k, n}};
  plan.requestedBytes.reset();  // The copy engine makes the requests, not threads.
  return (tile.rows + tile.cols) * 64 * 2;
}

constexpr int barrierBytes = 1024;

void planWgmma(Plan& plan, const Settings& settings, const Device& device) {
  const int stageBytes = planHopper(plan, settings, device);
  const int cols = Tile(settings).cols;
  const int stages = cols == 128 ? 3 : 4;  // Three small ones let two blocks share an SM.
  plan.templateArguments = {cols, stages};
  plan.sharedBytes = stages * stageBytes + barrierBytes;
}

void planPersistent(Plan& plan, const Settings& settings, const Device& device) {
  constexpr int outputBytes = 4 * 64 * 64 * 2;
  constexpr int ringBytes = 192 << 10;
  const int stageBytes = planHopper(plan, settings, device);
  const auto [m, n, k] = Shape(settings);
  const Tile tile(settings);
  const std::int64_t pairs = ceilDiv(m, std::int64_t{2} * tile.rows) * ceilDiv(n, tile.cols);
  // The fewest pairs that need no more rounds than the whole card would.
  plan.grid = {2 * ceilDiv(pairs, ceilDiv(pairs, std::max(1, device.smCount / 2)))};
  plan.block = {384};
  plan.tensorMaps.push_back({m, n});
  plan.templateArguments = {tile.cols, ringBytes / stageBytes};
  plan.sharedBytes = ringBytes + outputBytes + barrierBytes;
}

}  // namespace

std::vector<Step> upperSteps() {
  const Parameter wide = shapeParameter({"128x128", "128x256"}, "128x256");
  return {
      {.name = "pipelined",
       .title = phrase("Async pipeline"),
       .summary = phrase("Asynchronous copies fill a ring of stages; 16×8 sums a thread."),
       .parameters = {wide},
       .plan = planPipelined,
       .launch = {"ROWS * COLS / 128", "N / COLS, M / ROWS"}},
      {.name = "dmma",
       .title = phrase("FP64 tensor cores"),
       .summary = phrase("The pipeline feeds the FP64 tensor cores."),
       .parameters = {shapeParameter({"128x64", "128x128"}, "128x128")},
       .plan = planDmma,
       .launch = {"ROWS * COLS / 64", "N / COLS, M / ROWS"}},
      {.name = "wmma",
       .title = phrase("WMMA"),
       .summary = phrase("Tensor cores multiply 16×16 fragments."),
       .plan = planWmma,
       .launch = {"256", "N / 128, M / 128"}},
      {.name = "mma",
       .title = phrase("mma.sync"),
       .summary = phrase("ldmatrix feeds the tensor cores, and bank conflicts decide the speed."),
       .parameters = {wide, {"padding", phrase("Padding"), {"off", "on", "swizzle"}, "swizzle"}},
       .plan = planMma,
       .launch = {"ROWS * COLS / 128", "N / COLS, M / ROWS"}},
      {.name = "wgmma",
       .title = phrase("wgmma with TMA"),
       .summary = phrase("The copy engine loads, and four warps multiply out of shared memory."),
       .parameters = {wide},
       .plan = planWgmma,
       .launch = {"256", "N / COLS, M / ROWS"}},
      {.name = "persistent",
       .title = phrase("Persistent, specialised"),
       .summary = phrase("Loading and multiplying warps, in paired blocks that stay on their SMs."),
       .parameters = {wide},
       .plan = planPersistent,
       .launch = {
           "384",
           "2 * ((M / (2 * ROWS)) * (N / COLS) / ((M / (2 * ROWS)) * (N / COLS) / (SMS / 2)))"}}};
}

}  // namespace roofline::matmul
