#include "app/analysis/verdict.h"

#include <algorithm>

#include "app/analysis/advice.h"
#include "app/analysis/findings.h"
#include "app/analysis/line_costs.h"

namespace roofline {
namespace {

Message headlineOf(Limit limit) {
  // In the order of Limit.
  static const std::array headlines{phrase("Memory-bound: DRAM"),
                                    phrase("Memory-bound: L2"),
                                    phrase("Memory-bound: L1/shared"),
                                    phrase("Compute-bound"),
                                    phrase("Compute-bound: instructions"),
                                    phrase("Limited by bank conflicts"),
                                    phrase("Memory-bound: scattered accesses"),
                                    phrase("Limited by local memory"),
                                    phrase("Limited by doubles in float code"),
                                    phrase("Limited by division"),
                                    phrase("Limited by math functions"),
                                    phrase("Limited by divergence"),
                                    phrase("Limited by atomics"),
                                    phrase("Limited by barriers"),
                                    phrase("Limited by latency"),
                                    phrase("Limited by small blocks"),
                                    phrase("Too few blocks"),
                                    phrase("Limited by occupancy"),
                                    phrase("Limited by the last wave"),
                                    phrase("Limited by uneven blocks"),
                                    phrase("Limited by the launch"),
                                    phrase("Cannot tell")};
  static_assert(std::tuple_size_v<decltype(headlines)> == Names<Limit>::values.size());
  return headlines.at(static_cast<std::size_t>(limit));
}

int lineToBlame(const Evidence& evidence, const Diagnosis& diagnosis) {
  using enum Limit;
  const Limit limit = diagnosis.limit;
  if (limit == Dram || limit == Arithmetic || limit >= Latency) return 0;
  const WhatIf* tried = evidence.whatIf(limit);
  const bool byCounts =
      limit == LocalMemory || ((limit == Division || limit == L1) && diagnosis.whatIf == nullptr);
  if (tried != nullptr && !tried->lines.empty() && !byCounts) return tried->lines.front();
  if (limit == BankConflicts || limit == Uncoalesced) {
    const AccessGroup* worst =
        mostWasteful(evidence, limit == Uncoalesced ? Space::Global : Space::Shared);
    return worst != nullptr ? worst->line : 0;
  }
  return lineCostsOf(evidence, limit).costliest();
}

}  // namespace

Verdict judge(const Evidence& evidence) {
  const Demands demands = demandsOf(evidence);
  const Diagnosis diagnosis = findLimit(evidence, demands);

  const int line = lineToBlame(evidence, diagnosis);
  const Message headline = headlineOf(diagnosis.limit);
  return {diagnosis.limit,
          line,
          line > 0 ? phrase("%c, on line %1", line).because(headline) : headline,
          findingFor(evidence, demands, diagnosis),
          gainFor(evidence, demands, diagnosis),
          adviceFor(evidence, diagnosis)};
}

VerdictSummary summaryOf(const std::string& resultId, const Evidence& evidence) {
  const Verdict verdict = judge(evidence);
  VerdictSummary summary{resultId,
                         verdict.limit,
                         verdict.line,
                         verdict.headline.text(),
                         sentences({verdict.finding, verdict.gain}).text(),
                         verdict.advice.text()};
  if (evidence.profile != nullptr) {
    std::ranges::copy_if(
        evidence.profile->whatIfs, std::back_inserter(summary.whatIfs),
        [&](const WhatIf& each) { return evidence.timedWhatIf(each.cause) != nullptr; });
  }
  return summary;
}

}  // namespace roofline
