#include <set>

#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui {

Figure emptyFigure(const QString& title, const QString& why) {
  return {.title = title, .notes = {why}};
}

QStringList stampOf(const Scene& scene, const std::vector<const Result*>& results) {
  std::map<std::pair<std::string, QString>, std::string> latestDates;  // By card and origin.
  std::set<std::string> hosts;
  if (results.empty() && scene.card != nullptr)
    latestDates[{scene.card->device.id, originTitle(scene.card->device)}];
  for (const Result* result : results) {
    std::string& date = latestDates[{result->device, originTitle(scene, *result)}];
    date = std::max(date, result->date);
    if (result->measurement && !result->measurement->onGpu())
      hosts.insert(result->measurement->cpu.empty() ? scene.cardOf(*result).device.hostCpu
                                                    : result->measurement->cpu);
  }
  QStringList lines;
  for (const auto& [source, date] : latestDates) {
    lines << qs(
        view::stampLine(scene.store->card(source.first).device, source.second.toStdString(), date));
  }
  for (const auto& host : hosts) {
    if (!host.empty()) lines << say("CPU: %1", host);
  }
  return lines;
}

void stamp(Figure& figure, const Scene& scene, const std::vector<const Result*>& results) {
  figure.stamp = stampOf(scene, results);
  for (const Result* result : results) {
    if (!result->measurement) continue;
    QString line = fullLabel(scene, *result);
    if (!result->chosen.empty()) line += " · " + chosenLabel(*result);
    line += " · " + rateLabel(scene, *result);
    const Card& card = scene.cardOf(*result);
    if (const auto ofRoof = roofFractionOf(*result->measurement, card, scene.options.traffic)) {
      line += " · " + roofFractionLabel(*ofRoof);
    }
    if (scene.options.allCards) line += " · " + cardTitle(card.device);
    if (!result->owner.empty() && figure.stamp.size() > 1)
      line += " · " + originTitle(scene, *result);
    if (!result->verified()) line += " · " + statusTitle(scene, *result);
    if (const Verdict verdict = judge(evidenceOf(*scene.store, *result));
        verdict.limit != Limit::Unknown)
      line += " · " + words(verdict.headline);
    figure.legend.emplace_back(scene.styleOf(*result), line);
  }
}

void noteLeftOut(Figure& figure, const Scene::Drawn& drawn) {
  if (drawn.leftOut > 0) {
    figure.notes << say("Older results (%1) are not drawn.",
                        formatCount(static_cast<double>(drawn.leftOut)));
  }
}

}  // namespace roofline::ui
