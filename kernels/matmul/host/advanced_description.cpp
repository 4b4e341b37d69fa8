#include "app/analysis/peaks.h"
#include "kernels/matmul/host/description.h"

namespace roofline::matmul {
namespace {

void useTensor16(PlanBuilder& builder) {
  if (bytesOf(builder.settings.dtype) != 2)
    throw Error(phrase("This step is for fp16 and bf16 only."));
  useTensorCores(builder);
}

// A block's tile is 128 rows by one of two widths.
Parameter shapeParameter(int narrow, int wide) {
  const auto choice = [](int cols) {
    return Choice{fmt::format("128x{}", cols), {{"ROWS", 128}, {"COLS", cols}}};
  };
  return {"shape", phrase("Block tile"), {choice(narrow), choice(wide)}, choice(wide).name};
}

void planPipeline(PlanBuilder& builder, int depth, int stages) {
  requireArchitecture(builder.device, 80);
  requireAlignedRows(builder);
  builder.constants.insert({{"DEPTH", depth}, {"STAGES", stages}});
  requestTiles(builder, builder.constants.at("ROWS"), builder.constants.at("COLS"));
}

void planPipelined(PlanBuilder& builder) {
  requireDtype(builder.settings, Dtype::Fp32);
  planPipeline(builder, 16, 3);
}

void planDmma(PlanBuilder& builder) {
  requireDtype(builder.settings, Dtype::Fp64);
  useTensorCores(builder);
  planPipeline(builder, 16, 3);
}

void planWmma(PlanBuilder& builder) {
  useTensor16(builder);
  requireArchitecture(builder.device, builder.settings.dtype == Dtype::Bf16 ? 80 : 70);
  requireAlignedRows(builder);
  requestTiles(builder, 128, 128);
}

void planMma(PlanBuilder& builder) {
  useTensor16(builder);
  // Four stages of the wide tile take 106 KiB, and GeForce cards give a block 99.
  const bool roomy =
      builder.constants.at("COLS") == 128 || builder.device.sharedPerBlockOptIn >= 106 << 10;
  planPipeline(builder, 32, roomy ? 4 : 3);
}

void planHopper(PlanBuilder& builder, int stages, std::initializer_list<const char*> mapped) {
  useTensor16(builder);
  requireWgmma(builder.device);
  requireAlignedRows(builder);
  builder.constants["STAGES"] = stages;
  for (const char* matrix : mapped)
    builder.arguments.push_back({Argument::Kind::TensorMap, matrix, 64});
}

// Three small stages let two blocks share an SM.
void planWgmma(PlanBuilder& builder) {
  planHopper(builder, builder.constants.at("COLS") == 128 ? 3 : 4, {"A", "B"});
}

// The stages fill 192 KiB.
void planPersistent(PlanBuilder& builder) {
  planHopper(builder, builder.constants.at("COLS") == 128 ? 6 : 4, {"A", "B", "C"});
}

}  // namespace

void requireArchitecture(const Device& device, int least) {
  if (architectureOf(device) >= least) return;
  throw Error(phrase("This step needs compute capability %1.%2 or newer; this card has %3.",
                     least / 10, least % 10, device.computeCapability));
}

void requireDtype(const Settings& settings, Dtype dtype) {
  if (settings.dtype != dtype) throw Error(phrase("This step is for %1 only.", nameOf(dtype)));
}

void useTensorCores(PlanBuilder& builder) {
  const DtypeInfo& dtype = infoOf(builder.settings.dtype);
  if (!hasUnit(builder.device, dtype.tensorUnit))
    throw Error(phrase("This card has no tensor cores for %1.", dtype.name));
  builder.plan.work.moveTo(dtype.tensorUnit);
}

void requireAlignedRows(const PlanBuilder& builder) {
  const int multiple = 16 / bytesOf(builder.settings.dtype);
  if (builder.extent(1) % multiple == 0 && builder.extent(2) % multiple == 0) return;
  throw Error(phrase("This step moves rows 16 bytes at a time, so %1 must be multiples of %2.",
                     "N, K", multiple));
}

void requireWgmma(const Device& device) {
  if (architectureOf(device) == 90) return;
  throw Error(
      phrase("Only compute capability 9.0 has wgmma; this card has %1.", device.computeCapability));
}

void requestNothing(PlanBuilder& builder) {
  builder.plan.work.requestedBytes.reset();
}

std::vector<Step> advancedSteps() {
  const Parameter wide = shapeParameter(128, 256);
  return {
      {.name = "pipelined",
       .title = phrase("Async pipeline"),
       .summary =
           phrase("Asynchronous copies load several tiles ahead, and each thread keeps 16×8 sums."),
       .parameters = {wide},
       .plan = planPipelined},
      {.name = "dmma",
       .title = phrase("FP64 tensor cores"),
       .summary = phrase("The asynchronous pipeline feeds the FP64 tensor cores."),
       .parameters = {shapeParameter(64, 128)},
       .plan = planDmma},
      {.name = "wmma",
       .title = phrase("WMMA"),
       .summary = phrase("Tensor cores multiply 16×16 fragments."),
       .plan = planWmma},
      {.name = "mma",
       .title = phrase("mma.sync"),
       .summary = phrase("ldmatrix feeds the tensor cores, and bank conflicts decide the speed."),
       .parameters = {wide,
                      {"padding",
                       phrase("Padding"),
                       {{"off", {{"PADDING", 0}}, phrase("off")},
                        {"on", {{"PADDING", 1}}, phrase("on")},
                        {"swizzle", {{"PADDING", 2}}, phrase("swizzle")}},
                       "swizzle"}},
       .plan = planMma},
      {.name = "wgmma",
       .title = phrase("wgmma with TMA"),
       .summary = phrase("The TMA unit loads the tiles, and groups of four warps multiply them in "
                         "shared memory."),
       .parameters = {wide},
       .plan = planWgmma,
       .finish = requestNothing},
      {.name = "persistent",
       .title = phrase("Persistent, specialised"),
       .summary = phrase("Some warps only load and others only multiply. Blocks work in pairs and "
                         "stay on their SMs."),
       .parameters = {wide},
       .plan = planPersistent,
       .finish = requestNothing}};
}

}  // namespace roofline::matmul
