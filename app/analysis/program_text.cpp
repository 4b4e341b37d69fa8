#include "app/analysis/program_text.h"

#include "app/base/format.h"

namespace roofline {
namespace {

// CUPTI adds a little work to each block.
bool hasBriefBlocks(const Measurement& measured, const Device& device) {
  constexpr double briefMs = 150e-6;
  return measured.occupancy && measured.time.median * device.smCount <
                                   briefMs * static_cast<double>(measured.occupancy->gridBlocks);
}

Message explainDifference(const InProgram& inside, const Measurement& replayed, const Card& card) {
  const double floorMs = card.measured ? card.measured->launchFloorMs : 0;
  constexpr double slackMs = 0.002;
  const auto longer = [&](double a, double b) { return a > 1.15 * b + slackMs; };
  std::vector<Message> parts;
  if (inside.managed && (longer(inside.firstMs, replayed.time.median) ||
                         longer(inside.medianMs, replayed.time.median))) {
    parts.push_back(
        phrase("It uses managed memory, so its time in the program includes any pages that had to "
               "move to the GPU. A replay finds them there."));
  } else if (inside.overlapped && longer(inside.medianMs, replayed.time.median)) {
    parts.push_back(phrase("In the program it shared the GPU with kernels of other streams."));
  } else if (longer(inside.medianMs, replayed.time.median) &&
             hasBriefBlocks(replayed, card.device)) {
    parts.push_back(phrase(
        "Its blocks are so short that taking its time stamps in the program slows it down."));
  } else if (longer(inside.medianMs, replayed.time.median)) {
    parts.push_back(inside.launches == 1
                        ? phrase("That was a first launch, which may find the GPU's clocks, caches "
                                 "and address tables cold.")
                        : phrase("The evidence does not show why it is slower in the program."));
  } else if (longer(inside.firstMs, inside.medianMs)) {
    parts.push_back(
        phrase("A first launch may find the GPU's clocks, caches and address tables cold."));
  }
  if (longer(replayed.time.median - floorMs, inside.medianMs) &&
      replayed.bytes() < 4.0 * static_cast<double>(card.device.l2Bytes))
    parts.push_back(phrase(
        "In the program, earlier work can leave its data in L2, which makes it faster there."));
  if (floorMs > 0.05 * replayed.time.median)
    parts.push_back(
        phrase("The replay is timed with events, between which even an empty kernel takes %1.",
               formatTime(floorMs)));
  return sentences(parts);
}

}  // namespace

Message spanKindName(SpanKind kind) {
  static const std::array names{phrase("H2D"), phrase("kernel"), phrase("D2H"),
                                phrase("memset and D2D")};
  return names.at(static_cast<std::size_t>(kind));
}

Message describeTotals(const ProgramRun& run) {
  double all = 0;
  for (const SpanTotal& total : run.totals) all += total.ms;
  if (all == 0) return {};
  const auto part = [&](SpanKind kind) {
    const double time = run.total(kind).ms;
    return time > 0 ? fmt::format("{} ({})", formatTime(time), formatPercent(time / all)) : "0";
  };
  using enum SpanKind;
  if (run.total(OnDevice).count == 0)
    return phrase("H2D %1 + kernel %2 + D2H %3", part(HostToDevice), part(Kernel),
                  part(DeviceToHost));
  return phrase("H2D %1 + kernel %2 + D2H %3 + memset and D2D %4", part(HostToDevice), part(Kernel),
                part(DeviceToHost), part(OnDevice));
}

Message describeGaps(const ProgramRun& run) {
  if (run.wallMs == 0) return {};
  Message whole = phrase("The process took %1.", formatTime(run.wallMs));
  if (run.spanMs == 0) return whole;
  return sentences(
      {whole, phrase("Its work on the GPU spans %1, and for %2 of that the GPU waited for the "
                     "host. The number of launches was %3.",
                     formatTime(run.spanMs), formatPercent(run.idleMs / run.spanMs),
                     formatCount(static_cast<double>(run.total(SpanKind::Kernel).count)))});
}

Message describeShare(const Result& result) {
  if (!result.inProgram || result.inProgram->launches == 0) return {};
  const InProgram& inside = *result.inProgram;
  const std::string launches = formatCount(static_cast<double>(inside.launches));
  const std::string share = formatPercent(inside.share);
  Message there = phrase("In the program its one launch took %1, which is %2 of the kernel time.",
                         formatTime(inside.totalMs), share);
  if (inside.launches > 1) {
    there = inside.unlike
                ? phrase(
                      "In the program these %1 launches took %2 together, which is %3 of the "
                      "kernel time.",
                      launches, formatTime(inside.totalMs), share)
                : phrase(
                      "In the program its %1 launches were %2 of the kernel time: the first took "
                      "%3, and the median was %4.",
                      launches, share, formatTime(inside.firstMs), formatTime(inside.medianMs));
  }
  return there;
}

Message describeTimes(const Result& result, const Card& card) {
  Message there = describeShare(result);
  if (there.empty() || !result.measurement) return there;
  return sentences({there,
                    phrase("Replayed alone, warm and with L2 evicted, it takes %1.",
                           formatTime(result.measurement->time.median)),
                    explainDifference(result.inProgram.value(), *result.measurement, card)});
}

Message describeCounting(const Result& result) {
  if (!result.measurement || !result.measurement->work.counted) return {};
  const Measurement& measured = *result.measurement;
  Message again;
  if (const double requested = measured.work.requestedBytes.value_or(0);
      requested > 1.5 * measured.bytes())
    again = phrase("Its threads ask for some bytes more than once, and for %1 in all.",
                   formatBytes(requested));
  return sentences({phrase("In one launch, %1 FLOPs and %2 were counted. Each byte of global "
                           "memory counts once if it is read, and once if it is written.",
                           formatLarge(measured.flops()), formatBytes(measured.bytes())),
                    again});
}

std::string shortKernelName(const std::string& demangled) {
  constexpr std::size_t longest = 40;
  std::string name = withoutSignature(demangled);
  if (name.size() <= longest) return name;
  name = bareName(demangled) + name.substr(std::min(name.find('<'), name.size()));
  return name.size() <= longest ? name : name.substr(0, longest) + "…";
}

}  // namespace roofline
