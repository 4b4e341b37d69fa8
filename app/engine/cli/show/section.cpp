#include "app/engine/cli/show/section.h"

#include <algorithm>

#include "app/analysis/device_facts.h"
#include "app/analysis/program_results.h"
#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "app/lessons/view/accuracy.h"
#include "app/lessons/view/answer.h"
#include "app/lessons/view/bars.h"

namespace roofline::show {
namespace {

std::string figuresOf(const Scene& scene, const Result& result) {
  const Measurement& measured = result.measurement.value();
  std::vector parts{formatTime(measured.time.median), view::rateLabel(scene, result),
                    view::rateLabel(scene, result, /*other=*/true)};
  std::erase(parts, "");
  if (const auto ofRoof = roofFractionOf(measured, *scene.card, Traffic::Minimum))
    parts.push_back(view::roofFractionLabel(*ofRoof, words));
  return join(parts, " · ");
}

Json linesOf(const std::vector<Message>& messages) {
  Json lines = Json::array();
  for (const Message& message : messages) {
    if (!message.empty()) lines.push_back(words(message));
  }
  return lines;
}

// Its figures and verdict, or only the reason that it has none.
Json describe(const Scene& scene, const Result& result) {
  Json row{{"label", labelOf(scene, result)},
           {"settings", view::fullLabel(scene, result, words)},
           {"status", nameOf(result.status)}};
  if (!result.chosen.empty())
    row["settings"] =
        view::fullLabel(scene, result, words) + " · " + view::chosenLabel(result, words);
  const bool timedInProgram = result.inProgram && result.check != CheckStatus::Failed;
  std::vector details{timedInProgram ? describeTimes(result, *scene.card) : Message{}};
  std::vector warnings{result.message};
  // The first hazard is in the message.
  for (std::size_t i = 1; result.hazards && i < result.hazards->found.size(); ++i)
    warnings.push_back(result.hazards->found[i].message);
  if (const auto& measured = result.measurement) {
    row["figures"] = figuresOf(scene, result);
    if (measured->onGpu()) {
      const Verdict verdict = judge(evidenceOf(*scene.store, result));
      row["verdict"] = words(verdict.headline);
      details.insert(details.begin(), {verdict.finding, verdict.gain, verdict.advice});
    }
    details.insert(details.end(), {describeCounting(result), describeLaunchTimes(*measured),
                                   describePieces(result), view::compareErrors(scene, result)});
    if (!result.verified()) warnings.push_back(describeUnverified(result));
    if (const Profile* profile = scene.store->profile(result.id))
      warnings.push_back(profile->message);
    for (const Message& caveat : caveatsOf(*measured, *scene.card)) warnings.push_back(caveat);
  }
  row["details"] = linesOf(details);
  row["warnings"] = linesOf(warnings);
  return row;
}

// The device query or the counters, for a step that is about them.
Json tableOf(const Scene& scene, const LessonStep& step) {
  std::vector<std::vector<std::string>> table;
  if (step.page == "device" && scene.card != nullptr) {
    for (const DeviceFact& fact : deviceFacts(*scene.card))
      table.push_back({words(fact.name), words(fact.value), words(originName(fact.origin))});
  }
  for (const Result* result : step.counters ? measuredIn(scene) : Results{}) {
    const Counters* counters = scene.store->counters(result->id);
    for (const auto& [name, value] : counters != nullptr ? counters->metrics : Metrics{})
      table.push_back({labelOf(scene, *result), name, formatNumber(value)});
  }
  return table;
}

std::string stampOf(const Scene& scene) {
  if (scene.card == nullptr) return {};
  std::string date;
  for (const Result* result : scene.results) date = std::max(date, result->date);
  return view::stampLine(scene.card->device, words(view::originOf(scene.card->device)), date);
}

// A program's main kernel, or else the last run that has a time.
const Result* subjectOf(const Scene& scene) {
  if (scene.program != nullptr) return mainResultOf(*scene.program, *scene.store);
  const Results measured = measuredIn(scene);
  return measured.empty() ? nullptr : measured.back();
}

// Keeps the failures, then a program's longest kernels or else the latest runs.
Message keepFew(Results& results) {
  const Results few = view::fewOf({results.rbegin(), results.rend()}, [](const Result* each) {
    return each->check == CheckStatus::Failed;
  });
  const std::size_t leftOut = results.size() - few.size();
  results.assign(few.rbegin(), few.rend());
  if (leftOut == 0) return {};
  return phrase("More results (%1) are in the file. The window shows them all.", leftOut);
}

}  // namespace

Results measuredIn(const Scene& scene) {
  return scene.drawn([](const Result&) { return true; }).results;
}

std::ptrdiff_t placeOf(const Scene& scene, const Result& result) {
  return std::ranges::find(scene.results, &result) - scene.results.begin();
}

std::string labelOf(const Scene& scene, const Result& result) {
  return view::distinctLabels(scene, scene.results, words).at(placeOf(scene, result));
}

std::string marksOf(const Scene& scene, const Result& result) {
  if (!result.measurement) return {};
  const auto flags = view::flagsOf(*result.measurement, *scene.card, words);
  return flags.empty() ? "" : " (" + view::commaList(flags, words) + ')';
}

std::string roofLabel(const Roof& roof, const Card& card) {
  const bool derived = !roof.measured && card.device.enteredPeaks.empty();
  return view::roofText(roof, words) + " (" +
         words(derived ? originName(Origin::Derived) : view::originOf(card.device)) + ')';
}

Json sectionOf(Scene scene, const LessonStep& step, std::vector<Message> notes) {
  scene.selected = subjectOf(scene);
  Json json{{"stamp", stampOf(scene)}, {"results", Json::array()}};
  // With no result, an answer's fixed words would claim what nobody has seen.
  json["answer"] = scene.results.empty() ? "" : view::answerOf(step, scene, {words, inChinese()});
  if (const ProgramRun* run = scene.program)
    notes.insert(notes.begin(), {run->message, describeTotals(*run), describeGaps(*run)});
  notes.push_back(keepFew(scene.results));
  json["notes"] = linesOf(notes);
  json["charts"] = barCharts(scene, step);
  if (const auto chart = rooflineChart(scene)) json["charts"].push_back(*chart);
  for (const Result* result : scene.results) json["results"].push_back(describe(scene, *result));
  json["table"] = tableOf(scene, step);
  return json;
}

}  // namespace roofline::show
