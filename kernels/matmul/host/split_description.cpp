#include "kernels/matmul/host/description.h"

#include "kernels/matmul/host/tile_rule.h"

namespace roofline::matmul {
namespace {

void planSplit(PlanBuilder& builder) {
  requireDtype(builder.settings, Dtype::Fp32);
  requireWgmma(builder.device);
  builder.plan.work.moveTo(Resource::Tensor16);
  builder.plan.work.productsPerFlop = 3;

  const std::int64_t m = builder.extent(0), n = builder.extent(1), k = builder.extent(2);
  const std::int64_t pitchA = paddedPitch(k, Dtype::Fp16), pitchB = paddedPitch(n, Dtype::Fp16);
  builder.constants.insert({{"PITCH_A", pitchA}, {"PITCH_B", pitchB}});
  builder.addBuffer({"largest", BufferRole::Scratch, Dtype::Fp32, m + n});
  builder.addBuffer({"piecesA", BufferRole::Scratch, Dtype::Fp16, 2 * m * pitchA, pitchA});
  builder.addBuffer({"piecesB", BufferRole::Scratch, Dtype::Fp16, 2 * k * pitchB, 2 * pitchB});
  builder.arguments.push_back({Argument::Kind::TensorMap, "piecesA", 128});
  builder.arguments.push_back({Argument::Kind::TensorMap, "piecesB", 64});

  // Splits fill the idle pairs of SMs. Each takes at least four steps, to repay its part.
  const std::int64_t tiles = ceilDiv(m, 256) * ceilDiv(n, 128), steps = ceilDiv(k, 64);
  const std::int64_t splits =
      evenSplits(steps, std::min(builder.device.smCount / 2 / tiles, steps / 4));
  planParts(builder, splits, m * n);
  if (splits > 1) builder.plan.chosen["splits"] = std::to_string(splits);
}

}  // namespace

Step splitStep() {
  return {.name = "split",
          .title = phrase("fp32 in fp16 pieces"),
          .summary = phrase(
              "Each fp32 value is split into two fp16 pieces, which the tensor cores multiply."),
          .plan = planSplit,
          .finish = requestNothing};
}

}  // namespace roofline::matmul
