#pragma once

#include "app/analysis/peaks.h"
#include "app/model/result.h"

// Where a measurement stands against a card's roofs.
namespace roofline {

// Which bytes arithmetic intensity counts.
enum class Traffic {
  Minimum,   // Each byte of input and output once; held against DRAM.
  Requested  // Every global-memory byte that threads ask for; held against L1.
};

std::optional<double> bytesCounted(const Measurement& measured, Traffic traffic);

struct RoofFraction {
  Roof roof;        // The one that it is nearest to, of its units' and the memory's.
  double fraction;  // Of that roof. Above 1 when a cache or a boosted clock beats it.
};

// Empty for a run on the CPU, and when a roof or the byte count is not known.
std::optional<RoofFraction> roofFractionOf(const Measurement& measured, const Card& card,
                                           Traffic traffic);

// FLOP per byte at which the two roofs meet.
std::optional<double> ridgeOf(const Card& card, Resource unit, Resource memory = Resource::Dram,
                              int productsPerFlop = 1);

// Left of the ridge of the card's ordinary lanes, where GB/s says more than GFLOPS.
bool ratedInBytes(const Measurement& measured, const Card& card, Dtype dtype);

bool fitsInL2(const Measurement& measured, const Device& device);
// And it is enough of the traffic to matter.
bool outputFitsInL2(const Measurement& measured, const Device& device);
bool isThrottled(const Measurement& measured, const Device& device);
bool nearLaunchFloor(const Measurement& measured, const Card& card);

// What a reader must know before trusting the number: above a roof, a busy or throttled GPU, inside
// L2, near the launch floor.
std::vector<Message> caveatsOf(const Measurement& measured, const Card& card);

// The time of each launch, for a run of several; otherwise empty.
Message describeLaunchTimes(const Measurement& measured);

// Why a result that multiplies in pieces has the roof that it has; otherwise empty.
Message describePieces(const Result& result);

Message resourceName(Resource resource);
// "FP32", or "16-bit tensor ÷ 3".
Message roofName(const Roof& roof);
// 19.96 or 0.083.
std::string formatIntensity(double flopsPerByte);
// 66.9 TFLOPS, 171 GFLOPS or 3,352.3 GB/s.
std::string formatRate(Resource resource, double rate);

// Which of threads, registers, shared memory and the block cap limits blocks per SM.
std::vector<Message> bindingLimits(const Occupancy& occupancy);
// Resident threads as a share of what the card could hold, counting a grid too small to fill it.
std::optional<double> residentShare(const Occupancy& occupancy, const Device& device);

}  // namespace roofline
