#include "ui/models/lesson_text.h"

#include <algorithm>

#include "app/analysis/comparison.h"
#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/models/labels.h"
#include "ui/models/tables.h"

namespace roofline::ui {
namespace {

using Value = std::optional<QString>;

Value formatted(std::optional<double> number, const std::function<std::string(double)>& format) {
  return number ? Value(qs(format(*number))) : std::nullopt;
}

std::string plain(double number) {
  return formatNumber(number);
}

Value cardField(const Card& card, const std::string& field) {
  if (field == "name") return cardTitle(card.device);
  if (field == "sms") return QString::number(card.device.smCount);
  if (field.starts_with("ridge"))
    return formatted(ridgeOf(card, field == "ridge" ? Resource::Fp32 : Resource::Fp64), plain);
  const auto roof = roofOf(card, fromName<Resource>(field).value());
  return roof ? Value(qs(formatRate(roof->resource, roof->rate))) : std::nullopt;
}

class Filler {
 public:
  Filler(const LessonStep& step, const Scene& scene) : step_(step), scene_(scene) {}

  Value valueOf(const Placeholder& placeholder) const {
    if (placeholder.subject == "card") return cardField(*scene_.card, placeholder.object);
    if (placeholder.subject == "overlay" && step_.overlay)
      return cardField({*step_.overlay, {}}, placeholder.object);
    if (placeholder.subject == "program" && !step_.program.empty())
      return programField(placeholder.object);
    const Result* subject =
        resultOf(placeholder.subject.substr(0, placeholder.subject.find("+copies")));
    if (subject == nullptr) return std::nullopt;
    if (placeholder.relation == '.') return runField(*subject, placeholder.object);

    const Result* object = resultOf(placeholder.object);
    if (object == nullptr) return std::nullopt;
    if (placeholder.relation == '>')
      return words(
          explainChange(evidenceOf(*scene_.store, *subject), evidenceOf(*scene_.store, *object)));
    const Timing& mine = subject->measurement.value().time;
    const Timing& theirs = object->measurement.value().time;
    if (placeholder.subject.ends_with("+copies")) {
      const auto in = copyTime(*subject, true);
      const auto out = copyTime(*subject, false);
      return in && out ? Value(qs(formatRatio(theirs.median / (*in + mine.median + *out))))
                       : std::nullopt;
    }
    const QString ratio = qs(formatRatio(theirs.median / mine.median));
    return withinNoise(mine, theirs) ? say("%1 (within noise)", ratio) : ratio;
  }

 private:
  Value programField(const std::string& field) const {
    const Result* result = scene_.measured();
    if (scene_.program == nullptr || scene_.program->name != step_.program + ".cu")
      return std::nullopt;
    if (field == "totals") return words(describeTotals(*scene_.program));
    if (result == nullptr) return std::nullopt;
    return words(field == "times" ? describeTimes(*result, scene_.cardOf(*result))
                                  : judge(evidenceOf(*scene_.store, *result)).headline);
  }

  const Result* resultOf(const std::string& name) const {
    const auto run = std::ranges::find(step_.runs, name, &LessonRun::name);
    const Result* result = run != step_.runs.end() ? scene_.sibling(run->settings, {}) : nullptr;
    return result != nullptr && result->measurement ? result : nullptr;
  }

  std::optional<double> copyTime(const Result& result, bool inwards) const {
    const Transfers* copies = scene_.store->transfers(result);
    if (copies == nullptr) return std::nullopt;
    if (step_.pinned) return (inwards ? copies->pinnedIn : copies->pinnedOut).median;
    return (inwards ? copies->pageableIn : copies->pageableOut).median;
  }

  Value runField(const Result& result, const std::string& field) const {
    const Evidence evidence = evidenceOf(*scene_.store, result);
    const Measurement& measured = evidence.measured;
    const auto percent = [&](const char* name) {
      return formatted(evidence.counter(name),
                       [](double value) { return formatPercent(value / 100); });
    };
    const auto intensity = [&](Traffic traffic) {
      return formatted(bytesCounted(measured, traffic), [&](double bytes) {
        return formatNumber(measured.flops() / bytes, traffic == Traffic::Minimum ? 4 : 2);
      });
    };
    if (field == "time") return qs(formatTime(measured.time.median));
    if (field == "gflops") return qs(plain(measured.gflops()));
    if (field == "gbps") return qs(plain(measured.gbps()));
    if (field == "intensity") return intensity(Traffic::Minimum);
    if (field == "requested_intensity") return intensity(Traffic::Requested);
    if (field == "verdict") return words(judge(evidence).headline);
    if (field == "finding") return words(judge(evidence).finding);
    if (field == "first_launch") return formatted(measured.firstLaunchMs, formatTime);
    if (field.starts_with("copy"))
      return formatted(copyTime(result, field == "copy_in"), formatTime);
    if (field == "memory_throughput") return percent(metric::memoryThroughput);
    if (field == "sm_throughput") return percent(metric::smThroughput);
    if (field == "dram_throughput") return percent(metric::dramThroughput);
    if (field == "conflicts") return formatted(evidence.conflictWavefronts(), formatLarge);
    if (field == "occupancy")
      return measured.occupancy ? Value(occupancyText(*measured.occupancy)) : std::nullopt;
    const auto ofRoof = roofFractionOf(
        measured, evidence.card, step_.requestedBytes ? Traffic::Requested : Traffic::Minimum);
    return ofRoof ? Value(roofFractionLabel(*ofRoof)) : std::nullopt;
  }

  const LessonStep& step_;
  const Scene& scene_;
};

}  // namespace

QString inUsersLanguage(const LessonText& text) {
  return qs(currentLanguage() == Language::Chinese && !text.chinese.empty() ? text.chinese
                                                                            : text.english);
}

QString explain(const LessonStep& step, const Scene& scene) {
  std::string text = inUsersLanguage(step.explanation).toStdString();
  auto placeholders = placeholdersIn(text);
  std::ranges::reverse(placeholders);
  for (const auto& placeholder : placeholders) {
    const Value value =
        scene.card != nullptr ? Filler(step, scene).valueOf(placeholder) : std::nullopt;
    text.replace(placeholder.start, placeholder.length,
                 value.value_or(say("(not measured)")).toStdString());
  }
  return qs(text);
}

}  // namespace roofline::ui
