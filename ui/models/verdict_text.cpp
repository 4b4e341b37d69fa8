#include "ui/models/verdict_text.h"

#include <algorithm>

#include "app/analysis/ceiling.h"
#include "app/analysis/comparison.h"
#include "app/analysis/roofline.h"
#include "app/analysis/verdict.h"
#include "app/analysis/what_ifs.h"
#include "app/base/format.h"
#include "app/catalog/identity.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

const Profile* profileOf(const Scene& scene) {
  return scene.measured() != nullptr ? scene.store->profile(scene.measured()->id) : nullptr;
}

struct CountColumn {
  Count count;
  Message heading;
};

std::vector<CountColumn> countColumns() {
  return {{Count::Instructions, phrase("Instructions")},
          {Count::ActiveLanes, phrase("Active lanes")},
          {Count::Fp32Flops, phrase("FP32 FLOPs")},
          {Count::Fp64Flops, phrase("FP64 FLOPs")},
          {Count::HalfFlops, phrase("16-bit FLOPs")},
          {Count::TensorFlops, phrase("Tensor FLOPs")},
          {Count::RequestedBytes, phrase("Bytes requested")},
          {Count::LocalBytes, phrase("Local bytes")},
          {Count::Atomics, phrase("Atomics")},
          {Count::Barriers, phrase("Barriers")},
          {Count::FmaPipe, phrase("FMA pipe")},
          {Count::Fp64Pipe, phrase("FP64 pipe")},
          {Count::AluPipe, phrase("Integer pipe")},
          {Count::SpecialPipe, phrase("Special functions")},
          {Count::TensorPipe, phrase("Tensor pipe")},
          {Count::MemoryPipe, phrase("Memory pipe")}};
}

// With its meaning, for those that a lesson meets.
QString opcodeLabel(const std::string& opcode) {
  static const std::map<std::string, Message> meanings{
      {"LDS", phrase("Shared load")}, {"STS", phrase("Shared store")},
      {"LDG", phrase("Global load")}, {"STG", phrase("Global store")},
      {"LDL", phrase("Local load")},  {"STL", phrase("Local store")}};
  const auto found = meanings.find(opcode.substr(0, opcode.find('.')));
  return found == meanings.end() ? qs(opcode) : words(found->second) + ' ' + qs(opcode);
}

Cell countCell(const LineCounts& line, Count count) {
  if (line[count] == 0) return {};
  if (count == Count::ActiveLanes)
    return numberCell(line[count] / std::max(1.0, line[Count::Instructions]), 2);
  return {largeText(line[count]), line[count]};
}

}  // namespace

QStringList verdictLines(const Scene& scene) {
  if (scene.measured() == nullptr) return {};
  const Verdict verdict = judge(evidenceOf(*scene.store, *scene.measured()));
  QStringList lines{words(verdict.headline), words(verdict.finding), words(verdict.gain),
                    words(verdict.advice)};
  lines.removeAll({});
  return lines;
}

bool verdictPending(session::Session& session, const Result& result) {
  return session.store().profile(result.id) == nullptr &&
         session.background().whyMissing(result, Task::Trace).empty();
}

QString verdictSentence(session::Session& session, const Result& result) {
  if (!result.measurement.value().onGpu()) return {};
  // A verdict from the size alone may yet be overturned.
  if (verdictPending(session, result)) return say("Finding what limits it…");
  const Evidence evidence = evidenceOf(session.store(), result);
  const Verdict verdict = judge(evidence);
  const auto ofRoof = roofFractionOf(evidence.measured, evidence.card, Traffic::Minimum);
  if (ofRoof && ofRoof->fraction > 1 && evidence.card.device.entered)
    return say("It stands above the %1 roof. Check the time's unit, the counts and the card.",
               words(roofName(ofRoof->roof)));
  if (verdict.limit == Limit::Unknown && evidence.profile == nullptr &&
      evidence.card.device.recorded)
    return say("The recording has no trace of this setting, so its limit cannot be told.");
  if (verdict.limit == Limit::Unknown && ofRoof && evidence.card.device.entered)
    return say("It stands under the %1 roof; a time alone cannot tell what keeps it lower.",
               words(roofName(ofRoof->roof)));
  if (verdict.limit == Limit::Unknown)
    return evidence.profile == nullptr
               ? say("Without a trace of this run, its limit cannot be told.")
               : say("The evidence does not show what limits it.");
  const Message backing = backingOf(evidence);
  return backing.empty() ? words(verdict.headline)
                         : words(phrase("%1; %c.", words(verdict.headline)).because(backing));
}

QStringList whatIfLines(const Scene& scene) {
  QStringList lines;
  if (const Profile* profile = profileOf(scene)) {
    for (const WhatIf& whatIf : profile->whatIfs)
      lines << words(describeWhatIf(whatIf, evidenceOf(*scene.store, *scene.measured())));
  }
  return lines;
}

QString whatIfsHeading() {
  return say("What-ifs: the times of altered copies of the kernel, each with one cost taken out");
}

Table countsTable(const Scene& scene) {
  const Profile* profile = profileOf(scene);
  if (profile == nullptr || profile->lines.empty()) return {};
  std::vector<CountColumn> columns = countColumns();
  std::erase_if(columns,
                [&](const CountColumn& column) { return profile->total(column.count) == 0; });
  Table table{{say("Line")}};
  LineCounts all;
  for (const CountColumn& column : columns) {
    table.headings << words(column.heading);
    all.counts[column.count] = profile->total(column.count);
  }
  table.headings << say("Source");
  const QStringList source = qs(sourceBehind(*scene.measured()).value_or("")).split('\n');
  const auto addRow = [&](const QString& name, const LineCounts& line) {
    auto& row = table.rows.emplace_back(std::vector<Cell>{{name}});
    for (const CountColumn& column : columns) row.push_back(countCell(line, column.count));
    row.push_back({source.value(line.line - 1).simplified().left(80)});
  };
  addRow(say("All lines"), all);
  constexpr double noticeable = 0.01;
  for (const LineCounts& line : profile->lines) {
    const auto matters = [&](const CountColumn& column) {
      return line[column.count] >= noticeable * all[column.count];
    };
    if (line.line > 0 && std::ranges::any_of(columns, matters))
      addRow(QString::number(line.line), line);
  }
  return table;
}

QString instructionChanges(const Scene& scene) {
  constexpr std::size_t most = 5;
  const Result* after = scene.measured();
  const Result* before = scene.comparable();
  if (after == nullptr || before == nullptr) return {};
  auto changes =
      changedInstructions(evidenceOf(*scene.store, *before), evidenceOf(*scene.store, *after));
  changes.resize(std::min(changes.size(), most));
  QStringList parts;
  for (const OpcodeChange& change : changes) {
    parts << opcodeLabel(change.opcode) + ' ' + largeText(change.before) + " → " +
                 largeText(change.after);
  }
  if (parts.empty()) return {};
  return say("Executed instructions that changed (%1): %2.", changeLabel(scene, *before, *after),
             parts.join(say("; ")));
}

}  // namespace roofline::ui
