#pragma once

#include <filesystem>
#include <optional>

#include "app/analysis/cards.h"
#include "app/analysis/entry.h"
#include "app/model/device.h"
#include "app/model/settings.h"

// Guided lessons, which are data files (docs/lessons.md).
namespace roofline {

struct LessonText {
  std::string english;
  std::string chinese;  // Empty when the author gave one text for both.
};

struct LessonRun {
  std::string name;
  Settings settings;
};

// What the Memory page shows: a block's way through its data, one warp's access, or the traffic
// between the levels of memory.
enum class MemoryView { Block, Warp, Traffic };

struct LessonStep {
  LessonText question;
  LessonText explanation;  // With {placeholders} for the numbers just measured.
  std::vector<LessonRun> runs;
  std::string program;  // A sample program, whose recorded run is shown. A lesson never starts one.
  std::optional<Entry> entered;  // Someone's own measurement, which is shown on their card.
  std::optional<std::string>
      source;  // The runs' step with a barrier deleted. It is never the file's.
  std::optional<Settings> against;  // The run that the selected one is compared with.
  bool againstIsKnown = false;      // The answer is a ratio to it, so a prediction may show it.
  std::string lines;                // The Source page shows those that hold this text.
  bool counters = false;            // The Why page shows them first.
  bool byLevel = false;
  std::string chart = "time";
  std::string page = "results";
  MemoryView memory = MemoryView::Warp;
  std::string array;
  bool requestedBytes = false;
  bool pinned = false;
  std::optional<Device> overlay;
};

struct Lesson {
  std::string name;
  LessonText title;
  std::vector<LessonStep> steps;
};

// Throws Error, naming the place of the mistake.
Lesson parseLesson(const std::string& source, const std::string& name);
Lesson readLesson(const std::filesystem::path& path);
// A built-in one, or else a file. Throws Error.
Lesson lessonNamed(const std::string& name);
// With a smaller size for each run whose default one does not fit the card.
Lesson fittedTo(Lesson lesson, const Device& device);
// In the order of the course.
const std::vector<Lesson>& builtInLessons();

// What stands between braces in an explanation: "a.time", "b/a", "card.ridge".
struct Placeholder {
  std::size_t start = 0;
  std::size_t length = 0;
  std::string subject;
  char relation = '.';  // '.' for a field, '/' for a ratio, '>' for what changed.
  std::string object;
  bool inWords = false;  // "b/a:words" is "faster than", and not the ratio.
};
std::vector<Placeholder> placeholdersIn(const std::string& text);

// The window's panels that a step can show.
inline constexpr std::array panelNames{"results", "why", "memory", "source", "device", "program"};

inline constexpr std::array runFields{"time",          "gflops",
                                      "gbps",          "roof",
                                      "intensity",     "requested_intensity",
                                      "verdict",       "finding",
                                      "occupancy",     "first_launch",
                                      "rms_error",     "worst_error",
                                      "chosen",        "copy_in",
                                      "copy_out",      "memory_throughput",
                                      "sm_throughput", "dram_throughput",
                                      "conflicts",     "limit",
                                      "ceiling",

                                      "threads",       "overlay_time",
                                      "overlay_limit"};
inline constexpr std::array programFields{"totals", "times", "verdict"};
inline constexpr std::array cardFields{"name", "sms", "fp32", "fp64", "dram", "ridge", "ridge64"};

}  // namespace roofline
