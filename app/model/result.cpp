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

bool Result::multipliesInPieces() const {
  if (!measurement) return false;
  const Work& work = measurement->work;
  return work.productsPerFlop > 1 || (subject() == Subject::Edit && settings.dtype == Dtype::Fp32 &&
                                      work.mainUnit() == Resource::Tensor16);
}

std::string today() {
  const std::chrono::year_month_day day{
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

Result newResult(const std::string& device, const Settings& settings) {
  return {.id = randomId(), .device = device, .settings = settings, .date = today()};
}

bool needsHazardCheck(const Result& result) {
  const bool ran = result.status == Status::Ok || result.status == Status::Wrong ||
                   result.status == Status::Fault;
  if (result.hazards) return false;
  if (!result.inProgram) return ran && result.subject() == Subject::Edit;
  return ran && result.inProgram->captured;
}

Message describeUnverified(const Result& result) {
  const Message ofHazards = result.hazards ? result.hazards->message : Message{};
  if (result.check != CheckStatus::Passed)
    return sentences({phrase("Its output was not checked."), ofHazards});
  if (result.subject() == Subject::Program)
    return sentences(
        {phrase("Its output matches that of the original kernel, which was not checked."),
         ofHazards});
  return sentences({phrase("Only the values were checked."), ofHazards});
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
