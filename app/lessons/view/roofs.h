#pragma once

#include "app/analysis/ceiling.h"
#include "app/lessons/view/labels.h"

// Which roofs a Roofline has, and where they and its points stand.
namespace roofline::view {

// Sloped roofs start here, and flat ones end there, outside any chart.
inline constexpr double farLeft = 1e-12;
inline constexpr double farRight = 1e18;

// Where a result stands in the view that is chosen, and the level of memory that it is held
// against.
struct Spot {
  double x = 0, y = 0;
  Resource level = Resource::Dram;
};
// Empty for a run on the CPU, for one with no FLOPs, and where the bytes are not known.
std::optional<Spot> spotOf(const Scene& scene, const Result& result);
Message intensityTitle(const ViewOptions& options);

// Work with no FLOPs has a chart of its own, against the DRAM roof.
bool needsBandwidthChart(const Result& result);
Message bandwidthTitle();
Message bandwidthHint();

// Which flat roof: a unit's own, or the lower one for work that it does in pieces.
struct FlatRoof {
  Resource unit = Resource::Fp32;
  int productsPerFlop = 1;

  std::optional<Roof> on(const Card& card) const { return roofOf(card, unit, productsPerFlop); }
  auto operator<=>(const FlatRoof&) const = default;  // NOLINT(modernize-use-nullptr)
};
FlatRoof flatRoofOf(const Work& work, FlatRoof otherwise = {});

struct RoofSet {
  std::set<FlatRoof> units;
  std::vector<Resource> memories;  // The first is the one that points are held against.
  FlatRoof mainUnit;
};
// For results that each have a spot.
RoofSet roofsFor(const Scene& scene, const Results& results);
// The scene's card first, then the others that have points, then the overlay.
std::vector<Card> cardsIn(const Scene& scene, const Results& results);
// Empty if the card has both main roofs.
Message describeMissingPeak(const Card& card, const RoofSet& wanted);

struct RoofLine {
  Roof roof;
  bool main = false;
  bool reached = false;  // It is the measured rate under a derived roof.
  std::array<double, 2> x{}, y{};
};
// A flat roof starts at the steepest slope, and a slope ends at the highest flat roof.
std::vector<RoofLine> roofLines(const Card& card, const RoofSet& wanted, bool foreign);
// "DRAM 3,352.3 GB/s"
std::string roofText(const Roof& roof, Wording words);

struct Marker {
  std::string label;
  double x = 0, y = 0;
};
std::optional<Marker> ridgeMarker(const Card& card, const RoofSet& wanted, Wording words);
// The measurement that a lesson has entered for the overlay's card.
std::optional<Marker> overlaidEntry(const ViewOptions& options, Wording words);
// The selected result's ceiling, unless the view draws it as the slope above the point.
std::optional<Ceiling> ceilingIn(const Scene& scene, const RoofSet& wanted);
Marker ceilingAbove(double x, double y, const Ceiling& ceiling, Wording words);

}  // namespace roofline::view
