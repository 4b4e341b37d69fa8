#include "app/lessons/view/roofs.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/catalog/catalog.h"

namespace roofline::view {
namespace {

std::optional<Level> levelOf(const Scene& scene, const Result& result) {
  if (scene.options.byLevel) return busiestLevel(evidenceOf(*scene.store, result));
  const auto bytes = bytesCounted(result.measurement.value(), scene.options.traffic);
  if (!bytes) return std::nullopt;
  return Level{scene.options.traffic == Traffic::Minimum ? Resource::Dram : Resource::L1, *bytes};
}

double highestRate(const std::vector<Roof>& roofs, bool flat) {
  double rate = 0;
  for (const Roof& roof : roofs) {
    if (isArithmetic(roof.resource) == flat) rate = std::max(rate, roof.rate);
  }
  return rate;
}

}  // namespace

std::optional<Spot> spotOf(const Scene& scene, const Result& result) {
  const Measurement& measured = result.measurement.value();
  const auto level =
      measured.onGpu() && measured.gflops() != 0 ? levelOf(scene, result) : std::nullopt;
  if (!level) return std::nullopt;
  return Spot{measured.flops() / level->bytes, measured.gflops(), level->resource};
}

Message intensityTitle(const ViewOptions& options) {
  if (options.byLevel) return phrase("Arithmetic intensity at the busiest level (FLOP/byte)");
  return options.traffic == Traffic::Minimum
             ? phrase("Arithmetic intensity (FLOP/byte)")
             : phrase("Arithmetic intensity of requested bytes (FLOP/byte)");
}

bool needsBandwidthChart(const Result& result) {
  return result.measurement.value().gflops() == 0 && result.measurement.value().onGpu();
}

Message bandwidthTitle() {
  return phrase("Bandwidth roof");
}

Message bandwidthHint() {
  return phrase("This work has no FLOPs, so it is shown in GB/s.");
}

FlatRoof flatRoofOf(const Work& work, FlatRoof otherwise) {
  const auto unit = work.mainUnit();
  return unit ? FlatRoof{*unit, work.productsPerFlop} : otherwise;
}

RoofSet roofsFor(const Scene& scene, const Results& results) {
  const Result* focus = scene.focus();
  RoofSet roofs{.memories = {Resource::Dram}};
  if (scene.options.traffic == Traffic::Requested) roofs.memories = {Resource::L1, Resource::Dram};
  if (scene.options.byLevel) roofs.memories = {Resource::L1, Resource::L2, Resource::Dram};
  if (focus != nullptr && focus->settings.dtype == Dtype::Fp64) roofs.mainUnit = {Resource::Fp64};
  if (focus != nullptr && focus->measurement && !scene.concealed.empty() &&
      scene.cardOf(*focus).device.entered)
    roofs.mainUnit = flatRoofOf(focus->measurement->work, roofs.mainUnit);
  for (const Result* result : results) {
    const Work& work = result->measurement.value().work;
    if (work.mainUnit()) roofs.units.insert(flatRoofOf(work));
    // The roof that it breaks through.
    if (result->multipliesInPieces()) roofs.units.insert({infoOf(result->settings.dtype).unit});
    if (result != scene.selected) continue;
    roofs.mainUnit = flatRoofOf(work, roofs.mainUnit);
    const auto own = std::ranges::find(roofs.memories, spotOf(scene, *result).value().level);
    std::rotate(roofs.memories.begin(), own, own + 1);
  }
  roofs.units.insert(roofs.mainUnit);
  if (const Experiment* experiment =
          focus != nullptr ? findExperiment(focus->settings.experiment()) : nullptr) {
    for (const Resource unit : experiment->extraRoofs) roofs.units.insert({unit});
  }
  return roofs;
}

std::vector<Card> cardsIn(const Scene& scene, const Results& results) {
  std::vector<Card> cards{*scene.card};
  const auto add = [&](const Card& card) {
    if (std::ranges::none_of(cards,
                             [&](const Card& known) { return known.device.id == card.device.id; }))
      cards.push_back(card);
  };
  for (const Result* result : results) add(scene.cardOf(*result));
  if (scene.options.overlay) add({*scene.options.overlay, {}});
  return cards;
}

Message describeMissingPeak(const Card& card, const RoofSet& wanted) {
  if (wanted.mainUnit.on(card) && roofOf(card, wanted.memories.front())) return {};
  return phrase("The device query gives no peak for this card, and none has been measured.");
}

std::vector<RoofLine> roofLines(const Card& card, const RoofSet& wanted, bool foreign) {
  std::vector<Roof> roofs;
  for (const FlatRoof& unit : wanted.units) {
    if (const auto roof = unit.on(card)) roofs.push_back(*roof);
  }
  for (const Resource memory : wanted.memories) {
    if (const auto roof = roofOf(card, memory)) roofs.push_back(*roof);
  }
  const double highest = highestRate(roofs, /*flat=*/true);
  const double fastest = highestRate(roofs, /*flat=*/false);
  std::vector<RoofLine> lines;
  const auto add = [&](const Roof& roof, bool main, bool reached) {
    if (isArithmetic(roof.resource)) {
      const double start = fastest > 0 ? roof.rate / fastest : farLeft;
      lines.push_back({roof, main, reached, {start, farRight}, {roof.rate, roof.rate}});
    } else {
      const double end = highest > 0 ? highest / roof.rate : farRight;
      lines.push_back(
          {roof, main, reached, {farLeft, end}, {farLeft * roof.rate, end * roof.rate}});
    }
  };
  for (const Roof& roof : roofs) {
    const Resource resource = roof.resource;
    const bool main = FlatRoof{resource, roof.productsPerFlop} == wanted.mainUnit ||
                      resource == wanted.memories.front();
    add(roof, main, /*reached=*/false);
    if (roof.productsPerFlop > 1) continue;  // Nothing was measured at a part of the rate.
    if (const auto rate = card.measuredRate(resource);
        rate && main && !foreign && !roof.measured && wanted.memories.size() < 3)
      add({resource, *rate, true}, main, /*reached=*/true);
  }
  return lines;
}

std::string roofText(const Roof& roof, Wording words) {
  return words(roofName(roof)) + (roof.productsPerFlop > 1 ? " = " : " ") +
         formatRate(roof.resource, roof.rate);
}

std::optional<Marker> ridgeMarker(const Card& card, const RoofSet& wanted, Wording words) {
  const Resource memory = wanted.memories.front();
  const auto ridge = ridgeOf(card, wanted.mainUnit.unit, memory, wanted.mainUnit.productsPerFlop);
  if (!ridge) return std::nullopt;
  const std::string number = formatIntensity(*ridge);
  return Marker{
      words(memory == Resource::Dram ? phrase("ridge %1", number)
                                     : phrase("%1 ridge %2", words(resourceName(memory)), number)),
      *ridge, wanted.mainUnit.on(card).value_or(Roof{}).rate};
}

std::optional<Marker> overlaidEntry(const ViewOptions& options, Wording words) {
  if (!options.onOverlay || !options.overlay ||
      options.overlay->name != options.onOverlay->device.name ||
      options.roofline() != RooflineView::Classic)
    return std::nullopt;
  const Measurement& measured = options.onOverlay->result.measurement.value();
  const std::string name =
      commaList({cardTitle(*options.overlay), formatTime(measured.time.median)}, words);
  return Marker{words(phrase("%1 (entered)", name)), measured.flops() / measured.bytes(),
                measured.gflops()};
}

std::optional<Ceiling> ceilingIn(const Scene& scene, const RoofSet& wanted) {
  if (scene.measured() == nullptr) return std::nullopt;
  auto ceiling = ceilingOf(evidenceOf(*scene.store, *scene.measured()));
  if (ceiling && scene.options.byLevel && ceiling->resource == wanted.memories.front())
    ceiling.reset();
  return ceiling;
}

Marker ceilingAbove(double x, double y, const Ceiling& ceiling, Wording words) {
  return {words(phrase("ceiling: %1", words(ceiling.unit))), x, y / ceiling.fraction};
}

}  // namespace roofline::view
