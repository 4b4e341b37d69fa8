#include "app/analysis/advice.h"

#include "app/base/format.h"

namespace roofline {
namespace {

Message forDram(const Evidence& evidence, const Diagnosis& diagnosis) {
  if (diagnosis.whatIf != nullptr)
    return phrase("Only %1 must move. Reuse data while it is on the chip.",
                  formatBytes(evidence.measured.bytes()));
  return sentences(
      {phrase("Only fewer bytes can help much: use a narrower data type if there is one, or fuse "
              "this kernel with the next."),
       evidence.halvingCosts().value_or(0) >= needsWarps
           ? phrase("Several elements per thread, with wider loads, would gain a little.")
           : Message{}});
}

Message forL1(const Evidence& evidence, const Diagnosis& diagnosis) {
  if (diagnosis.whatIf != nullptr)
    return phrase("Pass the constants as kernel arguments, or put them in __constant__ memory.");
  if (mostlyUntraced(evidence))
    return phrase(
        "Run the tree less often: let each thread first add up many values in a register.");
  if (evidence.traced(&AccessGroup::executed, Space::Shared, Direction::Load) > 0)
    return phrase("Load less for each FLOP: keep several results per thread in registers.");
  return phrase(
      "Load less for each FLOP: share tiles within a block, or keep several results per thread in "
      "registers.");
}

Message forArithmetic(const Evidence& evidence) {
  const auto unit = evidence.measured.work.mainUnit();
  if (unit == Resource::Tensor16 || unit == Resource::Tensor64)
    return phrase(
        "The tensor cores are the fastest unit. They are idle while a block loads its first tiles "
        "and stores its last, so a larger size comes closer to their peak.");
  return phrase("Only less arithmetic or a faster unit can help much: try the tensor cores.");
}

Message forConflicts(const Evidence& evidence) {
  const WhatIf* tried = evidence.whatIf(Limit::BankConflicts);
  Message rearrange =
      phrase("Give neighbouring lanes neighbouring words, or swizzle the index with XOR.");
  if (tried == nullptr || evidence.trace == nullptr) return rearrange;
  if (tried->padBytes > 0) {
    return tried->subject.empty() ? phrase(
                                        "Make each row of the tile %1 bytes longer. In the traced "
                                        "addresses, that removes the conflicts.",
                                        tried->padBytes)
                                  : phrase(
                                        "Pad each row of the array “%2” by %1 bytes. In the traced "
                                        "addresses, that removes the conflicts.",
                                        tried->padBytes, tried->subject);
  }
  return sentences({tried->oneRow
                        ? phrase("Padding cannot help, because the lanes collide within one row.")
                        : Message{},
                    rearrange});
}

Message forLocalMemory(const Evidence& evidence) {
  const WhatIf* tried = evidence.whatIf(Limit::LocalMemory);
  // Only an array shows in the PTX, which is where a what-if's lines come from.
  if (tried != nullptr && !tried->lines.empty())
    return phrase(
        "An array stays in registers only if every index is known when it is compiled. Unroll the "
        "loops over it; if the index comes from the data, do without the array.");
  return phrase(
      "Registers are spilling. Loosen __launch_bounds__, or keep fewer values per thread.");
}

Message forLatency(const Evidence& evidence) {
  if (evidence.count(Count::TensorFlops) > 0)
    return phrase(
        "Overlap more: load the next tiles while these are multiplied, and give each warp more "
        "independent sums.");
  if (evidence.count(Count::FmaPipe) + evidence.count(Count::Fp64Pipe) >
      20 * evidence.count(Count::MemoryPipe))
    return phrase("Give each thread several independent chains of arithmetic.");
  return phrase(
      "Give each thread several elements, and load them all before using the first. Wider loads "
      "have the same effect.");
}

Message forOccupancy(const Evidence& evidence) {
  const auto& launch = evidence.measured.occupancy;
  if (launch && launch->byShared == launch->blocksPerSm)
    return phrase("Use less shared memory per block, or give each block more threads.");
  return phrase(
      "Use fewer registers per thread: with __launch_bounds__, ask for twice as many blocks per "
      "SM.");
}

}  // namespace

Message adviceFor(const Evidence& evidence, const Diagnosis& diagnosis) {
  using enum Limit;
  switch (diagnosis.limit) {
    case Dram:
      return forDram(evidence, diagnosis);
    case L2:
      return phrase("Reuse data inside each block: try larger tiles.");
    case L1:
      return forL1(evidence, diagnosis);
    case Arithmetic:
      return forArithmetic(evidence);
    case Instructions:
      if (evidence.executed("CALL") > 0.03 * evidence.count(Count::Instructions))
        return phrase(
            "Many of these instructions only call a function and return. Remove __noinline__.");
      return phrase(
          "Spend fewer instructions on each element. Move index arithmetic out of loops, and give "
          "each thread several elements.");
    case BankConflicts:
      return forConflicts(evidence);
    case Uncoalesced:
      if (diagnosis.blamesConstantMemory())
        return phrase("Keep the table in shared or global memory instead.");
      return phrase(
          "Give neighbouring threads neighbouring addresses, or transpose the data in shared "
          "memory.");
    case LocalMemory:
      return forLocalMemory(evidence);
    case Fp64:
      return phrase(
          "Keep the arithmetic in float: write 0.5f and not 0.5, call expf and not exp, and store "
          "constants as float.");
    case Division:
      return diagnosis.whatIf != nullptr
                 ? phrase("Divide once and multiply by the reciprocal, or use __fdividef.")
                 : phrase(
                       "Divide by constants that the compiler knows, use shifts and masks for "
                       "powers of two, or update the indices by addition.");
    case SpecialFunctions:
      return phrase(
          "Call them less often, write small powers as products, or use fast forms such as __expf "
          "and __sinf.");
    case Divergence:
      return phrase(
          "Keep the lanes of a warp on the same path: share the work among all threads, or gather "
          "the rare cases and do them together.");
    case Atomics:
      if (const WhatIf* tried = evidence.whatIf(Atomics);
          tried != nullptr && tried->outcome == WhatIf::Outcome::ChangedFlow)
        return phrase(
            "Make fewer updates. If a loop retries atomicCAS, use atomicAdd or atomicMax in its "
            "place.");
      return phrase("Sum more in registers and within each block before the atomic update.");
    case Barriers:
      return phrase(
          "Do more work between barriers. Within a warp, use shuffles; between tiles, use two "
          "buffers.");
    case Latency:
      return forLatency(evidence);
    case SmallBlocks:
      return phrase(
          "Launch fewer blocks that each do more: use 256 threads or more, and several elements "
          "per thread.");
    case FewBlocks:
      return phrase("Split the work into more blocks, so that every SM holds several.");
    case Occupancy:
      return forOccupancy(evidence);
    case TailWave:
      return phrase(
          "Choose a tile size that makes the blocks fill whole waves, or make them so small that "
          "there are many waves.");
    case Imbalance:
      return phrase("Give every block about the same work, for example with a grid-stride loop.");
    case Launch:
      if (evidence.measured.launches.size() > 2) return phrase("Do the work in fewer launches.");
      return phrase("Give each launch more work: choose a larger size.");
    case Unknown:
      break;
  }
  const bool triedAll = diagnosis.doubt >= Doubt::Refuted;
  return triedAll ? phrase("Warp State in Nsight Compute shows what the warps wait for.")
                  : Message{};
}

}  // namespace roofline
