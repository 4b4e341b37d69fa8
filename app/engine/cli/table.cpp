#include "app/engine/cli/table.h"

#include <map>

#include "app/analysis/device_facts.h"
#include "app/analysis/program_text.h"
#include "app/analysis/roofline.h"
#include "app/analysis/verdict.h"
#include "app/analysis/what_ifs.h"
#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/catalog/catalog.h"
#include "app/lessons/lesson.h"
#include "app/lessons/view/accuracy.h"

namespace roofline {
namespace {

constexpr const char* rowStart = "{:<27} {:<5} {:<14} {:<30} ";
constexpr const char* rowEnd = "{:>10} {:>7} {:>9} {:>8} {:>8}\n";

void printTransfers(const Transfers& copies) {
  fmt::print("  copies in and out: pageable {} + {}, pinned {} + {}\n",
             formatTime(copies.pageableIn.median), formatTime(copies.pageableOut.median),
             formatTime(copies.pinnedIn.median), formatTime(copies.pinnedOut.median));
}

void printTrace(const Trace& trace) {
  if (!trace.untraced.empty()) fmt::print("  {} cannot be traced\n", join(trace.untraced, " and "));
  for (const auto& group : trace.groups) {
    fmt::print("  line {:>3}: {} {} {}, {} bytes per lane: {} {} per warp, ideal {}\n", group.line,
               nameOf(group.space), nameOf(group.direction), group.array, group.width,
               formatNumber(group.cost / group.executed, 3),
               group.space == Space::Shared ? "wavefronts" : "sectors",
               formatNumber(group.idealCost / group.executed, 3));
  }
}

void printLine(const Message& message, const char* indent = "") {
  if (!message.empty()) fmt::print("{}{}\n", indent, message.text());
}

// A row of text for each kind of work, with a mark wherever some was under way.
void printTimeline(const ProgramRun& run) {
  constexpr int width = 72;
  std::map<SpanKind, std::string> rows;
  const auto column = [&](double time) {
    return std::min(width - 1, static_cast<int>(time / run.spanMs * width));
  };
  for (const Span& span : run.spans) {
    std::string& row = rows.try_emplace(span.kind, width, '.').first->second;
    std::fill(row.begin() + column(span.startMs), row.begin() + column(span.endMs) + 1, '#');
  }
  for (const auto& [kind, row] : rows) fmt::print("{:>14} {}\n", spanKindName(kind).text(), row);
  if (!rows.empty()) fmt::print("{:>14} 0{:>{}}\n", "", formatTime(run.spanMs), width - 1);
}

void printRun(const ProgramRun& run, const ResultStore& store) {
  fmt::print("{}{}", run.buildLog, run.output);
  if (!run.output.empty()) fmt::print("{}\n", run.output.ends_with('\n') ? "" : "\n");
  if (run.wallMs > 0) {
    fmt::print("{}, measured on {}{}\n", run.name, store.card(run.device).device.name,
               run.exitCode ? fmt::format(": exit code {}", *run.exitCode) : "");
  }
  printLine(run.message);
  printTimeline(run);
  printLine(describeTotals(run));
  printLine(describeGaps(run));
}

void printProfile(const Profile& profile) {
  if (!profile.message.empty()) fmt::print("  {}\n", profile.message.text());
  if (profile.lines.empty()) return;
  fmt::print("  counted: {} FLOPs, {} requested", formatLarge(profile.flops()),
             formatBytes(profile.total(Count::RequestedBytes)));
  if (const double instructions = profile.total(Count::Instructions); instructions > 0) {
    fmt::print(", {} warp instructions with {} active lanes", formatLarge(instructions),
               formatNumber(profile.total(Count::ActiveLanes) / instructions, 3));
  }
  fmt::print("\n");
}

}  // namespace

std::string listParams(const Params& params) {
  std::vector<std::string> parts;
  for (const auto& [name, value] : params) parts.push_back(fmt::format("{}={}", name, value));
  return join(parts, " ");
}

void printDevice(int index, const Card& card) {
  fmt::print("GPU {}\n", index);
  for (const auto& fact : deviceFacts(card)) {
    fmt::print("  {:<34} {} ({})\n", fact.name.text(), fact.value.text(),
               originName(fact.origin).text());
  }
}

void printCatalog() {
  for (const auto& experiment : experiments()) {
    fmt::print("{}  (size {}, default {})\n", experiment.name, join(experiment.extents, "x"),
               formatSize(experiment.defaultSize));
    for (const auto& step : experiment.steps) {
      fmt::print("  {:<28} {}\n", experiment.name + "/" + step.name, step.summary.text());
      for (const auto& parameter : step.parameters) {
        fmt::print("  {:<28}   {} {}\n", "", parameter.option(),
                   join(parameter.choiceNames(), " "));
      }
    }
  }
}

void printLessons() {
  fmt::print("Lessons\n");
  for (const auto& lesson : builtInLessons())
    fmt::print("  {:<28} {}\n", lesson.name, lesson.title.english);
}

void RunTable::printKernelOfProgram(const Result& result) const {
  const Card& card = store_.card(result.device);
  const InProgram& inside = result.inProgram.value();
  fmt::print("\n{}  {}{}\n", shortKernelName(result.settings.kernel),
             listParams(result.settings.params),
             inside.numbers.empty() ? "" : "  " + inside.numbers);
  if (const auto& measured = result.measurement) {
    std::vector<std::string> parts{formatTime(measured->time.median),
                                   formatNumber(measured->gbps()) + " GB/s"};
    if (measured->flops() > 0)
      parts.insert(parts.end(),
                   {formatNumber(measured->gflops()) + " GFLOPS",
                    formatNumber(measured->flops() / measured->bytes()) + " FLOP/byte"});
    if (const auto ofRoof = roofFractionOf(*measured, card, Traffic::Minimum))
      parts.push_back(fmt::format("{} of the {} roof", formatPercent(ofRoof->fraction),
                                  roofName(ofRoof->roof).text()));
    fmt::print("  {}\n", join(parts, ", "));
    for (const auto& caveat : caveatsOf(*measured, card)) printLine(caveat, "  ");
  }
  if (!result.measurement) fmt::print("  No point: {}\n", result.message.text());
  printLine(describeTimes(result, card), "  ");
  if (!result.measurement) return;
  for (const Message& note : {result.message, describeCounting(result), describeUnverified(result)})
    printLine(note, "  ");
}

void RunTable::printResult(const Result& result) {
  if (result.inProgram) return printKernelOfProgram(result);
  const Card& card = store_.card(result.device);
  if (!std::exchange(hasHeading_, true)) {
    fmt::print("Measured on {}\n", card.device.name);
    fmt::print(rowStart, "kernel", "dtype", "size", "parameters");
    fmt::print(rowEnd, "median", "spread", "GFLOPS", "GB/s", "of roof");
  }
  const Settings& settings = result.settings;
  fmt::print(rowStart, settings.kernel, nameOf(settings.dtype), formatSize(settings.size),
             listParams(settings.params));
  if (!result.measurement) {
    fmt::print("{}: {}\n", nameOf(result.status), result.message.text());
  } else {
    const Measurement& measured = *result.measurement;
    const auto ofRoof = roofFractionOf(measured, card, Traffic::Minimum);
    fmt::print(rowEnd, formatTime(measured.time.median),
               measured.time.samples > 1 ? "±" + formatPercent(measured.time.spread()) : "-",
               measured.gflops() > 0 ? formatNumber(measured.gflops()) : "-",
               formatNumber(measured.gbps()), ofRoof ? formatPercent(ofRoof->fraction) : "-");
  }
  if (!result.chosen.empty()) fmt::print("  Chosen by rule: {}\n", listParams(result.chosen));
  if (const auto& measured = result.measurement) {
    for (const Message& note :
         {view::describeError(result), describePieces(result), describeLaunchTimes(*measured)})
      printLine(note, "  ");
    for (const auto& caveat : caveatsOf(*measured, card)) printLine(caveat, "  ");
  }
  if (result.hazards) {
    // The first is in the message.
    const auto& found = result.hazards->found;
    for (std::size_t i = 1; i < found.size(); ++i) fmt::print("  {}\n", found[i].message.text());
  }
  if (result.mismatches) fmt::print("  {}\n", join(result.mismatches->cells, "\n  "));
  if (!result.printed.empty()) fmt::print("The kernel printed:\n{}\n", result.printed);
}

void RunTable::print(const Record& record) {
  if (const auto* run = std::get_if<ProgramRun>(&record)) printRun(*run, store_);
  if (const auto* result = std::get_if<Result>(&record)) printResult(*result);
  if (const auto* copies = std::get_if<Transfers>(&record)) printTransfers(*copies);
  if (const auto* trace = std::get_if<Trace>(&record)) printTrace(*trace);
  if (const auto* profile = std::get_if<Profile>(&record)) printProfile(*profile);
  if (const auto* verdict = std::get_if<VerdictSummary>(&record)) printVerdict(verdict->result);
  if (const auto* counters = std::get_if<Counters>(&record)) {
    for (const auto& [name, value] : counters->metrics) {
      fmt::print("  {:<66} {:>16}\n", name, formatNumber(value));
    }
  }
}

void RunTable::printVerdict(const std::string& resultId) const {
  const Evidence evidence = evidenceOf(store_, *store_.find(resultId));
  const Verdict verdict = judge(evidence);
  fmt::print("  {}\n", verdict.headline.text());
  for (const Message& part : {verdict.finding, verdict.gain, verdict.advice}) {
    if (!part.empty()) fmt::print("    {}\n", part.text());
  }
  if (evidence.profile == nullptr || evidence.profile->whatIfs.empty()) return;
  fmt::print("  What-ifs, each timed on an altered copy of the kernel:\n");
  for (const WhatIf& whatIf : evidence.profile->whatIfs)
    fmt::print("    {}\n", describeWhatIf(whatIf, evidence).text());
}

}  // namespace roofline
