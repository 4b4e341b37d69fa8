#include "ui/models/tables.h"

#include <algorithm>

#include "app/analysis/device_facts.h"
#include "app/base/format.h"
#include "app/catalog/catalog.h"
#include "app/catalog/identity.h"
#include "ui/figures/bank_picture.h"
#include "ui/models/labels.h"
#include "ui/models/result_columns.h"

namespace roofline::ui {
namespace {

Cell numberIf(std::optional<double> value, int digits = 4) {
  return value ? numberCell(*value, digits) : Cell{};
}

struct CounterRow {
  const char* metric;
  Message name;
  Message meaning;
};

std::vector<CounterRow> counterRows() {
  return {{metric::memoryThroughput, phrase("Memory Throughput %"),
           phrase("The busiest memory unit, which is often L1 and not DRAM.")},
          {metric::smThroughput, phrase("Compute (SM) Throughput %"),
           phrase("The busiest SM pipe, which can be the one that issues loads.")},
          {metric::dramThroughput, phrase("DRAM Throughput %"),
           phrase("How much of DRAM's bandwidth is in use.")},
          {metric::occupancy, phrase("Achieved Occupancy %"),
           phrase("Resident warps, as a share of the most that an SM holds.")},
          {metric::instructions, phrase("Executed instructions"),
           phrase("Each counts once per warp, however many lanes are active.")},
          {metric::loadConflicts, phrase("Shared load bank conflicts"),
           phrase("It also counts arbitration, so it can be above zero with no conflicts.")},
          {metric::storeConflicts, phrase("Shared store bank conflicts"),
           phrase("The same for stores.")},
          {metric::sharedLoads, phrase("Shared load instructions"),
           phrase("Each counts once per warp, however wide it is.")},
          {metric::sharedLoadWavefronts, phrase("Shared load wavefronts"),
           phrase("Turns that those loads take on the L1/shared pipe.")},
          {metric::wavefronts, phrase("L1/shared wavefronts"),
           phrase("All turns on that pipe, each of up to 128 bytes.")},
          {metric::l2Bytes, phrase("L2 bytes"), phrase("Everything that L2 was asked for.")},
          {metric::dramBytes, phrase("DRAM bytes"),
           phrase("Output that is still in L2 at the end is not counted.")},
          {metric::dramReadBytes, phrase("DRAM bytes read"), phrase("Everything that missed L2.")},
          {metric::dramWriteBytes, phrase("DRAM bytes written"),
           phrase("Output that is still in L2 at the end is not counted.")}};
}

}  // namespace

Table resultsTable(const Scene& scene) {
  Table table{resultHeadings()};
  for (const Result* result : scene.results) {
    if (scene.store->markOf(*result).hidden) continue;
    auto& row = table.rows.emplace_back();
    for (int column = 0; column < table.headings.size(); ++column)
      row.push_back(resultCell(scene, *result, column));
  }
  return table;
}

Table deviceTable(const Scene& scene) {
  Table table{{say("Property"), say("Value"), say("Origin")}};
  if (scene.card == nullptr) return table;
  for (const auto& fact : deviceFacts(*scene.card)) {
    QString origin = words(originName(fact.origin));
    const Device& device = scene.card->device;
    if ((device.recorded || !device.owner.empty()) && fact.origin != Origin::Derived &&
        !device.entered)
      origin += say(", ") + originTitle(device);
    table.rows.push_back({{words(fact.name)}, {words(fact.value)}, {origin}});
  }
  return table;
}

Table countersTable(const Scene& scene, bool otherProblems) {
  std::vector<const Result*> results = scene.sameProblem().results;
  for (const Result* other : scene.drawn([](const Result&) { return true; }).results) {
    if (otherProblems && std::ranges::count(results, other) == 0) results.push_back(other);
  }
  std::erase_if(results,
                [&](const Result* result) { return scene.store->counters(result->id) == nullptr; });
  Table table;
  if (results.empty()) return table;
  QStringList origins;
  for (const Result* result : results) origins << originTitle(scene, *result);
  origins.removeDuplicates();
  QStringList labels = distinctLabels(scene, results);
  for (qsizetype i = 0; i < labels.size(); ++i) {
    if (problemKey(results[i]->settings) != problemKey(scene.focus()->settings))
      labels[i] = fullLabel(scene, *results[i]);
  }
  table.headings << say("Counter, %1", origins.join(" / ")) << labels << say("What it means")
                 << say("Nsight metric");
  for (const auto& counter : counterRows()) {
    std::vector<Cell> row{{words(counter.name), {}, words(counter.meaning)}};
    for (const Result* result : results)
      row.push_back(numberIf(scene.store->counters(result->id)->find(counter.metric), 3));
    if (std::ranges::none_of(row, [](const Cell& cell) { return cell.number.has_value(); }))
      continue;
    row.insert(row.end(), {{words(counter.meaning)}, {counter.metric}});
    table.rows.push_back(row);
  }
  return table;
}

Table accessesTable(const Scene& scene) {
  Table table{{say("Access"), say("Bytes per lane"), say("Instructions"), say("Each warp"),
               say("Wavefronts, derived for the grid")}};
  const Trace* trace =
      scene.measured() != nullptr ? scene.store->trace(scene.measured()->id) : nullptr;
  if (trace == nullptr) return table;
  for (const auto& group : trace->groups) {
    table.rows.push_back({{accessTitle(group)},
                          numberCell(group.width),
                          numberCell(group.instructions),
                          {accessCost(group)},
                          numberCell(group.wavefronts)});
  }
  return table;
}

QString ncuCommand(const Result& result, const Device& device) {
  if ((result.measurement && !result.measurement->onGpu()) || !sourceBehind(result)) return {};
  const Settings& settings = result.settings;
  // Settings may come from a file, so only those that the catalog offers get into a command.
  try {
    checkSettings(settings);
  } catch (const Error&) {
    return {};
  }
  std::vector<std::string> extents;
  for (const auto extent : settings.size) extents.push_back(std::to_string(extent));
  QStringList command{
      "ncu --clock-control none --profile-from-start off --set full roofline-engine launch",
      qs(settings.kernel),
      "--size",
      qs(join(extents, "x")),
      "--dtype",
      qs(nameOf(settings.dtype))};
  for (const auto& [name, value] : settings.params)
    command << qs(Parameter{name}.option()) << qs(value);
  if (device.ordinal > 0) command << "--gpu" << QString::number(device.ordinal);
  if (!result.source) return command.join(' ');
  // The draft may have changed since, and the GPU may be on another machine. In base64, the text
  // that was timed survives any terminal.
  const QString file = "edited-" + qs(fingerprint(*result.source)).left(8) + ".cu";
  return "echo " + QByteArray::fromStdString(*result.source).toBase64() + " | base64 -d > " + file +
         " && " + command.join(' ') + " --source " + file;
}

}  // namespace roofline::ui
