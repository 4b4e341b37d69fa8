#include "app/catalog/identity.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <mutex>

#include "app/catalog/edited_source.h"
#include "app/catalog/launch_lines.h"
#include "app/catalog/lexer.h"
#include "app/catalog/planner.h"

namespace roofline {
namespace {

const std::string& hashOfStep(const std::string& kernel) {
  static std::mutex mutex;
  static std::map<std::string, std::string> hashes;
  const std::scoped_lock lock(mutex);
  if (!hashes.contains(kernel)) hashes.emplace(kernel, sourceHash(sourceOf(kernel)));
  return hashes.at(kernel);
}

bool isOfCurrentStep(const Result& result) {
  return result.subject() == Subject::Step && findStep(result.settings.kernel) != nullptr &&
         hashOfStep(result.settings.kernel) == result.sourceHash;
}

std::string describe(const Dim3& shape) {
  return fmt::format("({} {} {})", shape.x, shape.y, shape.z);
}

void noteTokensOf(auto& items, const std::string& source) {
  const std::vector<int> lines = linesOfTokens(source);
  for (auto& item : items) {
    const auto first = std::ranges::find(lines, item.line);
    if (first != lines.end()) item.token = static_cast<int>(first - lines.begin()) + 1;
  }
}

// Returns where each line went.
std::map<int, int> moveLines(auto& items, const std::vector<int>& lines) {
  std::map<int, int> moved;
  for (auto& item : items) {
    if (item.token <= 0 || item.token > std::ssize(lines)) continue;
    moved[item.line] = lines[item.token - 1];
    item.line = lines[item.token - 1];
  }
  return moved;
}

}  // namespace

std::string sourceHash(const SourceFile& file) {
  std::string all = withoutComments(file.text, mayBeLaunchLine);
  for (const auto& header : headersOf({{}, all}))
    all += withoutComments(header.second, mayBeLaunchLine);
  return fingerprint(all);
}

std::string planHash(const Plan& plan) {
  std::string all = fmt::format("{} {} {} {}", plan.passes, plan.work.totalFlops(), plan.work.bytes,
                                plan.work.requestedBytes.value_or(0));
  if (const auto unit = plan.work.mainUnit()) all += nameOf(*unit);
  for (const Buffer& buffer : plan.buffers) {
    all += fmt::format("\n{} {} {} {} {} {}", buffer.name, nameOf(buffer.type), buffer.count,
                       buffer.low, buffer.high, fmt::join(buffer.values, " "));
  }
  for (const Memset& memset : plan.program.memsets)
    all += fmt::format("\n{} {}", memset.buffer, memset.bytes);
  for (const Launch& launch : plan.program.launches) {
    all += fmt::format("\n{} {} {} {}", launch.instantiation(), describe(launch.grid),
                       describe(launch.block), launch.sharedBytes);
    if (launch.clusterBlocks > 1) all += fmt::format(" cluster {}", launch.clusterBlocks);
    for (const Argument& argument : launch.arguments)
      all += fmt::format(" {}={}", argument.name, argument.value);
  }
  return fingerprint(all);
}

Result newResult(const Request& request, const Device& device) {
  Result result = newResult(request.device, request.settings);
  result.source = request.source;
  if (!request.settings.program.empty()) return result;
  try {
    const std::string& kernel = request.settings.kernel;
    result.sourceHash =
        request.source ? sourceHash(editedSource(kernel, *request.source)) : hashOfStep(kernel);
    result.planHash = planHash(makePlan(request.settings, device, request.source));
  } catch (const Error&) {
    // The run is refused for the same reason, and says so.
  }
  return result;
}

bool isUpToDate(const Result& result, const Device& device) {
  return isOfCurrentStep(result) &&
         newResult({.settings = result.settings}, device).planHash == result.planHash;
}

std::optional<std::string> sourceBehind(const Result& result) {
  if (result.source) return result.source;
  return isOfCurrentStep(result) ? std::optional(sourceOf(result.settings.kernel).text)
                                 : std::nullopt;
}

void noteTokens(Trace& trace, const std::string& source) {
  noteTokensOf(trace.groups, source);
}

void noteTokens(Profile& profile, const std::string& source) {
  noteTokensOf(profile.lines, source);
}

void updateLines(std::vector<Record>& records) {
  std::map<std::string, std::vector<int>> byKernel;
  std::map<std::string, const std::vector<int>*> byResult;
  for (Record& record : records) {
    if (const auto* result = std::get_if<Result>(&record);
        result != nullptr && isOfCurrentStep(*result)) {
      const std::string& kernel = result->settings.kernel;
      if (!byKernel.contains(kernel)) byKernel[kernel] = linesOfTokens(sourceOf(kernel).text);
      byResult.emplace(result->id, &byKernel.at(kernel));
    }
    if (auto* trace = std::get_if<Trace>(&record);
        trace != nullptr && byResult.contains(trace->result))
      moveLines(trace->groups, *byResult.at(trace->result));
    auto* profile = std::get_if<Profile>(&record);
    if (profile == nullptr || !byResult.contains(profile->result)) continue;
    const std::map<int, int> moved = moveLines(profile->lines, *byResult.at(profile->result));
    const auto follow = [&](int& line) { line = moved.contains(line) ? moved.at(line) : line; };

    for (WhatIf& whatIf : profile->whatIfs) std::ranges::for_each(whatIf.lines, follow);
  }
}

}  // namespace roofline
