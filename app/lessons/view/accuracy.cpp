#include "app/lessons/view/accuracy.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/catalog/catalog.h"

namespace roofline::view {

std::optional<Settings> onLibrary(const Settings& settings) {
  const Experiment* experiment = findExperiment(settings.experiment());
  if (experiment == nullptr) return std::nullopt;
  const auto library = std::ranges::find(experiment->steps, Runner::Vendor, &Step::runner);
  if (library == experiment->steps.end()) return std::nullopt;
  return onStep(settings, experiment->name + "/" + library->name);
}

const Result* libraryResultFor(const Scene& scene, const Result& result) {
  const auto wanted = onLibrary(result.settings);
  const Result* latest = nullptr;
  for (const Result* other : scene.results) {
    if (other->settings == wanted && other->device == result.device &&
        other->owner == result.owner && other->measurement && other->measurement->error)
      latest = other;
  }
  return latest;
}

Message describeError(const Result& result) {
  const auto& measured = result.measurement;
  if (!measured || !measured->error || measured->flops() == 0) return {};
  return phrase("Measured error: rms %1, worst %2.", formatError(measured->error->rms),
                formatError(measured->error->worst));
}

Message compareErrors(const Scene& scene, const Result& result) {
  Message own = result.multipliesInPieces() ? describeError(result) : Message{};
  const Result* library = own.empty() ? nullptr : libraryResultFor(scene, result);
  if (library == nullptr) return own;
  const OutputError error = library->measurement.value().error.value();
  return sentences(
      {own, phrase("%c has rms %1, worst %2.", formatError(error.rms), formatError(error.worst))
                .because(stepNamed(library->settings.kernel).title)});
}

}  // namespace roofline::view
