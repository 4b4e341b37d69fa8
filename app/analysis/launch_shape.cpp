#include "app/analysis/launch_shape.h"

#include <algorithm>
#include <cmath>

namespace roofline {

std::optional<IdleSms> findIdleSms(const Evidence& evidence) {
  constexpr double uneven = 0.8;
  const Timeline* timeline = evidence.timeline();
  if (timeline == nullptr || !evidence.measured.occupancy || timeline->busyShare > uneven)
    return std::nullopt;
  const double perSm =
      static_cast<double>(evidence.measured.occupancy->gridBlocks) / evidence.card.device.smCount;
  const double filled = perSm / std::ceil(perSm);
  Limit limit = Limit::Imbalance;
  // Unless the work is far less even than the blocks' number explains.
  if (timeline->busyShare > 0.7 * filled && filled < 0.9)
    limit = perSm < 1 ? Limit::FewBlocks : Limit::TailWave;
  else if (timeline->longestBlockMs < 1.5 * timeline->medianBlockMs)
    return std::nullopt;

  const double evenMs =
      evidence.measured.time.median -
      (1 - timeline->busyShare) * std::min({evidence.measured.time.median,
                                            evidence.measured.longestLaunchMs(), timeline->spanMs});
  return IdleSms{limit, evenMs};
}

std::optional<Limit> findEmptySlots(const Evidence& evidence) {
  const Timeline* timeline = evidence.timeline();
  if (timeline == nullptr || !evidence.measured.occupancy) return std::nullopt;
  const Occupancy& launch = *evidence.measured.occupancy;
  const double waves = static_cast<double>(launch.gridBlocks) / evidence.card.device.smCount /
                       std::max(1, launch.blocksPerSm);
  const double used =
      timeline->busyShare * timeline->meanResidentBlocks / std::max(1, launch.blocksPerSm);

  if (used < 0.6 * std::min(1.0, waves) &&
      timeline->longestBlockMs > std::max(timeline->spanMs / 2, 1.8 * timeline->medianBlockMs))
    return Limit::Imbalance;
  if (waves <= 0.5) return Limit::FewBlocks;
  if (waves > 1 && waves / std::ceil(waves) < 0.7 && used < 0.8) return Limit::TailWave;
  if (launch.blockThreads <= warpLanes && launch.byBlockCap == launch.blocksPerSm)
    return Limit::SmallBlocks;
  return std::nullopt;
}

}  // namespace roofline
