#include "app/lessons/lesson.h"

#include <algorithm>
#include <regex>
#include <set>

#include "app/base/format.h"
#include "app/base/json.h"
#include "app/base/size_text.h"
#include "app/base/text_file.h"
#include "app/catalog/catalog.h"
#include "app/catalog/planner.h"
#include "app/catalog/sources.h"
#include "app/lessons/recorded_runs.h"

namespace roofline {

const std::map<std::string, std::string_view>& embeddedLessons();

namespace {

using Words = std::vector<std::string>;

constexpr std::uintmax_t maxLessonBytes = 1 << 20;
constexpr std::size_t mostRunsInAStep = 64;

// Runs `read`, and puts the place in front of whatever it refuses.
auto at(const Message& place, const auto& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(place.because(error.message()));
  }
}

std::string oneOf(const std::string& word, const Words& allowed) {
  if (std::ranges::count(allowed, word) == 0)
    throw Error(phrase("“%1” is not one of %2", word, join(allowed, ", ")));
  return word;
}

const Json& object(const Json& json, const Words& keys = {}) {
  if (!json.is_object()) throw Error(phrase("an object in { } is expected"));
  std::set<std::string> seen;
  for (const auto& item : json.items()) {
    if (!seen.insert(item.key()).second) throw Error(phrase("“%1” is given twice", item.key()));
    if (!keys.empty()) oneOf(item.key(), keys);
  }
  return json;
}

const Json& member(const Json& json, const char* key) {
  if (!json.contains(key)) throw Error(phrase("“%1” is missing", key));
  return json.at(key);
}

std::string wordOf(const Json& value, const std::string& key) {
  if (!value.is_string() && !value.is_number() && !value.is_boolean())
    throw Error(phrase("“%1” has a value of the wrong kind", key));
  if (value.is_number()) return fmt::format("{}", value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string word(const Json& json, const char* key) {
  return wordOf(member(json, key), key);
}

LessonText text(const Json& json, const char* key) {
  if (!member(json, key).is_object()) return {word(json, key), {}};
  const Json& both = object(json.at(key), {"en", "zh"});
  if (!both.contains("en")) return {word(both, "zh"), {}};
  return {word(both, "en"), both.contains("zh") ? word(both, "zh") : ""};
}

Settings readRun(const Json& json) {
  Settings settings = defaultSettings(word(object(json), "kernel"));
  for (const auto& item : json.items()) {
    const std::string value = wordOf(item.value(), item.key());
    if (item.key() == "size") {
      settings.size = parseSize(value, settings.size.size());
    } else if (item.key() == "dtype") {
      const auto& names = Names<Dtype>::values;
      settings.dtype = fromName<Dtype>(oneOf(value, {names.begin(), names.end()})).value();
    } else if (item.key() != "kernel") {
      settings.params[item.key()] = value;
    }
  }
  checkSettings(settings);
  return settings;
}

void checkPlaceholder(const Placeholder& placeholder, const LessonStep& step) {
  Words runs;
  for (const auto& run : step.runs) runs.push_back(run.name);
  if (placeholder.relation != '.') {
    oneOf(placeholder.subject.substr(0, placeholder.subject.find("+copies")), runs);
    oneOf(placeholder.object, runs);
  } else if (placeholder.subject == "runs" && placeholder.object == "fastest") {
    if (runs.empty()) throw Error(phrase("“%1” is missing", "runs"));
  } else if (placeholder.subject == "program" && !step.program.empty()) {
    oneOf(placeholder.object, {programFields.begin(), programFields.end()});
  } else if (placeholder.subject == "card" || (placeholder.subject == "overlay" && step.overlay)) {
    oneOf(placeholder.object, {cardFields.begin(), cardFields.end()});
  } else {
    if (step.entered && runs.empty()) runs.emplace_back("entered");
    oneOf(placeholder.subject, runs);
    oneOf(placeholder.object, {runFields.begin(), runFields.end()});
  }
}

Device cardNamed(const std::string& name) {
  Words names;
  for (const auto& card : referenceCards()) names.push_back(card.name);
  return *std::ranges::find(referenceCards(), oneOf(name, names), &Device::name);
}

std::string choiceOf(const Json& json, const char* key, const Words& allowed) {
  return json.contains(key) ? oneOf(word(json, key), allowed) : allowed.front();
}

void readView(const Json& json, LessonStep& step) {
  step.chart = choiceOf(json, "chart", {"time", "throughput", "end-to-end", "roofline"});
  // "banks" is the Memory page's name in released lessons.
  step.page = json.value("page", Json()) == "banks"
                  ? "memory"
                  : choiceOf(json, "page", {panelNames.begin(), panelNames.end()});
  const std::string view = choiceOf(json, "view", {"warp", "block", "traffic", "counters"});
  step.memory = view == "block" ? MemoryView::Block
                                : (view == "traffic" ? MemoryView::Traffic : MemoryView::Warp);
  step.counters = view == "counters";
  const std::string bytes = choiceOf(json, "bytes", {"minimum", "requested", "by-level"});
  step.requestedBytes = bytes == "requested";
  step.byLevel = bytes == "by-level";
  step.pinned = choiceOf(json, "pinned", {"false", "true"}) == "true";
  if (json.contains("array")) step.array = word(json, "array");
  if (json.contains("lines")) step.lines = word(json, "lines");
  if (json.contains("overlay")) step.overlay = cardNamed(word(json, "overlay"));
}

Entry entryOf(const Json& json) {
  object(json, {"card", "unit", "name", "time", "flops", "bytes"});
  Entry entry{
      .card = cardNamed(word(json, "card")).name,
      .unit = choiceOf(json, "unit", {"fp32", "fp64"}) == "fp64" ? Resource::Fp64 : Resource::Fp32,
      .name = word(json, "name"),
      .time = word(json, "time"),
      .flops = word(json, "flops"),
      .bytes = word(json, "bytes")};
  readEntry(entry);
  return entry;
}

// The line becomes a comment, so that every line keeps its number.
std::string withoutBarrier(const LessonStep& step, const std::string& which) {
  if (step.runs.size() != 1) throw Error(phrase("this needs exactly one run"));
  std::string source = sourceOf(step.runs.front().settings.kernel).text;
  static const std::regex barrier(R"(\n *(__syncthreads\(\);))");
  int count = 0;
  for (std::sregex_iterator found(source.begin(), source.end(), barrier), end; found != end;
       ++found) {
    if (std::to_string(++count) == which) return source.insert(found->position(1), "// ");
  }
  throw Error(phrase("the kernel has no barrier number %1", which));
}

// The first run that the explanation compares the selected one with.
std::optional<Settings> comparedRun(const LessonStep& step) {
  for (const Placeholder& placeholder : placeholdersIn(step.explanation.english)) {
    const auto run = std::ranges::find(step.runs, placeholder.object, &LessonRun::name);
    if (placeholder.relation == '/' && placeholder.subject == step.runs.back().name &&
        run != step.runs.end())
      return run->settings;
  }
  return std::nullopt;
}

LessonStep readStep(const Json& json) {
  object(json, {"question", "explanation", "runs", "chart", "page", "view", "array", "lines",
                "bytes", "pinned", "overlay", "program", "entered", "without_barrier"});
  LessonStep step{.question = text(json, "question"), .explanation = text(json, "explanation")};
  readView(json, step);
  if (json.contains("program") && (json.contains("runs") || json.contains("entered")))
    throw Error(phrase("a step with a program has no runs and no entry"));
  if (json.contains("program")) {
    Words names;
    for (const auto& sample : samplePrograms()) names.push_back(sample.first);
    step.program = oneOf(word(json, "program"), names);
  }
  if (json.contains("entered"))
    step.entered = at(phrase("%1: %c", "entered"), [&] { return entryOf(json.at("entered")); });
  if (step.entered && json.contains("runs") &&
      (!step.overlay || step.overlay->name != step.entered->card))
    throw Error(phrase("beside runs, an entry needs its card as the overlay"));
  const Json runs = json.value("runs", Json::object());
  if (at(phrase("“runs”: %c"), [&] { return object(runs).size(); }) > mostRunsInAStep)
    throw Error(phrase("a step has at most %1 runs", mostRunsInAStep));
  for (const auto& item : runs.items()) {
    step.runs.push_back({item.key(), at(phrase("run “%1”: %c", item.key()),
                                        [&] { return readRun(item.value()); })});
  }
  if (json.contains("without_barrier"))
    step.source = at(phrase("%1: %c", "without_barrier"),
                     [&] { return withoutBarrier(step, word(json, "without_barrier")); });
  for (const auto& explanation : {step.explanation.english, step.explanation.chinese}) {
    for (const auto& placeholder : placeholdersIn(explanation)) {
      at(phrase("%1: %c", explanation.substr(placeholder.start, placeholder.length)),
         [&] { checkPlaceholder(placeholder, step); });
    }
  }
  step.against = comparedRun(step);
  step.againstIsKnown = step.against && step.runs.size() == 2;
  if (!step.against && step.runs.size() > 1)
    step.against = step.runs[step.runs.size() - 2].settings;
  return step;
}

Json readJson(const std::string& source) {
  ParsedJson parsed = parseJson(source, /*allowComments=*/true);
  if (parsed.value) return std::move(*parsed.value);
  throw Error(phrase("line %1 is not valid JSON. Look for a missing or extra comma or quote",
                     std::ranges::count(source.substr(0, parsed.errorAt), '\n') + 1));
}

}  // namespace

std::vector<Placeholder> placeholdersIn(const std::string& text) {
  std::vector<Placeholder> found;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const auto close = text.find_first_of("{} ", open + 1);
    if (close == std::string::npos || text[close] != '}') continue;
    const std::string inside = text.substr(open + 1, close - open - 1);
    const auto split = inside.find_first_of("./>");
    if (split == std::string::npos) continue;
    const bool inWords = inside[split] == '/' && inside.ends_with(":words");
    const std::string object = inside.substr(split + 1);
    found.push_back({open, close - open + 1, inside.substr(0, split), inside[split],
                     inWords ? object.substr(0, object.rfind(':')) : object, inWords});
  }
  return found;
}

Lesson parseLesson(const std::string& source, const std::string& name) {
  return at(phrase("The lesson %1 has a mistake: %c", name), [&] {
    const Json json = readJson(source);
    Lesson lesson{name, text(object(json, {"title", "steps"}), "title"), {}};
    const Json& steps = member(json, "steps");
    if (!steps.is_array() || steps.empty())
      throw Error(phrase("“steps” must be a list of at least one step"));
    for (const auto& step : steps) {
      lesson.steps.push_back(
          at(phrase("step %1: %c", lesson.steps.size() + 1), [&] { return readStep(step); }));
    }
    return lesson;
  });
}

Lesson readLesson(const std::filesystem::path& path) {
  return parseLesson(readText(path, maxLessonBytes), path.filename().string());
}

Lesson lessonNamed(const std::string& name) {
  std::vector<std::string> names;
  for (const Lesson& lesson : builtInLessons()) {
    if (lesson.name == name) return lesson;
    names.push_back(lesson.name);
  }
  if (std::filesystem::exists(name)) return readLesson(name);
  throw Error(
      phrase("“%1” is neither a lesson nor a file. The lessons are: %2.", name, join(names, ", ")));
}

Lesson fittedTo(Lesson lesson, const Device& device) {
  for (LessonStep& step : lesson.steps) {
    for (LessonRun& run : step.runs) run.settings = withDefaultSizeFitted(run.settings, device);
    if (step.against) step.against = withDefaultSizeFitted(*step.against, device);
  }
  return lesson;
}

const std::vector<Lesson>& builtInLessons() {
  static const auto lessons = [] {
    std::vector<Lesson> all;
    for (const auto& [path, source] : embeddedLessons()) {
      // The number in "03-lab-tiled.json" only sets the order.
      const std::string stem = std::filesystem::path(path).stem().string();
      all.push_back(parseLesson(std::string(source), stem.substr(stem.find('-') + 1)));
    }
    return all;
  }();
  return lessons;
}

}  // namespace roofline
