#include "app/model/result.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace roofline {

double Measurement::longestLaunchMs() const {
  return launches.empty() ? time.median
                          : std::ranges::max(launches, {}, &LaunchTime::medianMs).medianMs;
}

Subject Result::subject() const {
  if (!settings.program.empty()) return Subject::Program;
  return source ? Subject::Edit : Subject::Step;
}

bool Result::verified() const {
  if (!measurement || check != CheckStatus::Passed) return false;
  return subject() == Subject::Step || (subject() == Subject::Edit && hazards && hazards->complete);
}

Result newResult(const std::string& device, const Settings& settings) {
  const std::chrono::year_month_day today{
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
  Result result;
  result.id = randomId();
  result.device = device;
  result.settings = settings;
  result.date =
      fmt::format("{}-{:02}-{:02}", static_cast<int>(today.year()),
                  static_cast<unsigned>(today.month()), static_cast<unsigned>(today.day()));
  return result;
}

bool needsHazardCheck(const Result& result) {
  const bool ran = result.status == Status::Ok || result.status == Status::Wrong ||
                   result.status == Status::Fault;
  return ran && result.subject() == Subject::Edit && !result.hazards;
}

Message describeUnverified(const Result& result) {
  if (result.check != CheckStatus::Passed) return phrase("Its output was not checked.");
  return sentences({phrase("Only the values were checked."),
                    result.hazards ? result.hazards->message : Message{}});
}

void applyHazardCheck(Result& result, const HazardCheck& check) {
  result.hazards = check;
  if (check.found.empty()) return;
  if (result.status == Status::Ok) result.status = Status::Wrong;
  result.check = CheckStatus::Failed;
  result.measurement.reset();
  result.message = sentences({check.found.front().message, result.message});
}

}  // namespace roofline
