// An engine with no GPU that misbehaves on request. It answers runs with made-up times.
//   fake-engine serve [FAULT MARKER]   does the fault on the first run while MARKER exists
//   fake-engine worker FAULT MARKER ROLE
#include <csignal>
#include <iostream>
#include <thread>

#include "app/catalog/sources.h"
#include "app/catalog/user_program.h"
#include "app/records/codec.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

void send(const Record& record) {
  std::cout << encode(record) << std::endl;
}

std::map<std::string, Result> captured;

// False when the request gets no proper answer.
bool misbehave(const std::string& fault, Request& request) {
  if (fault == "crash") std::raise(SIGKILL);
  if (fault == "garbage") std::cout << "\x01{]not a record" << std::endl;
  if (fault == "impossible") send(okResult(request.settings, -1));
  if (fault == "fault") send(Done{request.id, Status::Fault, phrase("illegal address")});
  if (fault == "hang") std::this_thread::sleep_for(std::chrono::seconds(15));
  if (fault == "full") {
    send(Done{request.id, Status::Refused,
              phrase("This size needs %1 of GPU memory with its check, and %2 is free.", "9 GB",
                     "1 GB")});
  }
  if (fault == "confuse") request.settings.dtype = Dtype::Bf16;
  return fault == "confuse";
}

// Goes by words in the source. It waits for as long as the file named after "WAIT " exists.
void checkHazards(const Request& request) {
  const std::string source = request.source.value_or("");
  if (const auto at = source.find("WAIT "); at != std::string::npos) {
    while (std::filesystem::exists(source.substr(at + 5, source.find('\n', at) - at - 5)))
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  HazardCheck check{.complete = true};
  if (source.find("RACE") != std::string::npos)
    check = {.found = {{HazardKind::Race, {2, 3}, phrase("A race on lines 2 and 3.")}}};
  if (source.find("UNCHECKABLE") != std::string::npos)
    check = {.message = phrase("No sanitizer here.")};
  send(Hazards{request.result, check});
  send(Done{request.id});
}

// The first of two ends the worker, unless it is known to.
void tryWhatIfs(const Request& request, const std::string& fault) {
  send(Trace{request.result});
  Profile profile{.result = request.result, .whatIfs = {{Limit::Fp64}}};
  if (request.failedWhatIfs.empty()) {
    send(profile);
    if (fault.ends_with("hangs")) std::this_thread::sleep_for(std::chrono::seconds(15));
    std::raise(SIGKILL);
  }
  profile.whatIfs.push_back({Limit::Atomics, WhatIf::Outcome::Timed, 1});
  send(profile);
  send(Done{request.id});
}

// Two kernels of its own and a library's. It does not build if the first line has OOPS.
void profileProgram(const Request& request) {
  const UserProgram& program = request.program.value();
  const SentFile& file = program.files.front();
  ProgramRun run{.id = randomId(),
                 .device = request.device,
                 .name = nameOf(program),
                 .version = versionOf(program)};
  if (file.text.starts_with("OOPS")) {
    run.status = Status::CompileError;
    run.buildLog = file.path + "(1): error: OOPS";
    run.message = phrase("It does not build: %1", run.buildLog);
    send(run);
    return send(Done{request.id, run.status});
  }
  run.output = fmt::format("<b>{} files</b> in “{}”", program.files.size(), program.folder);
  run.exitCode = 0;
  run.wallMs = run.spanMs = 10;
  run.kernelNames = {"first", "second", "gemm"};
  run.total(SpanKind::Kernel) = {6, 3};
  for (int i = 0; i < 3; ++i)
    run.spans.push_back({SpanKind::Kernel, 0, 3.0 * i, 2.0 * i + 3, 3.0 - i, 1, i});
  send(run);
  for (const Span& span : run.spans) {
    Result result = newResult(request.device, {.kernel = run.kernelNames[span.kernel] + "(float*)",
                                               .params = {{"grid", "4"}, {"block", "256"}},
                                               .program = run.name});
    result.status = Status::TimeOnly;
    result.sourceHash = run.version;
    result.inProgram = {run.id,      {},          file.path,      {}, 1, span.busyMs,
                        span.busyMs, span.busyMs, span.busyMs / 6};
    if (span.kernel < 2) {
      result.status = Status::Ok;
      result.source = file.text;
      result.inProgram->captured = true;
      result.measurement = {{span.busyMs * 100 / static_cast<double>(100 + file.text.size())},
                            {{{Resource::Fp32, 1e9}}, 1e9, {}, true}};
    }
    send(captured[result.id] = result);
  }
  send(Done{request.id});
}

void replay(const Request& request) {
  Result result = captured.at(request.result);
  result.id = randomId();
  result.settings = request.settings;
  result.source = request.source;
  result.sourceHash = fingerprint(request.source.value());
  result.check = CheckStatus::Passed;
  result.inProgram = {.run = result.inProgram.value().run,
                      .original = request.result,
                      .file = result.inProgram.value().file,
                      .captured = true};
  result.measurement.value().time.median /= 2;
  send(captured[result.id] = result);
  send(Done{request.id});
}

// False for any other request.
bool answerForUsersCode(const Request& request) {
  if (request.task == Task::Program) {
    profileProgram(request);
  } else if (request.task == Task::Run && !request.settings.program.empty()) {
    replay(request);
  } else if (request.task == Task::Hazards) {
    checkHazards(request);
  } else {
    return false;
  }
  return true;
}

// The least that counts as an answer.
Record evidenceFor(const Request& request) {
  if (request.task == Task::Roofs)
    return MeasuredRoofs{request.device, {{Resource::Dram, 3000}}, 0.003};
  if (request.task == Task::Trace) return Trace{request.result};
  if (request.task == Task::Counters) return Counters{request.result};
  const Settings& settings = request.settings;
  return Transfers{
      request.device, {settings.experiment(), settings.dtype, settings.size}, {1}, {1}, {1}, {1}};
}

Result resultFor(const Request& request, const std::string& fault) {
  Result result =
      okResult(request.settings, 1 + static_cast<double>(settingsKey(request.settings).size()) / 7);
  if (request.source) {
    result.source = request.source;
    result.sourceHash = fingerprint(*request.source);
  }
  if (fault != "pieces") return result;
  result.measurement.value().error = {request.inputs == InputData::Uniform ? 8e-7 : 4e-7, 5e-6};
  return request.settings.step() == "cublas" ? result : inPieces(result);
}

void serve(const std::vector<std::string>& arguments) {
  const std::string fault = arguments.size() > 3 ? arguments[2] : "";
  if (arguments.at(1) == "serve") send(Hello{.catalog = fault == "old" ? "other" : catalogHash()});
  send(h100());
  send(Ready{});
  for (std::string line; std::getline(std::cin, line);) {
    auto request = std::get<Request>(decode(line).value());
    if (answerForUsersCode(request)) continue;
    if (request.task == Task::Trace && fault.starts_with("what-if")) {
      tryWhatIfs(request, fault);
      continue;
    }
    if (fault == "thorough" && request.task != Task::Run && request.task != Task::Stop) {
      send(evidenceFor(request));
      if (request.task == Task::Trace) send(Profile{request.result});
      for (const Request& other : request.more) send(evidenceFor(other));
      send(Done{request.id});
      continue;
    }
    if (request.task != Task::Run) {
      const bool optional = request.task == Task::Roofs || request.task == Task::Stop;
      send(Done{request.id, optional ? Status::Ok : Status::Refused,
                phrase("The fake engine cannot do that.")});
      continue;
    }
    if (fault == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(150));
    if (!fault.empty() && std::filesystem::remove(arguments[3]) && !misbehave(fault, request))
      continue;
    send(resultFor(request, fault));
    send(Done{request.id});
  }
}

}  // namespace
}  // namespace roofline::test

int main(int argc, char** argv) try {
  roofline::test::serve({argv, argv + argc});
} catch (const std::exception& error) {
  std::cerr << error.what();
  return 1;
}
